"""Works out how to move several elements so that they line up or are evenly spaced."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from operator import attrgetter

from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.serialization.model import ElementRef


class Arrangement(Enum):
    LEFT = auto()
    CENTER = auto()
    RIGHT = auto()
    TOP = auto()
    MIDDLE = auto()
    BOTTOM = auto()
    SPREAD_ACROSS = auto()
    SPREAD_DOWN = auto()


# For each arrangement: the coordinate of a box that it evens out, and the direction of the move.
_MEASURES: dict[Arrangement, tuple[Callable[[Box], float], Point]] = {
    Arrangement.LEFT: (attrgetter("left"), Point(1, 0)),
    Arrangement.CENTER: (attrgetter("center.x"), Point(1, 0)),
    Arrangement.RIGHT: (attrgetter("right"), Point(1, 0)),
    Arrangement.TOP: (attrgetter("top"), Point(0, 1)),
    Arrangement.MIDDLE: (attrgetter("center.y"), Point(0, 1)),
    Arrangement.BOTTOM: (attrgetter("bottom"), Point(0, 1)),
    Arrangement.SPREAD_ACROSS: (attrgetter("center.x"), Point(1, 0)),
    Arrangement.SPREAD_DOWN: (attrgetter("center.y"), Point(0, 1)),
}


def offsets_for(
    arrangement: Arrangement, boxes: Mapping[ElementRef, Box]
) -> dict[ElementRef, Point]:
    """Returns how far to move each of a stage's elements to align them or space them evenly.

    `arrangement` says which of those to do, and `boxes` has each element's bounding box.
    """
    if len(boxes) < 2:
        return {}
    measure, direction = _MEASURES[arrangement]
    refs = sorted(boxes, key=lambda ref: measure(boxes[ref]))
    if arrangement in (Arrangement.SPREAD_ACROSS, Arrangement.SPREAD_DOWN):
        first, last = measure(boxes[refs[0]]), measure(boxes[refs[-1]])
    else:
        corners = (Point(*corner) for box in boxes.values() for corner in (box[:2], box[2:]))
        first = last = measure(Box.around(*corners))
    gap = (last - first) / (len(refs) - 1)
    return {
        ref: Point(0, 0).towards(direction, first + gap * place - measure(boxes[ref]))
        for place, ref in enumerate(refs)
    }
