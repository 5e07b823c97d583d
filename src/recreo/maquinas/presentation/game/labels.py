"""Words on the canvas, at one size whatever the zoom."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from recreo.ui import theme


def label_box(text: str) -> QRectF:
    return QRectF(QFontMetrics(_font()).boundingRect(text)).adjusted(-7, -2, 7, 2)


def draw_label(painter: QPainter, box: QRectF, text: str, color: str | None = None) -> None:
    """Takes the box in the screen's pixels."""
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
    """Keeps the label whole near an edge, while the place itself is in view."""
    box = label_box(text)
    box.moveCenter(place - QPointF(0, 24))
    view = QRectF(painter.window())
    if view.contains(place):
        box.moveLeft(max(0, min(box.left(), view.width() - box.width())))
        box.moveTop(max(0, box.top()))
    draw_label(painter, box, text)


def _font() -> QFont:
    return theme.title_font(theme.scaled(13))
