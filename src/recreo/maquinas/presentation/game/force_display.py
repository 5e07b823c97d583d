"""Shows the forces under the pointer in a run: a piece's load in words, and arrows at a joint."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter

from recreo.core.i18n import _
from recreo.maquinas.geometry import Capsule, Point, format_force
from recreo.maquinas.machine import Machine
from recreo.maquinas.physics.readings import JointForces, Load
from recreo.maquinas.play.frame import Frame
from recreo.maquinas.presentation.member_art import BENDING, COMPRESSION, TENSION
from recreo.ui.art import pen

_WEIGHT = "#2B2118"
_NOTICEABLE = 0.05  # newtons
_LONGEST_ARROW, _SHORTEST_ARROW, _ARROWHEAD = 110, 4, 11  # These are pixels of the screen.


class Arrow(NamedTuple):
    tip: Point
    color: str
    text: str


def piece_near(point: Point, reach: float, frame: Frame) -> int | None:
    """Returns the index of the bar, platform, rope or tape nearest the point, to show its load.

    Only pieces within `reach` whose forces are measured count. It returns None if there is none.
    """
    polylines = frame.snapshot.polylines()
    distances = {
        index: min(Capsule(*span, 0).distance_to(point) for span in pairwise(polylines[index][0]))
        for index in frame.snapshot.loads()
    }
    near = [index for index in distances if distances[index] <= reach]
    return min(near, key=distances.__getitem__, default=None)


def describe_load(index: int, machine: Machine, load: Load) -> str:
    along = _("tensión de {force}") if load.along > 0 else _("compresión de {force}")
    parts = [
        text.format(force=format_force(abs(force)))
        for text, force in ((along, load.along), (_("flexión por {force}"), load.across))
        if abs(force) >= _NOTICEABLE
    ]
    return f"{machine[index].kind.label}: {', '.join(parts) or format_force(0)}"


def joint_to_show(joints: list[JointForces], pointer: Point | None) -> JointForces | None:
    """Returns the joint whose forces should be drawn.

    That is the one nearest the pointer. With no pointer, it is the most loaded joint, preferring
    those that are not fixed.
    """
    if pointer:
        return min(joints, key=lambda joint: math.dist(joint.at, pointer), default=None)
    return max(
        joints,
        key=lambda joint: (
            joint.weight > 0,
            sum(math.hypot(*pull) for pull in joint.pulls.values()),
        ),
        default=None,
    )


def arrows_at(joint: JointForces, loads: dict[int, Load], zoom: float) -> Iterator[Arrow]:
    """Yields an arrow for each force on the joint, including its weight.

    All have the same scale, so they add up as the forces do. Forces too small to see are left out.
    """
    forces = [(pull, _color_of(loads[index]), "{force}") for index, pull in joint.pulls.items()]
    forces.append((Point(0, joint.weight), _WEIGHT, _("peso {force}")))
    scale = _LONGEST_ARROW / max(_NOTICEABLE, *(math.hypot(*force) for force, *_rest in forces))
    for force, color, text in forces:
        size = math.hypot(*force)
        if size >= _NOTICEABLE and size * scale >= _SHORTEST_ARROW:
            tip = joint.at.plus(Point(force.x * scale / zoom, force.y * scale / zoom))
            yield Arrow(tip, color, text.format(force=format_force(size)))


def draw_arrow(painter: QPainter, start: Point, arrow: Arrow, zoom: float) -> None:
    back = arrow.tip.angle_to(start)
    ends = [start, *(arrow.tip.at_angle(back + turn, _ARROWHEAD / zoom) for turn in (-28, 28))]
    for color, width in (("#FFFFFF", 7), (arrow.color, 3.5)):  # The white shows on any picture.
        painter.setPen(pen(color, width / zoom))
        painter.drawLines([QLineF(*end, *arrow.tip) for end in ends])


def _color_of(load: Load) -> str:
    if load.across > abs(load.along):
        return BENDING
    return TENSION if load.along > 0 else COMPRESSION
