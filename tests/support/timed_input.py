"""Input that goes to the top-level window, as the desktop's does, at times that a test states."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from recreo.ui.stray_input import StrayInputFilter
from tests.support.user import LEFT, PLAIN

Key, Type = Qt.Key, QEvent.Type


class TimedInput:
    def __init__(self, user):
        self.user, self._now = user, 10_000
        StrayInputFilter(user.window)

    def _send(self, window, event):
        event.setTimestamp(self._now)
        QApplication.sendEvent(window.windowHandle(), event)
        self.user.settle()

    def click(self, widget, after=100, offset=0):
        self._now += after
        window = widget.window()
        local = QPointF(widget.mapTo(window, widget.rect().center())) + QPointF(offset, 0)
        place = window.mapToGlobal(local)
        for kind, held in (
            (Type.MouseButtonPress, LEFT),
            (Type.MouseButtonRelease, Qt.MouseButton.NoButton),
        ):
            self._send(window, QMouseEvent(kind, local, place, LEFT, held, PLAIN))

    def press(self, key, text, after=100, is_repeat=False):
        self._now += after
        for kind in (Type.KeyPress, Type.KeyRelease):
            self._send(self.user.window, QKeyEvent(kind, key, PLAIN, text, is_repeat))

    def type(self, text, after=100):
        for sign in text:
            self.press(ord(sign.upper()), sign, after)

    def enter(self, **options):
        self.press(Key.Key_Return, "\r", **options)
