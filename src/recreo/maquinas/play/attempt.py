"""One player's go at one stage: the machine, and the clock that runs while it is built."""

from recreo.maquinas.geometry import clamp
from recreo.maquinas.history import History
from recreo.maquinas.machine import Machine
from recreo.maquinas.play.score import Score
from recreo.maquinas.play.workshop import Workshop
from recreo.maquinas.serialization.model import Stage


class Attempt:
    """Practice has no clock and no score."""

    def __init__(
        self,
        stage: Stage,
        machine: Machine = (),
        build_seconds: float = 0,
        *,
        practice: bool = False,
    ) -> None:
        self.stage = stage
        self.workshop = Workshop(stage, machine)
        self.build_seconds = build_seconds
        self.practice = practice

    def spend(self, seconds: float) -> None:
        if not self.practice:
            self.build_seconds = clamp(self.build_seconds + seconds, 0, self.stage.maxtime)

    @property
    def time_is_up(self) -> bool:
        """The machine can no longer change, and gets one last run."""
        return not self.practice and 0 < self.stage.maxtime <= self.build_seconds

    def score(self, run_seconds: float) -> Score | None:
        """What a win after that long a run is worth."""
        if self.practice:
            return None
        return Score.of(self.stage, self.build_seconds, run_seconds, self.workshop.cost)

    def start_afresh(self) -> None:
        self.build_seconds = 0
        self.practice = False
        self.workshop.history = History(())
        self.workshop.select(frozenset())
