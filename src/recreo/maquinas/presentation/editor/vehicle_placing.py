"""Moves a stage's vehicle in the editor, so that it stands on the ground.

A vehicle's position is that of the ball that rides in it, so these functions move the ball.
"""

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
    """Returns the bounding box of a car, including its wheels."""
    return car.hull._replace(bottom=car.foot.y)


def shifted(stage: Stage, offset: Point) -> Stage:
    """Returns the stage with the ball, and so its vehicle, moved by `offset`."""
    return stage.with_elements(stage.elements.moving({BALL: offset}))


def standing_as(stage: Stage, vehicle: Vehicle) -> Stage:
    """Returns the stage with its vehicle replaced by another that stands on the same spot.

    The ball is moved to the new vehicle's seat.
    """
    changed = replace(stage, vehicle=vehicle)
    before, after = cars_of(stage), cars_of(changed)
    if not before or before[0].foot == after[0].foot:
        return changed
    return shifted(changed, before[0].foot.minus(after[0].foot))


def set_down(stage: Stage, within: float = math.inf) -> Stage:
    """Returns the stage with its vehicle lowered onto the ground, or lifted out of it.

    The vehicle stays where it is if it would have to move more than `within` pixels, or if there is
    no ground.
    """
    cars = cars_of(stage)
    if not cars:
        return stage
    elements, foot = stage.elements, cars[0].foot.y
    given = [piece.shape for piece in elements.given_pieces if piece.kind in SOLID]
    solids = ShapeIndex([*(obstacle.shape for obstacle in elements.obstacles), *given])
    # Overlaps forgive TOLERANCE. With nearly that much added, only touching is forgiven.
    shapes = [
        shape._replace(radius=shape.radius + TOLERANCE - 0.1)
        for car in cars
        for shape in car.shapes
    ]

    def is_sunk(level: int) -> bool:
        drop = Point(0, level - foot)
        moved = (s._replace(start=s.start.plus(drop), end=s.end.plus(drop)) for s in shapes)
        return any(
            elements.terrain.overlaps(shape) or solids.overlaps_any(shape) for shape in moved
        )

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
