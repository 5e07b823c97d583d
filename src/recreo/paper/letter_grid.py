"""The grid of letters and placed words that crosswords and word searches share."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from recreo.core.text import fold
from recreo.questions.letters import capital
from recreo.questions.vocabulary import Word

Place = tuple[int, int]  # This is a row and a column.
ACROSS, DOWN = (0, 1), (1, 0)
EMPTY = "."
LONGEST = 20


def letters_of(word: Word) -> str:
    """Returns a word as written in a grid: in capitals, with no spaces or accents. Ñ is kept."""
    return _letters_in(word.text)


@lru_cache(256)
def _letters_in(text: str) -> str:
    return "".join(capital(sign) for sign in fold(text) if sign.isalnum())


def fits_a_grid(word: Word) -> bool:
    return 2 <= len(letters_of(word)) <= LONGEST


def run_of(start: Place, step: Place, length: int) -> Iterator[Place]:
    return ((start[0] + step[0] * offset, start[1] + step[1] * offset) for offset in range(length))


class Placed(NamedTuple):
    word: Word
    start: Place
    step: Place

    @property
    def squares(self) -> dict[Place, str]:
        letters = letters_of(self.word)
        return dict(zip(run_of(self.start, self.step, len(letters)), letters, strict=True))


class LetterGrid(NamedTuple):
    rows: list[str]
    placed: list[Placed]
    left_out: list[Word]

    def as_json(self) -> dict[str, object]:
        words = [
            {"word": word.text, "row": start[0], "column": start[1], "step": list(step)}
            for word, start, step in self.placed
        ]
        return {
            "grid": self.rows,
            "words": words,
            "left_out": [word.text for word in self.left_out],
        }


def distinct(words: Iterable[Word]) -> list[Word]:
    """Returns the words whose length suits a grid, without duplicates.

    Words that differ only in accents, such as papa and papá, are duplicates in a grid.
    """
    return list({letters_of(word): word for word in words if fits_a_grid(word)}.values())
