"""The main window, and the base class of the activities that it shows, such as each game."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import QObject, QSize, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractScrollArea, QPushButton, QScrollArea, QStackedLayout, QWidget

from recreo.ui import theme

_USUAL_SIZE = (1280, 760)
_FRAME_PIXELS = 60
_LAYOUT_MILLISECONDS = 60


class _Painted(QWidget):
    """A widget that can postpone an action, such as slow loading, until it has been painted."""

    _after_paint: Callable[[], object] | None = None

    def after_next_paint(self, action: Callable[[], object]) -> None:
        self._after_paint = action

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._after_paint:
            QTimer.singleShot(0, self, self._after_paint)
            self._after_paint = None


class Activity(_Painted):
    """A part of the program, such as a game, that fills the window with one screen at a time."""

    finished = Signal()

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setWindowTitle(title)
        self._screens = QStackedLayout(self)

    @staticmethod
    def around(widget: QWidget) -> "Activity":
        """Returns the innermost game, or other part of the program, that holds the widget."""
        parent = widget.parentWidget()
        if parent is None:
            raise LookupError(widget)
        return parent if isinstance(parent, Activity) else Activity.around(parent)

    @property
    def current(self) -> QWidget:
        return self._screens.currentWidget()

    def show_screen(self, screen: QWidget) -> None:
        """Replaces the current screen with a new one, which gets the keyboard focus."""
        previous = self.current
        self.cover_with(screen)
        if previous:
            self._discard(previous)

    def cover_with(self, screen: QWidget) -> None:
        """Shows a screen on top of the current one, to which `uncover` returns."""
        self._screens.addWidget(screen)
        self._bring_forward(screen)

    def uncover(self) -> None:
        self._discard(self.current)
        self._bring_forward(self._screens.widget(self._screens.count() - 1))

    def _bring_forward(self, screen: QWidget) -> None:
        self._screens.setCurrentWidget(screen)
        self.setFocusProxy(screen)
        screen.setFocus()

    def _discard(self, screen: QWidget) -> None:
        self._screens.removeWidget(screen)
        screen.hide()
        screen.deleteLater()

    def check_arguments(self) -> None:
        """Validates the command-line arguments that this game or tool was opened with.

        Subclasses override it. It is called after the first paint, so it may be slow. A
        `RecreoError` ends the program.
        """

    def may_leave(self) -> bool:
        """Returns whether this game or other part of the program may be closed now.

        Subclasses override it to save or to ask first.
        """
        return not isinstance(self.current, Activity) or self.current.may_leave()

    def leave(self) -> None:
        if self.may_leave():
            self.finished.emit()


class WindowService(QObject):
    """The base class of a helper, such as the one that syncs with the server, of which
    each window has one.

    It lasts as long as the window, while the games and screens in it come and go.
    """

    @classmethod
    def of(cls, widget: QWidget) -> Self:
        """Returns the widget's window's helper of this class or a subclass, or creates one."""
        found = widget.window().findChild(cls)
        return found if isinstance(found, cls) else cls(widget.window())


class Window(_Painted):
    def __init__(self, activity: Activity) -> None:
        super().__init__()
        self._finished = False
        self._frame = QStackedLayout(self)
        self.setMinimumSize(800, 480)
        self._set_activity(activity)
        theme.application().focusChanged.connect(self._follow_focus)

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        """Scrolls to a focused button, since large text can put the next action out of sight."""
        if isinstance(new, QPushButton) and not theme.has_room():
            QTimer.singleShot(_LAYOUT_MILLISECONDS, new, lambda: _scroll_to(new))

    def focusNextPrevChild(self, is_next: bool) -> bool:
        """Makes Tab go through every control.

        A screen passes its focus on to its main button. Qt would take that shortcut each time
        that Tab came round to the screen, and so never reach the controls before that button.
        So the shortcuts are lifted while Qt looks for the next control.

        Walking the controls here with `nextInFocusChain` is not safe. PySide takes each widget that
        it returns for a child of the one before, and may later free it while it is on show.
        """
        shortcuts, widget = [], self.focusWidget() if is_next else None
        while widget and (parent := widget.parentWidget()):
            is_viewport = isinstance(parent, QAbstractScrollArea)  # Its focus goes to that parent.
            if not is_viewport and (target := widget.focusProxy()):
                shortcuts.append((widget, target))
                widget.setFocusProxy(None)  # type: ignore[arg-type]
            widget = parent
        has_moved = super().focusNextPrevChild(is_next)
        for widget, target in shortcuts:
            widget.setFocusProxy(target)
        return has_moved

    def replace(self, activity: Activity) -> None:
        self._frame.removeWidget(self.activity)
        self.activity.deleteLater()
        self._set_activity(activity)

    def _set_activity(self, activity: Activity) -> None:
        self.activity = activity
        self._frame.addWidget(activity)
        self.setWindowTitle(activity.windowTitle())
        activity.windowTitleChanged.connect(self.setWindowTitle)
        activity.finished.connect(self._finish)
        activity.setFocus()

    def open(self) -> None:
        """Shows the window at its usual size, or maximised if the screen is too small for that."""
        room = self.screen().availableSize()
        usual = QSize(*map(theme.scaled, _USUAL_SIZE))
        self.resize(usual.boundedTo(room))
        if (
            room.height() < usual.height() + _FRAME_PIXELS
            or room.width() < usual.width() + _FRAME_PIXELS
        ):
            self.showMaximized()
        else:
            self.show()

    def _finish(self) -> None:
        self._finished = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._finished or self.activity.may_leave())


def _scroll_to(widget: QWidget) -> None:
    ancestor = widget.parentWidget()
    while ancestor:
        if isinstance(ancestor, QScrollArea):
            ancestor.ensureWidgetVisible(widget, 0, 0)
        ancestor = ancestor.parentWidget()
