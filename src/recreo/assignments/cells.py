"""One pupil's work on an assignment, as a cell for each question or stage."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple


class Outcome(Enum):
    EMPTY = auto()
    BEGUN = auto()  # Its easier steps have been passed, with no miss.
    RIGHT = auto()
    SHAKY = auto()  # It is done, after a miss.
    WRONG = auto()


class State(Enum):
    NOT_STARTED = auto()
    WORKING = auto()
    STUCK = auto()
    DONE = auto()


class Cell(NamedTuple):
    outcome: Outcome = Outcome.EMPTY
    text: str = ""


class Work(NamedTuple):
    state: State
    cells: Sequence[Cell]
    finished: int  # This counts the cells that need nothing more in the present try.
    is_retry: bool = False  # The cells are of an earlier try at a test, whose mark stands.
    is_from_home: bool = False  # It came as a code, in whole or in part.

    @property
    def right(self) -> int:
        return sum(cell.outcome is Outcome.RIGHT for cell in self.cells)


def work_of(
    cells: Sequence[Cell], finished: int, *, is_stuck: bool = False, is_handed_in: bool = True
) -> Work:
    if finished == len(cells) and is_handed_in:
        state = State.DONE
    elif all(cell.outcome is Outcome.EMPTY for cell in cells):
        state = State.NOT_STARTED
    else:
        state = State.STUCK if is_stuck else State.WORKING
    return Work(state, cells, finished)
