"""Keeps the most promising machines that the solver has tried, to be changed and tried again.

It keeps the best one for each route that the ball has taken, so that the search stays varied.
"""

from collections import Counter
from random import Random

from recreo.maquinas.solver.trial import Trial

_NEAREST_CELL, _END_CELL = 30, 90  # pixels
_FRESH_STARTS = 0.15
_FROM_WINNER = 0.3
_PIXELS_PER_PIECE = 2  # A piece has to bring the ball this much nearer to be kept.
_PROVEN_RANKS = 5
_TIRING = 40  # After this many turns as a parent, a machine is chosen half as often.

Cell = tuple[float, ...]


class Archive:
    def __init__(self, empty: Trial) -> None:
        """Starts the solver's store of promising machines with the result of building nothing.

        `empty` is that result: the stage run with no machine.
        """
        self.winner = empty if empty.won else None
        self._empty = empty
        self._best: dict[Cell, Trial] = {_cell_of(empty): empty}
        self._turns = Counter[Cell]()

    @property
    def leader(self) -> Trial:
        """Returns the solver's cheapest winning machine, or else the one nearest to winning."""
        return self.winner or min(self._best.values(), key=_shortfall)

    def needs_proof(self, trial: Trial) -> bool:
        """Returns whether a machine did so well in a quick test that it deserves an exact one.

        In the solver's quick tests no piece can break, so a good result may be false.
        """
        if trial.is_exact or not self._wants(trial):
            return False
        ahead = sum(_shortfall(other) < _shortfall(trial) for other in self._best.values())
        return trial.won or ahead < _PROVEN_RANKS

    def _wants(self, trial: Trial) -> bool:
        if self.winner and trial.cost >= self.winner.cost:
            return False
        rival = self._best.get(_cell_of(trial))
        return trial.won or rival is None or _shortfall(trial) < _shortfall(rival)

    def offer(self, trial: Trial) -> None:
        """Keeps a machine that the solver has just run, if it improves on those kept so far.

        It must be the cheapest winner, or the best of those that sent the ball the same way.
        """
        if not self._wants(trial):
            return
        if trial.won:
            self.winner = trial
            self._best = {cell: kept for cell, kept in self._best.items() if kept.cost < trial.cost}
        else:
            self._best[_cell_of(trial)] = trial

    def choose_parent(self, random: Random) -> Trial:
        """Picks one of the machines tried so far, for the solver to change at random and run again.

        Machines that came nearer to winning are picked more often. Each becomes less likely the
        more it has been picked, so that the search leaves a dead end.
        """
        if self.winner and random.random() < _FROM_WINNER:
            return self.winner
        if random.random() < _FRESH_STARTS or not self._best:
            return self._empty
        cells = sorted(self._best, key=lambda cell: _shortfall(self._best[cell]))
        weights = [
            1 / (rank + 1) / (1 + self._turns[cell] / _TIRING) for rank, cell in enumerate(cells)
        ]
        (cell,) = random.choices(cells, weights)
        self._turns[cell] += 1
        return self._best[cell]


def _cell_of(trial: Trial) -> Cell:
    nearest, end = trial.path[trial.nearest], trial.path[-1]
    return *(value // _NEAREST_CELL for value in nearest), *(value // _END_CELL for value in end)


def _shortfall(trial: Trial) -> float:
    return trial.distance + _PIXELS_PER_PIECE * len(trial.machine)
