"""Works a real window as a person would: by what it shows, with the mouse and the keyboard."""

from contextlib import contextmanager

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QListWidget,
    QMessageBox,
    QProgressBar,
    QTabBar,
    QWidget,
)

from recreo.ui.screen import Screen
from tests.support.limits import HANG_SECONDS

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier
CTRL = Qt.KeyboardModifier.ControlModifier
SHIFT = Qt.KeyboardModifier.ShiftModifier


class User:
    def __init__(self, qtbot, window):
        self.qtbot = qtbot
        self.window = window
        self.activity = getattr(window, "activity", None)  # A dialog has none.
        self.settle()

    def settle(self):
        for _round in range(2):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def visible(self, kind):
        return [each for each in self.window.findChildren(kind) if each.isVisible()]

    @property
    def text(self):
        labels = (label.text() for label in self.visible(QLabel))
        return "\n".join(labels).replace("\u00a0", " ")

    def buttons(self, name):
        return [
            button
            for button in self.visible(QAbstractButton)
            if name in (button.text().strip("‹ "), button.accessibleName())
        ]

    def button(self, name, index=0):
        found = self.buttons(name)
        assert found, (
            f"no button {name!r} among {[b.text() for b in self.visible(QAbstractButton)]}"
        )
        return found[index]

    def field(self, name):
        named = [each for each in self.visible(QWidget) if each.accessibleName() == name]
        return next(each for each in named if not isinstance(each, QAbstractButton))

    def click(self, name, index=0):
        button = self.button(name, index)
        QTest.mouseClick(button, LEFT, pos=QPoint(12, button.height() // 2))
        self.settle()

    def tab(self, name):
        (bar,) = self.visible(QTabBar)
        index = [bar.tabText(each) for each in range(bar.count())].index(name)
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())
        self.settle()

    def choose(self, name, text):
        """Picks that item of a drop-down list with the arrow keys."""
        box = self.field(name)
        steps = [box.itemText(each) for each in range(box.count())].index(text) - box.currentIndex()
        for _step in range(abs(steps)):
            QTest.keyClick(box, Qt.Key.Key_Down if steps > 0 else Qt.Key.Key_Up)
        self.settle()

    def click_row(self, name, row, modifiers=PLAIN):
        view = self.field(name)
        place = view.visualRect(view.model().index(row, 0))
        QTest.mouseClick(view.viewport(), LEFT, modifiers, place.topLeft() + QPoint(30, 8))
        self.settle()

    def click_cell(self, name, row, column):
        view = self.field(name)
        place = view.visualRect(view.model().index(row, column))
        QTest.mouseClick(view.viewport(), LEFT, pos=place.center())
        self.settle()

    def rows(self, name, column=0):
        model = self.field(name).model()
        return [model.index(row, column).data() for row in range(model.rowCount())]

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(key))
            self.settle()

    def type(self, text):
        for sign in text:  # QTest types only ASCII
            key = ord(sign.upper()) if sign.isascii() else 0
            event = QKeyEvent(QEvent.Type.KeyPress, key, PLAIN, sign)
            QApplication.sendEvent(QApplication.focusWidget(), event)
        self.settle()

    def fill(self, name, text, confirm=True):
        self.field(name).setFocus()
        self.settle()
        self.press("Ctrl+A")
        self.type(text)
        if confirm:
            self.press("Return")

    def enter_as(self, name):
        self.fill("Tu nombre", name)
        self.skip_welcome()

    def skip_welcome(self):
        """Turns down the avatar and the search for a level, which only a newcomer is offered."""
        for offer in ("Ahora no", "Saltar"):
            if self.buttons(offer):
                self.click(offer)

    def drag(self, widget, *points, modifiers=PLAIN, button=LEFT, release=True):
        QTest.mousePress(widget, button, modifiers, points[0])
        for point in points[1:]:
            move = QMouseEvent(
                QEvent.Type.MouseMove,
                QPointF(point),
                QPointF(widget.mapToGlobal(point)),
                Qt.MouseButton.NoButton,
                button,
                modifiers,
            )
            QApplication.sendEvent(widget, move)
            self.settle()
        if release:
            QTest.mouseRelease(widget, button, modifiers, points[-1])
        self.settle()

    def wait_until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=HANG_SECONDS * 1000)

    def needs_scrolling(self):
        bars = [
            (each.verticalScrollBar(), each.horizontalScrollBar())
            for each in (screen.body for screen in self.visible(Screen))
        ]
        return any(bar.maximum() > 0 for pair in bars for bar in pair)

    @contextmanager
    def answering(self, *answers):
        """Answers the dialogs that the block opens, in turn, and yields their messages."""
        waiting, messages, failures = list(answers), [], []

        def answer():
            dialog = QApplication.activeModalWidget()
            if dialog is None or dialog.findChild(QProgressBar):
                return
            try:
                _answer(dialog, waiting.pop(0), messages)
            except Exception as error:
                failures.append((error, messages))
                dialog.reject()

        timer = QTimer()
        timer.timeout.connect(answer)
        timer.start(5)
        try:
            yield messages
        finally:
            timer.stop()
        assert not failures, failures
        assert not waiting, "fewer dialogs than answers"
        self.window.activateWindow()
        self.wait_until(lambda: self.window.isActiveWindow() or not self.window.isVisible())


def _answer(dialog, answer, messages):
    if callable(answer):
        answer(dialog)
    elif isinstance(dialog, QMessageBox):
        messages.append(dialog.text())
        QTest.mouseClick(next(b for b in dialog.buttons() if b.text() == answer), LEFT)
    elif answer is None:
        dialog.reject()
    elif listed := dialog.findChild(QListWidget):
        (item,) = listed.findItems(answer, Qt.MatchFlag.MatchStartsWith)
        QTest.mouseClick(listed.viewport(), LEFT, pos=listed.visualItemRect(item).center())
        QApplication.postEvent(listed, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, PLAIN))
    elif isinstance(answer, dict):
        for field in dialog.findChildren(QLineEdit):
            field.setText(answer.get(field.accessibleName(), field.text()))
        QApplication.postEvent(field, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, PLAIN))
    else:
        name = "fileNameEdit" if isinstance(dialog, QFileDialog) else ""
        field = dialog.findChild(QLineEdit, name)
        for view in dialog.findChildren(QAbstractItemView):  # as typing would
            view.clearSelection()
        field.setText(str(answer))
        # Posted, so that a question that follows reaches the next answer.
        QApplication.postEvent(field, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, PLAIN))
