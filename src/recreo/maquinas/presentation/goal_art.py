"""Draws the exits and the rings that the ball has to reach, and the padlocks."""

import math
from itertools import product

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from recreo.maquinas.geometry import Point
from recreo.maquinas.presentation.piece_art import INK, disc
from recreo.ui.art import pen


def draw_exit(painter: QPainter, at: Point, radius: float) -> None:
    """Draws an exit, which the ball must reach, as a glowing target with a chequered flag."""
    center = QPointF(*at)
    glow = QRadialGradient(center, radius * 1.35)
    for place, color in (
        (0, "#F0FFF7B0"),
        (0.45, "#C0A8F0A0"),
        (0.74, "#A05BDB8E"),
        (1, "#005BDB8E"),
    ):
        glow.setColorAt(place, QColor(color))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(glow)
    painter.drawEllipse(center, radius * 1.35, radius * 1.35)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for color, share in (("#14724A", 1), ("#FFFFFF", 0.45)):
        painter.setPen(pen(color, min(5, radius / 5) * share))
        painter.drawEllipse(center, radius, radius)
    size = min(radius * 0.58, 30)
    pole, cell = at.x - size * 0.55, size / 3
    painter.setPen(pen(INK, size / 8))
    painter.drawLine(QLineF(pole, at.y + size, pole, at.y - size))
    for column, row in product(range(4), range(3)):
        wave = math.sin(column * 1.4) * cell / 4
        square = QRectF(pole + column * cell, at.y - size + row * cell + wave, cell, cell)
        painter.fillRect(square, QColor("#FFFFFF" if (column + row) % 2 else INK))


def draw_countdown(painter: QPainter, at: Point, radius: float, share: float) -> None:
    """Draws how long the ball has stayed in an exit, as an arc over that share of its rim."""
    rim = QRectF(at.x - radius, at.y - radius, 2 * radius, 2 * radius)
    for color, width in ((INK, 9), ("#FFC933", 6)):
        painter.setPen(pen(color, width))
        painter.drawArc(rim, 90 * 16, -round(360 * 16 * share))


def draw_ring(painter: QPainter, at: Point, radius: float, *, is_passed: bool = False) -> None:
    """Draws a ring that the ball must go through: gold, or thin and ticked once it has passed."""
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
