"""Draws dust, splinters, sparks, ripples and confetti.

Each depends only on the run's time and keeps no state, so it looks right when the player pauses or
goes back.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from recreo.maquinas.geometry import Point
from recreo.maquinas.play.frame import Incident, Moment
from recreo.maquinas.presentation.sprites import (
    draw_sprite,
    new_sprite,
    sharpness_for,
    square_around,
)
from recreo.ui.art import pen

_MOST_BURSTS = 8
_SPARKS = 7
_SPARK_SECONDS = 0.45
_RIPPLE_WIDTH = 3
_MOST_RIPPLE_PIXELS = 400  # The radius of a huge exit gets this many, which bounds its sprite.


class _Burst(NamedTuple):
    """The particles that fly out from one kind of incident, such as an impact or a break."""

    particles: int
    seconds: float
    speed: float  # px/s
    fall: float  # px/s²
    colors: tuple[str, ...]
    length: float  # The length of a splinter, or 0 for round puffs that grow.


_BURSTS = {
    Incident.IMPACT: _Burst(7, 0.55, 55, -30, ("#F3E9D6", "#DCCBAE"), 0),
    Incident.BREAK: _Burst(14, 0.9, 190, 480, ("#D9C27A", "#6B4420", "#FFFFFF"), 9),
    Incident.RING: _Burst(16, 0.6, 140, 0, ("#FFC933", "#FFF3C4"), 7),
    Incident.WIN: _Burst(
        60, 2, 300, 230, ("#FFC933", "#F2506E", "#3DBE7A", "#3D9BFF", "#B36BFF"), 8
    ),
}


def draw_bursts(painter: QPainter, moments: Sequence[Moment], time: float) -> None:
    """Draws the particles of the latest impacts, breaks, rings and wins, as they are at `time`."""
    for moment in moments[-_MOST_BURSTS:]:
        burst, age = _BURSTS[moment.incident], time - moment.time
        if age >= burst.seconds:
            continue
        random = Random(moment.time + moment.at.x)
        painter.setOpacity(min(1, 2 * (1 - age / burst.seconds)))
        for _particle in range(burst.particles):
            angle, reach = random.uniform(0, 360), burst.speed * random.uniform(0.3, 1)
            slowed = reach * (1 - math.exp(-2 * age)) / 2  # The air holds it back.
            at = moment.at.at_angle(angle, slowed).plus(Point(0, burst.fall * age * age / 3))
            color = random.choice(burst.colors)
            if burst.length:
                painter.setPen(pen(color, 3))
                painter.drawLine(QLineF(*at, *at.at_angle(angle + 500 * age, burst.length)))
            else:
                size = (2 + 12 * age) * min(1.6, moment.speed / 3)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(color))
                painter.drawEllipse(QPointF(*at), size, size)
    painter.setOpacity(1)


def draw_sparks(painter: QPainter, base: Point, angle: float, time: float) -> None:
    """Draws the sparks that fly from the base of a burning rocket, which points along `angle`."""
    painter.setPen(pen("#FFB02E", 3))
    ages = (divmod(time / _SPARK_SECONDS + spark / _SPARKS, 1) for spark in range(_SPARKS))
    sparks = (
        base.at_angle(angle + 180 + 22 * math.sin(12.9 * turn + 4.1 * spark), 25 + 70 * share)
        for spark, (turn, share) in enumerate(ages)
    )
    painter.drawPoints([QPointF(*spark) for spark in sparks])


def draw_ripple(painter: QPainter, at: Point, radius: float, time: float) -> None:
    """Draws a white ring that shrinks towards an open exit, to attract the eye."""
    share = time % 1.4 / 1.4
    size = radius * (1.45 - 0.45 * share)
    usual_size = radius * 1.225  # The ring is brightest at this size, halfway through.
    sprite = _ripple_sprite(usual_size, min(sharpness_for(painter), _MOST_RIPPLE_PIXELS / radius))
    box = square_around(*at, (usual_size + _RIPPLE_WIDTH) * size / usual_size)
    draw_sprite(painter, box, sprite, math.sin(math.pi * share))


@lru_cache(16)
def _ripple_sprite(radius: float, sharpness: float) -> QImage:
    with new_sprite(square_around(0, 0, radius + _RIPPLE_WIDTH), sharpness) as (sprite, painter):
        painter.setPen(pen(QColor(255, 255, 255, 200), _RIPPLE_WIDTH))
        painter.drawEllipse(QPointF(), radius, radius)
    return sprite
