"""A run that keeps every frame, so that it can be scrubbed, replayed and charted."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from recreo.maquinas.geometry import PIXELS_PER_METRE, Point
from recreo.maquinas.machine import Machine
from recreo.maquinas.physics.readings import JointForces, Load
from recreo.maquinas.play.frame import Frame, Incident, Moment, Mood
from recreo.maquinas.play.lookahead import Lookahead
from recreo.maquinas.play.run import Ending, Result, Run
from recreo.maquinas.serialization.model import Checkpoint, Stage

if TYPE_CHECKING:
    from recreo.maquinas.physics.snapshot import Snapshot

FRAME_SECONDS = 1 / 60
SECONDS_AFTER_WIN = 3
RECENT_SECONDS = 2
_SAMPLES_PER_DOT = 4
_PIECES_PER_SNAPSHOT = 400  # A larger machine's older frames are thinned, to bound the memory.
_FELT_IMPACT, _PAINFUL_IMPACT = 1.5, 4  # m/s
_THRILLING_SPEED, _SCARY_FALL = 3, 5  # m/s
_PAIN_SECONDS = 0.35

_time_of = attrgetter("time")


class Sample(NamedTuple):
    """The ball, in seconds, metres above the stage's bottom, m/s and joules."""

    time: float
    at: Point
    angle: float
    velocity: Point
    height: float
    kinetic: float
    potential: float
    rings_left: Sequence[Checkpoint]
    share_held: float

    @property
    def speed(self) -> float:
        return math.hypot(*self.velocity)


class Recording:
    """A run's frames. They go on for a while after a win, which changes nothing in the result."""

    def __init__(self, stage: Stage, machine: Machine, *, ends_if_hopeless: bool = True) -> None:
        self.stage = stage
        self.machine = machine
        self.run = Run(stage, machine, measure_all=True)
        self.pieces = self.run.pieces  # The stage's given ones follow the player's.
        self.result: Result | None = None
        self.samples: list[Sample] = []
        self.moments: list[Moment] = []
        self._snapshots: list[Snapshot] = []
        self._lookahead = Lookahead(stage, machine) if ends_if_hopeless else None
        self._final_peaks: dict[int, Load] = {}
        self._breaks_noted = 0
        self._keep_frame()

    @property
    def duration(self) -> float:
        return self.samples[-1].time

    @property
    def is_over(self) -> bool:
        if self.result is None:
            return False
        if not self.result.won or not self.stage.box.contains(self.samples[-1].at):
            return True  # Beyond the stage, the ground is only painted.
        return self.duration >= self.result.time + SECONDS_AFTER_WIN

    @property
    def peaks(self) -> dict[int, Load]:
        return self._final_peaks if self.result else self.run.simulation.peaks

    @property
    def broken(self) -> Sequence[int]:
        return self.result.broken if self.result else self.run.simulation.broken

    @property
    def first_break(self) -> Moment | None:
        return next((each for each in self.moments if each.incident is Incident.BREAK), None)

    def advance_to(self, seconds: float) -> None:
        simulation = self.run.simulation
        while not self.is_over and (due := len(self.samples) * FRAME_SECONDS) <= seconds + 1e-9:
            self.run.advance_to(due)
            if self.result is None:
                self._check_for_end()
            if self.result and self.result.won:
                while simulation.time < due - 1e-9:
                    simulation.step()
            self._keep_frame()
            self._note_moments(*self.samples[-2:])

    def _check_for_end(self) -> None:
        run, simulation = self.run, self.run.simulation
        time, ball = simulation.time, simulation.ball.position
        self.result = run.result
        if self.result is None and self._lookahead and self._lookahead.is_hopeless(time, ball):
            broken = tuple(sorted(simulation.broken))
            self.result = Result(Ending.HOPELESS, time, ball, broken, len(run.rings_left))
        if self.result:
            self._final_peaks = simulation.peaks
            if self.result.won:
                self.moments.append(Moment(Incident.WIN, time, ball))

    def _keep_frame(self) -> None:
        simulation, floor = self.run.simulation, self.stage.box.bottom
        ball = simulation.ball
        at, velocity = ball.position, Point(*ball.motion[:2])
        height, energy = (floor - at.y) / PIXELS_PER_METRE, ball.energy(self.stage.gravity, floor)
        self.samples.append(
            Sample(
                simulation.time,
                at,
                ball.angle,
                velocity,
                height,
                *energy,
                self.run.rings_left,
                self.run.share_held,
            )
        )
        snapshots = self._snapshots
        if snapshots and (len(snapshots) - 1) % (1 + len(self.pieces) // _PIECES_PER_SNAPSHOT):
            snapshots[-1] = snapshots[-2]
        snapshots.append(simulation.snapshot())

    def kick_between(self, before: Sample, now: Sample) -> Point:
        """Returns the change in the ball's velocity that gravity does not explain."""
        fall = Point(0, self.stage.gravity * (now.time - before.time))
        return now.velocity.minus(before.velocity).minus(fall)

    def _note_moments(self, before: Sample, now: Sample) -> None:
        kick = self.kick_between(before, now)
        if (speed := math.hypot(*kick)) >= _FELT_IMPACT and self.stage.elements.ball:
            contact = now.at.at_angle(kick.angle_to(Point(0, 0)), self.stage.elements.ball.radius)
            self.moments.append(Moment(Incident.IMPACT, now.time, contact, speed))
        if len(now.rings_left) < len(before.rings_left):
            passed = (ring for ring in before.rings_left if ring not in now.rings_left)
            self.moments += [Moment(Incident.RING, now.time, ring.center) for ring in passed]
        if broken := self.run.simulation.broken[self._breaks_noted :]:
            self._breaks_noted += len(broken)
            polylines = self._snapshots[-1].polylines()
            self.moments += [Moment(Incident.BREAK, now.time, polylines[i][0][-1]) for i in broken]

    def _place_of(self, seconds: float) -> int:
        return max(0, bisect_right(self.samples, seconds + 1e-9, key=_time_of) - 1)

    def sample_at(self, seconds: float) -> Sample:
        return self.samples[self._place_of(seconds)]

    def frame_at(self, seconds: float) -> Frame:
        sample, snapshot = self.sample_at(seconds), self._snapshots[self._place_of(seconds)]
        recent = self.moments_between(sample.time - RECENT_SECONDS, sample.time)
        is_last = self.is_over and sample is self.samples[-1]
        return Frame(
            sample.time,
            sample.at,
            sample.angle,
            sample.velocity,
            self._mood_at(sample, recent),
            snapshot.polylines(),
            snapshot.loads(),
            sample.rings_left,
            sample.share_held,
            () if is_last else recent,  # Dust and confetti would hang in the air.
        )

    def moments_between(self, start: float, end: float) -> list[Moment]:
        """Returns those after `start`, up to and including `end`."""
        first, last = (bisect_right(self.moments, time, key=_time_of) for time in (start, end))
        return self.moments[first:last]

    def loads_at(self, seconds: float) -> dict[int, Load]:
        return self._snapshots[self._place_of(seconds)].loads()

    def points_at(self, seconds: float) -> list[list[list[Point]]]:
        return self._snapshots[self._place_of(seconds)].polylines()

    def joint_forces_at(self, seconds: float) -> list[JointForces]:
        return self._snapshots[self._place_of(seconds)].joint_forces()

    def trail_until(self, seconds: float = math.inf, dots: int | None = None) -> list[Point]:
        """Returns where the ball was at equal times before that, up to the run's result."""
        last = self._place_of(min(seconds, self.result.time if self.result else math.inf))
        first = 0 if dots is None else max(0, last // _SAMPLES_PER_DOT - dots) * _SAMPLES_PER_DOT
        return [sample.at for sample in self.samples[first : last + 1 : _SAMPLES_PER_DOT]]

    def _mood_at(self, sample: Sample, recent: Sequence[Moment]) -> Mood:
        if self.result and sample.time >= self.result.time:
            return Mood.HAPPY if self.result.won else Mood.SAD
        if any(
            each.speed >= _PAINFUL_IMPACT and sample.time - each.time < _PAIN_SECONDS
            for each in recent
        ):
            return Mood.HURT
        if sample.velocity.y >= _SCARY_FALL:
            return Mood.SCARED
        return Mood.THRILLED if sample.speed >= _THRILLING_SPEED else Mood.CALM
