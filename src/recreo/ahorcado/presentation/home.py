"""The game's first screen, which asks for the name, and its two pages of explanation."""

from collections.abc import Callable, Mapping

from recreo.ahorcado.presentation.scenes.pinata import Pinata
from recreo.ahorcado.texts import Paragraphs
from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.players import Players
from recreo.pupils.presentation.player_picker import PlayerPicker
from recreo.ui.layouts import STRETCH, column, grid, widget_with
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, label, numbered


class HomeScreen(Screen):
    def __init__(
        self,
        players: Players,
        *,
        play: Callable[[Player], object],
        two_players: Action,
        pages: Mapping[str, Action],
        leave: Action,
    ) -> None:
        super().__init__(_("Ahorcado"), leave, _("Salir"))
        for page in pages.items():
            self.header.addWidget(Button(*page))
        scene = Pinata()
        scene.celebrate()
        aim = _("Descubre la palabra antes de que se rompa la piñata.")
        poster = column(scene, label(aim, "name", centered=True), spacing=4)
        poster.setStretch(0, 1)
        self.picker = PlayerPicker(players, play, widget_with(poster))
        self.fill(
            column(self.picker),
            Button(_("Dos jugadores"), two_players),
            self.picker.someone_else,
            Button(_("Jugar"), self.picker.submit, "primary"),
            width=1200,
            height=560,
        )
        self.setFocusProxy(self.picker)


class ReadingScreen(Screen):
    def __init__(self, title: str, paragraphs: Paragraphs, play: Action, back: Action) -> None:
        super().__init__(title, back)
        cards = (
            numbered(number, label(heading, "heading"), label(text, "lead"))
            for number, (heading, text) in enumerate(paragraphs, 1)
        )
        body = column(STRETCH, grid(cards, columns=2, spacing=16), STRETCH)
        self.fill(body, Button(_("Jugar"), play, "primary"), width=1100)
