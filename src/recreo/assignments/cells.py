"""One pupil's progress in an assignment, as a row with a cell for each question or stage."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple


class Outcome(Enum):
    """How a pupil has done on one question or stage, which decides the colour of its cell."""

    EMPTY = auto()
    BEGUN = auto()  # The pupil has passed a question's easier exercises, with no miss.
    RIGHT = auto()
    SHAKY = auto()  # Done after a miss. Also a stage being built, or an answer with no verdict.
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
    """One pupil's progress in one assignment: their row in the teacher's grid."""

    state: State
    cells: Sequence[Cell]
    finished: int  # How many questions or stages the pupil has finished in the present try.
    is_retry: bool = False  # The pupil is on another try at a test, and the cells show the best.
    is_from_home: bool = False  # Some or all of the answers came in a code sent from home.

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
