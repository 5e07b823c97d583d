"""Machines, and stages that sell everything, for tests and benchmarks."""

import math

from recreo.maquinas.geometry import Point
from recreo.maquinas.machine import Piece, joints_of, with_points_moved
from recreo.maquinas.serialization.model import (
    Ball,
    ElementContainer,
    ExitArea,
    FixedPoint,
    Kind,
    Obstacle,
    Stage,
)


def line(kind, start, end):
    return Piece(Kind(kind), Point(*start), Point(*end))


def disc(kind, at, radius=10, **options):
    return Piece(Kind(kind), Point(*at), radius=radius, **options)


def rocket(at, angle):
    return Piece(Kind.ROCKET, Point(*at), angle=angle)


def wall(start, end):
    return Obstacle().between(Point(*start), Point(*end))


def sandbox_stage(*elements, ball=None, fixed=(), pieces=None, **attributes):
    """Returns a stage that sells everything. With no place given, the ball rests far away."""
    parked = [] if ball else [wall((3850, 130), (3950, 130))]
    basics = [Ball.at(Point(*ball or (3900, 100))), ExitArea.at(Point(3950, 3950)), *parked]
    anchors = [FixedPoint.at(Point(*each)) for each in fixed]
    container = ElementContainer().adding(*basics, *anchors, *elements)
    stage = Stage(**{"width": 4000, "height": 4000, **attributes}, elements=container)
    for kind in Kind:
        stage = stage.with_properties(kind, **{"number": 5000, **(pieces or {}).get(kind, {})})
    return stage


def jittered(machine, stage, random, reach=2):
    """Moves every joint that is not on one of the stage's fixed points by up to `reach`."""
    anchored = {each.center for each in stage.elements.fixed_points}
    free = sorted({joint.at for joint in joints_of(machine, stage).values()} - anchored)
    moves = {
        point: point.at_angle(random.uniform(0, 360), reach * math.sqrt(random.random()))
        for point in free
    }
    return with_points_moved(machine, moves)
