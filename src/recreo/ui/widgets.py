"""Small builders for the widgets and layouts that every screen is made of.

The first use of PySide's `Qt` namespace builds all its enumerations, which takes a sixth of an
empty window's start-up. So what the launcher paints first sets those values as properties.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from PySide6 import QtCore, QtGui
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QComboBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from recreo.ui import theme

T = TypeVar("T")
Widget = TypeVar("Widget", bound=QWidget)
Box = TypeVar("Box", bound=QBoxLayout)

STRETCH = None
Item = QWidget | QLayout | None


def set_role(widget: QWidget, role: str) -> None:
    """Picks the widget's look in style.qss."""
    previous = widget.property("role")
    if previous != role:
        widget.setProperty("role", role)
        if previous is not None:
            widget.style().unpolish(widget)
            widget.style().polish(widget)


def label(text: str = "", role: str = "", *, centered: bool = False, wrap: bool = True) -> QLabel:
    """Always plain text, so that a name like <b> is shown as it was typed."""
    widget = QLabel()
    widget.setProperty("textFormat", "PlainText")
    widget.setContentsMargins(0, theme.scaled(3), 0, 0)  # a capital's accent rises above the line
    widget.setText(text)
    widget.setWordWrap(wrap)
    set_role(widget, role)
    if centered:
        widget.setProperty("alignment", "AlignCenter")
    return widget


class Notice(QLabel):
    """A line of plain text that takes no room while it has nothing to say."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("textFormat", "PlainText")
        self.setWordWrap(True)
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
    """A long item does not widen it."""
    box = QComboBox()
    box.setAccessibleName(name)
    box.setMinimumContentsLength(10)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.addItems(list(items))
    return box


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (QtCore.Qt.Key.Key_Return, QtCore.Qt.Key.Key_Enter)


class Button(QPushButton):
    """Shows & as it is, and answers to Enter as well as to Space."""

    def __init__(
        self, text: str, action: Callable[[], object] | None = None, role: str = ""
    ) -> None:
        super().__init__(text.replace("&", "&&"))
        set_role(self, role)
        if action:
            self.clicked.connect(lambda: action())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_enter(event):
            super().keyPressEvent(event)
        elif self.isChecked() and self.group():
            event.ignore()  # it is chosen already, so Enter means "go on"
        elif not event.isAutoRepeat():
            self.click()


def choice(options: Mapping[T, str], current: T, chosen: Callable[[T], object]) -> QWidget:
    """A row of buttons of which exactly one is pressed."""
    holder = QWidget()
    group = QButtonGroup(holder)
    buttons = [Button(text) for text in options.values()]
    for value, button in zip(options, buttons, strict=True):
        button.setCheckable(True)
        button.setChecked(value == current)
        button.toggled.connect(lambda on, value=value: on and chosen(value))
        group.addButton(button)
        if value == current:
            holder.setFocusProxy(button)
    holder.setLayout(row(*buttons, STRETCH, spacing=6))
    return holder


def shortcut(parent: QWidget, keys: str, action: Callable[[], object]) -> None:
    QtGui.QShortcut(QtGui.QKeySequence(keys), parent).activated.connect(action)


def _filled(layout: Box, items: Iterable[Item], spacing: int, margin: int) -> Box:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def row(*items: Item, spacing: int = 12, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margin)


def column(*items: Item, spacing: int = 12, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margin)


def wrapping(*widgets: QWidget | None, spacing: int = 12) -> QLayout:
    """A row, which breaks into lines if the text size leaves no room."""
    if theme.has_room():
        return row(*widgets, spacing=spacing)
    from recreo.ui.flow import Flow

    flow = Flow()
    flow.setSpacing(spacing)
    for widget in filter(None, widgets):
        flow.addWidget(widget)
    return flow


def side_by_side(*items: Item, shares: Iterable[int] = (), spacing: int = 12) -> QBoxLayout:
    """Panels in a row, or one above another if the text size leaves no room."""
    if not theme.has_room():
        return column(*items, spacing=spacing)
    layout = row(*items, spacing=spacing)
    for place, share in enumerate(shares or [1] * len(items)):
        layout.setStretch(place, share)
    return layout


def stretched(widget: Widget) -> Widget:
    """It takes its row's spare room."""
    policy = widget.sizePolicy()
    policy.setHorizontalStretch(1)
    widget.setSizePolicy(policy)
    return widget


def grid(widgets: Iterable[QWidget], columns: int, spacing: int = 10) -> QGridLayout:
    layout = QGridLayout()
    layout.setSpacing(spacing)
    layout.setContentsMargins(0, 0, 0, 0)
    for index, widget in enumerate(widgets):
        layout.addWidget(widget, *divmod(index, columns))
        layout.setColumnStretch(index % columns, 1)
    return layout


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def card(*items: Item, spacing: int = 10, margin: int = 16) -> QFrame:
    frame = QFrame()
    set_role(frame, "card")
    frame.setLayout(column(*items, spacing=spacing, margin=margin))
    return frame


def numbered(number: int, *lines: QWidget) -> QFrame:
    """A card for one step of an explanation."""
    words = column(STRETCH, *lines, STRETCH, spacing=6)
    content = row(label(str(number), "hero", wrap=False), words, spacing=18)
    content.setStretch(1, 1)
    return card(content, margin=20)


def scrolling(layout: QLayout) -> QScrollArea:
    """Fills its space, and scrolls only where large text or a small screen leaves no choice."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setProperty("focusPolicy", "NoFocus")
    area.setWidget(holding(layout))
    return area


def within_reach(layout: QLayout) -> QLayout:
    """For a screen with no scrolling of its own: it gets some if the text size leaves no room."""
    return layout if theme.has_room() else column(scrolling(layout))


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)
