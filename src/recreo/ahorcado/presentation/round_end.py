"""The screen that celebrates a round, with its statistics."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from recreo.ahorcado import texts
from recreo.ahorcado.presentation.scenes.pinata import Pinata
from recreo.ahorcado.presentation.stickers import Look, Slot, StickerPage
from recreo.ahorcado.puzzle import Puzzle
from recreo.ahorcado.rewards import Rewards
from recreo.ahorcado.rounds import streaks
from recreo.ahorcado.statistics import RoundStatistics
from recreo.core.i18n import _, ngettext
from recreo.ui import sound
from recreo.ui.confetti import throw_confetti
from recreo.ui.layouts import STRETCH, column, grid, row
from recreo.ui.medals import announcement
from recreo.ui.screen import Screen
from recreo.ui.stars import Stars
from recreo.ui.widgets import Action, Button, card, label, shortcut


class RoundEndScreen(Screen):
    title_role = "heading"

    def __init__(
        self,
        number: int,
        played: Sequence[Puzzle],
        rewards: Rewards,
        *,
        again: Action,
        finish: Action,
    ) -> None:
        super().__init__(_("Resultados de la ronda {number}").format(number=number))
        statistics = RoundStatistics.of(played)
        words = StickerPage(_("Palabras de la ronda"), [_slot(each, rewards) for each in played])
        words.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        words.setSelectionMode(StickerPage.SelectionMode.NoSelection)
        figures = grid((_figure(*each) for each in texts.round_figures(statistics)), 2, spacing=8)
        results = column(label(texts.cheer(statistics), "hero"), words, figures, spacing=8)
        results.setStretch(1, 1)
        if medals := rewards.medals:
            results.addWidget(announcement(medals))
        body = row(_podium(played, rewards), results, spacing=18)
        body.setStretch(0, 1)
        body.setStretch(1, 3)
        self.fill(
            body,
            label(_("¿Quieres jugar otra ronda?"), "heading", wrap=False),
            Button(_("No, terminar"), finish),
            Button(_("Sí, otra ronda"), again, "primary"),
            width=1100,
        )
        shortcut(self, "Esc", finish)
        if statistics.guessed:
            throw_confetti(self)
            sound.play(sound.WIN if statistics.missed else sound.FANFARE)


def _slot(puzzle: Puzzle, rewards: Rewards) -> Slot:
    if not puzzle.won:
        return Slot(puzzle.word, Look.MISSED, _("Va a Repaso"))
    look = Look.GOLD if rewards.is_gold(puzzle) else Look.GUESSED
    return Slot(puzzle.word, look, _("¡Nueva!") if rewards.is_new(puzzle) else "")


def _podium(played: Sequence[Puzzle], rewards: Rewards) -> QWidget:
    """Returns the dancing piñata, over the stars and the streak that the round brought."""
    pinata = Pinata()
    if any(each.won for each in played):
        pinata.celebrate()
    items: list[QWidget] = [pinata]
    if step := rewards.step:
        stars = Stars(step.stars, 48)
        stars.award()
        items += [
            stars,
            label(_("Paso {number}").format(number=step.number), "name", centered=True),
        ]
        if step.stars == 2:
            goal = _("Para la tercera estrella: todas sin ayuda.")
            items.append(label(goal, "small", centered=True))
    if rewards.stars > 0:
        text = ngettext("¡Ganaste {count} estrella!", "¡Ganaste {count} estrellas!", rewards.stars)
        items.append(label(text.format(count=rewards.stars), "section", centered=True))
    if (longest := max(streaks(played))) > 1:
        text = _("Mejor racha: {count} seguidas").format(count=longest)
        items.append(label(text, "name", centered=True))
    return card(*items, spacing=4, margin=10)


def _figure(name: str, value: str) -> QWidget:
    return card(
        STRETCH, label(name, "muted"), label(value, "heading"), STRETCH, spacing=2, margin=10
    )
