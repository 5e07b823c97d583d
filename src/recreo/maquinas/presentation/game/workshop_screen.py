"""The screen where the player picks a vehicle and a landscape for the workshop, a sandbox mode."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QButtonGroup

from recreo.core.i18n import _
from recreo.maquinas.play.workshop import RIDES, sceneries
from recreo.maquinas.presentation.game.campaign_cards import Thumbnail
from recreo.maquinas.presentation.vehicle_art import ride_picture
from recreo.maquinas.serialization.model import Stage, VehicleKind
from recreo.ui import theme
from recreo.ui.layouts import clear, column, grid
from recreo.ui.screen import Screen
from recreo.ui.tile import Option, Tile
from recreo.ui.widgets import Action, label, picture_label


class WorkshopScreen(Screen):
    def __init__(
        self, ride: VehicleKind | None, play: Callable[[Stage], object], back: Action
    ) -> None:
        super().__init__(_("Taller"), back)
        self._play, self._places, group = play, column(), QButtonGroup(self)
        rides = []
        for kind in RIDES:
            name = kind.label if kind else _("Pelota")
            picture = picture_label(ride_picture(kind, theme.scaled_if_room(84)))
            choose = partial(self._show_places, kind)
            caption = label(name, "caption", centered=True)
            rides.append(
                Option(name, group, choose, picture, caption, is_chosen=kind is ride, margin=6)
            )
        body = column(
            label(_("¿Quién viaja?"), "section"),
            grid(rides, len(RIDES) if theme.has_room() else 3, spacing=8),
            label(_("¿Dónde construyes?"), "section"),
            self._places,
            spacing=6,
        )
        body.setStretch(3, 1)
        self.fill(body, width=1200, height=640)
        self.setFocusProxy(group.checkedButton())
        self._show_places(ride)

    def _show_places(self, ride: VehicleKind | None) -> None:
        clear(self._places)
        tiles = [
            Tile(
                name,
                partial(self._play, stage),
                Thumbnail(stage),
                label(name, "name", centered=True),
                margin=8,
            )
            for stage in sceneries(ride)
            for name in [_(str(stage.name))]
        ]
        self._places.addLayout(grid(tiles, 3 if len(tiles) > 4 else 2, spacing=8))
