"""Tests points and shapes against an area made of polygons, such as terrain or a building zone.

It is a module of its own because Shapely is slow to load, and most stages never need it.
"""

import re
from collections.abc import Iterable
from functools import cached_property

import shapely

from recreo.maquinas.geometry import Capsule, Point, Polygon
from recreo.maquinas.shape_index import TOLERANCE


class Region:
    """The area that some polygons cover together.

    Its tests of overlap let a shape cross the edge by TOLERANCE pixels.
    """

    def __init__(self, polygons: Iterable[Polygon]) -> None:
        # Shapely divides by zero on an edge as short as 1e-200.
        outlines = ([point.rounded(9) for point in polygon.points] for polygon in polygons)
        self._parts = list(map(shapely.Polygon, outlines))

    def crossing(self) -> Point | None:
        """Returns a place where an outline crosses or touches itself, if there is one."""
        reasons = " ".join(shapely.is_valid_reason(part) for part in self._parts)
        found = re.search(r"\[(\S+) (\S+)\]", reasons)
        return Point(float(found[1]), float(found[2])) if found else None

    def outlines(self) -> list[list[Point]]:
        """Returns the outline of each part and of each hole. Each ends on its first point."""
        rings = shapely.get_rings(shapely.get_parts(shapely.buffer(self._area, 0)))
        return [[Point(x, y) for x, y in ring.coords] for ring in rings]

    def distance_to(self, point: Point) -> float:
        """Returns how many pixels the point is from the region, which is 0 inside it."""
        return float(shapely.distance(self._area, shapely.Point(point)))

    def overlaps(self, shape: Capsule) -> bool:
        return _reaches(shape, self._shrunk)

    def covers(self, shape: Capsule) -> bool:
        is_inside = self.distance_to(shape.start) < TOLERANCE
        return is_inside and not _reaches(shape, self._outer_border)

    @cached_property
    def _area(self) -> shapely.Geometry:
        return shapely.union_all([shapely.make_valid(part) for part in self._parts])

    @cached_property
    def _shrunk(self) -> shapely.Geometry:
        return shapely.buffer(self._area, -TOLERANCE)

    @cached_property
    def _outer_border(self) -> shapely.Geometry:
        return shapely.buffer(self._area, TOLERANCE).boundary


def _reaches(shape: Capsule, geometry: shapely.Geometry) -> bool:
    start, end, radius = shape
    shapely.prepare(geometry)  # This indexes it, the first time only.
    spine = shapely.Point(start) if start == end else shapely.LineString([start, end])
    return bool(shapely.dwithin(geometry, spine, radius))
