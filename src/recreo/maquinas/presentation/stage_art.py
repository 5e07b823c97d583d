"""How the backdrop and the fixed elements look, in the stage's pixels."""

import math
from collections.abc import Iterable
from itertools import groupby

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPainterPath

from recreo.maquinas.geometry import Box, Capsule, Point
from recreo.maquinas.presentation.piece_art import disc, draw_fixed_point
from recreo.maquinas.serialization.model import Ball, Element, ExitArea, Obstacle
from recreo.maquinas.serialization.model.elements import OBSTACLE_THICKNESS
from recreo.ui import theme
from recreo.ui.art import pen

# These colour the sky's top and bottom, and the far and near hills.
_DAY = ("#BFE3F5", "#F4F8EC", "#D3E8D8", "#BFDDBF")
_DUSK = ("#56659B", "#B9A2B4", "#8D8FAE", "#76839F")


def rect_of(box: Box) -> QRectF:
    return QRectF(QPointF(box.left, box.top), QPointF(box.right, box.bottom))


def draw_backdrop(painter: QPainter, box: Box, picture: QImage | None) -> None:
    """Draws the stage's own picture, cropped to cover it, or else a quiet landscape."""
    rect = rect_of(box)
    top, bottom, *hills = _DUSK if theme.settings().dark else _DAY
    sky = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    sky.setColorAt(0, QColor(top))
    sky.setColorAt(1, QColor(bottom))
    painter.fillRect(rect, sky)
    if picture is not None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        part = QRectF(
            QPointF(),
            rect.size().scaled(picture.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatio),
        )
        part.moveCenter(QRectF(picture.rect()).center())
        painter.drawImage(rect, picture, part)
        if theme.settings().dark:
            painter.fillRect(rect, QColor(50, 40, 130, 85))
        return
    for layer, color in enumerate(hills):
        ridge = QPainterPath(rect.bottomLeft())
        for step in range(61):
            wave = math.sin(step / 6 + layer * 2) + math.sin(step / 3.5 + layer) / 3
            height = 0.27 - layer * 0.13 + wave * 0.045
            ridge.lineTo(
                rect.left() + rect.width() * step / 60, rect.bottom() - rect.height() * height
            )
        ridge.lineTo(rect.bottomRight())
        painter.fillPath(ridge, QColor(color))


def draw_elements(painter: QPainter, elements: Iterable[Element]) -> None:
    for kind, group in groupby(elements, type):
        if kind is Obstacle:
            _draw_obstacles(painter, [element.shape for element in group])
            continue
        for center, _end, radius in (element.shape for element in group):
            if kind is Ball:
                draw_ball(painter, center, radius)
            elif kind is ExitArea:
                _draw_exit(painter, center, radius)
            else:
                draw_fixed_point(painter, center, radius)


def draw_ball(painter: QPainter, at: Point, radius: float, angle: float = 0) -> None:
    """Draws the ball in quarters of two colours, so that its spin shows."""
    disc(painter, at, radius, "#E8622C")
    inner = radius - min(1, radius / 8)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#FFE9A8"))
    frame = QRectF(at.x - inner, at.y - inner, 2 * inner, 2 * inner)
    for start in (0, 180):
        painter.drawPie(frame, round((start - angle) % 360 * 16), 90 * 16)


def _draw_obstacles(painter: QPainter, shapes: list[Capsule]) -> None:
    """Draws a layer at a time, so that those that touch look like one piece of wood."""
    # Qt draws no caps on an empty line.
    lines = [QLineF(start.x, start.y, end.x + 0.01, end.y) for start, end, _radius in shapes]
    for color, share in (("#5C3B20", 1), ("#B98350", 0.87), ("#C99763", 0.3)):
        painter.setPen(pen(color, OBSTACLE_THICKNESS * share))
        painter.drawLines(lines)


def _draw_exit(painter: QPainter, at: Point, radius: float) -> None:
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
