"""A histogram of machines' costs, which shows a pupil how they compare without naming anybody."""

from collections import Counter
from collections.abc import Collection
from itertools import count
from statistics import median_low
from typing import NamedTuple, Self

BARS = 8
FEWEST_COSTS = 3  # With fewer, a pupil could tell what a classmate spent.
_FARTHEST = 4  # Costs past this many times the median do not stretch the ranges.


class Histogram(NamedTuple):
    """The number of costs in each of BARS price ranges.

    The first range begins at `start`. Each is `step` wide, except the last, which has no end.
    """

    start: int
    step: int
    counts: tuple[int, ...]

    @classmethod
    def of(cls, costs: Collection[int]) -> Self | None:
        """Returns a histogram of these machine costs, counted into equal price ranges.

        It returns None if they are too few to keep their owners anonymous.
        """
        if len(costs) < FEWEST_COSTS:
            return None
        lowest, highest = min(costs), min(max(costs), _FARTHEST * median_low(costs))
        steps = (round_step * 10**power for power in count() for round_step in (5, 10, 20, 25))
        step = next(width for width in steps if highest // width - lowest // width < BARS)
        ranges = cls(lowest // step * step, step, ())
        counted = Counter(map(ranges.bar_of, costs))
        return ranges._replace(counts=tuple(counted[bar] for bar in range(BARS)))

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Parses the text that `as_text` writes, and raises ValueError for any other."""
        start, step, *counts = numbers = [int(word) for word in text.split()]
        is_in_range = step > 0 and all(0 <= number < 2**63 for number in numbers)
        if not is_in_range or len(counts) != BARS or sum(counts) < FEWEST_COSTS:
            raise ValueError(text)
        return cls(start, step, tuple(counts))

    def as_text(self) -> str:
        return " ".join(map(str, (self.start, self.step, *self.counts)))

    def bar_of(self, cost: int) -> int:
        """Returns the index of the range that holds the cost, or -1 if it is below them all."""
        return max(-1, min((cost - self.start) // self.step, BARS - 1))

    def start_of(self, bar: int) -> int:
        return self.start + bar * self.step
