"""A text field that wraps, and grows taller to show all its text."""

from math import ceil

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QFontMetricsF, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit

from recreo.ui.widgets import is_enter

_MOST_LINES = 10
_PADDING = 22


class SentenceField(QPlainTextEdit):
    """A field of several lines that behaves like a QLineEdit.

    Pressing Enter or leaving the field emits `editingFinished`, if the text was changed.
    """

    editingFinished = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    def _fit(self) -> None:
        lines = min(max(2, self.document().lineCount()), _MOST_LINES)
        line_height = ceil(QFontMetricsF(self.font()).lineSpacing())
        self.setFixedHeight(lines * line_height + _PADDING)

    def text(self) -> str:
        return self.toPlainText().replace("\n", " ")

    def setText(self, text: str) -> None:
        self.setPlainText(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self._finish()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._finish()

    def _finish(self) -> None:
        if self.document().isModified():
            self.document().setModified(False)
            self.editingFinished.emit()
