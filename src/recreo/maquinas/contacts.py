"""Decides which part of a piece collides with obstacles and terrain.

The building rules and the physics both use this module, since they must agree.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING

from recreo.maquinas.geometry import Capsule, Point
from recreo.maquinas.machine import Joint
from recreo.maquinas.piece import ROUND, Piece

if TYPE_CHECKING:  # Serialization checks a stage's given pieces with this module.
    from recreo.maquinas.serialization.model import Stage

# A piece that hangs from a fixed point on an obstacle or terrain has this far to get clear of it.
CLEARANCE = 45


def against_obstacles(piece: Piece, joints: Mapping[Point, Joint], stage: Stage) -> Capsule | None:
    """Returns the part of a solid piece that collides with obstacles and terrain, if any does.

    That is the whole piece, unless it hangs from a fixed point on an obstacle or terrain. Then the
    end that hangs is left out, or the whole of a round piece.
    """
    shape = piece.shape

    def hangs_on_obstacle(point: Point) -> bool:
        around = shape if piece.kind in ROUND else Capsule(point, point, shape.radius)
        obstacles, terrain = stage.elements.obstacles, stage.elements.terrain
        if not joints[point].is_fixed:
            return False
        if terrain.overlaps(around._replace(radius=2 * shape.radius)) and terrain.overlaps(shape):
            return True
        return any(
            around.gap_to(obstacles[place].shape) < shape.radius
            for place in obstacles.shape_index.overlapping(shape)
        )

    hanging = [hangs_on_obstacle(point) for point in piece.points]
    if not any(hanging):
        return shape
    return None if piece.kind in ROUND else trimmed(shape, *hanging)


def trimmed(shape: Capsule, at_start: bool, at_end: bool) -> Capsule | None:
    """Shortens a piece's collision shape, so that an end fixed to an obstacle does not hit it.

    CLEARANCE pixels are cut from each chosen end. It returns None if nothing is left.
    """
    start, end, radius = shape
    share = CLEARANCE / max(math.dist(start, end), 1)
    start_share = share if at_start else 0.0
    end_share = share if at_end else 0.0
    if start_share + end_share >= 1:
        return None
    return Capsule(start.towards(end, start_share), end.towards(start, end_share), radius)
