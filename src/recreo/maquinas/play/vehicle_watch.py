"""Detects that the vehicle carrying the ball has crashed too hard or is stuck, and so has lost."""

import math
from collections import deque

from recreo.maquinas.geometry import Point
from recreo.maquinas.physics.engine import STEPS_PER_SECOND
from recreo.maquinas.physics.simulation import Simulation
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.vehicle_layout import has_motor

_BLOW_STEPS = STEPS_PER_SECOND // 20  # A blow is what changes the velocity within 50 ms.
_CELL = 20  # New ground is a square of this many pixels where the ball has not been.
_MOTORS_SECONDS, _CARGOS_SECONDS = 4, 8  # A cargo may be waiting for a slow mechanism.


class VehicleWatch:
    def __init__(self, stage: Stage, simulation: Simulation) -> None:
        self._simulation, self._gravity = simulation, stage.gravity
        self._limit = (stage.vehicle and stage.vehicle.maximpact) or math.inf
        self._patience = _MOTORS_SECONDS if has_motor(stage) else _CARGOS_SECONDS
        self._velocities = deque([(0.0, 0.0)], _BLOW_STEPS + 1)
        self._visited: set[tuple[float, float]] = set()
        self._last_headway = 0.0
        self.hardest_blow = 0.0

    def is_wrecked(self) -> bool:
        """Returns whether the vehicle has taken a harder blow than the stage allows.

        Call it after every step. The speed that it gains by falling does not count as a blow.
        """
        self._velocities.append(self._simulation.vehicle_bodies[0].motion[:2])
        (old_x, old_y), (new_x, new_y) = self._velocities[0], self._velocities[-1]
        fall = self._gravity * _BLOW_STEPS / STEPS_PER_SECOND
        unexplained = new_y - old_y - min(fall, max(0, new_y - old_y))
        self.hardest_blow = max(self.hardest_blow, math.hypot(new_x - old_x, unexplained))
        return self.hardest_blow > self._limit

    def has_stalled(self, ball: Point) -> bool:
        """Returns whether the vehicle has gone too long without reaching a new place.

        Waiting for it to stop would not do, since it can rock in a dip or in the wind for ever.
        """
        now, cell = self._simulation.time, (ball.x // _CELL, ball.y // _CELL)
        if cell not in self._visited:
            self._visited.add(cell)
            self._last_headway = now
        return now - self._last_headway > self._patience
