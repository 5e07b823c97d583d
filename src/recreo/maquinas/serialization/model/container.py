"""The collections of what an author places on a stage, such as the ball, exits and obstacles."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from recreo.core.i18n import _
from recreo.maquinas.geometry import Capsule, Point
from recreo.maquinas.serialization.model.areas import Area, Building, Terrain, Zone, region_of
from recreo.maquinas.serialization.model.elements import (
    Ball,
    Checkpoint,
    Circle,
    ExitArea,
    FixedPoint,
    Obstacle,
)
from recreo.maquinas.serialization.model.given_piece import GivenPiece
from recreo.maquinas.serialization.model.tag import Tag
from recreo.maquinas.shape_index import ShapeIndex

if TYPE_CHECKING:
    from recreo.maquinas.region import Region

MAX_ELEMENTS = 10_000  # Each vertex counts as one.

Element = Circle | Obstacle | GivenPiece | Area

E = TypeVar("E", bound=Element)


@dataclass(frozen=True)
class Collection(Tag, Generic[E]):
    item_type: ClassVar[type[Element]]
    items: tuple[E, ...] = ()

    def __iter__(self) -> Iterator[E]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)

    def __getitem__(self, index: int) -> E:
        return self.items[index]


class ExitAreaCollection(Collection[ExitArea]):
    item_type = ExitArea


class FixedPointCollection(Collection[FixedPoint]):
    item_type = FixedPoint


class ObstacleCollection(Collection[Obstacle]):
    item_type = Obstacle

    @cached_property
    def shape_index(self) -> ShapeIndex:
        return ShapeIndex([obstacle.shape for obstacle in self])


class TerrainCollection(Collection[Terrain]):
    item_type = Terrain

    @cached_property
    def region(self) -> "Region":
        return region_of(self)

    def overlaps(self, shape: Capsule) -> bool:
        return bool(self.items) and self.region.overlaps(shape)

    def covers(self, shape: Capsule) -> bool:
        return bool(self.items) and self.region.covers(shape)


class ZoneCollection(Collection[Zone]):
    item_type = Zone

    @cached_property
    def regions(self) -> dict[Building, "Region"]:
        """Returns the merged area of the zones that allow building, and of those that forbid it.

        A kind of zone that the stage lacks has no entry.
        """
        rules = {zone.building for zone in self}
        return {rule: region_of(zone for zone in self if zone.building is rule) for rule in rules}


class CheckpointCollection(Collection[Checkpoint]):
    item_type = Checkpoint


class GivenPieceCollection(Collection[GivenPiece]):
    item_type = GivenPiece


TEMPLATE_COLLECTIONS: dict[str, type[Collection[Any]]] = {
    "exit_areas": ExitAreaCollection,
    "fixed_points": FixedPointCollection,
    "obstacles": ObstacleCollection,
}
FORMAT_2_COLLECTIONS: dict[str, type[Collection[Any]]] = {
    "terrain": TerrainCollection,
    "zones": ZoneCollection,
    "checkpoints": CheckpointCollection,
    "given_pieces": GivenPieceCollection,
}
COLLECTIONS = TEMPLATE_COLLECTIONS | FORMAT_2_COLLECTIONS
_FIELD_OF = {collection.item_type: name for name, collection in COLLECTIONS.items()}
_BACK_TO_FRONT: tuple[type[Element], ...] = (
    Zone,
    ExitArea,
    Terrain,
    Obstacle,
    Checkpoint,
    GivenPiece,
    FixedPoint,
    Ball,
)


class ElementRef(NamedTuple):
    """Identifies an element of a stage by its type and its index among those of that type."""

    type: type[Element]
    position: int

    @property
    def label(self) -> str:
        name = _(self.type.label)
        return name if self.type is Ball else f"{name} {self.position + 1}"


@dataclass(frozen=True)
class ElementContainer:
    ball: Ball | None = None
    exit_areas: ExitAreaCollection = field(default_factory=ExitAreaCollection)
    fixed_points: FixedPointCollection = field(default_factory=FixedPointCollection)
    obstacles: ObstacleCollection = field(default_factory=ObstacleCollection)
    terrain: TerrainCollection = field(default_factory=TerrainCollection)
    zones: ZoneCollection = field(default_factory=ZoneCollection)
    checkpoints: CheckpointCollection = field(default_factory=CheckpointCollection)
    given_pieces: GivenPieceCollection = field(default_factory=GivenPieceCollection)

    @property
    def vertex_count(self) -> int:
        return sum(len(area.vertices) for area in (*self.terrain, *self.zones))

    def of_type(self, kind: type[Element]) -> tuple[Element, ...]:
        if kind is Ball:
            return (self.ball,) if self.ball else ()
        items: tuple[Element, ...] = getattr(self, _FIELD_OF[kind]).items
        return items

    def __iter__(self) -> Iterator[Element]:
        """Yields the elements from the back of the picture to the front."""
        for kind in _BACK_TO_FRONT:
            yield from self.of_type(kind)

    def __len__(self) -> int:
        return sum(len(self.of_type(kind)) for kind in _BACK_TO_FRONT)

    def __getitem__(self, ref: ElementRef) -> Element:
        return self.of_type(ref.type)[ref.position]

    def items(self) -> Iterator[tuple[ElementRef, Element]]:
        for kind in _BACK_TO_FRONT:
            for position, element in enumerate(self.of_type(kind)):
                yield ElementRef(kind, position), element

    def last(self, kind: type[Element]) -> ElementRef:
        return ElementRef(kind, len(self.of_type(kind)) - 1)

    def adding(self, *elements: Element) -> Self:
        """Returns a copy with these elements added. A new ball replaces the old one."""
        return self._rebuilt({type(element) for element in elements}, {}, elements)

    def replacing(self, changes: Mapping[ElementRef, Element | None]) -> Self:
        """Returns a copy with these elements replaced. Replacing one with None removes it."""
        return self._rebuilt({ref.type for ref in changes}, changes, ())

    def moving(self, offsets: Mapping[ElementRef, Point]) -> Self:
        return self.replacing({ref: self[ref].moved(offset) for ref, offset in offsets.items()})

    def removing(self, refs: Iterable[ElementRef]) -> Self:
        return self.replacing(dict.fromkeys(refs))

    def _rebuilt(
        self,
        kinds: set[type[Element]],
        changes: Mapping[ElementRef, Element | None],
        added: tuple[Element, ...],
    ) -> Self:
        fields: dict[str, Any] = {}
        for kind in kinds:
            slots: list[Element | None] = list(self.of_type(kind))
            for ref, element in changes.items():
                if ref.type is kind:
                    slots[ref.position] = element
            items = tuple(filter(None, slots + [new for new in added if type(new) is kind]))
            if kind is Ball:
                fields["ball"] = items[-1] if items else None
            else:
                fields[_FIELD_OF[kind]] = replace(getattr(self, _FIELD_OF[kind]), items=items)
        return replace(self, **fields)
