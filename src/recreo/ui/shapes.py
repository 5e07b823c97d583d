"""The flat shapes that characters and scenery are drawn with."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from recreo.ui.art import pen

INK = "#3B2A20"


def disc(painter: QPainter, color: str, x: float, y: float, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(color))
    painter.drawEllipse(QPointF(x, y), radius, radius)


def stroke(painter: QPainter, color: str, width: float, line: QLineF, share: float = 1) -> None:
    if share:
        painter.setPen(pen(color, width))
        painter.drawLine(line.p1(), line.pointAt(share))


def polygon(painter: QPainter, color: str, *corners: tuple[float, float]) -> None:
    painter.setPen(pen(color, 2))
    painter.setBrush(QColor(color))
    painter.drawPolygon([QPointF(*corner) for corner in corners])


def curve(painter: QPainter, color: str, width: float, ends: QLineF, sag: float) -> None:
    """Draws a curved line between two points, whose middle hangs `sag` units below the straight
    line.
    """
    path = QPainterPath(ends.p1())
    path.quadTo(ends.center() + QPointF(0, 2 * sag), ends.p2())
    painter.strokePath(path, pen(color, width))
