"""Draws a machine at rest, or a frame of its run with the loads, the ball and the effects."""

import math
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from recreo.maquinas.geometry import Point
from recreo.maquinas.machine import Machine
from recreo.maquinas.piece import Piece
from recreo.maquinas.play.frame import Frame
from recreo.maquinas.presentation import effects, goal_art
from recreo.maquinas.presentation.ball_art import draw_ball
from recreo.maquinas.presentation.machine_drawing import (
    Cover,
    MachineDrawing,
    point_of,
    points_in_order,
)
from recreo.maquinas.presentation.member_art import BENDING, SHADES, TENSION
from recreo.maquinas.presentation.vehicle_art import draw_vehicle, draw_wind
from recreo.maquinas.serialization.model import Kind, Stage
from recreo.ui.art import pen

_TYPICAL_LIMIT = 600  # This many newtons look like a full load on a piece that never breaks.
_MOST_DECORATED = 10  # No more exits than this get a ripple, and no more rockets get sparks.
_LEAST_BENDING = 0.0225  # A smaller share of the limit, such as its own weight, shows no stripe.


def draw_at_rest(
    painter: QPainter, machine: Machine, stage: Stage | None = None, cover: Cover | None = None
) -> None:
    """Draws the machine's pieces where the player put them, before any run has moved them.

    A piece looks frail or strong from the force that breaks it on the `stage`. With no stage, all
    look strong. `cover` repaints the terrain over the bars and ropes that pass behind it.
    """
    points = [complex(*point) for piece in machine for point in points_in_order(piece)]
    drawing = MachineDrawing(machine, stage, [[len(piece.points)] for piece in machine])
    drawing.draw(painter, points, [0] * len(machine), 0, cover)


class RunArt:
    """Draws everything that moves or changes in the frames of one run."""

    def __init__(self, stage: Stage, machine: Machine) -> None:
        self._stage, self._machine = stage, machine
        typical = _TYPICAL_LIMIT * (stage.heft or 1)
        limits = {kind: stage.breakforce_of(kind) or typical for kind in Kind}
        self._limits = [limits[piece.kind] for piece in machine]
        self._rockets = [index for index, piece in enumerate(machine) if piece.kind is Kind.ROCKET]
        self._drawing: MachineDrawing | None = None

    def _drawing_for(self, frame: Frame) -> MachineDrawing:
        point_counts = frame.snapshot.layout.lengths
        if self._drawing is None or self._drawing.point_counts is not point_counts:
            self._drawing = MachineDrawing(self._machine, self._stage, point_counts)
        return self._drawing

    def draw_frame(self, painter: QPainter, frame: Frame, cover: Cover | None = None) -> None:
        stage, points = self._stage, frame.snapshot.points.tolist()
        if stage.wind:
            draw_wind(painter, stage.wind, stage.box, frame.time)
        _draw_goals(painter, stage, frame)
        flame = _flame_of(stage, frame.time)
        self._drawing_for(frame).draw(painter, points, self._shades_in(frame), flame, cover)
        self._draw_bending(painter, frame, points)
        if frame.vehicle:
            draw_vehicle(painter, stage, frame.vehicle)
        if ball := stage.elements.ball:
            draw_ball(
                painter, frame.ball, ball.radius, frame.ball_angle, frame.mood, frame.ball_velocity
            )

    def draw_effects(self, painter: QPainter, frame: Frame) -> None:
        """Draws the animations that only decorate: ripples, sparks, dust and confetti."""
        if not frame.rings_left:
            for area in self._stage.elements.exit_areas.items[:_MOST_DECORATED]:
                effects.draw_ripple(painter, area.center, area.radius, frame.time)
        if _flame_of(self._stage, frame.time):
            for index in self._rockets[:_MOST_DECORATED]:
                first = self._drawing_for(frame).first_points[index]
                base, tip = map(point_of, frame.snapshot.points[first : first + 2].tolist())
                effects.draw_sparks(painter, base, base.angle_to(tip), frame.time)
        effects.draw_bursts(painter, frame.recent, frame.time)

    def _shades_in(self, frame: Frame) -> list[int]:
        """Returns how strongly to tint each piece, to show how near it is to breaking.

        The sign tells tension from compression.
        """
        along, _across, _total = frame.snapshot.readings.tolist()
        # A cube root makes small loads visible too, but a project's own weight would tint it all.
        emphasis = float if self._stage.heft else math.cbrt
        shades = [0] * len(self._machine)
        for index, place in frame.snapshot.layout.measured.items():
            share = emphasis(along[place] / self._limits[index])
            shades[index] = round(SHADES * (share if -1 < share < 1 else math.copysign(1, share)))
        return shades

    def _draw_bending(self, painter: QPainter, frame: Frame, points: Sequence[complex]) -> None:
        """Draws a stripe along a platform's middle, which grows towards its ends with the load."""
        _along, across, _total = frame.snapshot.readings.tolist()
        first_points, stripes = self._drawing_for(frame).first_points, []
        for index, place in frame.snapshot.layout.measured.items():
            if (share := across[place] / self._limits[index]) >= _LEAST_BENDING:
                start, end = points[first_points[index] : first_points[index] + 2]
                middle, reach = (start + end) / 2, (end - start) * 0.42 * min(1, share) ** 0.5
                stripes.append(QLineF(*point_of(middle - reach), *point_of(middle + reach)))
        stripe = pen(BENDING, 5)
        stripe.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.setPen(stripe)
        painter.drawLines(stripes)


def _draw_goals(painter: QPainter, stage: Stage, frame: Frame) -> None:
    """Draws the rings that the ball must pass through, and the state of the exits, in one frame.

    An exit has a padlock while any ring is left. If the ball must stay in it for a while, an arc
    shows how long it has been there.
    """
    for ring in stage.elements.checkpoints:
        goal_art.draw_ring(
            painter, ring.center, ring.radius, is_passed=ring not in frame.rings_left
        )
    if frame.rings_left:
        draw_exit_locks(painter, stage)
    for area in stage.elements.exit_areas if frame.share_held else ():
        if area.shape.distance_to(frame.ball) <= 0:
            goal_art.draw_countdown(painter, area.center, area.radius, frame.share_held)


def _flame_of(stage: Stage, time: float) -> float:
    """Returns the length of the rockets' flames at that time, or 0 if they are not burning."""
    rocket = stage.rocket_properties
    if not rocket.strength or time >= rocket.decaytime:
        return 0
    return (12 + 36 * (1 - time / rocket.decaytime)) * (1 + math.sin(time * 70) / 6)


def draw_exit_locks(painter: QPainter, stage: Stage) -> None:
    """Draws a padlock on each exit, to show that the ball must go through the rings first."""
    for area in stage.elements.exit_areas:
        corner = area.center.at_angle(-45, area.radius * 0.85)
        goal_art.draw_padlock(painter, corner, min(22, area.radius))


def draw_trail(painter: QPainter, trail: Iterable[Point]) -> None:
    """Draws the ball's path as dots.

    The points are at equal times, so the dots are farther apart where the ball was faster.
    """
    painter.setPen(pen(QColor(200, 70, 20, 170), 4))
    painter.drawPoints([QPointF(*point) for point in trail])


def draw_break_mark(painter: QPainter, piece: Piece) -> None:
    """Draws a red cross on the middle of a piece that broke in the last run."""
    x, y = piece.at.towards(piece.to, 0.5)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for color, width in (("#FFFFFF", 8), (TENSION, 4)):
        painter.setPen(pen(color, width))
        painter.drawLines([QLineF(x - 9, y - way, x + 9, y + way) for way in (-9, 9)])
