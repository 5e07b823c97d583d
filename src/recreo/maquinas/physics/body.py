"""Lets the game use the physics engine's bodies in its own pixels and seconds.

The engine's clock runs at another pace, as `engine.py` explains.
"""

import math
from typing import Any, NamedTuple

from recreo.maquinas.geometry import PIXELS_PER_METRE, Point

SPEED_UP = 16


class Surface(NamedTuple):
    friction: float
    restitution: float = 0
    firmness: float = 1  # This scales its contacts' stiffness when forces are measured.


class Motion(NamedTuple):
    """How fast a physics body is moving: its velocity in m/s and its spin in rad/s."""

    vx: float
    vy: float
    spin: float


def metres(point: Point) -> tuple[float, float]:
    return point.x / PIXELS_PER_METRE, point.y / PIXELS_PER_METRE


class Body:
    """A rigid body of the physics engine, read in the game's pixels and seconds.

    It starts unrotated, with its centre of mass at `origin`.
    """

    def __init__(self, world: Any, raw: Any, origin: Point, number: int) -> None:
        self._world = world  # This keeps the world alive.
        self.number = number  # This is its place in the world's mechanism.
        self.raw = raw
        self.origin = origin
        self.loose_mass = 0.0  # A `Damper` simulates this many of its kilograms, not the engine.

    def pin(self, point: Point) -> "Pin":
        """Returns a spot that is fixed to this body, for attaching a hinge, a bar or a rope.

        The spot is now at `point`, and moves with the body from then on.
        """
        return Pin(self, self.raw.local_point(metres(point)))

    @property
    def position(self) -> Point:
        position = self.raw.position
        return Point(position.x * PIXELS_PER_METRE, position.y * PIXELS_PER_METRE)

    @property
    def angle(self) -> float:
        return math.degrees(self.raw.angle)

    @property
    def spin(self) -> float:
        return float(self.raw.angular_velocity * SPEED_UP)

    @property
    def motion(self) -> Motion:
        velocity = self.raw.linear_velocity
        return Motion(
            velocity.x * SPEED_UP, velocity.y * SPEED_UP, self.raw.angular_velocity * SPEED_UP
        )

    def set_motion(self, motion: Motion) -> None:
        self.raw.linear_velocity = (motion.vx / SPEED_UP, motion.vy / SPEED_UP)
        self.raw.angular_velocity = motion.spin / SPEED_UP

    def energy(self, gravity: float, floor: float) -> tuple[float, float]:
        """Returns the body's kinetic and potential energy, in joules.

        `floor` is the y coordinate, in pixels, at which potential energy is zero.
        """
        vx, vy, spin = self.motion
        mass = self.raw.mass + self.loose_mass
        kinetic = (mass * (vx * vx + vy * vy) + self.raw.rotational_inertia() * spin * spin) / 2
        return kinetic, mass * gravity * (floor - self.position.y) / PIXELS_PER_METRE


class Pin(NamedTuple):
    """A spot fixed to a physics body, where a hinge, a bar or a rope can be attached."""

    body: Body
    local: Any

    @property
    def position(self) -> Point:
        position = self.body.raw.world_point(self.local)
        return Point(position.x * PIXELS_PER_METRE, position.y * PIXELS_PER_METRE)
