"""What is kept of each finished fight, so that stars and reports need not solve it again."""

import json
from collections.abc import Iterable
from typing import NamedTuple


class Mark(NamedTuple):
    foe: str
    won: bool
    cost: int  # These are the points of chance that the choices in the duel gave away.
    showed_skill: bool
    pick_cost: int  # These are the points that the die and charm gave away, against the best owned.

    @property
    def stars(self) -> tuple[bool, bool, bool]:
        """Tells which it earned: for the win, for the best die and charm, and for skill."""
        return self.won, not self.pick_cost, self.showed_skill


def write_marks(marks: Iterable[Mark]) -> str:
    return json.dumps(list(marks))


def read_marks(text: str) -> list[Mark]:
    """Raises ValueError or TypeError for anything that `write_marks` would not write."""
    marks = [Mark(*each) for each in json.loads(text)]
    for mark in marks:
        if tuple(map(type, mark)) != (str, bool, int, bool, int):
            raise TypeError(mark)
        if not (0 <= mark.cost < 10**6 and 0 <= mark.pick_cost <= 100):
            raise ValueError(mark)
    return marks
