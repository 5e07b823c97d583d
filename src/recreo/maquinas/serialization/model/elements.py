"""The things that an author places on a stage: ball, exits, fixed points, rings and obstacles."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from recreo.core.i18n import N_
from recreo.maquinas.geometry import Capsule, Point, clamp
from recreo.maquinas.serialization.model.tag import FARTHEST, Tag, coordinate, quantity, size_limit

OBSTACLE_THICKNESS = 30
SMALLEST = 2  # Below this radius or length, an element could not be grabbed again.
_ROUNDING = 0.02  # Positions are kept to a hundredth of a pixel.


def _widen(element: Tag, size: float, low: str, high: str) -> None:
    """Loosens a stage element's minimum or maximum size, so that its actual `size` is allowed.

    `low` and `high` name the attributes that hold those limits. Limits that contradict each other
    are left alone, for validation to report.
    """
    minimum, maximum = getattr(element, low), getattr(element, high)
    if 0 < maximum < minimum:
        return
    if size < minimum - _ROUNDING:
        object.__setattr__(element, low, round(size, 2))
    if 0 < maximum < size - _ROUNDING:
        object.__setattr__(element, high, round(size, 2))


@dataclass(frozen=True, kw_only=True)
class Circle(Tag):
    """A round element of a stage, such as the ball or an exit.

    (radiusposx, radiusposy) is the handle on its rim by which the editor resizes it. If the handle
    and `radius` disagree, the handle is moved.
    """

    label: ClassVar[str]
    default_radius: ClassVar[float]
    posx: float = coordinate()
    posy: float = coordinate()
    radiusposx: float = quantity(0, -3 * FARTHEST, 3 * FARTHEST)
    radiusposy: float = quantity(0, -3 * FARTHEST, 3 * FARTHEST)
    radius: float = quantity(0, 0, FARTHEST)
    maxradius: float = size_limit()
    minradius: float = size_limit()

    def __post_init__(self) -> None:
        handle = Point(self.radiusposx, self.radiusposy)
        reach = math.dist(self.center, handle)
        is_blank = handle == (0, 0) or reach == 0
        if not self.radius:
            radius = self.default_radius if is_blank else min(reach, FARTHEST)
            object.__setattr__(self, "radius", radius)
        if abs(reach - self.radius) > _ROUNDING:
            angle = 0 if is_blank else self.center.angle_to(handle)
            x, y = self.center.at_angle(angle, self.radius).rounded()
            object.__setattr__(self, "radiusposx", x)
            object.__setattr__(self, "radiusposy", y)
        _widen(self, self.radius, "minradius", "maxradius")

    @classmethod
    def at(cls, point: Point) -> Self:
        return cls(posx=point.x, posy=point.y)

    @property
    def center(self) -> Point:
        return Point(self.posx, self.posy)

    @cached_property
    def shape(self) -> Capsule:
        return Capsule(self.center, self.center, self.radius)

    @property
    def handles(self) -> tuple[Point, ...]:
        return (Point(self.radiusposx, self.radiusposy),)

    @property
    def size_limits(self) -> tuple[float, float]:
        return self.minradius, self.maxradius

    def moved(self, offset: Point) -> Self:
        x, y = shifted(self.center, offset)
        handle_x, handle_y = self.handles[0].plus(offset).rounded()
        return replace(self, posx=x, posy=y, radiusposx=handle_x, radiusposy=handle_y)

    def changed(self, **values: Any) -> Self:
        """Returns a copy of this round element with these attributes changed.

        If the centre moves, so does the handle on its rim by which the editor resizes it.
        """
        center = Point(values.get("posx", self.posx), values.get("posy", self.posy))
        x, y = self.moved(center.minus(self.center)).handles[0]
        handle = {} if center == self.center else {"radiusposx": x, "radiusposy": y}
        return replace(self, **{**handle, **values})

    def resized(self, handle: int, point: Point) -> Self:
        """Returns the circle resized so that its rim is as near to `point` as its limits allow."""
        wanted = clamp(round(math.dist(self.center, point)), SMALLEST, FARTHEST)
        radius = clamp(wanted, *self.size_limits)
        return replace(self, radius=radius, radiusposx=point.x, radiusposy=point.y)


class Ball(Circle):
    label = N_("Pelota")
    default_radius = 15


class ExitArea(Circle):
    label = N_("Salida")
    default_radius = 40


class FixedPoint(Circle):
    label = N_("Punto fijo")
    default_radius = 10


class Checkpoint(Circle):
    """A ring that the ball's centre must pass through before an exit counts."""

    label = N_("Aro")
    default_radius = 30


@dataclass(frozen=True, kw_only=True)
class Segment(Tag):
    """An element of a stage that runs from a start point to an end point."""

    label: ClassVar[str]
    startposx: float = coordinate()
    startposy: float = coordinate()
    endposx: float = coordinate()
    endposy: float = coordinate()

    @classmethod
    def at(cls, point: Point) -> Self:
        return cls().between(point.plus(Point(-80, 0)), point.plus(Point(80, 0)))

    @property
    def handles(self) -> tuple[Point, ...]:
        return Point(self.startposx, self.startposy), Point(self.endposx, self.endposy)

    @property
    def center(self) -> Point:
        start, end = self.handles
        return start.towards(end, 0.5)

    @property
    def length(self) -> float:
        return math.dist(*self.handles)

    @property
    def size_limits(self) -> tuple[float, float]:
        return 0, 0

    def between(self, start: Point, end: Point) -> Self:
        return replace(self, startposx=start.x, startposy=start.y, endposx=end.x, endposy=end.y)

    def moved(self, offset: Point) -> Self:
        return self.between(*(shifted(end, offset) for end in self.handles))

    def changed(self, **values: Any) -> Self:
        return replace(self, **values)

    def resized(self, handle: int, point: Point) -> Self:
        """Returns a copy with one end moved as near to `point` as the size limits allow.

        `handle` is 0 for the start, and 1 for the end.
        """
        still = self.handles[1 - handle]
        length = clamp(max(SMALLEST, math.dist(still, point)), *self.size_limits)
        end = shifted(still, Point(0, 0).at_angle(still.angle_to(point), length))
        return self.between(still, end) if handle else self.between(end, still)


@dataclass(frozen=True, kw_only=True)
class Obstacle(Segment):
    label: ClassVar = N_("Obstáculo")
    maxlength: float = size_limit()
    minlength: float = size_limit()

    def __post_init__(self) -> None:
        _widen(self, self.length, "minlength", "maxlength")

    @cached_property
    def shape(self) -> Capsule:
        start, end = self.handles
        return Capsule(start, end, OBSTACLE_THICKNESS / 2)

    @property
    def size_limits(self) -> tuple[float, float]:
        return self.minlength, self.maxlength


def shifted(point: Point, offset: Point) -> Point:
    """Returns the point moved by `offset`, kept within the coordinates that a file may have."""
    return Point(*(clamp(value, -FARTHEST, FARTHEST) for value in point.plus(offset).rounded()))
