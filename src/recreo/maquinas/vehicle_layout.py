"""The sizes of each kind of vehicle, and where its cars and wheels stand at the start of a run.

Stored machines depend on every number here.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from recreo.maquinas.geometry import Box, Capsule, Point

if TYPE_CHECKING:  # Serialization checks a stage's given pieces with this module.
    from recreo.maquinas.serialization.model import Stage

WAGON = "wagon"
_COUPLING = 14


class Model(NamedTuple):
    """The body, seat and wheel dimensions of one kind of vehicle, as it faces right.

    They are in pixels from the point on the ground under its middle.
    """

    hull: Box
    seat: Point  # The ball's centre goes here.
    wheel_radius: float = 0
    axle: float = 0  # Each wheel is this far from the middle.


MODELS = {
    "car": Model(Box(-45, -42, 45, -16), Point(-4, -48), 13, 28),
    "bus": Model(Box(-75, -78, 75, -18), Point(50, -56), 14, 48),
    "truck": Model(Box(-70, -72, 70, -19), Point(44, -55), 15, 45),
    "train": Model(Box(-55, -72, 55, -18), Point(-30, -58), 14, 34),
    "rover": Model(Box(-50, -46, 50, -22), Point(0, -56), 17, 36),
    "crate": Model(Box(-35, -60, 35, 0), Point(0, -30)),
    "tank": Model(Box(-40, -70, 40, 0), Point(0, -35)),
    "statue": Model(Box(-30, -90, 30, 0), Point(0, -45)),
    WAGON: Model(Box(-45, -62, 45, -18), Point(0, -40), 14, 27),
}


class Car(NamedTuple):
    """One unit of a vehicle, its leading car or a wagon, and where it stands when a run starts."""

    model: str
    foot: Point  # This is on the ground under its middle.
    facing: int  # It is 1 to the right, and -1 to the left.

    @property
    def hull(self) -> Box:
        left, top, right, bottom = MODELS[self.model].hull
        return Box(self.foot.x + left, self.foot.y + top, self.foot.x + right, self.foot.y + bottom)

    @property
    def wheels(self) -> list[Capsule]:
        _hull, _seat, radius, axle = MODELS[self.model]
        hubs = [self.foot.plus(Point(side * axle, -radius)) for side in (-1, 1)]
        return [Capsule(hub, hub, radius) for hub in hubs] if radius else []

    @property
    def shapes(self) -> list[Capsule]:
        """Returns capsules that cover the body and the wheels, to check what overlaps the car."""
        left, top, right, bottom = self.hull
        rows = range(round(top) + 5, round(bottom) - 5, 9)
        lines = (Capsule(Point(left + 5, y), Point(right - 5, y), 5) for y in (*rows, bottom - 5))
        return [*lines, *self.wheels]


def cars_of(stage: Stage) -> list[Car]:
    """Returns the vehicle that the ball sits in, and then its wagons."""
    vehicle, ball = stage.vehicle, stage.elements.ball
    if vehicle is None or ball is None:
        return []
    model, facing = MODELS[vehicle.kind], 1 if vehicle.heading == "right" else -1
    seat = Point(facing * model.seat.x, model.seat.y)
    cars = [Car(vehicle.kind, ball.center.minus(seat), facing)]
    for _wagon in range(vehicle.wagons if model.wheel_radius else 0):
        gap = MODELS[cars[-1].model].hull.right + _COUPLING + MODELS[WAGON].hull.right
        cars.append(Car(WAGON, cars[-1].foot.minus(Point(facing * gap, 0)), facing))
    return cars


def has_motor(stage: Stage) -> bool:
    """Returns whether the stage has a vehicle that drives, and not a cargo or a stalled one."""
    vehicle = stage.vehicle
    return bool(vehicle and MODELS[vehicle.kind].wheel_radius and vehicle.force and vehicle.speed)
