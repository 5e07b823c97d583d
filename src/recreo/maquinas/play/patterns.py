"""Tools for building bridges and towers quickly: repeat a section, mirror a half, draw an arc."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise

from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.machine import Machine
from recreo.maquinas.piece import LINEAR, Kind, Piece
from recreo.maquinas.play.legality import allowed_sizes
from recreo.maquinas.serialization.model import Stage

_FEWEST_IN_AN_ARC, _MOST_IN_AN_ARC = 4, 30
_NEAR = 12  # pixels
_MOST_OF_A_HALF = 0.7  # Half a truss reaches a little past the middle of its road.


def repetitions(bay: Machine, machine: Machine, stage: Stage) -> Iterator[Machine]:
    """Yields the ways to extend a bridge or a tower with a copy of one section, likeliest first.

    `bay` is that section's pieces, and each copy lies beside it. A bay with platforms moves by
    their length, so that the road goes on at its slope. A bay that hangs from a finished road moves
    along that road, as far as it goes. Any other bay moves by its own width or height.
    """
    points, road = _points_of(bay), _points_of(_platforms(machine))
    if deck := _points_of(_platforms(bay)):
        steps = _both_ways(max(deck).minus(min(deck)))
    elif held := points & road:
        nearest = min(road - {min(held)}, key=partial(math.dist, min(held)))
        ends = sorted(held if len(held) > 1 else {*held, nearest})
        steps = [
            step
            for step in _both_ways(ends[-1].minus(ends[0]))
            if all(_joint_near(at.plus(step), road) in road for at in held)
        ]
    else:
        left, top, right, bottom = Box.around(*points)
        sideways, upwards = Point(right - left, 0), Point(0, top - bottom)
        is_a_tower = stage.box.bottom - stage.box.top > 0.75 * (stage.box.right - stage.box.left)
        steps = _both_ways(upwards, sideways) if is_a_tower else _both_ways(sideways, upwards)
    for step in steps:
        yield _joined_up((piece.moved(step) for piece in bay), machine, stage)


def _both_ways(*steps: Point) -> list[Point]:
    return [step for step in (*steps, *(Point(-x, -y) for x, y in steps)) if any(step)]


def other_half(half: Machine, machine: Machine, stage: Stage) -> Machine:
    """Returns the pieces that complete a symmetric bridge: the mirror image of those in `half`.

    The mirror line is the middle of the road if that is finished, and is otherwise worked out from
    the stage's fixed points.
    """
    axis = _middle_of_road(half, machine) or _middle_by_anchors(half, stage)
    return _joined_up((piece.mirrored(axis) for piece in half), machine, stage)


def _middle_of_road(half: Machine, machine: Machine) -> float | None:
    """Returns the x of the middle of a bridge's road, about which to mirror the pieces in `half`.

    The road is the machine's platforms. The result is None if it seems unfinished, that is, not
    much longer than the supports in `half`.
    """
    road = _points_of(_platforms(machine))
    supports = _points_of(piece for piece in half if piece.kind is not Kind.PLATFORM)
    if not (road and supports):
        return None
    length, supported = (max(points).x - min(points).x for points in (road, supports))
    return (min(road).x + max(road).x) / 2 if supported < _MOST_OF_A_HALF * length else None


def _middle_by_anchors(half: Machine, stage: Stage) -> float:
    """Returns the x about which to mirror half a bridge, so that the copy lands on fixed points.

    If no line maps the fixed points that `half` uses onto others, it returns the half's edge that
    faces the middle of the stage.
    """
    points = _points_of(half)
    anchors = {anchor.center for anchor in stage.elements.fixed_points}
    used, box = points & anchors, Box.around(*points)
    edge = box.right if box.center.x <= stage.box.center.x else box.left
    middles = {
        (first.x + second.x) / 2
        for first in used
        for second in anchors - {first}
        if first.y == second.y
    }
    fitting = [x for x in middles if all(Point(2 * x - at.x, at.y) in anchors for at in used)]
    return min(sorted(fitting), key=lambda x: abs(x - edge), default=edge)


def _platforms(machine: Machine) -> Iterator[Piece]:
    return (piece for piece in machine if piece.kind is Kind.PLATFORM)


def _points_of(pieces: Iterable[Piece]) -> set[Point]:
    return {point for piece in pieces for point in piece.points}


def _joint_near(point: Point, joints: set[Point]) -> Point:
    nearest = min(sorted(joints), key=partial(math.dist, point), default=point)
    return nearest if math.dist(point, nearest) <= _NEAR else point


def _joined_up(copies: Iterable[Piece], machine: Machine, stage: Stage) -> Machine:
    """Returns copied pieces with their ends snapped to nearby joints, so that they connect."""
    joints = _points_of(machine) | {anchor.center for anchor in stage.elements.fixed_points}
    return tuple(
        replace(piece, at=_joint_near(piece.at, joints), to=_joint_near(piece.to, joints))
        if piece.kind in LINEAR
        else piece
        for piece in copies
    )


def arc(stage: Stage, kind: Kind, start: Point, end: Point, through: Point) -> Machine:
    """Returns a chain of pieces that forms a parabolic arch or sag from `start` to `end`.

    Its depth is the distance of `through` from the straight line between the ends. Its joints line
    up with those of a road of platforms along that line, unless that would make a piece too long.
    """
    is_upright = abs(end.y - start.y) > abs(end.x - start.x)
    along, across = (1, 0) if is_upright else (0, 1)
    share = (through[along] - start[along]) / (end[along] - start[along])
    depth = round((through[across] - start.towards(end, share)[across]) / 10) * 10
    bulge = Point(depth, 0) if is_upright else Point(0, depth)
    bay = allowed_sizes(stage, Kind.PLATFORM)[1] or math.inf
    fewest = max(_FEWEST_IN_AN_ARC, math.ceil((math.dist(start, end) - 0.01) / bay))
    longest = allowed_sizes(stage, kind)[1] or math.inf
    for count in range(min(fewest, _MOST_IN_AN_ARC), _MOST_IN_AN_ARC + 1):
        heights = (
            (step / count, 4 * step * (count - step) / count**2) for step in range(count + 1)
        )
        joints = [
            start.towards(end, share).plus(Point(bulge.x * height, bulge.y * height)).rounded()
            for share, height in heights
        ]
        pieces = tuple(Piece(kind, *ends) for ends in pairwise(joints))
        if max(piece.size for piece in pieces) <= longest:
            break
    return pieces


def without_twins(new: Machine, machine: Machine) -> Machine:
    """Returns the new pieces without those that the machine already has in the same place."""

    def place_of(piece: Piece) -> tuple[Kind, frozenset[Point]]:
        return piece.kind, frozenset(point.rounded(0) for point in piece.points)

    taken = set(map(place_of, machine))
    return tuple(piece for piece in new if place_of(piece) not in taken)
