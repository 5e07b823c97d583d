"""What the adapter records of a world, so that its forces can be worked out without the engine."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

Vector = tuple[float, float]  # It is in metres, from its body's centre of mass.


class Inertia(NamedTuple):
    """A static body has no mass, and a particle has no moment."""

    mass: float = 0
    moment: float = 0
    damping: float = 0


class LinkKind(Enum):
    HINGE = auto()
    BAR = auto()
    ROPE = auto()


class Link(NamedTuple):
    kind: LinkKind
    bodies: tuple[int, int]
    anchors: tuple[Vector, Vector]
    length: float = 0


class Outline(NamedTuple):
    """A capsule of a body. A disc is one whose ends meet."""

    body: int
    start: Vector
    end: Vector
    radius: float
    friction: float


@dataclass
class Mechanism:
    """Bodies and outlines go by their place in these lists."""

    gravity: float
    bodies: list[Inertia] = field(default_factory=list)
    outlines: list[Outline] = field(default_factory=list)
    links: dict[Any, Link] = field(default_factory=dict)  # The keys are the engine's constraints.


@dataclass
class StepLog:
    """What went on during some steps, besides the change in the bodies' motion."""

    touching: set[tuple[int, int]] = field(default_factory=set)  # These are pairs of outlines.
    struck: set[tuple[int, int]] = field(default_factory=set)
    taut_ropes: set[Any] = field(default_factory=set)
    # This adds up, step by step, the force and the torque that drove each body.
    drives: dict[int, tuple[float, float, float]] = field(default_factory=dict)
