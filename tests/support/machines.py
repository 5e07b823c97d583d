"""Machines, and stages that sell everything, for tests and benchmarks."""

from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.piece import Piece
from recreo.maquinas.serialization.model import (
    Ball,
    Building,
    Checkpoint,
    ElementContainer,
    ExitArea,
    FixedPoint,
    Kind,
    Material,
    Obstacle,
    Stage,
    Terrain,
    Zone,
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


def terrain(material, *points):
    return Terrain(material=Material(material)).through(Point(*each) for each in points)


def zone(building, *box):
    return Zone(building=Building(building)).through(Box(*box).corners)


def ring(at, radius=30):
    return Checkpoint(posx=at[0], posy=at[1], radius=radius)
