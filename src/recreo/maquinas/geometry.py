"""Points and shapes, in the stage's pixels: the origin is at the top left and y grows down."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from recreo.core.i18n import format_number

PIXELS_PER_METRE = 50


class Point(NamedTuple):
    x: float
    y: float

    def plus(self, other: "Point") -> "Point":
        return Point(self.x + other.x, self.y + other.y)

    def minus(self, other: "Point") -> "Point":
        return Point(self.x - other.x, self.y - other.y)

    def towards(self, other: "Point", share: float) -> "Point":
        """Returns the point that lies `share` of the way from this point to the other."""
        return Point(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)

    def angle_to(self, other: "Point") -> float:
        """Returns the direction of the other point, in degrees clockwise from the right."""
        return math.degrees(math.atan2(other.y - self.y, other.x - self.x))

    def at_angle(self, degrees: float, distance: float) -> "Point":
        """Returns the point at that distance, in that direction clockwise from the right."""
        angle = math.radians(degrees)
        return Point(self.x + distance * math.cos(angle), self.y + distance * math.sin(angle))

    def rounded(self, decimals: int = 2) -> "Point":
        return Point(round(self.x, decimals), round(self.y, decimals))


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, *points: Point, margin: float = 0) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)

    def contains(self, point: Point) -> bool:
        return self.left <= point.x <= self.right and self.top <= point.y <= self.bottom

    @property
    def center(self) -> Point:
        return Point((self.left + self.right) / 2, (self.top + self.bottom) / 2)

    @property
    def corners(self) -> tuple[Point, ...]:
        left, top, right, bottom = self
        return Point(left, top), Point(right, top), Point(right, bottom), Point(left, bottom)

    def nearest(self, point: Point) -> Point:
        """Returns the point of the box that is nearest to `point`, which is itself if inside."""
        x, y = point
        return Point(min(max(x, self.left), self.right), min(max(y, self.top), self.bottom))

    def touches(self, other: "Box") -> bool:
        return (
            self.left <= other.right
            and other.left <= self.right
            and self.top <= other.bottom
            and other.top <= self.bottom
        )


class Capsule(NamedTuple):
    """A segment thickened by `radius`, with round ends. A disc is a capsule whose ends meet."""

    start: Point
    end: Point
    radius: float

    @property
    def box(self) -> Box:
        (x1, y1), (x2, y2), radius = self
        left, right = (x1, x2) if x1 < x2 else (x2, x1)
        top, bottom = (y1, y2) if y1 < y2 else (y2, y1)
        return Box(left - radius, top - radius, right + radius, bottom + radius)

    def distance_to(self, point: Point) -> float:
        """Returns the distance from the point to the capsule's surface. It is negative inside."""
        dx, dy = self.end.minus(self.start)
        along = (point.x - self.start.x) * dx + (point.y - self.start.y) * dy
        share = min(1.0, max(0.0, along / (dx * dx + dy * dy or 1)))
        return math.dist(point, self.start.towards(self.end, share)) - self.radius

    def gap_to(self, other: "Capsule") -> float:
        """Returns the distance between the surfaces, which is negative if they overlap."""
        if self._separates_ends_of(other) and other._separates_ends_of(self):
            return -self.radius - other.radius
        return min(
            min(map(self.distance_to, other[:2])) - other.radius,
            min(map(other.distance_to, self[:2])) - self.radius,
        )

    def _separates_ends_of(self, other: "Capsule") -> bool:
        """Does half of the test for whether two segments, such as two bars, cross.

        It says whether the other's ends lie on opposite sides of the line through this one.
        """
        dx, dy = self.end.minus(self.start)
        first, second = (dx * (y - self.start.y) - dy * (x - self.start.x) for x, y in other[:2])
        return first * second < 0


@dataclass(frozen=True)
class Polygon:
    """A closed outline through three or more points."""

    points: tuple[Point, ...]

    @cached_property
    def box(self) -> Box:
        return Box.around(*self.points)

    @property
    def edges(self) -> list[tuple[Point, Point]]:
        return list(zip(self.points, self.points[1:] + self.points[:1], strict=True))

    @property
    def clockwise(self) -> "Polygon":
        """Returns the same polygon with its points in clockwise order on screen."""
        double_area = sum(a.x * b.y - b.x * a.y for a, b in self.edges)
        return self if double_area >= 0 else Polygon(self.points[::-1])


def format_metres(pixels: float) -> str:
    return f"{format_number(pixels / PIXELS_PER_METRE, 2)} m"


def format_force(newtons: float) -> str:
    if newtons >= 10_000:
        return f"{format_number(newtons / 1000)}\u00a0kN"
    return f"{format_number(newtons, 1 if newtons < 100 else 0)} N"


def clamp(value: float, minimum: float, maximum: float) -> float:
    """Returns the value kept between the limits. As in a stage file, a maximum of 0 is no limit."""
    return max(minimum, min(value, maximum or math.inf))
