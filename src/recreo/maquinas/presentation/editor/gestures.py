"""What a drag on the canvas does. Each gesture maps the pointer's place to the elements."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from recreo.core.i18n import _
from recreo.maquinas.geometry import Point
from recreo.maquinas.pointer import Pointer
from recreo.maquinas.serialization.model import (
    Ball,
    Element,
    ElementContainer,
    ElementRef,
    Obstacle,
)


@dataclass(frozen=True)
class Gesture:
    name: str
    selection: frozenset[ElementRef]
    apply: Callable[[Pointer], ElementContainer]


def element_under(elements: ElementContainer, pointer: Pointer) -> ElementRef | None:
    """The frontmost that the pointer is on, or else the nearest within reach."""
    near = [
        (max(0, distance), ref)
        for ref, element in elements.items()
        if (distance := element.shape.distance_to(pointer.at)) <= pointer.reach
    ]
    return min(reversed(near), key=lambda pair: pair[0])[1] if near else None


def nearest_handle(element: Element, point: Point) -> tuple[float, int]:
    """The distance to the element's nearest handle, and which handle that is."""
    return min((math.dist(point, handle), index) for index, handle in enumerate(element.handles))


def placing(elements: ElementContainer, kind: type[Element], start: Pointer) -> Gesture:
    """A click leaves the element there. A drag carries it, or stretches it if it is an obstacle."""

    def apply(pointer: Pointer) -> ElementContainer:
        point = pointer.at.rounded(0)
        if kind is Ball and elements.ball:  # there is only one, and it keeps its size
            return elements.adding(elements.ball.moved(point.minus(elements.ball.center)))
        if kind is Obstacle and math.dist(start.at, point) > 2 * start.reach:
            return elements.adding(Obstacle().between(start.at.rounded(0), point))
        return elements.adding(kind.at(point))

    name = _("Colocar {name}").format(name=_(kind.label).lower())
    return Gesture(name, frozenset({apply(start).last(kind)}), apply)


def moving(elements: ElementContainer, selection: frozenset[ElementRef], start: Pointer) -> Gesture:
    def apply(pointer: Pointer) -> ElementContainer:
        if pointer.is_click_from(start):
            return elements
        offset = pointer.at.minus(start.at).rounded(0)
        return elements.replacing({ref: elements[ref].moved(offset) for ref in selection})

    return Gesture(_("Mover"), selection, apply)


def resizing(elements: ElementContainer, ref: ElementRef, start: Pointer) -> Gesture:
    element = elements[ref]
    _distance, handle = nearest_handle(element, start.at)

    def apply(pointer: Pointer) -> ElementContainer:
        if pointer.is_click_from(start):
            return elements
        return elements.replacing({ref: element.resized(handle, pointer.at.rounded(0))})

    return Gesture(_("Cambiar el tamaño"), frozenset({ref}), apply)
