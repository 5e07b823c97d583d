"""Discards clicks and keys that were meant for a screen that has just been replaced.

Examples are the second half of a double click, a held key and the rest of a typed phrase. Events
are compared by their own timestamps, so a slow computer behaves like a fast one. Input is never
delayed: a click elsewhere, Enter or any new gesture acts at once.
"""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from shiboken6 import isValid

from recreo.ui import theme

_SAME_PLACE_PIXELS = 12
_TYPING_MILLISECONDS = 1000
# Whoever types letters at a button is looking at the keyboard, and probably types slowly.
_UNWATCHED_TYPING_MILLISECONDS = 3000

_Key, _Type = Qt.Key, QEvent.Type
_NEVER_REPEAT = {_Key.Key_Return, _Key.Key_Enter, _Key.Key_Escape, _Key.Key_Space}
_MOVE_THE_FOCUS = {
    *(_Key.Key_Tab, _Key.Key_Backtab),
    *(_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down),
}


class StrayInputFilter(QObject):
    """An event filter that discards clicks and keys meant for a widget that has just been replaced.

    It is installed on each window and dialog, because a filter on the whole application would slow
    down every event.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._clicks, self._keys = _Clicks(), _Keys()
        theme.application().focusWindowChanged.connect(self._watch_windows)
        self._watch_windows()

    def _watch_windows(self) -> None:
        for window in QApplication.topLevelWindows():
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_stray = False
        if isinstance(event, QMouseEvent):
            is_stray = self._clicks.is_stray(event)
            if event.type() == _Type.MouseButtonPress:
                self._keys = _Keys()
        elif isinstance(event, QKeyEvent):
            is_stray = self._keys.is_stray(event)
            if event.type() == _Type.ShortcutOverride:
                self._clicks.end_series()
        elif event.type() == _Type.WindowBlocked:  # A dialog may be clicked before it has focus.
            self._watch_windows()
        if is_stray:
            event.accept()  # This also keeps a key from its shortcut.
        return is_stray


class _Target:
    """Remembers the widget on which a click or a key press began, to tell later if it was replaced.

    A button whose text has changed counts as a different widget.
    """

    def __init__(self, widget: QWidget | None) -> None:
        self._widget = widget
        self._text = _button_text(widget)

    def is_still(self, widget: QWidget | None) -> bool:
        return widget is self._widget and _button_text(widget) == self._text

    @property
    def is_gone(self) -> bool:
        widget = self._widget
        return widget is None or not (isValid(widget) and widget.isVisible())


def _button_text(widget: QWidget | None) -> str:
    return widget.text() if isinstance(widget, QAbstractButton) else ""


class _Clicks:
    """Detects when the second click of a double click and the first land on different widgets."""

    def __init__(self) -> None:
        self._target: _Target | None = None
        self._time, self._place = 0, QPoint()
        self._is_dropping = False

    def end_series(self) -> None:
        self._target = None

    def is_stray(self, event: QMouseEvent) -> bool:
        if event.button() != Qt.MouseButton.LeftButton:
            return False
        if event.type() == _Type.MouseButtonPress:
            place = event.globalPosition().toPoint()
            widget = QApplication.widgetAt(place)
            is_quick = 0 <= event.timestamp() - self._time < QApplication.doubleClickInterval()
            is_near = (place - self._place).manhattanLength() <= _SAME_PLACE_PIXELS
            if not (self._target and is_quick and is_near):
                self._target = _Target(widget)
            self._time, self._place = event.timestamp(), place
            self._is_dropping = not self._target.is_still(widget)
        return self._is_dropping


class _Keys:
    """Detects a held key, or the rest of a typed phrase, that carries over to a newly focused
    widget.
    """

    def __init__(self) -> None:
        self._held_on: _Target | None = None
        self._typing_on: _Target | None = None
        self._typed_at = 0
        self._pause = _TYPING_MILLISECONDS
        self._is_after_space = False
        self._last_release = (0, 0)

    def is_stray(self, event: QKeyEvent) -> bool:
        """Returns whether a key event was meant for the previously focused widget, and should be
        dropped.

        Each press may arrive twice: Qt offers it to shortcuts first, and delivers it if none acts.
        """
        focus = QApplication.focusWidget()
        if event.type() == _Type.KeyRelease:
            self._last_release = (event.key(), event.timestamp())
            if event.text().isalpha():  # An input method takes the press of an accented letter.
                self._typed_at = event.timestamp()
            return False
        # X11 repeats with a release and a press at one instant, and Qt sometimes misses that.
        if event.isAutoRepeat() or (event.key(), event.timestamp()) == self._last_release:
            has_moved = self._held_on is not None and not self._held_on.is_still(focus)
            return event.key() in _NEVER_REPEAT or (
                has_moved and event.key() not in _MOVE_THE_FOCUS
            )
        self._held_on = _Target(focus)
        is_stray = self._overruns(event, focus)
        if event.type() == _Type.KeyPress:
            self._note_typing(event, focus)
        return is_stray

    def _goes_on_typing(self, event: QKeyEvent) -> bool:
        """Returns whether a key continues the phrase being typed.

        A pause or a second space ends it.
        """
        is_second_space = self._is_after_space and event.key() == _Key.Key_Space
        is_soon = 0 <= event.timestamp() - self._typed_at < self._pause
        return _is_typing(event) and is_soon and not is_second_space

    def _overruns(self, event: QKeyEvent, focus: QWidget | None) -> bool:
        if self._typing_on is None or not self._goes_on_typing(event):
            return False
        presses_button = event.key() == _Key.Key_Space and isinstance(focus, QAbstractButton)
        return presses_button or self._typing_on.is_gone

    def _note_typing(self, event: QKeyEvent, focus: QWidget | None) -> None:
        if not event.text() and event.key() not in _MOVE_THE_FOCUS:
            return  # Shift and dead keys belong to the letter that follows.
        is_space = event.key() == _Key.Key_Space
        if self._typing_on is None or not self._goes_on_typing(event):
            self._typing_on = (
                _Target(focus) if focus and _is_typing(event) and not is_space else None
            )
        self._typed_at, self._is_after_space = event.timestamp(), is_space
        is_unwatched = isinstance(focus, QAbstractButton)
        self._pause = _UNWATCHED_TYPING_MILLISECONDS if is_unwatched else _TYPING_MILLISECONDS


def _is_typing(event: QKeyEvent) -> bool:
    is_command = event.modifiers() & Qt.KeyboardModifier.ControlModifier
    return bool(event.text()) and event.text().isprintable() and not is_command
