"""Turns the pointer's place into pieces: snapped to joints or the grid, and within their limits."""

import math
from bisect import bisect
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from recreo.maquinas.geometry import Point, clamp
from recreo.maquinas.machine import Machine, joints_of, with_given
from recreo.maquinas.piece import LINEAR, USUAL_RADIUS, Piece
from recreo.maquinas.play.legality import allowed_sizes
from recreo.maquinas.pointer import ANGLE_STEP, GRID, Pointer, on_grid, to_step
from recreo.maquinas.serialization.model import Kind, Stage

_RADIUS_STEP = 5
_MOST_PIECES_SNAPPED = (
    50  # Only this many of a dragged group look for a joint, to keep dragging smooth.
)
_PIN_RADIUS = 6
_NEAR_MISS = 25
_SNAP_REACH_FACTOR = (
    1.5  # A joint attracts the pointer from a little farther than things are grabbed.
)


class Snapper:
    def __init__(self, stage: Stage, pieces: Iterable[Piece], *, grid: bool) -> None:
        self.grid = grid
        self._joints = [each.center for each in stage.elements.fixed_points]
        self._joints += [
            point for piece in with_given(tuple(pieces), stage) for point in piece.points
        ]

    def joint_near(self, point: Point, reach: float) -> Point | None:
        nearest = min(self._joints, key=lambda joint: math.dist(joint, point), default=None)
        snap_distance = max(reach * _SNAP_REACH_FACTOR, _PIN_RADIUS)
        return nearest if nearest and math.dist(nearest, point) <= snap_distance else None

    def place(self, pointer: Pointer) -> Point:
        joint = self.joint_near(pointer.at, pointer.reach)
        return joint.rounded() if joint else on_grid(pointer.at, GRID if self.grid else 1)

    def moved(self, pieces: Machine, offset: Point, reach: float) -> Machine:
        """Moves the pieces by about `offset`: by just enough to join if a point passes a joint."""
        for point in dict.fromkeys(
            point for piece in pieces[:_MOST_PIECES_SNAPPED] for point in piece.points
        ):
            if joint := self.joint_near(point.plus(offset), reach):
                offset = joint.minus(point)
                break
        else:
            offset = on_grid(offset, GRID if self.grid else 1)
        return tuple(piece.moved(offset) for piece in pieces)


def draft_piece(stage: Stage, kind: Kind, snapper: Snapper, start: Pointer, now: Pointer) -> Piece:
    """Returns the piece being drawn. A drag sets its size or aim; a click takes the usual ones."""
    at = snapper.place(start)
    low, high = allowed_sizes(stage, kind)
    joint = snapper.joint_near(now.at, now.reach)
    if kind in LINEAR:
        to = snapper.place(now)
        length = math.dist(at, to)
        if not joint and high and length > high:  # A joint out of reach shows as an error instead.
            to = at.towards(to, high / length).rounded()
        return Piece(kind, at, to)

    piece = Piece(kind, at, angle=-90 if kind is Kind.ROCKET else 0)
    radius = float(USUAL_RADIUS.get(kind, 0))
    if math.dist(start.at, now.at) > start.reach:
        angle = to_step(at.angle_to(now.at), ANGLE_STEP if snapper.grid else 1)
        radius = to_step(math.dist(at, now.at), _RADIUS_STEP if snapper.grid else 1)
        if kind in (Kind.WHEEL, Kind.ROCKET):
            piece = replace(piece, angle=angle)
            if joint and math.dist(joint, at) > 1:
                piece, radius = replace(piece, angle=at.angle_to(joint)), math.dist(at, joint)
    return piece if kind is Kind.ROCKET else replace(piece, radius=clamp(radius, low, high))


def near_misses(machine: Machine, stage: Stage) -> list[Point]:
    """Returns the ends that hold nothing, yet are so near a joint that they look joined."""
    whole = with_given(machine, stage)
    joints = joints_of(whole, stage)
    uses = Counter(joints[point] for piece in whole for point in piece.points)
    places = sorted({joint.at for joint in joints.values()})

    def is_near_another(point: Point, own: tuple[Point, ...]) -> bool:
        first, last = (bisect(places, (point.x + side * _NEAR_MISS,)) for side in (-1, 1))
        others = set(places[first:last]).difference(joints[each].at for each in own)
        return any(math.dist(other, point) < _NEAR_MISS for other in others)

    return [
        point
        for piece in machine
        if piece.kind in LINEAR
        for point in piece.points
        if uses[joints[point]] == 1
        and not joints[point].is_fixed
        and is_near_another(point, piece.points)
    ]
