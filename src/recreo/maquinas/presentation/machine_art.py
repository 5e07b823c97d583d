"""How a whole machine looks, at rest or in motion."""

import math
from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from recreo.maquinas.geometry import Point
from recreo.maquinas.machine import Machine
from recreo.maquinas.piece import LINEAR, Piece
from recreo.maquinas.play.run import Frame
from recreo.maquinas.presentation import goal_art, piece_art
from recreo.maquinas.serialization.model import Kind, Stage
from recreo.ui.art import pen

TENSION, COMPRESSION, BENDING = "#E0301E", "#2F62F0", "#8E2BC4"
_TYPICAL_LIMIT = 600  # This many newtons look like a full load on a piece that never breaks.
_LEAST_BENDING = 0.15  # A platform's own weight shows none.
_BACK_TO_FRONT = (
    Kind.ROPE,
    Kind.BAR,
    Kind.TAPE,
    Kind.PLATFORM,
    Kind.MASS,
    Kind.WHEEL,
    Kind.ROCKET,
    Kind.FIXED_POINT,
)

Polylines = Sequence[Sequence[Point]]


def draw_at_rest(painter: QPainter, machine: Machine) -> None:
    _draw_machine(painter, machine, [[piece.points] for piece in machine], {}, 0)


def draw_frame(painter: QPainter, stage: Stage, machine: Machine, frame: Frame) -> None:
    limits = {kind: stage.breakforce_of(kind) or _TYPICAL_LIMIT for kind in LINEAR}
    strain = {
        index: load.along / limits[machine[index].kind] for index, load in frame.loads.items()
    }
    rocket = stage.rocket_properties
    flame = 0.0
    if rocket.strength and frame.time < rocket.decaytime:
        flame = (12 + 36 * (1 - frame.time / rocket.decaytime)) * (
            1 + math.sin(frame.time * 70) / 6
        )
    for ring in stage.elements.checkpoints:
        goal_art.draw_ring(
            painter, ring.center, ring.radius, is_passed=ring not in frame.rings_left
        )
    if frame.rings_left:
        draw_exit_locks(painter, stage)
    _draw_machine(painter, machine, frame.polylines, strain, flame)
    for index, load in frame.loads.items():
        if load.across:
            _draw_bending(painter, frame.polylines[index][0], load.across / limits[Kind.PLATFORM])
    if ball := stage.elements.ball:
        goal_art.draw_ball(painter, frame.ball, ball.radius, frame.ball_angle)


def draw_exit_locks(painter: QPainter, stage: Stage) -> None:
    for area in stage.elements.exit_areas:
        corner = area.center.at_angle(-45, area.radius * 0.85)
        goal_art.draw_padlock(painter, corner, min(22, area.radius))


def _draw_machine(
    painter: QPainter,
    machine: Machine,
    poses: Sequence[Polylines],
    strain: Mapping[int, float],
    flame: float,
) -> None:
    pins: list[Point] = []
    for index in sorted(range(len(machine)), key=lambda i: _BACK_TO_FRONT.index(machine[i].kind)):
        piece, polylines = machine[index], poses[index]
        if piece.kind in LINEAR:
            for polyline in polylines:
                is_whole_rope = piece.kind is Kind.ROPE and len(polylines) == 1
                points = (
                    _sagging(polyline[0], polyline[1], piece.size) if is_whole_rope else polyline
                )
                piece_art.draw_linear(painter, piece.kind, points, _tint(strain.get(index, 0)))
            if len(polylines) == 1:
                pins += (polylines[0][0], polylines[0][-1])
        else:
            _draw_rigid(painter, piece, polylines[0], flame)
            if piece.kind is not Kind.FIXED_POINT:
                pins += polylines[0]
    piece_art.draw_pins(painter, {(round(at.x), round(at.y)): at for at in pins}.values())


def _draw_bending(painter: QPainter, ends: Sequence[Point], strain: float) -> None:
    """Draws a stripe along a platform's middle, which grows towards its ends with the load."""
    if (share := min(1.0, math.sqrt(strain))) >= _LEAST_BENDING:
        first, last = (ends[0].towards(ends[-1], 0.5 + way * 0.42 * share) for way in (-1, 1))
        painter.setPen(pen(BENDING, 5))
        painter.drawLine(QLineF(*first, *last))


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


def _tint(strain: float) -> piece_art.Tint | None:
    """Returns the colour of a load. The cube root makes small loads visible too."""
    share = round(min(1.0, math.cbrt(abs(strain))), 1)
    return piece_art.Tint(TENSION if strain > 0 else COMPRESSION, share) if share else None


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
