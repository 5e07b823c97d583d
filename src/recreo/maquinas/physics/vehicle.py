"""Simulates the vehicle that carries the ball: its suspension, its motor and its wagons."""

import math
from itertools import pairwise

from recreo.maquinas.geometry import PIXELS_PER_METRE, Point
from recreo.maquinas.physics import materials
from recreo.maquinas.physics.body import Body
from recreo.maquinas.physics.engine import STEPS_PER_SECOND, World
from recreo.maquinas.serialization.model import Ball, Stage, Vehicle
from recreo.maquinas.vehicle_layout import Car, cars_of

START_SECONDS = 1  # The vehicle waits this long, for the machine to take its own weight.
_ACCELERATION = 1.5  # m/s²
_WHEEL_SHARE = 0.1  # Each wheel has this share of its car's mass.
_SPRING_HERTZ = 5  # The engine counts it for the wheel alone. The car bounces at half of that.
_GROUP = 30_000  # It is above any group of tapes.


class Convoy:
    """A vehicle and its wagons in the physics world.

    All the wheels drive, and they brake to hold the vehicle's speed.
    """

    def __init__(self, world: World, stage: Stage, vehicle: Vehicle, ball: Ball) -> None:
        self._world, self._vehicle, self._gravity = world, vehicle, stage.gravity
        self._cars = cars_of(stage)
        self.hulls: list[Body] = []
        self._wheels: list[tuple[Body, Body, float]] = []  # Each has its hull and its radius.
        for car in self._cars:
            self._add_car(car)
        for (car, hull), (wagon, behind) in pairwise(zip(self._cars, self.hulls, strict=True)):
            height = car.hull.bottom - 8
            ends = (Point(car.foot.x - car.facing * 20, height), Point(wagon.foot.x, height))
            world.rod(hull.pin(ends[0]), behind.pin(ends[1]), slack=False)
        self.ball = world.add_particle(ball.center, vehicle.mass * materials.PASSENGER_SHARE)
        world.hinge(self.hulls[0].pin(ball.center), self.ball.pin(ball.center))

    @property
    def wheels(self) -> list[Body]:
        return [wheel for wheel, _hull, _radius in self._wheels]

    def _add_car(self, car: Car) -> None:
        world, mass = self._world, self._vehicle.mass
        passenger = 0 if self.hulls else materials.PASSENGER_SHARE
        share = 1 - _WHEEL_SHARE * len(car.wheels) - passenger
        self.hulls.append(hull := world.add_box(car.hull, mass * share, materials.HULL, _GROUP))
        # The spring rests lower by what the car's weight will press it, so that it starts level.
        stiffness = _WHEEL_SHARE * (math.tau * _SPRING_HERTZ) ** 2
        sag = min(0.2, (1 - 2 * _WHEEL_SHARE) / 2 * self._gravity / stiffness) * PIXELS_PER_METRE
        for shape in car.wheels:
            wheel = world.add_solid(
                shape,
                mass * _WHEEL_SHARE,
                materials.VEHICLE_TYRE,
                against_obstacles=shape,
                group=_GROUP,
            )
            rest = hull.pin(shape.start.plus(Point(0, sag)))
            world.spring_axle(rest, wheel.pin(shape.start), _SPRING_HERTZ)
            self._wheels.append((wheel, hull, shape.radius / PIXELS_PER_METRE))

    def drive(self, seconds: float) -> None:
        """Turns the vehicle's wheels during the next physics step, towards its cruising speed.

        `seconds` is the time since the run began.
        """
        vehicle = self._vehicle
        speed = min(vehicle.speed, max(0, seconds - START_SECONDS) * _ACCELERATION)
        for wheel, hull, radius in self._wheels:
            slip = self._cars[0].facing * speed / radius - (wheel.spin - hull.spin)
            moment = vehicle.mass * _WHEEL_SHARE * radius**2 / 2
            most = vehicle.force * radius / len(self._wheels)
            torque = min(most, max(-most, slip * moment * STEPS_PER_SECOND / 2))
            self._world.apply_torque(wheel, torque)
            self._world.apply_torque(hull, -torque)
