"""One player's go at one stage: the machine, and the clock that runs while it is built."""

from recreo.maquinas.geometry import clamp
from recreo.maquinas.machine import Machine
from recreo.maquinas.play.builder import MachineBuilder
from recreo.maquinas.play.score import Score
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.undo_history import UndoHistory


class Attempt:
    """A machine and its building time. Practice has no clock and no score."""

    def __init__(
        self,
        stage: Stage,
        machine: Machine = (),
        build_seconds: float = 0,
        *,
        practice: bool = False,
    ) -> None:
        self.stage = stage
        self.builder = MachineBuilder(stage, machine)
        self.build_seconds = build_seconds
        self.practice = practice

    def spend(self, seconds: float) -> None:
        if not self.practice:
            self.build_seconds = clamp(self.build_seconds + seconds, 0, self.stage.maxtime)

    @property
    def time_is_up(self) -> bool:
        """Returns whether the machine can no longer change, and gets one last run."""
        return not self.practice and 0 < self.stage.maxtime <= self.build_seconds

    def score(self, run_seconds: float) -> Score | None:
        """Returns what a win after that long a run is worth, or None in practice."""
        if self.practice:
            return None
        return Score.of(self.stage, self.build_seconds, run_seconds, self.builder.cost)

    def start_afresh(self) -> None:
        self.build_seconds = 0
        self.practice = False
        self.builder.history = UndoHistory(())
        self.builder.select(frozenset())
