"""Stands a project's vehicle on the ground. It is done by moving the ball, which rides in it."""

import math
from dataclasses import replace

from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.piece import SOLID
from recreo.maquinas.serialization.model import Ball, ElementRef, Stage, Vehicle
from recreo.maquinas.shape_index import TOLERANCE, ShapeIndex
from recreo.maquinas.vehicle_layout import Car, cars_of

BALL = ElementRef(Ball, 0)
_STRIDE = 10  # The ground is sought in steps of this many pixels, and then pixel by pixel.


def box_of(car: Car) -> Box:
    """Returns what the car takes up, with its wheels."""
    return car.hull._replace(bottom=car.foot.y)


def shifted(stage: Stage, offset: Point) -> Stage:
    return stage.with_elements(stage.elements.moving({BALL: offset}))


def standing_as(stage: Stage, vehicle: Vehicle) -> Stage:
    """Puts that vehicle where the stage's own stands, though the ball's seat in it may differ."""
    changed = replace(stage, vehicle=vehicle)
    before, after = cars_of(stage), cars_of(changed)
    if not before or before[0].foot == after[0].foot:
        return changed
    return shifted(changed, before[0].foot.minus(after[0].foot))


def set_down(stage: Stage, within: float = math.inf) -> Stage:
    """Lowers the vehicle onto what is under it, or lifts it out of what it is sunk in.

    It stays where it is if that takes more than `within` pixels, or if there is no ground.
    """
    cars = cars_of(stage)
    if not cars:
        return stage
    elements, foot = stage.elements, cars[0].foot.y
    given = [each.shape for each in elements.given_pieces if each.kind in SOLID]
    solids = ShapeIndex([*(each.shape for each in elements.obstacles), *given])
    # Overlaps forgive TOLERANCE. With nearly that much added, only touching is forgiven.
    shapes = [
        shape._replace(radius=shape.radius + TOLERANCE - 0.1)
        for car in cars
        for shape in car.shapes
    ]

    def is_sunk(level: int) -> bool:
        drop = Point(0, level - foot)
        moved = (s._replace(start=s.start.plus(drop), end=s.end.plus(drop)) for s in shapes)
        return any(elements.terrain.overlaps(each) or solids.overlaps_any(each) for each in moved)

    level = round(foot)
    highest = max(stage.box.top, level - within)
    lowest = min(stage.box.bottom, level + within)
    while level > highest and is_sunk(level):
        level -= _STRIDE
    if is_sunk(level):
        return stage
    for step in (_STRIDE, 1):
        while level <= lowest and not is_sunk(level + step):
            level += step
    return shifted(stage, Point(0, level - foot)) if level <= lowest else stage
