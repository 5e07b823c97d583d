"""Simulates a machine step by step: it drives wheels and rockets, and breaks overloaded pieces."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from recreo.maquinas.geometry import Point
from recreo.maquinas.machine import Machine
from recreo.maquinas.physics.assembly import Assembly
from recreo.maquinas.physics.body import Body, Pin
from recreo.maquinas.physics.engine import STEPS_PER_SECOND, World
from recreo.maquinas.physics.loads import STEPS_PER_READING, LoadMeter, read_poses
from recreo.maquinas.physics.parts import Part
from recreo.maquinas.physics.readings import Load, gust_at
from recreo.maquinas.physics.snapshot import Layout, Snapshot
from recreo.maquinas.serialization.model import Ball, Kind, Stage

_RESTING_SPEED = 0.02  # m/s
_RESTING_SPIN = 0.1  # rad/s
# A heavy machine gets its weight all at once, which no real one does. That jolt breaks nothing.
_SETTLING_SECONDS = 0.4


class _Drive(NamedTuple):
    apply: Callable[[float], None]
    strength: float
    seconds: float


class Simulation:
    """The physics of a stage and its machine, advanced one step at a time.

    Only the loads on breakable pieces are measured, unless `measure_all` is set. Measuring does not
    change the motion.
    """

    def __init__(
        self, stage: Stage, ball: Ball, machine: Machine, *, measure_all: bool = False
    ) -> None:
        self._stage = stage
        self._assembly = assembly = Assembly(stage, ball, machine)
        self.ball = assembly.ball
        self.steps = 0
        self._layout: Layout | None = None
        self.broken: list[int] = []
        self.breaking_loads: dict[int, Load] = {}
        self.vehicle_bodies = assembly.vehicle_bodies
        self._in_the_wind = assembly.heights_in_the_wind() if stage.wind else []
        self._drives = [
            drive
            for i in assembly.order
            if (drive := _drive_of(assembly.world, assembly.parts[i], stage))
        ]
        limits = {kind: stage.breakforce_of(kind) for kind in Kind}
        self._measured = [
            index
            for index in assembly.order
            if assembly.parts[index].load_constraints
            and (measure_all or limits[machine[index].kind])
        ]
        self._limits = np.array([limits[machine[i].kind] or math.inf for i in self._measured])
        self._peaks = np.zeros((3, len(self._measured)))
        measured = [assembly.parts[index] for index in self._measured]
        self._meter = LoadMeter(assembly.world, measured) if measured else None

    @property
    def time(self) -> float:
        return self.steps / STEPS_PER_SECOND

    def step(self) -> None:
        if self._drives:
            self._apply_drives()
        if self._assembly.convoy:
            self._assembly.convoy.drive(self.time)
        if self._in_the_wind:
            gust = (self._stage.wind or 0) * gust_at(self.time)
            for body, height in self._in_the_wind:
                self._assembly.world.apply_push(body, gust * height)
        for damper in self._assembly.dampers:
            damper.push()
        self._assembly.world.step()
        self.steps += 1
        if self._meter and self.steps % STEPS_PER_READING == 0:
            self._break_overloaded(self._meter)

    def _apply_drives(self) -> None:
        now = (self.steps + 0.5) / STEPS_PER_SECOND
        self._drives = [drive for drive in self._drives if now < drive.seconds]
        for apply, strength, seconds in self._drives:
            apply(strength * (1 - now / seconds))

    def _break_overloaded(self, meter: LoadMeter) -> None:
        meter.read()
        if self._stage.heft and self.time < _SETTLING_SECONDS:
            return
        loads = np.array(meter.loads)
        self._peaks = np.where(np.abs(loads) > np.abs(self._peaks), loads, self._peaks)
        overloaded = (meter.loads.total > self._limits).nonzero()[0].tolist()
        for place in overloaded:
            self._assembly.break_in_two(meter.parts[place])
            self.broken.append(self._measured[place])
            self.breaking_loads[self._measured[place]] = Load._make(loads[:, place].tolist())
        if overloaded:
            meter.refresh()
            self._layout = None

    @property
    def peaks(self) -> dict[int, Load]:
        """Returns the greatest forces on each piece so far, by its index in the machine.

        Pieces whose forces are not being measured are left out.
        """
        return dict(
            sorted(zip(self._measured, map(Load._make, self._peaks.T.tolist()), strict=True))
        )

    def snapshot(self) -> Snapshot:
        parts, meter = self._assembly.parts, self._meter
        if self._layout is None:
            places = enumerate(self._measured)
            whole = {index: place for place, index in places if parts[index].load_constraints}
            self._layout = Layout(parts, whole, self._weight_at)
        is_fresh = self.steps % STEPS_PER_READING == 0
        poses = meter.poses if meter and is_fresh else read_poses(self._assembly.world)
        readings = np.array(meter.loads) if meter else np.zeros((3, 0))
        pulls = meter.pulls_on_joints if meter else np.zeros((2, 0), complex)
        return Snapshot(self._layout, self._layout.points_at(poses), readings, pulls)

    def loads(self) -> dict[int, Load]:
        return self.snapshot().loads()

    def _weight_at(self, pin: Pin) -> float:
        """Returns the weight that acts on the joint at this pin, in newtons.

        It is 0 if the body's centre is elsewhere, as for a wheel that is held by its rim.
        """
        if math.dist(pin.position, pin.body.position) >= 1:
            return 0
        mass = self._assembly.world.mechanism.bodies[pin.body.number].mass + pin.body.loose_mass
        return mass * self._stage.gravity

    def is_still(self) -> bool:
        """Returns whether every body is at rest, apart from any that fell far below the stage."""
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


def _drive_of(world: World, part: Part, stage: Stage) -> _Drive | None:
    piece = part.piece
    if piece.kind is Kind.WHEEL:
        wheel = stage.wheel_properties
        return _Drive(
            partial(world.apply_torque, part.bodies[0]),
            wheel.torque if piece.clockwise else -wheel.torque,
            wheel.decaytime,
        )
    if piece.kind is Kind.ROCKET:
        rocket = stage.rocket_properties
        thrust = partial(world.apply_thrust, part.bodies[0], Point(0, 0).at_angle(piece.angle, 1))
        return _Drive(thrust, rocket.strength, rocket.decaytime)
    return None
