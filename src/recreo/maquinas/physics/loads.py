"""The force on each linear piece, averaged over 50 ms.

A blow shows in the engine's readings only by chance, and then many times too large. So the
extreme readings are dropped, and the blows that the adapter works out are added instead.
"""

from collections.abc import Sequence

import numpy as np

from recreo.maquinas.physics.engine import NEWTONS, STEPS_PER_SECOND, Shock, force_sizes
from recreo.maquinas.physics.parts import Part

STEPS_PER_READING = STEPS_PER_SECOND // 60
_READINGS = 3
_WINDOW = _READINGS * STEPS_PER_READING
_DROPPED = 2  # from each end of the sorted window


class LoadMeter:
    """Call `sample` after every step, and `read` after every STEPS_PER_READING of them."""

    def __init__(self, parts: Sequence[Part]) -> None:
        self.parts = list(parts)
        self.loads = np.zeros(len(parts))
        self._samples: list[float] = []
        self._forces = np.zeros((_READINGS, STEPS_PER_READING, len(parts)))
        self._impulses = np.zeros((_READINGS, len(parts)))
        self._turn = 0
        self.rewire()

    def rewire(self) -> None:
        """Needed after a part breaks, before the next sample: its links are gone."""
        self._links = [link for part in self.parts for link in part.gauges]
        self._places = {
            link: place for place, part in enumerate(self.parts) for link in part.gauges
        }
        counts = np.array([len(part.gauges) for part in self.parts], dtype=int)
        ends = np.cumsum(counts)
        # A part has one gauge or two. One with none reads the spare column, which holds 0.
        self._first = np.where(counts, ends - counts, len(self._links))
        self._last = np.where(counts, ends - 1, len(self._links))
        self._table = np.zeros((STEPS_PER_READING, len(self._links) + 1))
        self._forces[..., counts == 0] = self._impulses[:, counts == 0] = 0

    def sample(self, shocks: list[Shock]) -> None:
        self._samples.extend(force_sizes(self._links))
        for link, impulse in shocks:
            if link in self._places:
                self._impulses[self._turn, self._places[link]] += impulse

    def read(self) -> None:
        """Updates `loads`, in newtons. A piece's load is that of its more loaded end."""
        table = self._table
        table[:, :-1] = np.fromiter(self._samples, float).reshape(
            STEPS_PER_READING, len(self._links)
        )
        self._samples.clear()
        np.maximum(table[:, self._first], table[:, self._last], out=self._forces[self._turn])
        steady = np.sort(self._forces.reshape(_WINDOW, -1), axis=0)[_DROPPED:-_DROPPED]
        blows = self._impulses.sum(axis=0) * (STEPS_PER_SECOND / _WINDOW)
        self.loads = steady.sum(axis=0) * (NEWTONS / len(steady)) + blows
        self._turn = (self._turn + 1) % _READINGS
        self._impulses[self._turn] = 0
