"""Buttons with pictures: the large ones that menus are made of, and small ones with an icon."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QButtonGroup, QSizePolicy

from recreo.ui import theme
from recreo.ui.icons import glyph, icon
from recreo.ui.layouts import STRETCH, Item, column, row
from recreo.ui.widgets import Action, Button, label, picture_label, set_role


class Tile(Button):
    """A large button that contains a column of widgets, and sizes itself to fit them."""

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


class Option(Tile):
    """A tile that stays pressed until another in its group is chosen, like a radio button."""

    def __init__(
        self,
        name: str,
        group: QButtonGroup,
        chosen: Action,
        *items: Item,
        is_chosen: bool,
        margin: int = 14,
    ) -> None:
        super().__init__(name, lambda: None, *items, margin=margin)
        set_role(self, "option")
        self.setCheckable(True)
        self.setChecked(is_chosen)
        self.toggled.connect(lambda is_on: chosen() if is_on else None)
        group.addButton(self)


def icon_tile(name: str, text: str, icon_name: str, action: Action) -> Tile:
    picture = picture_label(glyph(icon_name, theme.colors().accent, 72))
    words = column(STRETCH, label(name, "heading"), label(text, "muted"), STRETCH, spacing=0)
    content = row(picture, words, spacing=16)
    content.setStretch(1, 1)
    tile = Tile(name, action, content, margin=18)
    tile.setAccessibleDescription(text)
    return tile


def icon_button(icon_name: str, purpose: str, action: Action) -> Button:
    """Returns a small button with only an icon.

    `purpose` is its tooltip and its accessible name.
    """
    button = Button("", action, "face")
    button.setIcon(icon(icon_name))
    button.setAccessibleName(purpose)
    button.setToolTip(purpose)
    return button
