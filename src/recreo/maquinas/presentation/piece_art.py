"""Draws masses, wheels, rockets, fixed points and the pins of joints, in the stage's pixels."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from recreo.maquinas.geometry import Point
from recreo.maquinas.presentation.sprites import (
    draw_sprite,
    new_sprite,
    sharpness_for,
    square_around,
)
from recreo.ui.art import pen

INK = "#33292B"
_PIN_REACH = 6
_MASS_REACH = 1.25  # A mass's sprite reaches this many radii, to leave room for its outline.


def disc(painter: QPainter, at: Point, radius: float, fill: str, edge: str = INK) -> None:
    """Draws a filled circle with an outline."""
    painter.setPen(pen(edge, min(2, radius / 4)))
    painter.setBrush(QColor(fill))
    painter.drawEllipse(QPointF(*at), radius, radius)


@cache
def _pin_sprite(pixels: int) -> QImage:
    with new_sprite(square_around(0, 0, _PIN_REACH), pixels / _PIN_REACH / 2) as (sprite, painter):
        disc(painter, Point(0, 0), _PIN_REACH - 1, "#FFE9A8")
    return sprite


def draw_pins(painter: QPainter, points: Iterable[complex]) -> None:
    """Draws the pin of a joint at each point, which is given as x + yj."""
    size = 2 * _PIN_REACH
    sprite = _pin_sprite(math.ceil(size * painter.deviceTransform().m11()))
    for at in points:
        painter.drawImage(QRectF(at.real - _PIN_REACH, at.imag - _PIN_REACH, size, size), sprite)


def draw_mass(painter: QPainter, at: Point, radius: float) -> None:
    sprite = _mass_sprite(math.ceil(radius), sharpness_for(painter))
    draw_sprite(painter, square_around(*at, radius * _MASS_REACH), sprite)


@lru_cache(100)
def _mass_sprite(radius: int, sharpness: float) -> QImage:
    with new_sprite(square_around(0, 0, radius * _MASS_REACH), sharpness) as (sprite, painter):
        disc(painter, Point(0, 0), radius, "#575063")
        painter.setPen(pen("#A59DB5", radius / 7))
        painter.drawArc(square_around(0, 0, radius * 0.68), 100 * 16, 70 * 16)
    return sprite


def draw_wheel(painter: QPainter, at: Point, radius: float, angle: float, clockwise: bool) -> None:
    """Draws a wheel turned by `angle` degrees, with arrows that show which way its motor turns."""
    disc(painter, at, radius, "#3E3638")
    disc(painter, at, radius * 0.76, "#F6B73C")
    painter.save()
    painter.translate(*at)
    painter.rotate(angle)
    painter.scale(radius, radius if clockwise else -radius)
    painter.setPen(pen("#8A4A12", 0.11))
    painter.setBrush(QColor("#8A4A12"))
    for _side in range(2):  # Two arrows chase each other the way it turns.
        painter.drawArc(QRectF(-0.48, -0.48, 0.96, 0.96), 25 * 16, 105 * 16)
        painter.drawPolygon([QPointF(0.32, -0.2), QPointF(0.56, -0.3), QPointF(0.5, -0.04)])
        painter.rotate(180)
    painter.restore()


def draw_rocket(painter: QPainter, base: Point, angle: float, flame: float = 0) -> None:
    """Draws a rocket, with a fire of length `flame` behind it."""
    painter.save()
    painter.translate(*base)
    painter.rotate(angle)
    if flame:
        for color, share in (("#F2712B", 1), ("#FFE27A", 0.6)):
            fire = QPainterPath(QPointF(0, -7 * share))
            fire.quadTo(-flame * share / 2, -11 * share, -flame * share, 0)
            fire.quadTo(-flame * share / 2, 11 * share, 0, 7 * share)
            painter.fillPath(fire, QColor(color))
    painter.setPen(pen(INK, 1.5))
    painter.setBrush(QColor("#D63B3B"))
    painter.drawPolygon([QPointF(-2, -14), QPointF(18, -6), QPointF(18, 6), QPointF(-2, 14)])
    nose = QPainterPath(QPointF(34, -8))
    nose.quadTo(46, -7, 52, 0)
    nose.quadTo(46, 7, 34, 8)
    painter.drawPath(nose)
    painter.setBrush(QColor("#FFF8EE"))
    painter.drawRoundedRect(QRectF(0, -8, 35, 16), 3, 3)
    disc(painter, Point(23, 0), 4, "#6CC3E8")
    painter.restore()


def draw_fixed_point(painter: QPainter, at: Point, radius: float) -> None:
    """Draws a fixed point, which looks like a bolt on a brass washer."""
    disc(painter, at, radius * 1.3, "#F2B632")
    painter.setPen(pen(INK, min(1.5, radius / 6)))
    painter.setBrush(QColor("#D5DDE6"))
    painter.drawPolygon([QPointF(*at.at_angle(60 * side + 15, radius * 0.9)) for side in range(6)])
    disc(painter, at, radius * 0.3, "#7C8896", "#7C8896")
