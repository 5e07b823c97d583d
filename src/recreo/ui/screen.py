"""The standard layout of a screen: a back button and a title, a body, and action buttons below."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLayout, QSizePolicy, QSpacerItem, QWidget

from recreo.core.i18n import _
from recreo.ui import theme
from recreo.ui.layouts import STRETCH, column, row, scrolling, stretched, widget_with, wrapping
from recreo.ui.mute_button import MuteButton
from recreo.ui.widgets import Action, Button, back_button, is_enter, label, shortcut

_HEADER_WIDTH = 1500  # A narrower body leaves the way back and the loudspeaker in their places.


class Screen(QWidget):
    """A page on which Esc presses the back button, and Enter the primary action."""

    title_role = "title"

    def __init__(self, title: str, back: Action | None = None, back_text: str = "") -> None:
        super().__init__()
        self._actions: tuple[QWidget, ...] = ()
        self.title = label(title, self.title_role)
        self.header = wrapping(spacing=16)
        if back:
            self.header.addWidget(back_button(back_text or _("Volver"), back))
            shortcut(self, "Esc", lambda: _close_popup_or(back))
        self.header.addWidget(stretched(self.title))

    def fill(self, body: QLayout, *actions: QWidget, width: int = 1500, height: int = 0) -> None:
        """Lays out the screen with its body, and a row of action buttons below it.

        The last action should be the obvious next step, and gets the focus. `width` and `height`
        are the body's largest size in pixels, and a height of 0 means no limit.
        """
        self._actions = actions
        self.header.addWidget(MuteButton())
        self.body = scrolling(body)
        self.body.setMaximumWidth(theme.scaled(width))
        middle = row(self.body, spacing=0)
        if height:
            self.body.setMaximumHeight(theme.scaled(height))
            middle.addItem(
                QSpacerItem(0, 0, QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
            )
        content = column(self.header, middle)
        content.setStretch(1, 1)
        if actions:
            content.addLayout(wrapping(STRETCH, *actions, STRETCH))
            self.setFocusProxy(actions[-1])
        page = widget_with(content)
        page.setMaximumWidth(theme.scaled(max(width, _HEADER_WIDTH)))
        page.setMaximumHeight(theme.scaled(960))
        outer = row(page)
        outer.setContentsMargins(22, 14, 22, 14)
        self.setLayout(outer)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_enter(event) or event.isAutoRepeat():
            super().keyPressEvent(event)
            return
        for action in self._actions:
            is_primary = action.property("role") == "primary" and action.isVisible()
            if isinstance(action, Button) and is_primary:
                action.click()
                return


def _close_popup_or(back: Action) -> None:
    """Handles Esc: closes the open popup, such as a list of suggestions, or else calls `back`."""
    if popup := QApplication.activePopupWidget():
        popup.close()
    else:
        back()
