"""The gestures that draw a polygon point by point, and that move or add its vertices afterwards."""

import math

from recreo.core.i18n import _
from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.pointer import Pointer, on_grid
from recreo.maquinas.presentation.editor.gestures import (
    Gesture,
    GestureResult,
    Preview,
    is_drag,
    line_end,
    nearest_handle,
    placed,
    placing_name,
)
from recreo.maquinas.serialization.model import Area, ElementContainer, ElementRef
from recreo.maquinas.serialization.model.areas import FEWEST_VERTICES

Outline = tuple[Point, ...]


def drawing(
    elements: ElementContainer, kind: type[Area], outline: Outline, start: Pointer, step: float
) -> Gesture:
    """Returns the gesture for one click while a polygon is being drawn.

    The click adds a point to `outline`, or finishes the polygon if it is on the first or last
    point. While the outline is empty, a drag makes a whole rectangle.
    """

    def closed(pointer: Pointer) -> Area | None:
        if outline:
            is_done = len(outline) >= FEWEST_VERTICES and is_at_an_end(pointer)
            return kind().through(outline) if is_done else None
        box = Box.around(on_grid(start.at, step), on_grid(pointer.at, step))
        has_area = box.left < box.right and box.top < box.bottom
        return kind().through(box.corners) if is_drag(start, pointer) and has_area else None

    def is_at_an_end(pointer: Pointer) -> bool:
        return any(
            math.dist(end, pointer.at) <= pointer.reach or end == on_grid(pointer.at, step)
            for end in (outline[0], outline[-1])
        )

    def longer(pointer: Pointer) -> Outline:
        if not outline:
            return (on_grid(start.at, step),)
        return (
            outline if is_at_an_end(pointer) else (*outline, line_end(outline[-1], pointer, step))
        )

    def preview(pointer: Pointer) -> Preview:
        area = closed(pointer)
        return Preview(area, outline=outline if area else longer(pointer))

    def finish(pointer: Pointer) -> GestureResult:
        if area := closed(pointer):
            return placed(elements, area)
        return GestureResult(elements, frozenset(), outline=longer(pointer))

    return Gesture(placing_name(kind), frozenset(), preview, finish)


def places_to_add(area: Area, reach: float) -> dict[int, Point]:
    """Returns the points where a vertex can be added: the middle of each edge that is long enough.

    The key is the index that the new vertex would have.
    """
    return {
        place: start.towards(end, 0.5)
        for place, (start, end) in enumerate(area.shape.edges, 1)
        if math.dist(start, end) > 4 * reach
    }


def grabbing_point(
    elements: ElementContainer, ref: ElementRef, start: Pointer, step: float
) -> Gesture | None:
    """Returns the gesture that drags the polygon's vertex under the pointer.

    On the middle of an edge, it drags a new vertex. Anywhere else, the result is None.
    """
    area = elements[ref]
    if not isinstance(area, Area):
        return None
    distance, vertex = nearest_handle(area, start.at)
    if distance <= start.reach:
        return _moving_point(_("Mover un punto"), elements, ref, area, vertex, start, step)
    for place, middle in places_to_add(area, start.reach).items():
        if math.dist(middle, start.at) <= start.reach:
            grown = area.with_vertex(place, middle)
            return _moving_point(_("Agregar un punto"), elements, ref, grown, place, start, step)
    return None


def _moving_point(
    name: str,
    elements: ElementContainer,
    ref: ElementRef,
    area: Area,
    vertex: int,
    start: Pointer,
    step: float,
) -> Gesture:
    def changed(pointer: Pointer) -> Area:
        if pointer.is_click_from(start):
            return area
        return area.resized(vertex, line_end(area.handles[vertex - 1], pointer, step))

    def finish(pointer: Pointer) -> GestureResult:
        return GestureResult(elements.replacing({ref: changed(pointer)}), frozenset({ref}), vertex)

    return Gesture(name, frozenset({ref}), lambda pointer: Preview(changed(pointer)), finish)
