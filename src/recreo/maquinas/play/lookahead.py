"""Simulates a machine ahead of what is on screen, to learn early that it is going to lose.

The run can then end once the ball is going nowhere, so that nobody has to watch it out.
"""

from bisect import bisect_right

from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.machine import Machine, with_given
from recreo.maquinas.play.run import Run
from recreo.maquinas.serialization.model import Stage

_CELL = 30  # pixels
_LOOK_AFTER = 1  # Looking ahead starts after this many seconds with the ball in no new cell.
# A lost run ends when, in the seconds behind and ahead, the ball finds fewer new cells than this.
_BEHIND, _AHEAD, _FEWEST_CELLS = 3.5, 6, 7
_MOST_PIECES = 60  # With more, a second run would slow the picture and never get ahead.
_STRIDE_SECONDS = 0.05
_STRIDES_PER_FRAME = 10


class VisitedCells:
    """Records when the ball first entered each square of a grid over the stage."""

    def __init__(self, box: Box) -> None:
        self._box = box
        self._visited: set[tuple[float, ...]] = set()
        self._times: list[float] = []

    @property
    def last_new_time(self) -> float:
        return self._times[-1] if self._times else 0

    def new_between(self, start: float, end: float) -> int:
        return bisect_right(self._times, end) - bisect_right(self._times, start)

    def note(self, time: float, ball: Point) -> None:
        cell = tuple(value // _CELL for value in self._box.nearest(ball))
        if cell not in self._visited:
            self._visited.add(cell)
            self._times.append(time)


class Lookahead:
    """Runs a machine a second time, ahead of the run on screen, to learn how that will end.

    Runs repeat exactly, so the forecast is certain.
    """

    def __init__(self, stage: Stage, machine: Machine) -> None:
        self._stage, self._machine = stage, machine
        self._seen, self._foreseen = VisitedCells(stage.box), VisitedCells(stage.box)
        self._ahead: Run | None = None
        count = len(with_given(machine, stage))
        self._strides = _STRIDES_PER_FRAME // (1 + count // 15) if count <= _MOST_PIECES else 0
        if stage.vehicle:  # It moves slowly, and its run has its own ways of ending early.
            self._strides = 0

    def is_hopeless(self, time: float, ball: Point) -> bool:
        """Returns whether the run is sure to be lost and has nothing more to show.

        Call it for every frame in order, with the frame's time and the ball's position.
        """
        self._seen.note(time, ball)
        if time - self._seen.last_new_time < _LOOK_AFTER or not self._strides:
            return False
        ahead = self._ahead = self._ahead or Run(self._stage, self._machine)
        for _stride in range(self._strides):
            ahead.advance_to(ahead.simulation.time + _STRIDE_SECONDS)
            self._foreseen.note(ahead.simulation.time, ahead.simulation.ball.position)
        is_lost = ahead.result is not None and not ahead.result.won
        news = self._foreseen.new_between(time - _BEHIND, time + _AHEAD)
        return is_lost and time >= _BEHIND and news < _FEWEST_CELLS
