"""Records of the forces on a machine's pieces and joints, and the wind's strength over time.

They are kept here so that they can be imported without loading the physics engine.
"""

from typing import NamedTuple

from recreo.maquinas.geometry import Point


class Load(NamedTuple):
    """The force that a piece of a machine bears, in newtons: along it, across it and in total.

    It is taken at whichever end of the piece bears more.
    """

    along: float = 0  # Tension is positive, and compression negative.
    across: float = 0  # This is what bends a platform. The other pieces have none.
    total: float = 0  # This is what breaks it.


class JointForces(NamedTuple):
    """The forces on one joint of a machine: its weight, and the pull of each piece that meets it.

    `pulls` is keyed by the piece's index in the machine.
    """

    at: Point
    weight: float
    pulls: dict[int, Point]  # Each piece's force on the joint is in newtons, with y downwards.


def gust_at(seconds: float) -> float:
    """Returns the wind's share of its full strength. It rises gently, and then comes in gusts."""
    rise, wave = min(1, seconds / 3), abs(seconds / 2 % 2 - 1)
    return rise * (0.5 + 0.5 * wave * wave * (3 - 2 * wave))
