"""Runs a machine and yields its state 60 times a simulated second, for a recording to keep."""

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from recreo.maquinas.geometry import PIXELS_PER_METRE, Point
from recreo.maquinas.machine import Machine
from recreo.maquinas.physics.readings import Load
from recreo.maquinas.play.frame import Pose
from recreo.maquinas.play.lookahead import Lookahead
from recreo.maquinas.play.run import Ending, Result, Run
from recreo.maquinas.serialization.model import Checkpoint, Stage

if TYPE_CHECKING:
    from recreo.maquinas.physics.snapshot import Snapshot

FRAME_SECONDS = 1 / 60
SECONDS_AFTER_WIN = 3


class Sample(NamedTuple):
    """The state of the ball, or of the vehicle that it rides in, in one frame of a run.

    `at` is in pixels, `height` in metres above the stage's bottom, `velocity` in m/s, and the two
    energies in joules.
    """

    time: float
    at: Point
    angle: float
    velocity: Point
    height: float
    kinetic: float
    potential: float
    rings_left: Sequence[Checkpoint]
    share_held: float
    vehicle: Sequence[Pose] = ()  # These are the hulls of its cars, and then their wheels.

    @property
    def speed(self) -> float:
        return math.hypot(*self.velocity)


class Outcome(NamedTuple):
    result: Result
    peaks: dict[int, Load]
    hardest_blow: float


class Take(NamedTuple):
    """One recorded frame of a simulation: the ball, the pieces, any new breaks and any outcome."""

    sample: Sample
    snapshot: "Snapshot"
    breaks: dict[int, Load]  # These pieces broke since the last frame, under those loads.
    outcome: Outcome | None  # Only the frame in which the run is decided has it.
    is_last: bool


def takes_of(stage: Stage, machine: Machine, *, ends_if_hopeless: bool) -> Iterator[Take]:
    """Runs the machine and yields each frame in turn.

    After a win the frames go on for a few seconds, which cannot change the result. With
    `ends_if_hopeless`, they stop early once the run is sure to be lost.
    """
    run = Run(stage, machine, measure_all=True)
    simulation, lookahead = run.simulation, Lookahead(stage, machine) if ends_if_hopeless else None
    result: Result | None = None
    frames = breaks_told = 0
    while True:
        outcome, due = None, frames * FRAME_SECONDS
        if result is None and frames:
            run.advance_to(due)
            if result := run.result or _hopeless_result(run, lookahead):
                outcome = Outcome(result, simulation.peaks, run.hardest_blow)
        while result and result.won and simulation.time < due - 1e-9:
            simulation.step()
        sample, new_breaks = _sample_of(run, stage), simulation.broken[breaks_told:]
        breaks = {index: simulation.breaking_loads[index] for index in new_breaks}
        is_last = result is not None and _is_over(result, sample, stage)
        yield Take(sample, simulation.snapshot(), breaks, outcome, is_last)
        if is_last:
            return
        frames, breaks_told = frames + 1, len(simulation.broken)


def _hopeless_result(run: Run, lookahead: Lookahead | None) -> Result | None:
    time, ball = run.simulation.time, run.simulation.ball.position
    if lookahead is None or not lookahead.is_hopeless(time, ball):
        return None
    broken = tuple(sorted(run.simulation.broken))
    return Result(Ending.HOPELESS, time, ball, broken, len(run.rings_left))


def _is_over(result: Result, sample: Sample, stage: Stage) -> bool:
    if not result.won or not stage.box.contains(sample.at):
        return True  # Beyond the stage, the ground is only painted.
    return sample.time >= result.time + SECONDS_AFTER_WIN


def _sample_of(run: Run, stage: Stage) -> Sample:
    simulation, floor = run.simulation, stage.box.bottom
    ball, vehicle = simulation.ball, simulation.vehicle_bodies
    at = ball.position
    # A vehicle's energy is that of all its parts.
    energies = [body.energy(stage.gravity, floor) for body in (ball, *vehicle)]
    kinetic, potential = map(sum, zip(*energies, strict=True))
    return Sample(
        simulation.time,
        at,
        ball.angle,
        Point(*ball.motion[:2]),
        (floor - at.y) / PIXELS_PER_METRE,
        kinetic,
        potential,
        run.rings_left,
        run.share_held,
        [Pose(body.position, body.angle) for body in vehicle],
    )
