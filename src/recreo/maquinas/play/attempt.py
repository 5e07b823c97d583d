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
        self.is_scored = True  # The campaign and the projects go by cost and load instead.

    def spend(self, seconds: float) -> None:
        if not self.practice:
            self.build_seconds = clamp(self.build_seconds + seconds, 0, self.stage.maxtime)

    @property
    def time_is_up(self) -> bool:
        """Returns whether the machine can no longer change, and gets one last run."""
        return not self.practice and 0 < self.stage.maxtime <= self.build_seconds

    def score(self, run_seconds: float) -> Score | None:
        """Returns what a win after that long a run is worth, or None where there is no score."""
        if self.practice or not self.is_scored:
            return None
        return Score.of(self.stage, self.build_seconds, run_seconds, self.builder.cost)

    def start_from(self, machine: Machine = ()) -> None:
        """Replaces the machine, and forgets its history. The clock does not go back."""
        self.builder.history = UndoHistory(machine)
        self.builder.select(frozenset())
