"""The forces that a simulation reports, and the wind's gusts. Importing it loads no engine."""

from typing import NamedTuple

from recreo.maquinas.geometry import Point


class Load(NamedTuple):
    """The force on a piece, in newtons, at its more loaded end."""

    along: float = 0  # Tension is positive, and compression negative.
    across: float = 0  # This is what bends a platform. The other pieces have none.
    total: float = 0  # This is what breaks it.


class JointForces(NamedTuple):
    """The forces on one joint: its own weight, and the pull of each piece, by its index."""

    at: Point
    weight: float
    pulls: dict[int, Point]  # Each piece's force on the joint is in newtons, with y downwards.


def gust_at(seconds: float) -> float:
    """Returns the wind's share of its full strength. It rises gently, and then comes in gusts."""
    rise, wave = min(1, seconds / 3), abs(seconds / 2 % 2 - 1)
    return rise * (0.5 + 0.5 * wave * wave * (3 - 2 * wave))
