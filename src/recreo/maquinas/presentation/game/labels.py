"""Draws text labels on the canvas, at the same size on screen whatever the zoom."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from recreo.maquinas.geometry import Point
from recreo.ui import theme

_TURNS = (0, 45, -45, 90, -90, 135, -135, 180)


def label_box(text: str) -> QRectF:
    """Returns a rectangle of the size that a label with this text needs."""
    return QRectF(QFontMetrics(_font()).boundingRect(text)).adjusted(-7, -2, 7, 2)


def draw_label(painter: QPainter, box: QRectF, text: str, color: str | None = None) -> None:
    """Draws the text on a rounded rectangle. `box` is in the widget's pixels, not the stage's."""
    painter.save()
    painter.resetTransform()
    painter.setFont(_font())
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(color or theme.colors().text))
    painter.drawRoundedRect(box, 7, 7)
    painter.setPen(QColor("#FFFFFF" if color else theme.colors().background))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()


def write_above(painter: QPainter, place: QPointF, text: str) -> None:
    """Draws a label just above a place, which is given in the widget's pixels.

    If the place is in view, the label is moved as needed to be wholly in view too.
    """
    box = label_box(text)
    box.moveCenter(place - QPointF(0, 24))
    view = QRectF(painter.window())
    draw_label(painter, _moved_into(view, box) if view.contains(place) else box, text)


def box_beside(text: str, tip: QPointF, angle: float, taken: list[QRectF], view: QRectF) -> QRectF:
    """Returns a rectangle for an arrow's label that covers neither its tip nor the `taken` ones.

    The label is moved away from the tip along the arrow's `angle`. Other directions are tried only
    if that would put it outside the `view`.
    """
    start = label_box(text)
    start.moveCenter(tip)
    start = _moved_into(view, start)
    for turn in _TURNS:
        box = _slid_clear(start, angle + turn, tip, taken)
        if view.contains(box):
            return box
    return _slid_clear(start, angle, tip, taken)


def _slid_clear(box: QRectF, angle: float, tip: QPointF, taken: list[QRectF]) -> QRectF:
    step = QPointF(*Point(0, 0).at_angle(angle, 4))
    while box.adjusted(-4, -4, 4, 4).contains(tip) or any(map(box.intersects, taken)):
        box = box.translated(step)
    return box


def _moved_into(view: QRectF, box: QRectF) -> QRectF:
    left = max(view.left(), min(box.left(), view.right() - box.width()))
    top = max(view.top(), min(box.top(), view.bottom() - box.height()))
    return QRectF(QPointF(left, top), box.size())


def _font() -> QFont:
    return theme.title_font(theme.scaled(13))
