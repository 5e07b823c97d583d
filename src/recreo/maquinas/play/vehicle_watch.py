"""Tells when a project's vehicle has been wrecked by a blow, or can get no farther."""

import math
from collections import deque

from recreo.maquinas.geometry import Point
from recreo.maquinas.physics.engine import STEPS_PER_SECOND
from recreo.maquinas.physics.simulation import Simulation
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.vehicle_layout import has_motor

_BLOW_STEPS = STEPS_PER_SECOND // 20  # A blow is what changes the velocity within 50 ms.
_STALL_SECONDS, _LEAST_HEADWAY = 4, 10  # The second is in pixels.


class VehicleWatch:
    def __init__(self, stage: Stage, simulation: Simulation) -> None:
        self._simulation, self._gravity = simulation, stage.gravity
        self._limit = (stage.vehicle and stage.vehicle.maximpact) or math.inf
        self._can_stall = has_motor(stage)
        self._velocities = deque([(0.0, 0.0)], _BLOW_STEPS + 1)
        self._last_headway = (0.0, simulation.ball.position)
        self.hardest_blow = 0.0

    def is_wrecked(self) -> bool:
        """Takes each step in turn. Neither falling freely nor standing still is a blow."""
        self._velocities.append(self._simulation.vehicle_bodies[0].motion[:2])
        (old_x, old_y), (new_x, new_y) = self._velocities[0], self._velocities[-1]
        fall = self._gravity * _BLOW_STEPS / STEPS_PER_SECOND
        unexplained = new_y - old_y - min(fall, max(0, new_y - old_y))
        self.hardest_blow = max(self.hardest_blow, math.hypot(new_x - old_x, unexplained))
        return self.hardest_blow > self._limit

    def has_stalled(self, ball: Point) -> bool:
        now, (since, place) = self._simulation.time, self._last_headway
        if math.dist(ball, place) > _LEAST_HEADWAY:
            self._last_headway = now, ball
            return False
        return self._can_stall and now - since > _STALL_SECONDS
