"""A spatial index, which finds overlapping shapes without comparing every pair."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import itemgetter

from recreo.maquinas.geometry import Box, Capsule, Point

TOLERANCE = 0.5  # An overlap of this many pixels still counts as touching.
_ROUNDING = 1e-6
_SMALL_GROUP = 8
_PARTS = 4

# A shape's ends, the lesser first, then its radius and its place in the sequence.
_Entry = tuple[float, float, float, float, float, int]


def overlap(first: Capsule, second: Capsule) -> bool:
    return first.box.touches(second.box) and first.gap_to(second) < -TOLERANCE


class ShapeIndex:
    def __init__(self, shapes: Sequence[Capsule]) -> None:
        self._shapes = shapes
        self._boxes = [shape.box for shape in shapes]
        entries = [
            (*min(start, end), *max(start, end), radius, place)
            for place, (start, end, radius) in enumerate(shapes)
        ]
        self._roots = [_Group(entries)] if entries else []

    def overlaps_any(self, shape: Capsule) -> bool:
        return next(self.overlapping(shape), None) is not None

    def overlapping(self, shape: Capsule) -> Iterator[int]:
        """Yields the indexes of the stored shapes that `shape` overlaps, in no particular order."""
        box, length = shape.box, math.dist(shape.start, shape.end)
        left, top, right, bottom = box
        pending = list(self._roots)
        for group in pending:
            # This is `Box.touches` written out, since it runs at every step of every search.
            if group.left > right or group.right < left or group.top > bottom or group.bottom < top:
                continue
            # The slow test against the capsule helps only if the shape or the group is long.
            if length > group.roundness and shape.gap_to(group.capsule) >= -TOLERANCE:
                continue
            pending += group.parts
            for place in group.places:
                if box.touches(self._boxes[place]) and overlap(shape, self._shapes[place]):
                    yield place


class _Group:
    """A node of a search tree for finding overlapping shapes. It holds shapes that lie close by.

    It is bounded by both a box and a capsule, since a box alone fits diagonal shapes badly.
    """

    def __init__(self, entries: list[_Entry]) -> None:
        self._entries = entries
        *coordinates, radii, places = zip(*entries, strict=True)
        self.places = places if len(entries) <= _SMALL_GROUP else ()  # Only a leaf lists shapes.
        lows, highs = list(map(min, coordinates)), list(map(max, coordinates))
        radius = max(radii)
        corners = (Point(*bounds[i : i + 2]) for bounds in (lows, highs) for i in (0, 2))
        self.left, self.top, self.right, self.bottom = Box.around(*corners, margin=radius)
        self._spreads = [high - low for low, high in zip(lows, highs, strict=True)]
        x1, y1, x2, y2 = ((low + high) / 2 for low, high in zip(lows, highs, strict=True))
        reach = max(math.hypot(*self._spreads[:2]), math.hypot(*self._spreads[2:])) / 2
        self.capsule = Capsule(Point(x1, y1), Point(x2, y2), radius + reach + _ROUNDING)
        self.roundness = 2 * self.capsule.radius - math.hypot(x2 - x1, y2 - y1)

    @cached_property
    def parts(self) -> list["_Group"]:
        """Splits this node's shapes into child nodes, so that a search for overlaps can skip most.

        They are split along the coordinate that varies most. A leaf has no children.
        """
        if self.places:
            return []
        widest = self._spreads.index(max(self._spreads))
        ordered = sorted(self._entries, key=itemgetter(widest))
        size = max(_SMALL_GROUP, math.ceil(len(ordered) / _PARTS))
        return [_Group(ordered[start : start + size]) for start in range(0, len(ordered), size)]
