"""Short functions and classes that build the common widgets: labels, fields, buttons and cards.

The first use of PySide's `Qt` namespace builds all its enumerations, which takes a sixth of an
empty window's start-up time. So the widgets on the launcher's first screen avoid it, and set those
values by name with `setProperty`.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QFrame,
    QLabel,
    QLineEdit,
    QPushButton,
    QWidget,
)

from recreo.ui import sound, theme
from recreo.ui.layouts import STRETCH, Item, column, row

T = TypeVar("T")
Action = Callable[[], object]


def set_role(widget: QWidget, role: str) -> None:
    """Sets the widget's `role` property, which selects its look in style.qss."""
    previous = widget.property("role")
    if previous != role:
        widget.setProperty("role", role)
        if previous is not None:
            widget.style().unpolish(widget)
            widget.style().polish(widget)


def label(text: str = "", role: str = "", *, centered: bool = False, wrap: bool = True) -> QLabel:
    """Returns a label of plain text, so that a name like <b> is shown as it was typed."""
    widget = QLabel()
    widget.setProperty("textFormat", "PlainText")
    widget.setContentsMargins(0, theme.scaled(3), 0, 0)  # A capital's accent rises above the line.
    widget.setText(text)
    widget.setWordWrap(wrap)
    set_role(widget, role)
    if centered:
        widget.setProperty("alignment", "AlignCenter")
    return widget


def picture_label(picture: QtGui.QPixmap) -> QLabel:
    shown = label(centered=True, wrap=False)
    shown.setPixmap(picture)
    return shown


class Notice(QLabel):
    """A label for an error or a note, which is hidden while its text is empty."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("textFormat", "PlainText")
        self.setWordWrap(True)
        set_role(self, "bad")  # A first role takes effect only before the widget is styled.
        self.hide()

    def say(self, text: str, role: str = "bad") -> None:
        self.setText(text)
        set_role(self, role)
        self.setVisible(bool(text))


def text_field(name: str, role: str = "", longest: int = 32767) -> QLineEdit:
    field = QLineEdit()
    field.setMaxLength(longest)
    field.setPlaceholderText(name)
    field.setAccessibleName(name)
    set_role(field, role)
    return field


def combo(name: str, items: Iterable[str] = ()) -> QComboBox:
    """Returns a drop-down list whose width does not grow with its longest item."""
    box = QComboBox()
    box.setAccessibleName(name)
    box.setMinimumContentsLength(10)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.addItems(list(items))
    return box


def number_field(name: str, least: int, most: int, value: int) -> "QtWidgets.QSpinBox":
    field = QtWidgets.QSpinBox()
    field.setAccessibleName(name)
    field.setRange(least, most)
    field.setValue(value)
    return field


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (QtCore.Qt.Key.Key_Return, QtCore.Qt.Key.Key_Enter)


def _tap() -> None:
    sound.play(sound.KEY)


class Button(QPushButton):
    """A push button that plays a tap sound, responds to Enter as well as Space, and shows &
    literally.
    """

    def __init__(self, text: str, action: Action | None = None, role: str = "") -> None:
        super().__init__(text.replace("&", "&&"))
        set_role(self, role)
        self.pressed.connect(_tap)
        if action:
            self.clicked.connect(lambda: action())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_enter(event):
            super().keyPressEvent(event)
        elif self.isChecked() and self.group():
            event.ignore()  # It is chosen already, so Enter means "go on".
        elif not event.isAutoRepeat():
            self.click()


class OneTapButton(Button):
    """A button that ignores the second tap of a double tap.

    Use it where that tap would do harm, as by answering the next question in the same place.
    """

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        pass


def back_button(text: str, action: Action) -> Button:
    return Button(f"‹  {text}", action)


def choice(options: Mapping[T, str], current: T, chosen: Callable[[T], object]) -> QWidget:
    """Returns a row of radio-style buttons, which calls `chosen` with the picked option's key."""

    def report(is_pressed: bool, value: T) -> None:
        if is_pressed:
            chosen(value)

    holder = QWidget()
    group = QButtonGroup(holder)
    buttons = [Button(text) for text in options.values()]
    for value, button in zip(options, buttons, strict=True):
        button.setCheckable(True)
        button.setChecked(value == current)
        button.toggled.connect(lambda is_pressed, value=value: report(is_pressed, value))
        group.addButton(button)
        if value == current:
            holder.setFocusProxy(button)
    holder.setLayout(row(*buttons, STRETCH, spacing=6))
    return holder


def shortcut(parent: QWidget, keys: str, action: Action, *, only_with_focus: bool = False) -> None:
    made = QtGui.QShortcut(QtGui.QKeySequence(keys), parent)
    made.activated.connect(action)
    if only_with_focus:
        made.setContext(QtCore.Qt.ShortcutContext.WidgetWithChildrenShortcut)


def card(*items: Item, spacing: int = 10, margin: int = 16) -> QFrame:
    frame = QFrame()
    set_role(frame, "card")
    frame.setLayout(column(*items, spacing=spacing, margin=margin))
    return frame


def numbered(number: int, *lines: QWidget) -> QFrame:
    """Returns a card with a large number beside the given widgets, for one step of some
    instructions.
    """
    words = column(STRETCH, *lines, STRETCH, spacing=6)
    content = row(label(str(number), "hero", wrap=False), words, spacing=18)
    content.setStretch(1, 1)
    return card(content, margin=20)
