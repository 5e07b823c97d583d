"""The force on each linear piece, averaged over 50 ms.

An impact shows in the engine's readings only by chance, and then many times too large. So the
extreme readings are dropped, and the impacts that the adapter works out are added instead.
"""

from collections.abc import Sequence

import numpy as np

from recreo.maquinas.physics.engine import NEWTONS, STEPS_PER_SECOND, Impact, force_sizes
from recreo.maquinas.physics.parts import Part

STEPS_PER_READING = STEPS_PER_SECOND // 60
_READINGS = 3
_WINDOW = _READINGS * STEPS_PER_READING
_DROPPED = 2  # This many readings are dropped from each end of the sorted window.


class LoadMeter:
    """Call `sample` after every step, and `read` after every STEPS_PER_READING of them."""

    def __init__(self, parts: Sequence[Part]) -> None:
        self.parts = list(parts)
        self.loads = np.zeros(len(parts))
        self._samples: list[float] = []
        self._forces = np.zeros((_READINGS, STEPS_PER_READING, len(parts)))
        self._impulses = np.zeros((_READINGS, len(parts)))
        self._turn = 0
        self.refresh_constraints()

    def refresh_constraints(self) -> None:
        """Forgets a broken part's constraints. It must be called before the next sample."""
        self._constraints = [
            constraint for part in self.parts for constraint in part.load_constraints
        ]
        self._places = {
            constraint: place
            for place, part in enumerate(self.parts)
            for constraint in part.load_constraints
        }
        counts = np.array([len(part.load_constraints) for part in self.parts], dtype=int)
        ends = np.cumsum(counts)
        # A part has one constraint or two. One with none reads the spare column, which holds 0.
        self._first = np.where(counts, ends - counts, len(self._constraints))
        self._last = np.where(counts, ends - 1, len(self._constraints))
        self._table = np.zeros((STEPS_PER_READING, len(self._constraints) + 1))
        self._forces[..., counts == 0] = self._impulses[:, counts == 0] = 0

    def sample(self, impacts: list[Impact]) -> None:
        self._samples.extend(force_sizes(self._constraints))
        for constraint, impulse in impacts:
            if constraint in self._places:
                self._impulses[self._turn, self._places[constraint]] += impulse

    def read(self) -> None:
        """Updates `loads`, in newtons. A piece's load is that of its more loaded end."""
        table = self._table
        table[:, :-1] = np.fromiter(self._samples, float).reshape(
            STEPS_PER_READING, len(self._constraints)
        )
        self._samples.clear()
        np.maximum(table[:, self._first], table[:, self._last], out=self._forces[self._turn])
        steady = np.sort(self._forces.reshape(_WINDOW, -1), axis=0)[_DROPPED:-_DROPPED]
        impacts = self._impulses.sum(axis=0) * (STEPS_PER_SECOND / _WINDOW)
        self.loads = steady.sum(axis=0) * (NEWTONS / len(steady)) + impacts
        self._turn = (self._turn + 1) % _READINGS
        self._impulses[self._turn] = 0
