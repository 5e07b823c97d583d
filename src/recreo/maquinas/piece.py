"""The kinds of piece that machines are built from, and a piece placed on the stage."""

import math
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from recreo.core.i18n import N_, _
from recreo.maquinas.geometry import Capsule, Point


class Kind(StrEnum):
    BAR = "bar"
    PLATFORM = "platform"
    ROPE = "rope"
    TAPE = "tape"
    MASS = "mass"
    WHEEL = "wheel"
    ROCKET = "rocket"
    FIXED_POINT = "fixed_point"

    @property
    def label(self) -> str:
        return _(_LABELS[self])


_LABELS = {
    Kind.BAR: N_("Barra"),
    Kind.PLATFORM: N_("Plataforma"),
    Kind.ROPE: N_("Cuerda"),
    Kind.TAPE: N_("Lona"),
    Kind.MASS: N_("Masa"),
    Kind.WHEEL: N_("Rueda"),
    Kind.ROCKET: N_("Cohete"),
    Kind.FIXED_POINT: N_("Punto fijo"),
}


LINEAR = (Kind.BAR, Kind.PLATFORM, Kind.ROPE, Kind.TAPE)
ROUND = (Kind.MASS, Kind.WHEEL, Kind.FIXED_POINT)
AIMED = (Kind.WHEEL, Kind.ROCKET)  # These have an angle.
SOLID = (Kind.PLATFORM, Kind.TAPE, Kind.MASS, Kind.WHEEL, Kind.ROCKET)

ROCKET_LENGTH = 50
USUAL_RADIUS = {Kind.MASS: 20, Kind.WHEEL: 30, Kind.FIXED_POINT: 10}
THICKNESS = {Kind.BAR: 6, Kind.PLATFORM: 10, Kind.ROPE: 4, Kind.TAPE: 8, Kind.ROCKET: 16}


@dataclass(frozen=True, order=True)
class Piece:
    """One piece of a machine, with its position in pixels.

    A bar, platform, rope or tape runs from `at` to `to`. For a round piece `at` is the centre, and
    for a rocket it is the base.
    """

    kind: Kind
    at: Point
    to: Point = Point(0, 0)  # noqa: RUF009 - a Point is immutable
    radius: float = 0
    angle: float = 0  # It points to a wheel's rim point, or along a rocket's axis.
    clockwise: bool = True

    @cached_property
    def points(self) -> tuple[Point, ...]:
        """Returns the points at which other pieces can be joined to this one."""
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
    def place(self) -> tuple[Kind, frozenset[Point]]:
        """Returns a key that is equal for two pieces of one kind that join the same points."""
        return self.kind, frozenset(self.points)

    @property
    def size(self) -> float:
        """Returns the radius of a round piece, or the length of any other."""
        return self.radius if self.kind in ROUND else math.dist(*self.points)

    def moved(self, offset: Point) -> Self:
        to = self.to.plus(offset).rounded() if self.kind in LINEAR else self.to
        return replace(self, at=self.at.plus(offset).rounded(), to=to)

    def mirrored(self, axis: float) -> Self:
        """Returns the piece reflected in the vertical line x = `axis`."""
        at, to = (Point(2 * axis - x, y).rounded() for x, y in (self.at, self.to))
        if self.kind in LINEAR:
            return replace(self, at=at, to=to)
        if len(self.points) == 1:
            return replace(self, at=at)
        clockwise = not self.clockwise if self.kind is Kind.WHEEL else self.clockwise
        return replace(self, at=at, angle=(180 - self.angle) % 360, clockwise=clockwise)
