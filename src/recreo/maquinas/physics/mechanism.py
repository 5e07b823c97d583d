"""Plain records of a simulation's bodies, collision shapes, hinges, bars and ropes.

The forces in a machine's pieces are worked out from these records.
"""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

Vector = tuple[float, float]  # A spot on a body, in metres from its centre of mass.


class Inertia(NamedTuple):
    """A body's mass, moment of inertia and drag per second.

    A static body has a mass of 0, and a particle has a moment of 0.
    """

    mass: float = 0
    moment: float = 0
    damping: float = 0


class LinkKind(Enum):
    HINGE = auto()
    BAR = auto()
    ROPE = auto()


class Link(NamedTuple):
    """A hinge, bar or rope between two bodies, with the spot where it is attached to each."""

    kind: LinkKind
    bodies: tuple[int, int]
    anchors: tuple[Vector, Vector]
    length: float = 0


class Outline(NamedTuple):
    """One collision shape of a body: a capsule, or a disc if its two ends are the same."""

    body: int
    start: Vector
    end: Vector
    radius: float
    friction: float
    firmness: float = 1


@dataclass
class Mechanism:
    """A plain description of a simulation's bodies, shapes and links, for working out forces.

    A link is a hinge, a bar or a rope. A body or a shape is referred to by its index in its list.
    """

    gravity: float
    bodies: list[Inertia] = field(default_factory=list)
    outlines: list[Outline] = field(default_factory=list)
    links: dict[Any, Link] = field(default_factory=dict)  # The keys are the engine's constraints.


@dataclass
class StepLog:
    """A record of the contacts, taut ropes and applied forces during a few physics steps.

    It is kept so that the forces in the machine's pieces can be worked out afterwards.
    """

    touching: set[tuple[int, int]] = field(default_factory=set)  # These are pairs of outlines.
    struck: set[tuple[int, int]] = field(default_factory=set)
    taut_ropes: set[Any] = field(default_factory=set)
    # This adds up, step by step, the force and the torque that drove each body.
    drives: dict[int, tuple[float, float, float]] = field(default_factory=dict)
