"""A machine in motion: it steps, drives wheels and rockets, and breaks overloaded pieces."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from recreo.maquinas.geometry import Point
from recreo.maquinas.machine import Machine
from recreo.maquinas.physics.assembly import Assembly
from recreo.maquinas.physics.engine import STEPS_PER_SECOND, Body, pull_along
from recreo.maquinas.physics.loads import STEPS_PER_READING, LoadMeter
from recreo.maquinas.physics.parts import Part
from recreo.maquinas.serialization.model import Ball, Kind, Stage

_RESTING_SPEED = 0.02  # m/s
_RESTING_SPIN = 0.1  # rad/s


class _Drive(NamedTuple):
    apply: Callable[[float], None]
    strength: float
    seconds: float


class Simulation:
    """A stage and its machine, advanced one step at a time.

    With `measure_all`, every linear piece's load is known, and not only the breakable ones'.
    Measuring changes nothing in the motion.
    """

    def __init__(
        self, stage: Stage, ball: Ball, machine: Machine, *, measure_all: bool = False
    ) -> None:
        self._stage = stage
        self._assembly = assembly = Assembly(stage, ball, machine)
        self.ball = assembly.ball
        self.steps = 0
        self.broken: list[int] = []
        self._drives = [
            drive for i in assembly.order if (drive := _drive(assembly.parts[i], stage))
        ]
        limits = {kind: stage.breakforce_of(kind) for kind in Kind}
        self._measured = [
            index
            for index in assembly.order
            if assembly.parts[index].load_constraints
            and (measure_all or limits[machine[index].kind])
        ]
        self._limits = np.array([limits[machine[i].kind] or math.inf for i in self._measured])
        self._peaks = np.zeros(len(self._measured))
        self._meter = LoadMeter([assembly.parts[index] for index in self._measured])

    @property
    def time(self) -> float:
        return self.steps / STEPS_PER_SECOND

    def step(self) -> None:
        if self._drives:
            self._drive()
        impacts = self._assembly.world.step()
        self.steps += 1
        if self._measured:
            self._meter.sample(impacts)
            if self.steps % STEPS_PER_READING == 0:
                self._break_overloaded()

    def _drive(self) -> None:
        now = (self.steps + 0.5) / STEPS_PER_SECOND
        self._drives = [drive for drive in self._drives if now < drive.seconds]
        for apply, strength, seconds in self._drives:
            apply(strength * (1 - now / seconds))

    def _break_overloaded(self) -> None:
        self._meter.read()
        np.maximum(self._peaks, self._meter.loads, out=self._peaks)
        overloaded = (self._meter.loads > self._limits).nonzero()[0].tolist()
        for place in overloaded:
            self._assembly.break_in_two(self._meter.parts[place])
            self.broken.append(self._measured[place])
        if overloaded:
            self._meter.refresh_constraints()

    @property
    def peaks(self) -> dict[int, float]:
        """Returns the greatest load so far on each measured piece, by its place in the machine."""
        return dict(sorted(zip(self._measured, self._peaks.tolist(), strict=True)))

    def forces(self) -> dict[int, float]:
        """Returns each whole, measured piece's load: tension is positive, compression negative."""
        forces = {}
        for index, part, load in zip(
            self._measured, self._meter.parts, self._meter.loads.tolist(), strict=True
        ):
            if part.load_constraints:
                is_pushing = False
                if part.piece.kind in (Kind.BAR, Kind.PLATFORM):
                    start, end = part.polylines[0]
                    axis = end.position.minus(start.position)
                    is_pushing = (
                        pull_along(part.load_constraints[0], axis)
                        + pull_along(part.load_constraints[-1], axis)
                        < 0
                    )
                forces[index] = -load if is_pushing else load
        return forces

    def polylines(self) -> list[list[list[Point]]]:
        """Returns, for each piece, the runs of points that it passes through now."""
        return [
            [[pin.position for pin in polyline] for polyline in part.polylines]
            for part in self._assembly.parts
        ]

    def is_still(self) -> bool:
        """Returns whether all is at rest, but for what is far below and would fall for ever."""
        box = self._stage.box
        far_below = box.bottom + (box.bottom - box.top)
        if self._drives or not _is_resting(self.ball):
            return False
        return all(
            _is_resting(body) or body.position.y > far_below for body in self._assembly.bodies
        )

    def energy(self) -> float:
        """Returns the mechanical energy of the ball and the machine, in joules."""
        gravity, floor = self._stage.gravity, self._stage.box.bottom
        return sum(sum(body.energy(gravity, floor)) for body in self._assembly.bodies)


def _is_resting(body: Body) -> bool:
    vx, vy, spin = body.motion
    return math.hypot(vx, vy) < _RESTING_SPEED and abs(spin) < _RESTING_SPIN


def _drive(part: Part, stage: Stage) -> _Drive | None:
    piece = part.piece
    if piece.kind is Kind.WHEEL:
        wheel = stage.wheel_properties
        return _Drive(
            part.bodies[0].apply_torque,
            wheel.torque if piece.clockwise else -wheel.torque,
            wheel.decaytime,
        )
    if piece.kind is Kind.ROCKET:
        rocket = stage.rocket_properties
        thrust = partial(part.bodies[0].apply_thrust, Point(0, 0).at_angle(piece.angle, 1))
        return _Drive(thrust, rocket.strength, rocket.decaytime)
    return None
