"""A run, with what the charts and the trail need to know about it afterwards."""

import math
from typing import NamedTuple

from recreo.maquinas.geometry import PIXELS_PER_METRE, Point
from recreo.maquinas.machine import Machine
from recreo.maquinas.play.run import Run
from recreo.maquinas.serialization.model import Stage

_SAMPLES_PER_SECOND = 60
_SAMPLES_PER_DOT = 4


class Sample(NamedTuple):
    """The ball, in seconds, metres above the stage's bottom, m/s and joules."""

    time: float
    at: Point
    height: float
    speed: float
    kinetic: float
    potential: float


class Recording:
    def __init__(self, stage: Stage, machine: Machine) -> None:
        self.stage = stage
        self.machine = machine
        self.run = Run(stage, machine, measure_all=True)
        self.pieces = self.run.pieces  # The stage's given ones follow the player's.
        self.samples = [self._sample()]

    def advance_to(self, seconds: float) -> None:
        while not self.run.result and (due := len(self.samples) / _SAMPLES_PER_SECOND) <= seconds:
            self.run.advance_to(due)
            self.samples.append(self._sample())
        self.run.advance_to(seconds)

    @property
    def trail(self) -> list[Point]:
        return [sample.at for sample in self.samples[::_SAMPLES_PER_DOT]]

    def _sample(self) -> Sample:
        ball, floor = self.run.simulation.ball, self.stage.box.bottom
        at, (vx, vy, _spin) = ball.position, ball.motion
        height = (floor - at.y) / PIXELS_PER_METRE
        energy = ball.energy(self.stage.gravity, floor)
        return Sample(self.run.simulation.time, at, height, math.hypot(vx, vy), *energy)
