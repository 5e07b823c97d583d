"""Works out the joints, cost and remaining stock of a machine, the pieces that a player places.

A joint is a place where pieces' points meet. It also moves joints, along with their pieces.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import product
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from recreo.maquinas.geometry import PIXELS_PER_METRE, Point
from recreo.maquinas.piece import LINEAR, Kind, Piece

if TYPE_CHECKING:  # Serialization checks a stage's given pieces with this module.
    from recreo.maquinas.serialization.model import Stage

JOINING_DISTANCE = 0.5
JITTER = 2  # pixels

Machine = tuple[Piece, ...]


def with_given(machine: Machine, stage: Stage) -> Machine:
    """Returns the machine followed by the pieces that the stage gives for free.

    The given pieces go last, so that the player's pieces keep their indexes.
    """
    return (*machine, *(given.piece for given in stage.elements.given_pieces))


def without_given(machine: Machine, stage: Stage) -> Machine:
    """Returns the machine without the pieces that duplicate one that the stage gives."""
    given = set(map(_rounded_place, with_given((), stage)))
    return tuple(piece for piece in machine if _rounded_place(piece) not in given)


def _rounded_place(piece: Piece) -> tuple[Kind, frozenset[Point]]:
    return piece.kind, frozenset(point.rounded(1) for point in piece.points)


def cost_of(machine: Iterable[Piece], stage: Stage) -> int:
    return sum(_price_of(piece, stage) for piece in machine)


def _price_of(piece: Piece, stage: Stage) -> int:
    by_length = stage.metreprice_of(piece.kind) * piece.size / PIXELS_PER_METRE
    return stage.properties_of(piece.kind).price + round(by_length)


def stock_left(kind: Kind, machine: Iterable[Piece], stage: Stage) -> int:
    return stage.properties_of(kind).number - sum(piece.kind is kind for piece in machine)


class Joint(NamedTuple):
    at: Point
    is_fixed: bool


def joints_of(machine: Machine, stage: Stage) -> dict[Point, Joint]:
    """Maps each point of a piece, and each fixed point, to the joint that it belongs to.

    Points within JOINING_DISTANCE of each other share a joint. The order of the pieces does not
    change the result.
    """
    fixed = {anchor.center for anchor in stage.elements.fixed_points}
    fixed.update(piece.at for piece in machine if piece.kind is Kind.FIXED_POINT)
    cells: defaultdict[tuple[int, int], set[Point]] = defaultdict(set)
    points = fixed.union(*(piece.points for piece in machine))
    for point in points:
        cells[math.floor(point.x), math.floor(point.y)].add(point)
    joints: dict[Point, Joint] = {}
    for first in (*sorted(fixed), *sorted(points)):
        if first not in joints:
            joint = joints[first] = Joint(first, first in fixed)
            frontier = [first]
            for point in frontier:
                for near in _take_near(point, cells):
                    joints[near] = joint
                    frontier.append(near)
    return joints


def _take_near(point: Point, cells: Mapping[tuple[int, int], set[Point]]) -> list[Point]:
    taken = []
    columns, rows = (
        {math.floor(v - JOINING_DISTANCE), math.floor(v + JOINING_DISTANCE)} for v in point
    )
    for key in product(columns, rows):
        if cell := cells.get(key):
            near = [other for other in cell if math.dist(other, point) <= JOINING_DISTANCE]
            cell.difference_update(near)
            taken += near
    return taken


def with_points_moved(machine: Machine, moves: Mapping[Point, Point]) -> Machine:
    """Returns the machine with some joints moved. `moves` maps old positions to new ones.

    Bars, platforms, ropes and tapes stretch. Masses, wheels and rockets move or turn whole, and
    take along the ends that are joined to them.
    """

    def destination(point: Point, known: Mapping[Point, Point]) -> Point | None:
        near = (new for old, new in known.items() if math.dist(old, point) <= JOINING_DISTANCE)
        return next(near, None)

    carried: dict[Point, Point] = {}
    pieces = list(machine)
    for index, piece in enumerate(machine):
        if piece.kind not in LINEAR:
            pieces[index] = _with_points_at(
                piece, *(destination(point, moves) for point in piece.points)
            )
            if pieces[index] != piece:
                carried.update(zip(piece.points, pieces[index].points, strict=True))
    for index, piece in enumerate(machine):
        if piece.kind in LINEAR:
            at, to = (
                destination(point, carried) or destination(point, moves) or point
                for point in piece.points
            )
            if (at, to) != piece.points:
                pieces[index] = replace(piece, at=at.rounded(), to=to.rounded())
    return tuple(pieces)


def _with_points_at(piece: Piece, at: Point | None, second: Point | None = None) -> Piece:
    piece = replace(piece, at=at) if at else piece
    if second is None:
        return piece
    radius = round(math.dist(piece.at, second), 2) if piece.kind is Kind.WHEEL else 0
    return replace(piece, angle=round(piece.at.angle_to(second), 2), radius=radius)


def jittered(machine: Machine, stage: Stage, random: Random, most: float = JITTER) -> Machine:
    """Returns the machine with each free joint moved at random, as by an unsteady hand.

    A joint moves by up to `most` pixels. The result may be illegal.
    """
    free = sorted({joint.at for joint in joints_of(machine, stage).values()} - stage_joints(stage))
    moves = {
        point: point.at_angle(random.uniform(0, 360), most * math.sqrt(random.random()))
        for point in free
    }
    return with_points_moved(machine, moves)


def stage_joints(stage: Stage) -> set[Point]:
    """Returns the points that the stage itself provides for joining pieces to.

    They are its fixed points and the joints of the pieces that come with it. The player cannot move
    them.
    """
    given = (point for piece in with_given((), stage) for point in piece.points)
    return {anchor.center for anchor in stage.elements.fixed_points}.union(given)
