"""The podium at the end of a live game without phones, beside the questions to revise."""

from recreo.core.i18n import _
from recreo.live import standings
from recreo.live.match import Match
from recreo.questions.texts import title_of
from recreo.ui import sound, theme
from recreo.ui.big_text import BigText
from recreo.ui.confetti import throw_confetti
from recreo.ui.layouts import row
from recreo.ui.podium import Podium, Winner
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, card, label, shortcut


class PodiumScreen(Screen):
    def __init__(self, match: Match, back: Action, undo: Action) -> None:
        super().__init__(_("¡Bien jugado!"), back)
        self.header.addWidget(Button(_("Deshacer"), undo))
        shortcut(self, "Ctrl+Z", undo)
        words = standings.questions_to_revise(match)
        revise = (
            card(
                label(_("Para repasar"), "heading", centered=True),
                BigText("\n".join(map(title_of, words)), color=theme.colors().accent),
            )
            if words
            else card(BigText(_("¡No hay nada que repasar!"), 0.06))
        )
        body = row(revise, spacing=24)
        body.setStretch(0, 2)
        leaders = standings.leaders(match, standings.PODIUM)
        if leaders:
            winners = [
                Winner(leader.place, leader.name, str(leader.points), avatar=leader.face)
                for leader in leaders
            ]
            body.insertWidget(0, Podium(winners), 3)
        self.fill(body, Button(_("Otra partida"), back, "primary"))
        if leaders:
            sound.play(sound.FANFARE)
            throw_confetti(self)
