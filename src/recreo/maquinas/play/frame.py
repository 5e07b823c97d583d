"""The data needed to draw one frame of a machine's simulation, such as positions and impacts."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from recreo.maquinas.geometry import Point
from recreo.maquinas.serialization.model import Checkpoint

if TYPE_CHECKING:
    from recreo.maquinas.physics.snapshot import Snapshot


class Mood(Enum):
    """The expression on the ball's face."""

    CALM = auto()
    THRILLED = auto()
    SCARED = auto()
    HURT = auto()
    HAPPY = auto()
    SAD = auto()


class Incident(Enum):
    IMPACT = auto()
    BREAK = auto()
    RING = auto()
    WIN = auto()


class Moment(NamedTuple):
    """An impact, a break, a ring passed or a win in a simulation, with its time and place.

    The game plays a sound or draws particles for it.
    """

    incident: Incident
    time: float
    at: Point
    speed: float = 0  # An impact changed the ball's velocity by this many m/s.


class Pose(NamedTuple):
    at: Point
    angle: float


class Frame(NamedTuple):
    time: float
    ball: Point
    ball_angle: float
    ball_velocity: Point
    mood: Mood
    snapshot: "Snapshot"
    rings_left: Sequence[Checkpoint]
    share_held: float
    vehicle: Sequence[Pose]
    recent: Sequence[Moment]
