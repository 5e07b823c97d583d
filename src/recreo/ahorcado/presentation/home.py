"""Ahorcado's home screen, which asks who is playing."""

from collections.abc import Callable, Mapping

from recreo.ahorcado.presentation.scenes.pinata import Pinata
from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.players import Players
from recreo.pupils.presentation.player_picker import PlayerPicker
from recreo.ui.layouts import column, widget_with
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, label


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
        scene.dance()
        aim = _("Descubre la palabra, rompe la piñata y llévate los dulces.")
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
