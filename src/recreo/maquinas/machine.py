"""What the player builds: pieces, and the joints where their points meet."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple, Self

from recreo.maquinas.geometry import Capsule, Point
from recreo.maquinas.serialization.model import Kind, Stage

LINEAR = (Kind.BAR, Kind.PLATFORM, Kind.ROPE, Kind.TAPE)
ROUND = (Kind.MASS, Kind.WHEEL, Kind.FIXED_POINT)
SOLID = (Kind.PLATFORM, Kind.TAPE, Kind.MASS, Kind.WHEEL, Kind.ROCKET)

JOINING_DISTANCE = 0.5
ROCKET_LENGTH = 50
THICKNESS = {Kind.BAR: 6, Kind.PLATFORM: 10, Kind.ROPE: 4, Kind.TAPE: 8, Kind.ROCKET: 16}


@dataclass(frozen=True, order=True)
class Piece:
    """A bought piece. `at` is a linear one's first end, a round one's centre or a rocket's base."""

    kind: Kind
    at: Point
    to: Point = Point(0, 0)  # noqa: RUF009 - a Point is immutable
    radius: float = 0
    angle: float = 0  # It points to a wheel's rim point, or along a rocket's axis.
    clockwise: bool = True

    @cached_property
    def points(self) -> tuple[Point, ...]:
        """Returns the points where it can be joined."""
        if self.kind in LINEAR:
            return self.at, self.to
        if self.kind is Kind.WHEEL:
            return self.at, self.at.at_angle(self.angle, self.radius)
        if self.kind is Kind.ROCKET:
            return self.at, self.at.at_angle(self.angle, ROCKET_LENGTH)
        return (self.at,)

    @cached_property
    def shape(self) -> Capsule:
        if self.kind in ROUND:
            return Capsule(self.at, self.at, self.radius)
        return Capsule(self.at, self.points[1], THICKNESS[self.kind] / 2)

    @property
    def size(self) -> float:
        """Returns its radius or its length."""
        return self.radius if self.kind in ROUND else math.dist(*self.points)

    def moved(self, offset: Point) -> Self:
        to = self.to.plus(offset).rounded() if self.kind in LINEAR else self.to
        return replace(self, at=self.at.plus(offset).rounded(), to=to)

    def mirrored(self, axis: float) -> Self:
        at, to = (Point(2 * axis - x, y).rounded() for x, y in (self.at, self.to))
        if self.kind in LINEAR:
            return replace(self, at=at, to=to)
        if len(self.points) == 1:
            return replace(self, at=at)
        clockwise = not self.clockwise if self.kind is Kind.WHEEL else self.clockwise
        return replace(self, at=at, angle=(180 - self.angle) % 360, clockwise=clockwise)


Machine = tuple[Piece, ...]


def cost_of(machine: Iterable[Piece], stage: Stage) -> int:
    return sum(stage.properties_of(piece.kind).price for piece in machine)


class Joint(NamedTuple):
    at: Point
    is_fixed: bool


def joints_of(machine: Machine, stage: Stage) -> dict[Point, Joint]:
    """Returns the joint of every piece's points and fixed point, whatever the pieces' order."""
    fixed = {each.center for each in stage.elements.fixed_points}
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
            near = [each for each in cell if math.dist(each, point) <= JOINING_DISTANCE]
            cell.difference_update(near)
            taken += near
    return taken


def with_points_moved(machine: Machine, moves: Mapping[Point, Point]) -> Machine:
    """Stretches linear pieces. The others stay rigid, and take along what is joined to them."""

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
