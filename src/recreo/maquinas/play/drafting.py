"""Works out which pieces a player's mouse drag would add to their machine.

The pieces snap to nearby joints or to the grid, and keep to the sizes that the stage allows.
"""

import math
from bisect import bisect
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from heapq import nsmallest
from itertools import combinations, pairwise

from recreo.maquinas.geometry import Point, clamp
from recreo.maquinas.machine import Machine, joints_of, with_given
from recreo.maquinas.piece import AIMED, LINEAR, USUAL_RADIUS, Piece
from recreo.maquinas.play.legality import allowed_sizes
from recreo.maquinas.pointer import ANGLE_STEP, GRID, Pointer, on_grid, to_step
from recreo.maquinas.serialization.model import Kind, Stage

_RADIUS_STEP = 5
_MOST_PIECES_SNAPPED = 50  # Only this many of a dragged group look for a joint, to stay smooth.
_MOST_IN_ONE_DRAG = 30
_MOST_JOINTS_AROUND = 12
_USUAL_LENGTH = 100
_ROUNDING = 0.01
_PIN_RADIUS = 6
_NEAR_MISS = 25
_SNAP_REACH_FACTOR = 1.5  # A joint attracts the pointer from farther than things are grabbed.


class Snapper:
    """Snaps points and pieces to the nearest joint, or else to the grid."""

    def __init__(self, stage: Stage, pieces: Iterable[Piece], *, grid: bool) -> None:
        self.grid = grid
        self._joints = [anchor.center for anchor in stage.elements.fixed_points]
        self._joints += [
            point for piece in with_given(tuple(pieces), stage) for point in piece.points
        ]

    def joint_near(self, point: Point, reach: float) -> Point | None:
        nearest = min(self._joints, key=lambda joint: math.dist(joint, point), default=None)
        snap_distance = max(reach * _SNAP_REACH_FACTOR, _PIN_RADIUS)
        return nearest if nearest and math.dist(nearest, point) <= snap_distance else None

    def joints_around(self, point: Point) -> list[Point]:
        joints = dict.fromkeys(joint.rounded() for joint in self._joints)
        return nsmallest(_MOST_JOINTS_AROUND, joints, key=lambda joint: math.dist(joint, point))

    def place(self, pointer: Pointer) -> Point:
        joint = self.joint_near(pointer.at, pointer.reach)
        return joint.rounded() if joint else on_grid(pointer.at, GRID if self.grid else 1)

    def moved(self, pieces: Machine, offset: Point, reach: float) -> Machine:
        """Returns the dragged pieces moved by `offset`, adjusted to land on a joint or the grid.

        A joint is used if one of their points would come within `reach` pixels of it.
        """
        points = (point for piece in pieces[:_MOST_PIECES_SNAPPED] for point in piece.points)
        for point in dict.fromkeys(points):
            if joint := self.joint_near(point.plus(offset), reach):
                offset = joint.minus(point)
                break
        else:
            offset = on_grid(offset, GRID if self.grid else 1)
        return tuple(piece.moved(offset) for piece in pieces)


def draft_line(
    stage: Stage, kind: Kind, snapper: Snapper, start: Pointer, now: Pointer, stock: int
) -> Machine:
    """Returns the bars, platforms, ropes or tapes that a mouse drag from `start` to `now` draws.

    A line that is too long for one piece is split into equal ones. It is cut short where the stock
    runs out, unless it ends on a joint.
    """
    at, to = snapper.place(start), snapper.place(now)
    length, longest = math.dist(at, to), allowed_sizes(stage, kind)[1] or math.inf
    count = max(1, min(math.ceil((length - _ROUNDING) / longest), _MOST_IN_ONE_DRAG))
    # A line to a joint is never cut short: it shows the pieces that it would need, as an error.
    ends_at_a_joint = snapper.joint_near(now.at, now.reach) is not None
    count = count if ends_at_a_joint else max(1, min(count, stock))
    if length > count * longest and not ends_at_a_joint:
        to = at.towards(to, count * longest / length)
    joints = (at.towards(to, step / count).rounded() for step in range(count + 1))
    return tuple(Piece(kind, *ends) for ends in pairwise(joints))


def carried_line(stage: Stage, kind: Kind, snapper: Snapper, pointer: Pointer) -> Piece:
    """Returns the bar, platform, rope or tape that is being dragged from the shop.

    Held between two joints that it can span, it joins them. Elsewhere it lies level.
    """
    low, high = allowed_sizes(stage, kind)
    spans = [
        Piece(kind, *ends)
        for ends in combinations(snapper.joints_around(pointer.at), 2)
        if low <= math.dist(*ends) <= (high or math.inf)
        and math.dist(ends[0].towards(ends[1], 0.5), pointer.at) <= math.dist(*ends) / 5
    ]
    if spans:
        return min(spans, key=lambda span: math.dist(span.shape.box.center, pointer.at))
    half = Point(clamp(_USUAL_LENGTH, low, high) / 2, 0)
    level = Piece(kind, Point(0, 0).minus(half), half)
    return snapper.moved((level,), pointer.at, pointer.reach)[0]


def draft_rigid(stage: Stage, kind: Kind, snapper: Snapper, start: Pointer, now: Pointer) -> Piece:
    """Returns the mass, wheel, fixed point or rocket that a mouse drag would add to the machine.

    The piece goes at `start`, and the drag to `now` sets its radius or its aim. A mere click gives
    it the default radius or aim.
    """
    at = snapper.place(start)
    low, high = allowed_sizes(stage, kind)
    joint = snapper.joint_near(now.at, now.reach)
    piece = Piece(kind, at, angle=-90 if kind is Kind.ROCKET else 0)
    radius = float(USUAL_RADIUS.get(kind, 0))
    if math.dist(start.at, now.at) > start.reach:
        angle = to_step(at.angle_to(now.at), ANGLE_STEP if snapper.grid else 1)
        radius = to_step(math.dist(at, now.at), _RADIUS_STEP if snapper.grid else 1)
        if kind in AIMED:
            piece = replace(piece, angle=angle)
            if joint and math.dist(joint, at) > 1:
                piece, radius = replace(piece, angle=at.angle_to(joint)), math.dist(at, joint)
    return piece if kind is Kind.ROCKET else replace(piece, radius=clamp(radius, low, high))


def near_misses(machine: Machine, stage: Stage) -> list[Point]:
    """Returns the ends of pieces that join nothing, yet lie so near a joint that they seem to."""
    whole = with_given(machine, stage)
    joints = joints_of(whole, stage)
    uses = Counter(joints[point] for piece in whole for point in piece.points)
    places = sorted({joint.at for joint in joints.values()})

    def is_near_another(point: Point, own: tuple[Point, ...]) -> bool:
        first, last = (bisect(places, (point.x + side * _NEAR_MISS,)) for side in (-1, 1))
        others = set(places[first:last]).difference(joints[end].at for end in own)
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
