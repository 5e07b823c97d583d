"""The data of a stage, one level of the puzzle: its rules, pieces on sale and placed elements."""

import math
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple, Self
from uuid import UUID

from recreo.core.files import MEGABYTE
from recreo.maquinas.geometry import Box
from recreo.maquinas.piece import Kind
from recreo.maquinas.serialization.model.container import ElementContainer
from recreo.maquinas.serialization.model.properties import (
    CanvasTapeProperties,
    FixedPointProperties,
    MassProperties,
    MetalBarProperties,
    MetalPlatformProperties,
    PieceProperties,
    RocketProperties,
    RopeProperties,
    WheelProperties,
)
from recreo.maquinas.serialization.model.tag import FARTHEST, Tag, choice, quantity
from recreo.maquinas.serialization.model.vehicle import Vehicle

CLASSIC_SIZE = (590, 500)  # This was the canvas of the 2008 editor.
MAX_SOLUTION_SIZE = 2 * MEGABYTE

# The Stage field for each kind of piece, in the order in which the XML lists them.
PROPERTY_FIELDS = {
    Kind.MASS: "mass_properties",
    Kind.BAR: "metal_bar_properties",
    Kind.ROPE: "rope_properties",
    Kind.WHEEL: "wheel_properties",
    Kind.PLATFORM: "metal_platform_properties",
    Kind.TAPE: "canvas_tape_properties",
    Kind.ROCKET: "rocket_properties",
    Kind.FIXED_POINT: "fixed_point_properties",
}
TEXT_ATTRIBUTES = ("id", "name", "author", "hint", "background")
FORMAT_2_TEXTS = ("hint2", "hint3", "idea")
FORMAT_2_ATTRIBUTES = ("setting", *FORMAT_2_TEXTS)
FORMAT_3_TEXTS = ("story",)
FORMAT_3_ATTRIBUTES = ("heft", "wind", *FORMAT_3_TEXTS)


class Setting(StrEnum):
    """The landscape behind a stage that has no picture of its own."""

    MEADOW = "meadow"
    MOUNTAINS = "mountains"
    JUNGLE = "jungle"
    DESERT = "desert"
    SNOW = "snow"
    CITY = "city"
    COAST = "coast"
    SUNSET = "sunset"
    MOON = "moon"
    FACTORY = "factory"
    SPACE = "space"


class StageIdentity(NamedTuple):
    """A stage's id, and a version that changes with anything that could alter a run or a score."""

    id: UUID
    version: str


@dataclass(frozen=True, kw_only=True)
class Stage(Tag):
    gravity: float = quantity(9.8, 0, 200)
    maxtime: float = quantity(0, 0, 1_000_000)
    a: float = quantity(60_000, 0, 1e9)
    b: float = quantity(60, -1e9, 1e9)
    c: float = quantity(5000, 0, 1e9)
    d: float = quantity(5, -1e9, 1e9)
    width: float | None = quantity(None, 0, FARTHEST)
    height: float | None = quantity(None, 0, FARTHEST)
    hold: float | None = quantity(None, 0, 60)
    budget: int | None = quantity(None, 0, 1_000_000_000, whole=True)
    heft: float | None = quantity(None, 1, 1000)  # Pieces and joints are this many times as heavy.
    wind: float | None = quantity(None, -1e6, 1e6)  # A gust's newtons on each metre of height.
    setting: Setting = choice(Setting.MEADOW)
    id: str | None = None
    name: str | None = None
    author: str | None = None
    hint: str | None = None
    background: str | None = None
    hint2: str | None = None
    hint3: str | None = None
    idea: str | None = None
    story: str | None = None

    mass_properties: MassProperties = field(default_factory=MassProperties)
    metal_bar_properties: MetalBarProperties = field(default_factory=MetalBarProperties)
    rope_properties: RopeProperties = field(default_factory=RopeProperties)
    wheel_properties: WheelProperties = field(default_factory=WheelProperties)
    metal_platform_properties: MetalPlatformProperties = field(
        default_factory=MetalPlatformProperties
    )
    canvas_tape_properties: CanvasTapeProperties = field(default_factory=CanvasTapeProperties)
    rocket_properties: RocketProperties = field(default_factory=RocketProperties)
    fixed_point_properties: FixedPointProperties = field(default_factory=FixedPointProperties)
    elements: ElementContainer = field(default_factory=ElementContainer)
    vehicle: Vehicle | None = None

    # These are the contents of the files beside the XML, so that they go wherever it is saved.
    image: bytes | None = field(default=None, repr=False)
    solution: bytes | None = field(default=None, repr=False)
    # This is the three-star cost of a stage that was shared without its solution.
    par: int | None = None

    def properties_of(self, kind: Kind) -> PieceProperties:
        properties: PieceProperties = getattr(self, PROPERTY_FIELDS[kind])
        return properties

    def breakforce_of(self, kind: Kind) -> float | None:
        return getattr(self.properties_of(kind), "breakforce", None) or None

    def metreprice_of(self, kind: Kind) -> int:
        return getattr(self.properties_of(kind), "metreprice", None) or 0

    def with_properties(self, kind: Kind, **values: Any) -> Self:
        changed: dict[str, Any] = {
            PROPERTY_FIELDS[kind]: replace(self.properties_of(kind), **values)
        }
        return replace(self, **changed)

    def with_elements(self, elements: ElementContainer) -> Self:
        return replace(self, elements=elements)

    def building_points(self, seconds: float) -> int:
        return math.floor(self.a / max(1, seconds + self.b))

    def running_points(self, seconds: float) -> int:
        return math.floor(self.c / max(1, seconds + self.d))

    @property
    def hints(self) -> list[str]:
        return [text for text in (self.hint, self.hint2, self.hint3) if text]

    @property
    def offered(self) -> list[Kind]:
        return [kind for kind in Kind if self.properties_of(kind).number]

    @cached_property
    def box(self) -> Box:
        """Returns the stage's bounds. With no size set, that is 590×500 or enough to hold all."""
        if self.width and self.height:
            return Box(0, 0, self.width, self.height)
        boxes = [Box(0, 0, *CLASSIC_SIZE), *(element.shape.box for element in self.elements)]
        return Box(
            0 if self.width else math.floor(min(box.left for box in boxes)),
            0 if self.height else math.floor(min(box.top for box in boxes)),
            self.width or math.ceil(max(box.right for box in boxes)),
            self.height or math.ceil(max(box.bottom for box in boxes)),
        )
