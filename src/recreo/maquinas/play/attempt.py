"""Holds the machine that a player is building on a stage, and times how long the building takes."""

from recreo.maquinas.geometry import clamp
from recreo.maquinas.machine import Machine
from recreo.maquinas.play.builder import MachineBuilder
from recreo.maquinas.play.score import Score
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.undo_history import UndoHistory


class Attempt:
    """The machine that a player is building on a stage, and the time spent building it.

    In `practice`, which follows the time limit, the clock stops and wins have no score.
    """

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
        """Returns whether the building time has run out, which leaves the machine one last run."""
        return not self.practice and 0 < self.stage.maxtime <= self.build_seconds

    def score(self, run_seconds: float) -> Score | None:
        """Returns the score for a win in `run_seconds`, or None if this attempt is not scored."""
        if self.practice or not self.is_scored:
            return None
        return Score.of(self.stage, self.build_seconds, run_seconds, self.builder.cost)

    def start_from(self, machine: Machine = ()) -> None:
        """Replaces the machine and clears the undo history. The time spent still counts."""
        self.builder.history = UndoHistory(machine)
        self.builder.select(frozenset())
