"""Finds text that does not fit. It may have to be scrolled to, but never sideways."""

import re

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenuBar,
    QScrollArea,
    QTabBar,
)

SLACK = 2


def clipped(user):
    for _level in range(6):  # a change climbs the layouts one event at a time
        user.settle()
    kinds = (QLabel, QAbstractButton, QLineEdit, QComboBox, QAbstractSpinBox, QTabBar, QMenuBar)
    widgets = [widget for kind in kinds for widget in user.visible(kind)]
    return [_name(each) for each in widgets if _is_squeezed(each) or _sticks_out(each)]


def _name(widget):
    text = widget.text() if hasattr(widget, "text") else ""
    return f"{type(widget).__name__} {text or widget.accessibleName()}"[:60]


def _is_squeezed(widget):
    needed = widget.sizeHint()
    if isinstance(widget, QLabel) and widget.wordWrap():
        words = map(widget.fontMetrics().horizontalAdvance, re.split("[ /\u200b]", widget.text()))
        needed.setWidth(max(words) if "\n" not in widget.text() else 0)
        needed.setHeight(widget.heightForWidth(widget.width()) if widget.text() else 0)
    elif isinstance(widget, QLineEdit | QAbstractSpinBox | QComboBox):  # their text scrolls
        needed.setWidth(0)
        needed.setHeight(widget.fontMetrics().height())
    elif not isinstance(widget, QTabBar | QMenuBar) and not widget.text():
        return False
    return needed.width() > widget.width() + SLACK or needed.height() > widget.height() + SLACK


def _sticks_out(widget):
    frame = widget.parentWidget()
    while frame:
        area = frame.parentWidget()
        place = QRect(widget.mapTo(frame, QPoint()), widget.size())
        if isinstance(area, QAbstractScrollArea):
            return (
                isinstance(area, QScrollArea) and place.right() > frame.width() + SLACK
            ) or _sticks_out(area)
        if not frame.rect().adjusted(-SLACK, -SLACK, SLACK, SLACK).contains(place):
            return True
        frame = area
    return False
