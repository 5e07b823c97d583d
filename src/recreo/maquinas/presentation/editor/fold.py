"""A heading that shows or hides the widgets under it when it is pressed."""

from PySide6.QtWidgets import QLayout, QWidget

from recreo.ui.icons import icon
from recreo.ui.layouts import column, widget_with
from recreo.ui.widgets import Button


class Fold(QWidget):
    def __init__(self, title: str, content: QLayout) -> None:
        super().__init__()
        self._content = widget_with(content)
        self._heading = Button(title, lambda: self._set_open(self._content.isHidden()))
        self.setLayout(column(self._heading, self._content, spacing=5))
        self._set_open(False)

    def _set_open(self, is_open: bool) -> None:
        self._content.setVisible(is_open)
        self._heading.setIcon(icon("chevron-down" if is_open else "chevron-right"))
