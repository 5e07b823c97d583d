"""The force on each linear piece, averaged over 50 ms.

Single readings vary twofold between like impacts; their average does not.
"""

from collections.abc import Sequence

import numpy as np

from recreo.maquinas.physics.engine import NEWTONS, STEPS_PER_SECOND, force_sizes
from recreo.maquinas.physics.parts import Part

STEPS_PER_READING = STEPS_PER_SECOND // 60
_READINGS = 3


class LoadMeter:
    """Call `sample` after every step, and `read` after every STEPS_PER_READING of them."""

    def __init__(self, parts: Sequence[Part]) -> None:
        self.parts = list(parts)
        self.loads = np.zeros(len(parts))
        self._samples: list[float] = []
        self._readings = np.zeros((_READINGS, len(parts)))
        self._turn = 0
        self.rewire()

    def rewire(self) -> None:
        """Needed after a part breaks, before the next sample: its links are gone."""
        self._links = [link for part in self.parts for link in part.gauges]
        counts = np.array([len(part.gauges) for part in self.parts], dtype=int)
        ends = np.cumsum(counts)
        # A part has one gauge or two. One with none reads the spare slot, which holds 0.
        self._first = np.where(counts, ends - counts, len(self._links))
        self._last = np.where(counts, ends - 1, len(self._links))
        self._sums = np.zeros(len(self._links) + 1)
        self._readings[:, counts == 0] = 0

    def sample(self) -> None:
        self._samples.extend(force_sizes(self._links))

    def read(self) -> None:
        """Updates `loads`, in newtons. A piece's load is that of its more loaded end."""
        samples = np.fromiter(self._samples, float, len(self._samples))
        self._samples.clear()
        samples.reshape(STEPS_PER_READING, len(self._links)).sum(axis=0, out=self._sums[:-1])
        self._turn = (self._turn + 1) % _READINGS
        np.maximum(self._sums[self._first], self._sums[self._last], out=self._readings[self._turn])
        self.loads = self._readings.sum(axis=0) * (NEWTONS / (_READINGS * STEPS_PER_READING))
