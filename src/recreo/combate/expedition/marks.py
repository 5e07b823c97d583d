"""The stored summary of each finished fight, so that stars and reports need not solve it again."""

import json
from collections.abc import Iterable
from typing import NamedTuple


class Mark(NamedTuple):
    """The summary of one finished fight of an expedition: who won, and how well the pupil chose."""

    foe: str
    won: bool
    cost: int  # The percentage points of the chance of winning that the pupil's moves gave away.
    showed_skill: bool
    pick_cost: int  # The points lost by not carrying the best die and charm that they owned.

    @property
    def stars(self) -> tuple[bool, bool, bool]:
        """Whether the fight earned each star: for the win, the best die and charm, and skill."""
        return self.won, not self.pick_cost, self.showed_skill


def write_marks(marks: Iterable[Mark]) -> str:
    return json.dumps(list(marks))


def read_marks(text: str) -> list[Mark]:
    """Parses the JSON text that `write_marks` wrote.

    Raises ValueError or TypeError for any other text.
    """
    marks = [Mark(*fields) for fields in json.loads(text)]
    for mark in marks:
        if tuple(map(type, mark)) != (str, bool, int, bool, int):
            raise TypeError(mark)
        if not (0 <= mark.cost < 10**6 and 0 <= mark.pick_cost <= 100):
            raise ValueError(mark)
    return marks
