"""The large buttons that menus are made of."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.ui import theme
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, Item, column
from recreo.ui.widgets import Button, label

Action = Callable[[], object]


class Tile(Button):
    """A button that shows a column of widgets, and is as large as they need."""

    def __init__(self, name: str, action: Action, *items: Item, margin: int = 14) -> None:
        super().__init__("", action, "card")
        self.setAccessibleName(name)
        self._content = column(*items, spacing=4, margin=margin)
        self.setLayout(self._content)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSize()


def picture_label(picture: QPixmap) -> QWidget:
    shown = label(centered=True, wrap=False)
    shown.setPixmap(picture)
    return shown


def icon_tile(name: str, text: str, icon: str, action: Action) -> Tile:
    picture = picture_label(glyph(icon, theme.colors().accent, 72))
    words = (label(name, "heading", centered=True), label(text, "muted", centered=True))
    tile = Tile(name, action, STRETCH, picture, *words, STRETCH)
    tile.setAccessibleDescription(text)
    return tile
