"""How many costs fall in each of a few equal ranges, which is all that pupils learn of others'."""

from collections import Counter
from collections.abc import Collection
from itertools import count
from statistics import median_low
from typing import NamedTuple, Self

BARS = 8
FEWEST_COSTS = 3  # With fewer, a pupil could tell what a classmate spent.
_FARTHEST = 4  # Costs past this many times the median do not stretch the ranges.


class Histogram(NamedTuple):
    """The first range begins at `start`, and each is `step` wide, but the last has no end."""

    start: int
    step: int
    counts: tuple[int, ...]

    @classmethod
    def of(cls, costs: Collection[int]) -> Self | None:
        """Returns None if there are too few costs to hide whose each is."""
        if len(costs) < FEWEST_COSTS:
            return None
        lowest, highest = min(costs), min(max(costs), _FARTHEST * median_low(costs))
        steps = (round_step * 10**power for power in count() for round_step in (5, 10, 20, 25))
        step = next(each for each in steps if highest // each - lowest // each < BARS)
        ranges = cls(lowest // step * step, step, ())
        counted = Counter(map(ranges.bar_of, costs))
        return ranges._replace(counts=tuple(counted[bar] for bar in range(BARS)))

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Reads what `as_text` wrote, and raises ValueError for anything else."""
        start, step, *counts = numbers = [int(word) for word in text.split()]
        is_in_range = step > 0 and all(0 <= number < 2**63 for number in numbers)
        if not is_in_range or len(counts) != BARS or sum(counts) < FEWEST_COSTS:
            raise ValueError(text)
        return cls(start, step, tuple(counts))

    def as_text(self) -> str:
        return " ".join(map(str, (self.start, self.step, *self.counts)))

    def bar_of(self, cost: int) -> int:
        """Returns the place of the range that has that cost, or -1 if it is below them all."""
        return max(-1, min((cost - self.start) // self.step, BARS - 1))

    def start_of(self, bar: int) -> int:
        return self.start + bar * self.step
