"""How a whole machine looks, at rest or in motion."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.machine import Machine
from recreo.maquinas.piece import LINEAR, Piece
from recreo.maquinas.play.frame import Frame
from recreo.maquinas.presentation import effects, goal_art, piece_art
from recreo.maquinas.presentation.ball_art import draw_ball
from recreo.maquinas.presentation.member_art import (
    BENDING,
    SHADES,
    TENSION,
    Look,
    draw_members,
    strength_of,
)
from recreo.maquinas.presentation.vehicle_art import draw_vehicle, draw_wind
from recreo.maquinas.serialization.model import Kind, Stage
from recreo.ui.art import pen

_TYPICAL_LIMIT = 600  # This many newtons look like a full load on a piece that never breaks.
_MOST_DECORATED = 10
_LEAST_BENDING = 0.15  # A platform's own weight shows none.
_BACK_TO_FRONT = (Kind.MASS, Kind.WHEEL, Kind.ROCKET, Kind.FIXED_POINT)

Polylines = Sequence[Sequence[Point]]


# It paints the rock again, over the bars and ropes that pass behind it.
Cover = Callable[[QPainter, Box], object]


def draw_at_rest(
    painter: QPainter, machine: Machine, stage: Stage | None = None, cover: Cover | None = None
) -> None:
    _draw_machine(painter, stage, machine, [[piece.points] for piece in machine], {}, 0, cover)


def draw_frame(
    painter: QPainter, stage: Stage, machine: Machine, frame: Frame, cover: Cover | None = None
) -> None:
    typical = _TYPICAL_LIMIT * (stage.heft or 1)
    limits = {kind: stage.breakforce_of(kind) or typical for kind in LINEAR}
    # The cube root makes small loads visible too. A project's own weight would then tint it all.
    emphasis = (lambda share: share) if stage.heft else math.cbrt
    shades = {
        index: round(SHADES * emphasis(max(-1, min(1, load.along / limits[machine[index].kind]))))
        for index, load in frame.loads.items()
    }
    if stage.wind:
        draw_wind(painter, stage.wind, stage.box, frame.time)
    for ring in stage.elements.checkpoints:
        goal_art.draw_ring(
            painter, ring.center, ring.radius, is_passed=ring not in frame.rings_left
        )
    if frame.rings_left:
        draw_exit_locks(painter, stage)
    for area in stage.elements.exit_areas if frame.share_held else ():
        if area.shape.distance_to(frame.ball) <= 0:
            goal_art.draw_countdown(painter, area.center, area.radius, frame.share_held)
    flame = _flame_of(stage, frame.time)
    _draw_machine(painter, stage, machine, frame.polylines, shades, flame, cover)
    _draw_bending(painter, frame, limits[Kind.PLATFORM])
    if frame.vehicle:
        draw_vehicle(painter, stage, frame.vehicle)
    if ball := stage.elements.ball:
        draw_ball(
            painter, frame.ball, ball.radius, frame.ball_angle, frame.mood, frame.ball_velocity
        )


def draw_effects(painter: QPainter, stage: Stage, machine: Machine, frame: Frame) -> None:
    if not frame.rings_left:
        for area in stage.elements.exit_areas.items[:_MOST_DECORATED]:
            effects.draw_ripple(painter, area.center, area.radius, frame.time)
    if _flame_of(stage, frame.time):
        rockets = [i for i, piece in enumerate(machine) if piece.kind is Kind.ROCKET]
        for base, tip in (frame.polylines[i][0] for i in rockets[:_MOST_DECORATED]):
            effects.draw_sparks(painter, base, base.angle_to(tip), frame.time)
    effects.draw_bursts(painter, frame.recent, frame.time)


def _flame_of(stage: Stage, time: float) -> float:
    """Returns the length of a rocket's fire."""
    rocket = stage.rocket_properties
    if not rocket.strength or time >= rocket.decaytime:
        return 0
    return (12 + 36 * (1 - time / rocket.decaytime)) * (1 + math.sin(time * 70) / 6)


def draw_exit_locks(painter: QPainter, stage: Stage) -> None:
    for area in stage.elements.exit_areas:
        corner = area.center.at_angle(-45, area.radius * 0.85)
        goal_art.draw_padlock(painter, corner, min(22, area.radius))


def _draw_machine(
    painter: QPainter,
    stage: Stage | None,
    machine: Machine,
    poses: Sequence[Polylines],
    shades: Mapping[int, int],
    flame: float,
    cover: Cover | None,
) -> None:
    strengths = {kind: strength_of(kind, stage) for kind in LINEAR}
    members: dict[Kind, list[tuple[Look, Sequence[Point]]]] = {kind: [] for kind in LINEAR}
    rigid, pins = [], dict[tuple[float, float], Point]()
    for index, (piece, polylines) in enumerate(zip(machine, poses, strict=True)):
        kind, first, is_whole = piece.kind, polylines[0], len(polylines) == 1
        if kind in members:
            look = Look(kind, strengths[kind], shades.get(index, 0))
            if kind is Kind.ROPE and is_whole:
                polylines = [_sagging(first[0], first[1], piece.size)]
            members[kind] += [(look, points) for points in polylines]
        else:
            rigid.append((piece, first))
        if is_whole and kind is not Kind.FIXED_POINT:
            for end in (first[0], first[-1]):
                pins[end[0] // 2, end[1] // 2] = end
    draw_members(painter, behind := members[Kind.ROPE] + members[Kind.BAR])
    if cover and behind:
        cover(
            painter, Box.around(*(point for _look, points in behind for point in points), margin=4)
        )
    draw_members(painter, members[Kind.TAPE] + members[Kind.PLATFORM])
    for piece, points in sorted(rigid, key=lambda each: _BACK_TO_FRONT.index(each[0].kind)):
        _draw_rigid(painter, piece, points, flame)
    piece_art.draw_pins(painter, pins.values())


def _draw_bending(painter: QPainter, frame: Frame, limit: float) -> None:
    """Draws a stripe along a platform's middle, which grows towards its ends with the load."""
    stripes = []
    for index, load in frame.loads.items():
        if load.across >= limit * _LEAST_BENDING**2:
            (start, end), reach = (
                frame.polylines[index][0],
                0.42 * min(1, load.across / limit) ** 0.5,
            )
            stripes.append(
                QLineF(*start.towards(end, 0.5 - reach), *start.towards(end, 0.5 + reach))
            )
    stripe = pen(BENDING, 5)
    stripe.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.setPen(stripe)
    painter.drawLines(stripes)


def _draw_rigid(painter: QPainter, piece: Piece, points: Sequence[Point], flame: float) -> None:
    at, angle = points[0], points[0].angle_to(points[-1])
    if piece.kind is Kind.MASS:
        piece_art.draw_mass(painter, at, piece.radius)
    elif piece.kind is Kind.WHEEL:
        piece_art.draw_wheel(painter, at, piece.radius, angle, piece.clockwise)
    elif piece.kind is Kind.ROCKET:
        piece_art.draw_rocket(painter, at, angle, flame)
    else:
        piece_art.draw_fixed_point(painter, at, piece.radius)


def _sagging(start: Point, end: Point, length: float) -> list[Point]:
    """Returns a slack rope, as a parabola of about its length."""
    span = math.dist(start, end)
    if span > length - 0.5:
        return [start, end]
    sag = math.sqrt(length**2 - span**2) * 0.45
    shares = (step / 12 for step in range(13))
    return [
        start.towards(end, share).plus(Point(0, 4 * sag * share * (1 - share))) for share in shares
    ]


def draw_trail(painter: QPainter, trail: Iterable[Point]) -> None:
    """Draws dots at equal times, so they are farther apart where the ball was faster."""
    painter.setPen(pen(QColor(200, 70, 20, 170), 4))
    painter.drawPoints([QPointF(*point) for point in trail])


def draw_break_mark(painter: QPainter, piece: Piece) -> None:
    x, y = piece.at.towards(piece.to, 0.5)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for color, width in (("#FFFFFF", 8), (TENSION, 4)):
        painter.setPen(pen(color, width))
        painter.drawLines([QLineF(x - 9, y - way, x + 9, y + way) for way in (-9, 9)])
