"""Runs one of the solver's machines, and measures how near it came to winning."""

import math
from collections.abc import Callable
from typing import NamedTuple

from recreo.maquinas.geometry import Point
from recreo.maquinas.machine import Machine, cost_of, with_given
from recreo.maquinas.piece import LINEAR
from recreo.maquinas.play.lookahead import VisitedCells
from recreo.maquinas.play.run import Run
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.solver.distance_map import DistanceMap

_LOOK_SECONDS = 0.05
_PATH_STEP = 10  # pixels
_PATIENCE_SECONDS = 4  # A run is given up when the ball goes this long without reaching new ground.
_END_WEIGHT = 0.1


class Trial(NamedTuple):
    """The result of running a machine that the solver tries: its cost, and how nearly it won."""

    machine: Machine
    cost: int
    won: bool
    distance: float  # This is what the ball had left to go. Less is better.
    path: tuple[Point, ...]
    nearest: int  # This is the place in `path` where the ball had least left to go.
    is_exact: bool  # If not, pieces that should break were kept whole, which runs much faster.


class Tester:
    def __init__(self, stage: Stage, is_stopped: Callable[[], bool]) -> None:
        self._is_stopped = is_stopped
        self.stage = self._unbreakable = stage
        for kind in LINEAR:
            self._unbreakable = self._unbreakable.with_properties(kind, breakforce=None)
        self._map = DistanceMap(stage)

    def run(self, machine: Machine, *, exactly: bool) -> Trial:
        """Simulates a machine for the solver, and returns whether it won or how near it came.

        Unless `exactly` is set, no piece can break, which is much faster.
        """
        stage = self.stage
        can_break = any(stage.breakforce_of(piece.kind) for piece in with_given(machine, stage))
        is_exact = exactly or not can_break
        run = Run(stage if is_exact else self._unbreakable, machine)
        path, distances = self._follow(run)
        nearest = min(range(len(path)), key=distances.__getitem__)
        distance = distances[nearest] + _END_WEIGHT * (distances[-1] - distances[nearest])
        won = run.result is not None and run.result.won
        return Trial(machine, cost_of(machine, stage), won, distance, path, nearest, is_exact)

    def _follow(self, run: Run) -> tuple[tuple[Point, ...], list[float]]:
        """Simulates the run until it is decided or the ball gets nowhere, and returns the path.

        It also returns how far the ball was from its goal at each point of that path.
        """
        simulation, visited = run.simulation, VisitedCells(self.stage.box)
        patience = _PATIENCE_SECONDS + (self.stage.hold or 0)
        path = [simulation.ball.position]
        distances = [self._map.distance(path[0], run.rings_left)]
        while (
            run.result is None
            and simulation.time - visited.last_new_time < patience
            and not self._is_stopped()
        ):
            run.advance_to(simulation.time + _LOOK_SECONDS)
            at = simulation.ball.position
            if math.dist(at, path[-1]) >= _PATH_STEP:
                path.append(at)
                distances.append(self._map.distance(at, run.rings_left))
            visited.note(simulation.time, at)
        return tuple(path), distances
