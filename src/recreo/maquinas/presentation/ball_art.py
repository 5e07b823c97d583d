"""Draws the ball. Its spots turn with it, so that its spin shows, and its face stays upright."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from recreo.maquinas.geometry import Point
from recreo.maquinas.play.frame import Mood
from recreo.maquinas.presentation.piece_art import INK, disc
from recreo.ui.art import pen

_RADIUS = 15  # The ball is drawn at this size, and then scaled to its own.
_EYES = (-5, 5)
_HALF_TURN = 180 * 16


def draw_ball(
    painter: QPainter,
    at: Point,
    radius: float,
    angle: float = 0,
    mood: Mood = Mood.CALM,
    velocity: Point = Point(0, 0),  # noqa: B008 - a Point is immutable
) -> None:
    """Draws the ball with a face that shows its mood, and eyes that look the way it is moving."""
    painter.save()
    painter.translate(*at)
    painter.scale(radius / _RADIUS, radius / _RADIUS)
    disc(painter, Point(0, 0), _RADIUS, "#FF8A2B")
    painter.setPen(pen("#FFE08A", 3))
    for third in range(3):
        painter.drawArc(
            QRectF(-12, -12, 24, 24), round((120 * third + 70 - angle) % 360 * 16), 40 * 16
        )
    speed = math.hypot(*velocity)
    gaze = Point(0, 0).towards(velocity, 1.6 / max(1, speed))
    painter.translate(gaze.x / 2, gaze.y / 2)
    for x in _EYES:
        _draw_eye(painter, Point(x, -3), mood, gaze)
    _draw_mouth(painter, mood)
    painter.restore()


def _draw_eye(painter: QPainter, at: Point, mood: Mood, gaze: Point) -> None:
    x, y = at
    painter.setPen(pen(INK, 1.7))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if mood is Mood.HAPPY:
        painter.drawArc(QRectF(x - 3, y - 2, 6, 6), 0, _HALF_TURN)
    elif mood is Mood.HURT:
        inwards = math.copysign(2.5, -x)
        painter.drawLines([QLineF(x - inwards, y + way, x + inwards, y) for way in (-2.5, 2.5)])
    else:
        is_wide = mood is Mood.SCARED
        disc(painter, at, 4.8 if is_wide else 4, "#FFFFFF")
        looking = Point(0, 1.5) if mood is Mood.SAD else gaze
        disc(painter, at.plus(looking), 1.2 if is_wide else 1.8, INK)


def _draw_mouth(painter: QPainter, mood: Mood) -> None:
    painter.setPen(pen(INK, 1.5))
    painter.setBrush(QColor("#7A1F1F"))
    if mood in (Mood.HAPPY, Mood.THRILLED):
        painter.drawChord(QRectF(-5, -2, 10, 11), 0, -_HALF_TURN)
    elif mood is Mood.SCARED:
        painter.drawEllipse(QPointF(0, 7), 2.5, 3.2)
    elif mood is Mood.CALM:
        painter.drawArc(QRectF(-4, 0, 8, 7), -20 * 16, -140 * 16)
    else:
        painter.drawArc(QRectF(-4, 5, 8, 7), 20 * 16, 140 * 16)
