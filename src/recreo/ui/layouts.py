"""Short functions that build Qt layouts.

Some rearrange their widgets when the text size is large.
"""

from collections.abc import Iterable
from typing import TypeVar

from PySide6.QtWidgets import (
    QBoxLayout,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from recreo.ui import theme

Widget = TypeVar("Widget", bound=QWidget)
Box = TypeVar("Box", bound=QBoxLayout)

STRETCH = None
Item = QWidget | QLayout | None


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
    """Returns a row of widgets that wraps into several lines when large text leaves too little
    room.
    """
    if theme.has_room():
        return row(*widgets, spacing=spacing)

    from recreo.ui.flow import FlowLayout

    flow = FlowLayout()
    flow.setSpacing(spacing)
    for widget in filter(None, widgets):
        flow.addWidget(widget)
    return flow


def side_by_side(*items: Item, shares: Iterable[int] = (), spacing: int = 12) -> QBoxLayout:
    """Returns a layout with the items in a row, or in a column when large text leaves too little
    room.

    `shares` are the items' relative widths in the row.
    """
    if not theme.has_room():
        return column(*items, spacing=spacing)
    layout = row(*items, spacing=spacing)
    for place, share in enumerate(shares or [1] * len(items)):
        layout.setStretch(place, share)
    return layout


def stretched(widget: Widget) -> Widget:
    """Makes the widget take its row's spare room, and returns it."""
    policy = widget.sizePolicy()
    policy.setHorizontalStretch(1)
    widget.setSizePolicy(policy)
    return widget


def grid(widgets: Iterable[QWidget], columns: int, spacing: int = 10) -> QGridLayout:
    """Returns a grid of the widgets in equally wide columns, even if they do not fill one row."""
    layout = QGridLayout()
    layout.setSpacing(spacing)
    layout.setContentsMargins(0, 0, 0, 0)
    for index, widget in enumerate(widgets):
        layout.addWidget(widget, *divmod(index, columns))
    for place in range(columns):
        layout.setColumnStretch(place, 1)
    return layout


def widget_with(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(layout: QLayout) -> QScrollArea:
    """Wraps a layout in a scroll area, which shows scroll bars only if the content does not fit."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setProperty("focusPolicy", "NoFocus")
    area.setWidget(widget_with(layout))
    return area


def scrolling_list(layout: QLayout) -> QScrollArea:
    """Wraps a long list's layout in a scroll area that takes only the height left on the screen.

    The list then scrolls by itself, while the rest of the screen stays still.
    """
    area = scrolling(column(layout, STRETCH))
    policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    policy.setVerticalStretch(1)
    area.setSizePolicy(policy)
    area.setMinimumHeight(theme.scaled(90))
    return area


def scrolling_if_needed(layout: QLayout) -> QLayout:
    """Returns the layout, wrapped in a scroll area if large text leaves too little room."""
    return layout if theme.has_room() else column(scrolling(layout))


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)
