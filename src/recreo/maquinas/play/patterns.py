"""Shortcuts for building large: repeating a bay, completing a half, and drawing an arc."""

import math
from collections.abc import Iterator
from itertools import pairwise

from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.machine import Machine
from recreo.maquinas.piece import Kind, Piece
from recreo.maquinas.play.legality import allowed_sizes
from recreo.maquinas.serialization.model import Stage

_FEWEST_IN_AN_ARC, _MOST_IN_AN_ARC = 4, 30


def repetitions(bay: Machine, stage: Stage) -> Iterator[Machine]:
    """Yields copies of the bay beside itself, in the likeliest direction first.

    A bay with platforms moves by their length, so that the road goes on at its slope. Any other
    moves by its own width or height.
    """
    if deck := [point for piece in bay if piece.kind is Kind.PLATFORM for point in piece.points]:
        steps = [max(deck).minus(min(deck))]
    else:
        left, top, right, bottom = Box.around(*(point for piece in bay for point in piece.points))
        steps = [Point(right - left, 0), Point(0, top - bottom)]
        is_a_tower = stage.box.bottom - stage.box.top > 0.75 * (stage.box.right - stage.box.left)
        steps = steps[::-1] if is_a_tower else steps
    for step in (*steps, *(Point(-x, -y) for x, y in steps)):
        if any(step):
            yield tuple(piece.moved(step) for piece in bay)


def other_half(half: Machine, stage: Stage) -> Machine:
    """Returns its mirror image about the middle of the span.

    That is where the fixed points that it uses land on others. With no such place, it is the
    half's own inner edge.
    """
    points = {point for piece in half for point in piece.points}
    anchors = {each.center for each in stage.elements.fixed_points}
    used, box = points & anchors, Box.around(*points)
    edge = box.right if box.center.x <= stage.box.center.x else box.left
    middles = {
        (one.x + other.x) / 2 for one in used for other in anchors - used if one.y == other.y
    }
    fitting = [x for x in middles if all(Point(2 * x - at.x, at.y) in anchors for at in used)]
    axis = min(sorted(fitting), key=lambda x: abs(x - edge), default=edge)
    return tuple(piece.mirrored(axis) for piece in half)


def arc(stage: Stage, kind: Kind, start: Point, end: Point, through: Point) -> Machine:
    """Returns a parabola that bulges as far as the pointer is from its chord.

    Its joints lie over those of a deck that is drawn along the chord, unless that would make a
    piece too long.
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
    """Leaves out the pieces that the machine already has, as two bays share an upright."""

    def place_of(piece: Piece) -> tuple[Kind, frozenset[Point]]:
        return piece.kind, frozenset(point.rounded(0) for point in piece.points)

    taken = set(map(place_of, machine))
    return tuple(piece for piece in new if place_of(piece) not in taken)
