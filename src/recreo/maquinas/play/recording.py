"""Simulates a machine and keeps every frame, so that it can be rewound, replayed and charted."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import islice
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from recreo.maquinas.geometry import Point
from recreo.maquinas.machine import Machine, with_given
from recreo.maquinas.physics.readings import JointForces, Load
from recreo.maquinas.play.frame import Frame, Incident, Moment, Mood
from recreo.maquinas.play.legality import require_legal
from recreo.maquinas.play.recorder import FRAME_SECONDS, Outcome, Sample, Take, takes_of
from recreo.maquinas.play.recorder_process import RecorderProcess
from recreo.maquinas.play.run import Result, require_playable
from recreo.maquinas.serialization.model import Stage

if TYPE_CHECKING:
    from recreo.maquinas.physics.snapshot import Snapshot

RECENT_SECONDS = 2
FEWEST_PIECES_AHEAD = 25  # A smaller machine is quicker to record than to send.
_SAMPLES_PER_DOT = 4
_PIECES_PER_SNAPSHOT = 400  # A larger machine's older frames are thinned, to bound the memory.
_FELT_IMPACT, _PAINFUL_IMPACT = 1.5, 4  # m/s
_THRILLING_SPEED, _SCARY_FALL = 3, 5  # m/s
_PAIN_SECONDS = 0.35

_time_of = attrgetter("time")


class Break(NamedTuple):
    piece: int
    time: float
    load: Load


class Recording:
    """A run's frames, as far as they have been recorded.

    With `may_lag`, a large machine is recorded by another process, and `advance_to` never waits:
    it goes only as far as that process has got. The frames are the same either way.
    """

    def __init__(
        self,
        stage: Stage,
        machine: Machine,
        *,
        ends_if_hopeless: bool = True,
        may_lag: bool = False,
    ) -> None:
        require_playable(stage)
        require_legal(machine, stage)
        self.stage = stage
        self.machine = machine
        self.pieces = with_given(machine, stage)  # The given pieces come after the player's.
        self.outcome: Outcome | None = None
        self.is_over = False
        self.samples: list[Sample] = []
        self.moments: list[Moment] = []
        self.breaks: list[Break] = []
        self._snapshots: list[Snapshot] = []
        self._own_takes = takes_of(stage, machine, ends_if_hopeless=ends_if_hopeless)
        self._takes: Iterator[Take | None] = self._own_takes
        self._keep(next(self._own_takes))
        if may_lag and len(self.pieces) >= FEWEST_PIECES_AHEAD:
            ahead = RecorderProcess.shared().takes_of(
                stage, machine, ends_if_hopeless=ends_if_hopeless
            )
            self._takes = self._from_either(ahead)

    def _from_either(self, ahead: Iterator[Take | None]) -> Iterator[Take | None]:
        """Yields a run's frames from a background process, and simulates the rest here if it stops.

        `ahead` has that process's frames, with None whenever the next one is not ready yet.
        """
        yield from (take for take in ahead if take is None or take.sample.time)
        yield from islice(self._own_takes, len(self.samples) - 1, None)

    @property
    def result(self) -> Result | None:
        return self.outcome.result if self.outcome else None

    @property
    def duration(self) -> float:
        return self.samples[-1].time

    @property
    def peaks(self) -> dict[int, Load]:
        """Returns the greatest forces that each piece has borne, by its index in the machine.

        It counts until the run was won or lost, or up to the latest frame if it is still going.
        """
        if self.outcome:
            return self.outcome.peaks
        peaks: dict[int, Load] = {}
        for snapshot in self._snapshots:
            for index, load in snapshot.loads().items():
                pairs = zip(peaks.get(index, load), load, strict=True)
                peaks[index] = Load(*(max(pair, key=abs) for pair in pairs))
        return peaks | {broken.piece: broken.load for broken in self.breaks}

    @property
    def peak_share(self) -> float | None:
        """Returns the highest load on any piece, as a share of the force that breaks it.

        It returns None if no piece can break.
        """
        limits = (
            (load, self.stage.breakforce_of(self.pieces[i].kind)) for i, load in self.peaks.items()
        )
        return max((load.total / limit for load, limit in limits if limit), default=None)

    @property
    def broken(self) -> Sequence[int]:
        return self.result.broken if self.result else [broken.piece for broken in self.breaks]

    @property
    def first_break(self) -> Moment | None:
        return next((moment for moment in self.moments if moment.incident is Incident.BREAK), None)

    def advance_to(self, seconds: float) -> None:
        while not self.is_over and len(self.samples) * FRAME_SECONDS <= seconds + 1e-9:
            if (take := next(self._takes)) is None:
                return
            self._keep(take)

    def _keep(self, take: Take) -> None:
        sample, snapshots = take.sample, self._snapshots
        if snapshots and (len(snapshots) - 1) % (1 + len(self.pieces) // _PIECES_PER_SNAPSHOT):
            snapshots[-1] = snapshots[-2]
        snapshots.append(take.snapshot)
        self.samples.append(sample)
        self.outcome, self.is_over = self.outcome or take.outcome, take.is_last
        if take.outcome and (result := take.outcome.result).won:
            self.moments.append(Moment(Incident.WIN, result.time, result.ball))
        if len(self.samples) > 1:
            self._note_moments(*self.samples[-2:])
        if take.breaks:
            polylines = take.snapshot.polylines()
            for index, load in take.breaks.items():
                self.breaks.append(Break(index, sample.time, load))
                self.moments.append(Moment(Incident.BREAK, sample.time, polylines[index][0][-1]))

    def kick_between(self, before: Sample, now: Sample) -> Point:
        """Returns how much the ball's velocity changed between two frames, apart from gravity.

        That is the effect of whatever hit, pushed or supported the ball.
        """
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
            snapshot,
            sample.rings_left,
            sample.share_held,
            sample.vehicle,
            () if is_last else recent,  # Dust and confetti would hang in the air.
        )

    def moments_between(self, start: float, end: float) -> list[Moment]:
        """Returns the impacts, breaks, rings and wins after time `start`, up to and at `end`."""
        first, last = (bisect_right(self.moments, time, key=_time_of) for time in (start, end))
        return self.moments[first:last]

    def loads_at(self, seconds: float) -> dict[int, Load]:
        return self._snapshots[self._place_of(seconds)].loads()

    def points_at(self, seconds: float) -> list[list[list[Point]]]:
        return self._snapshots[self._place_of(seconds)].polylines()

    def joint_forces_at(self, seconds: float) -> list[JointForces]:
        return self._snapshots[self._place_of(seconds)].joint_forces()

    def trail_until(self, seconds: float = math.inf, dots: int | None = None) -> list[Point]:
        """Returns the dots of the ball's trail: its positions at even intervals until `seconds`.

        The trail stops where the run was decided. `dots` keeps only about that many of the latest.
        """
        last = self._place_of(min(seconds, self.result.time if self.result else math.inf))
        first = 0 if dots is None else max(0, last // _SAMPLES_PER_DOT - dots) * _SAMPLES_PER_DOT
        return [sample.at for sample in self.samples[first : last + 1 : _SAMPLES_PER_DOT]]

    def _mood_at(self, sample: Sample, recent: Sequence[Moment]) -> Mood:
        if self.result and sample.time >= self.result.time:
            return Mood.HAPPY if self.result.won else Mood.SAD
        if any(
            moment.speed >= _PAINFUL_IMPACT and sample.time - moment.time < _PAIN_SECONDS
            for moment in recent
        ):
            return Mood.HURT
        if sample.velocity.y >= _SCARY_FALL:
            return Mood.SCARED
        return Mood.THRILLED if sample.speed >= _THRILLING_SPEED else Mood.CALM
