"""The drags on the editor's canvas: placing, moving, resizing and selecting elements."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from recreo.core.i18n import _
from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.pointer import ANGLE_STEP, Pointer, on_grid, to_step
from recreo.maquinas.presentation.editor.vehicle_placing import BALL, box_of
from recreo.maquinas.serialization.model import (
    Area,
    Ball,
    Circle,
    Element,
    ElementContainer,
    ElementRef,
    GivenPiece,
    Obstacle,
)
from recreo.maquinas.vehicle_layout import Car

Selection = frozenset[ElementRef]


class Preview(NamedTuple):
    """The temporary shapes that the stage editor draws while the author is dragging the mouse.

    One dragged element is given in `element`. For several, `shift` says how far to move an image of
    them, which is quick however many they are. `band` is the selection rectangle.
    """

    element: Element | None = None
    shift: Point | None = None
    band: Box | None = None
    outline: tuple[Point, ...] = ()  # This is a polygon that is not closed yet.


class GestureResult(NamedTuple):
    """The stage's elements and the selection after a drag has finished."""

    elements: ElementContainer
    selection: Selection
    vertex: int | None = None  # This is the selected point of the selected polygon.
    outline: tuple[Point, ...] = ()


@dataclass(frozen=True)
class Gesture:
    """One mouse drag on the editor's canvas, such as moving or resizing an element.

    Given the pointer's position, `preview` returns what to draw meanwhile, and `finish` the edited
    elements. `name` is the edit's name in the undo menu.
    """

    name: str
    dragged: Selection  # These elements are hidden during the drag, since the preview draws them.
    preview: Callable[[Pointer], Preview]
    finish: Callable[[Pointer], GestureResult]


def element_under(
    elements: ElementContainer, pointer: Pointer, cars: Iterable[Car] = ()
) -> ElementRef | None:
    """Returns the frontmost element under the pointer, or else the nearest one within reach.

    Pointing at one of the vehicle's `cars` picks the ball, unless another element is right under
    the pointer.
    """
    near = [
        (max(0, distance), ref)
        for ref, element in elements.items()
        if (distance := _distance(element, pointer)) <= pointer.reach
    ]
    if any(box_of(car).contains(pointer.at) for car in cars):
        near.append((pointer.reach / 2, BALL))
    return min(reversed(near), key=lambda pair: pair[0])[1] if near else None


def _distance(element: Element, pointer: Pointer) -> float:
    """Returns the distance from the pointer to the element, for choosing which one to grab.

    A polygon never counts as nearer than the pointer's reach, so small elements on it can be
    grabbed.
    """
    if isinstance(element, Area):
        return max(pointer.reach, element.region.distance_to(pointer.at))
    return element.shape.distance_to(pointer.at)


def nearest_handle(element: Element, point: Point) -> tuple[float, int]:
    """Returns the distance from `point` to an element's nearest handle, and that handle's index.

    A handle is a spot, such as an end or a vertex, that is dragged to resize it in the editor.
    """
    return min((math.dist(point, handle), index) for index, handle in enumerate(element.handles))


def _joint_under(elements: ElementContainer, pointer: Pointer) -> Point | None:
    """Returns the nearest point under the pointer to which a dragged piece's end can snap.

    That is a fixed point, or a joint of one of the pieces that come with the stage.
    """
    joints = [anchor.center for anchor in elements.fixed_points]
    joints += [point for given in elements.given_pieces for point in given.piece.points]
    near = (joint for joint in joints if math.dist(joint, pointer.at) <= pointer.reach < math.inf)
    return min(near, key=partial(math.dist, pointer.at), default=None)


def line_end(other_end: Point, pointer: Pointer, step: float) -> Point:
    """Returns where the dragged end of a line goes: the grid point nearest the pointer.

    With Ctrl held, the line's angle and length go in steps instead.
    """
    if not pointer.ctrl:
        return on_grid(pointer.at, step)
    angle = to_step(other_end.angle_to(pointer.at), ANGLE_STEP)
    return other_end.at_angle(angle, to_step(math.dist(other_end, pointer.at), step)).rounded()


def is_drag(start: Pointer, pointer: Pointer) -> bool:
    return math.dist(start.at, pointer.at) > 2 * start.reach


def placing(
    elements: ElementContainer, kind: type[Element], start: Pointer, step: float
) -> Gesture:
    """Returns the gesture that adds a new element at the pointer.

    Dragging moves the new element, or draws it from end to end if it is an obstacle or a given
    piece.
    """
    ball = elements.ball if kind is Ball else None  # There is only one, and it keeps its size.

    def element(pointer: Pointer) -> Element:
        point = on_grid(pointer.at, step)
        if ball:
            return ball.moved(point.minus(ball.center))
        if issubclass(kind, Obstacle | GivenPiece) and is_drag(start, pointer):
            joints = elements if kind is GivenPiece else ElementContainer()
            first = _joint_under(joints, start) or on_grid(start.at, step)
            return kind().between(
                first, _joint_under(joints, pointer) or line_end(first, pointer, step)
            )
        return kind.at(point)

    return Gesture(
        placing_name(kind),
        frozenset({elements.last(Ball)} if ball else ()),
        lambda pointer: Preview(element(pointer)),
        lambda pointer: placed(elements, element(pointer)),
    )


def placing_name(kind: type[Element]) -> str:
    return _("Colocar {name}").format(name=_(kind.label).lower())


def placed(elements: ElementContainer, element: Element) -> GestureResult:
    """Returns the stage's elements with one added, and a selection of only that new element."""
    after = elements.adding(element)
    return GestureResult(after, frozenset({after.last(type(element))}))


def moving(
    elements: ElementContainer,
    selection: Selection,
    grabbed: ElementRef,
    start: Pointer,
    step: float,
) -> Gesture:
    """Returns the gesture that moves the selection.

    The grabbed element snaps to the grid, and the others move by the same amount.
    """
    element = elements[grabbed]
    anchor = element.center if isinstance(element, Circle) else element.handles[0]

    def offset(pointer: Pointer) -> Point:
        if pointer.is_click_from(start):
            return Point(0, 0)
        return on_grid(anchor.plus(pointer.at.minus(start.at)), step).minus(anchor)

    def preview(pointer: Pointer) -> Preview:
        if len(selection) > 1:
            return Preview(shift=offset(pointer))
        return Preview(element.moved(offset(pointer)))

    def finish(pointer: Pointer) -> GestureResult:
        if pointer.is_click_from(start):
            return GestureResult(elements, frozenset({grabbed}))
        return GestureResult(elements.moving(dict.fromkeys(selection, offset(pointer))), selection)

    return Gesture(_("Mover"), selection, preview, finish)


def resizing(elements: ElementContainer, ref: ElementRef, start: Pointer, step: float) -> Gesture:
    original = elements[ref]
    _distance, handle = nearest_handle(original, start.at)

    def element(pointer: Pointer) -> Element:
        if pointer.is_click_from(start):
            return original
        if isinstance(original, Obstacle | GivenPiece):
            joint = _joint_under(elements, pointer) if ref.type is GivenPiece else None
            return original.resized(
                handle, joint or line_end(original.handles[1 - handle], pointer, step)
            )
        return original.resized(handle, pointer.at.rounded(0))

    return Gesture(
        _("Cambiar el tamaño"),
        frozenset({ref}),
        lambda pointer: Preview(element(pointer)),
        lambda pointer: GestureResult(
            elements.replacing({ref: element(pointer)}), frozenset({ref})
        ),
    )


def selecting(elements: ElementContainer, kept: Selection, start: Pointer) -> Gesture:
    """Returns the gesture that drags out a rectangle and selects the elements centred in it.

    The elements in `kept` stay selected too.
    """

    def finish(pointer: Pointer) -> GestureResult:
        band = Box.around(start.at, pointer.at)
        inside = (ref for ref, element in elements.items() if band.contains(element.center))
        return GestureResult(elements, kept.union(inside))

    return Gesture(
        "", frozenset(), lambda pointer: Preview(band=Box.around(start.at, pointer.at)), finish
    )
