"""How the ball looks, and the places that it has to reach."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from recreo.maquinas.geometry import Point
from recreo.maquinas.presentation.piece_art import INK, disc
from recreo.ui.art import pen


def draw_ball(painter: QPainter, at: Point, radius: float, angle: float = 0) -> None:
    """Draws the ball in quarters of two colours, so that its spin shows."""
    disc(painter, at, radius, "#E8622C")
    inner = radius - min(1, radius / 8)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#FFE9A8"))
    frame = QRectF(at.x - inner, at.y - inner, 2 * inner, 2 * inner)
    for start in (0, 180):
        painter.drawPie(frame, round((start - angle) % 360 * 16), 90 * 16)


def draw_exit(painter: QPainter, at: Point, radius: float) -> None:
    outline = pen("#14724A", min(3, radius / 5))
    outline.setDashPattern([3, 2.5])
    painter.setPen(outline)
    painter.setBrush(QColor(88, 214, 141, 120))
    painter.drawEllipse(QPointF(*at), radius, radius)
    size = min(radius * 0.5, 22)
    x, y = at.x - size / 2, at.y
    painter.setPen(pen("#14724A", size / 6))
    painter.drawLine(QLineF(x, y + size, x, y - size))
    painter.setBrush(QColor("#FFFDF8"))
    painter.drawPolygon(
        [QPointF(x, y - size), QPointF(x + size * 1.3, y - size / 2), QPointF(x, y)]
    )


def draw_ring(painter: QPainter, at: Point, radius: float, *, is_passed: bool = False) -> None:
    """Draws it in gold, or faint and ticked once the ball has been through."""
    painter.setBrush(Qt.BrushStyle.NoBrush)
    layers = (
        (("#14724A", 0.3),) if is_passed else (("#8A5A00", 1), ("#FFC933", 0.7), ("#FFF3C4", 0.2))
    )
    for color, share in layers:
        painter.setPen(pen(color, min(8, radius / 3) * share))
        painter.drawEllipse(QPointF(*at), radius, radius)
    if is_passed:
        size = min(radius / 2, 14)
        painter.setPen(pen("#14724A", size / 3))
        tick = ((-0.8, 0), (-0.2, 0.6), (0.8, -0.6))
        painter.drawPolyline([QPointF(at.x + x * size, at.y + y * size) for x, y in tick])


def draw_padlock(painter: QPainter, at: Point, size: float) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    shackle = QRectF(at.x - size * 0.3, at.y - size * 0.6, size * 0.6, size)
    for color, width in (("#FFFDF8", size / 3.5), (INK, size / 7)):
        painter.setPen(pen(color, width))
        painter.drawRoundedRect(shackle, size * 0.3, size * 0.3)
    painter.setPen(pen(INK, size / 10))
    painter.setBrush(QColor("#FFC933"))
    body = QRectF(at.x - size / 2, at.y - size * 0.15, size, size * 0.75)
    painter.drawRoundedRect(body, size / 8, size / 8)
    disc(painter, at.plus(Point(0, size * 0.22)), size / 12, INK)
