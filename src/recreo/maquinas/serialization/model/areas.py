"""The polygons drawn on a stage: terrain, and zones that allow or forbid building."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Self

from recreo.core.i18n import N_
from recreo.maquinas.geometry import Box, Point, Polygon
from recreo.maquinas.serialization.model.elements import shifted
from recreo.maquinas.serialization.model.tag import Tag, choice, coordinate

if TYPE_CHECKING:
    from recreo.maquinas.region import Region

FEWEST_VERTICES = 3
MAX_VERTICES = 200


class Material(StrEnum):
    GROUND = "ground"
    ICE = "ice"
    RUBBER = "rubber"


class Building(StrEnum):
    ALLOWED = "allowed"
    FORBIDDEN = "forbidden"


@dataclass(frozen=True, kw_only=True)
class Vertex(Tag):
    posx: float = coordinate()
    posy: float = coordinate()

    @classmethod
    def at(cls, point: Point) -> Self:
        return cls().moved(point)

    @property
    def point(self) -> Point:
        return Point(self.posx, self.posy)

    def moved(self, offset: Point) -> Self:
        x, y = shifted(self.point, offset)
        return replace(self, posx=x, posy=y)


@dataclass(frozen=True, kw_only=True)
class Area(Tag):
    label: ClassVar[str]
    size_limits: ClassVar[tuple[float, float]] = (0, 0)
    vertices: tuple[Vertex, ...] = tuple(map(Vertex.at, Box(-80, -40, 80, 40).corners))

    def __post_init__(self) -> None:
        if len(self.vertices) < FEWEST_VERTICES:
            raise ValueError(f"A polygon needs {FEWEST_VERTICES} vertices.")

    @classmethod
    def at(cls, point: Point) -> Self:
        return cls().moved(point)

    @cached_property
    def shape(self) -> Polygon:
        return Polygon(tuple(vertex.point for vertex in self.vertices))

    @cached_property
    def region(self) -> "Region":
        return region_of([self])

    @property
    def center(self) -> Point:
        return self.shape.box.center

    @property
    def handles(self) -> tuple[Point, ...]:
        return self.shape.points

    def through(self, points: Iterable[Point]) -> Self:
        """Returns a copy of the polygon whose vertices are these points."""
        return replace(self, vertices=tuple(map(Vertex.at, points)))

    def moved(self, offset: Point) -> Self:
        return replace(self, vertices=tuple(vertex.moved(offset) for vertex in self.vertices))

    def changed(self, **values: Any) -> Self:
        return replace(self, **values)

    def resized(self, handle: int, point: Point) -> Self:
        """Returns the polygon with its vertex number `handle` moved to `point`."""
        vertex = self.vertices[handle]
        return self._spliced(handle, handle + 1, vertex.moved(point.minus(vertex.point)))

    def with_vertex_changed(self, place: int, **values: Any) -> Self:
        return self._spliced(place, place + 1, replace(self.vertices[place], **values))

    def with_vertex(self, place: int, point: Point) -> Self:
        return self._spliced(place, place, Vertex.at(point))

    def without_vertex(self, place: int) -> Self:
        return self._spliced(place, place + 1)

    def _spliced(self, start: int, end: int, *vertices: Vertex) -> Self:
        return replace(self, vertices=(*self.vertices[:start], *vertices, *self.vertices[end:]))


@dataclass(frozen=True, kw_only=True)
class Terrain(Area):
    label: ClassVar = N_("Terreno")
    material: Material = choice(Material.GROUND)


@dataclass(frozen=True, kw_only=True)
class Zone(Area):
    label: ClassVar = N_("Zona")
    building: Building = choice(Building.FORBIDDEN)


def region_of(areas: Iterable[Area]) -> "Region":
    from recreo.maquinas.region import Region

    return Region(area.shape for area in areas)
