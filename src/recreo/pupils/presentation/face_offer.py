"""The screen that invites a pupil who has no avatar yet to pick one of those that cost nothing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy

from recreo.core.avatar import ANIMALS, ITEMS, NOTHING, PEOPLE, Avatar
from recreo.core.i18n import _
from recreo.core.text import shortened
from recreo.ui import theme
from recreo.ui.avatar import avatar
from recreo.ui.layouts import STRETCH, column, grid
from recreo.ui.screen import Screen
from recreo.ui.tile import Tile
from recreo.ui.widgets import Action, label, picture_label

_HAIR = {"tan": "braids", "dark": "curls", "green": "braids"}
_OFFERED = [*map(Avatar, ANIMALS), *(Avatar(face, hat=_HAIR.get(face, NOTHING)) for face in PEOPLE)]


class FaceOffer(Screen):
    def __init__(self, name: str, chosen: Callable[[Avatar], object], skip: Action) -> None:
        title = _("Elige tu avatar, {name}").format(name=shortened(name, 24))
        super().__init__(title, skip, _("Ahora no"))
        tiles = [_tile(offered, partial(chosen, offered)) for offered in _OFFERED]
        later = _("Juega para ganar dulces, y cómprale sombreros, fondos y mascotas.")
        faces = grid(tiles, 6 if theme.has_room() else 4)
        self.fill(column(STRETCH, faces, label(later, "lead", centered=True), STRETCH), width=1000)
        self.setFocusProxy(tiles[0])


def _tile(offered: Avatar, chosen: Action) -> Tile:
    picture = picture_label(avatar("", theme.scaled_if_room(112), offered.code))
    tile = Tile(_(ITEMS["face"][offered.face].name), chosen, picture, margin=10)
    tile.setToolTip(tile.accessibleName())
    tile.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return tile
