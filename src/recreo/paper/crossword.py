"""Lays words out as a crossword: all connected, and with no letters that touch by accident."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from recreo.paper.letter_grid import (
    ACROSS,
    DOWN,
    EMPTY,
    LetterGrid,
    Place,
    Placed,
    distinct,
    letters_of,
    run_of,
)
from recreo.questions.vocabulary import Word

_LARGEST_SIDE = 24  # Smaller squares would be hard to write in.
_ATTEMPTS = 40


def make_crossword(words: Sequence[Word], random: Random) -> LetterGrid:
    """Lays the words out as a crossword. Words that do not fit are listed in `left_out`.

    It tries many layouts, and keeps the smallest of those that place the most words.
    """
    usable = distinct(word for word in words if word.clue)
    attempts = (_attempt(usable, random) for _each in range(_ATTEMPTS))
    best = max(attempts, key=lambda layout: (len(layout.placed), -layout.area_with()))
    (top, left), (bottom, right) = best.corners
    rows = [
        "".join(best.letters.get((row, column), EMPTY) for column in range(left, right + 1))
        for row in range(top, bottom + 1)
    ]
    placed = [
        entry._replace(start=(entry.start[0] - top, entry.start[1] - left)) for entry in best.placed
    ]
    used = {entry.word for entry in placed}
    placed.sort(key=lambda entry: entry.start)
    return LetterGrid(rows, placed, [word for word in words if word not in used])


class _Layout:
    def __init__(self) -> None:
        self.placed: list[Placed] = []
        self.letters: dict[Place, str] = {}
        self.corners = ((0, 0), (0, 0))
        self._steps = defaultdict[Place, set[Place]](set)

    def add(self, placed: Placed) -> None:
        squares = placed.squares
        self.placed.append(placed)
        self.letters |= squares
        self.corners = self._corners_with(min(squares), max(squares))
        for square in squares:
            self._steps[square].add(placed.step)

    def area_with(self, *squares: Place) -> int:
        (top, left), (bottom, right) = self._corners_with(*squares)
        return (bottom - top + 1) * (right - left + 1)

    def options(self, word: Word) -> Iterator[tuple[float, Placed]]:
        """Yields each position where the word can cross a placed word, with a score for it.

        More crossings and a smaller grid give a higher score.
        """
        letters = letters_of(word)
        for (row, column), letter in self.letters.items():
            step = DOWN if ACROSS in self._steps[row, column] else ACROSS
            for offset in (place for place, own in enumerate(letters) if own == letter):
                start = (row - step[0] * offset, column - step[1] * offset)
                squares = list(run_of(start, step, len(letters)))
                if self._takes(letters, squares, step):
                    crossings = sum(square in self.letters for square in squares)
                    merit = 40 * crossings - self.area_with(start, squares[-1])
                    yield merit, Placed(word, start, step)

    def _takes(self, letters: str, squares: list[Place], step: Place) -> bool:
        (first_row, first_column), (last_row, last_column) = squares[0], squares[-1]
        down, right = step
        ends = ((first_row - down, first_column - right), (last_row + down, last_column + right))
        if any(end in self.letters for end in ends):
            return False
        for letter, (row, column) in zip(letters, squares, strict=True):
            beside = ((row - right, column - down), (row + right, column + down))
            if there := self.letters.get((row, column)):
                if there != letter or step in self._steps[row, column]:
                    return False
            elif beside[0] in self.letters or beside[1] in self.letters:
                return False
        (top, left), (bottom, right) = self._corners_with(squares[0], squares[-1])
        return max(bottom - top, right - left) < _LARGEST_SIDE

    def _corners_with(self, *squares: Place) -> tuple[Place, Place]:
        rows, columns = zip(*self.corners, *squares, strict=True)
        return (min(rows), min(columns)), (max(rows), max(columns))


def _attempt(words: Sequence[Word], random: Random) -> _Layout:
    """Builds one random crossword layout, placing the longer words roughly first.

    A word that does not fit is tried again after others have been placed.
    """
    layout = _Layout()
    waiting = sorted(words, key=lambda word: -len(word.text) + random.uniform(0, 6))
    if waiting:
        layout.add(Placed(waiting.pop(0), (0, 0), ACROSS))
    count = 0
    while count != len(layout.placed):
        count = len(layout.placed)
        for word in list(waiting):
            if options := list(layout.options(word)):
                layout.add(max(options, key=lambda option: option[0] + random.uniform(0, 15))[1])
                waiting.remove(word)
    return layout
