"""The stored summary of each finished duel of an expedition: who won, and how well the pupil chose.

Rating the choices is slow, so stars and reports read this instead of rating them again.
"""

import json
from collections.abc import Iterable
from typing import NamedTuple


class Mark(NamedTuple):
    """The stored summary of a finished dice duel: who won, and how good the pupil's choices were.

    It is kept for each duel of an expedition, a run of five.
    """

    foe: str
    won: bool
    cost: int  # The percentage points of the chance of winning that the pupil's moves gave away.
    showed_skill: bool
    pick_cost: int  # The points lost by not carrying the best die and charm that they owned.

    @property
    def stars(self) -> tuple[bool, bool, bool]:
        """Whether the fight earned each of its three stars.

        They are for winning, for taking the best die and charm that the pupil owned into the fight,
        and for choosing moves with skill.
        """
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
