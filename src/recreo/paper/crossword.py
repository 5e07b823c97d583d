"""Lays words out as a crossword: all connected, and with no letters that touch by accident."""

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
    best = max(attempts, key=lambda layout: (len(layout.placed), -layout.area))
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
        # The squares that only one word uses, and the direction in which another could cross there.
        self._crossable: dict[Place, Place] = {}

    def add(self, placed: Placed) -> None:
        squares = placed.squares
        for square in squares:
            if square in self.letters:
                del self._crossable[square]
            else:
                self._crossable[square] = DOWN if placed.step == ACROSS else ACROSS
        self.placed.append(placed)
        self.letters |= squares
        self.corners = self._corners_with(min(squares), max(squares))

    @property
    def area(self) -> int:
        (top, left), (bottom, right) = self.corners
        return (bottom - top + 1) * (right - left + 1)

    def options(self, word: Word) -> Iterator[tuple[float, Placed]]:
        """Yields each position where the word can cross a placed word, with a score for it.

        More crossings and a smaller grid give a higher score.
        """
        letters, offsets = letters_of(word), dict[str, list[int]]()
        for offset, letter in enumerate(letters):
            offsets.setdefault(letter, []).append(offset)
        for square, step in self._crossable.items():
            for offset in offsets.get(self.letters[square], ()):
                start = (square[0] - step[0] * offset, square[1] - step[1] * offset)
                if crossings := self._crossings(letters, start, step):
                    last = len(letters) - 1
                    end = (start[0] + step[0] * last, start[1] + step[1] * last)
                    (top, left), (bottom, right) = self._corners_with(start, end)
                    height, width = bottom - top + 1, right - left + 1
                    if max(height, width) <= _LARGEST_SIDE:
                        yield 40 * crossings - height * width, Placed(word, start, step)

    def _crossings(self, letters: str, start: Place, step: Place) -> int:
        """Counts the words that the letters would cross if they were written from `start`.

        It returns 0 if they would clash with a placed letter, or touch one without crossing it.
        """
        (row, column), (down, right), taken = start, step, self.letters
        if (row - down, column - right) in taken:
            return 0
        count = 0
        for letter in letters:
            if there := taken.get((row, column)):
                if there != letter or self._crossable.get((row, column)) != step:
                    return 0
                count += 1
            elif (row - right, column - down) in taken or (row + right, column + down) in taken:
                return 0
            row, column = row + down, column + right
        return 0 if (row, column) in taken else count

    def _corners_with(self, start: Place, end: Place) -> tuple[Place, Place]:
        (top, left), (bottom, right) = self.corners
        return (min(top, start[0]), min(left, start[1])), (max(bottom, end[0]), max(right, end[1]))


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
