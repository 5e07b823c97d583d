"""Hides words in a square of letters. None runs backwards, since it is there to teach spelling."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from recreo.paper.letter_grid import (
    ACROSS,
    DOWN,
    LONGEST,
    LetterGrid,
    Place,
    Placed,
    distinct,
    letters_of,
    run_of,
)
from recreo.questions.vocabulary import Word

_STEPS = (ACROSS, DOWN, (1, 1))
_LEAST_SIDE, _SHARE_IN_WORDS, _FILLINGS = 10, 0.6, 50
# Random letters spell these sooner or later, and a class finds them first.
_RUDE = ("PUTA", "PUTO", "CULO", "CACA", "PEDO", "PENE", "TETA", "PIJA", "COÑO", "FUCK", "SHIT")


def make_word_search(words: Sequence[Word], random: Random) -> LetterGrid:
    usable = sorted(distinct(words), key=lambda word: -len(letters_of(word)))
    spelt = list(map(letters_of, usable))
    needed = math.ceil(math.sqrt(sum(map(len, spelt)) / _SHARE_IN_WORDS))
    side = min(LONGEST, max(_LEAST_SIDE, needed, *map(len, spelt)))
    letters: dict[Place, str] = {}
    placed = []
    for word in usable:
        if found := next(_places_for(word, letters, side, random), None):
            placed.append(found)
            letters |= found.squares
    pool = "".join(spelt) or "A"
    fillings = (
        [
            "".join(letters.get((row, column)) or random.choice(pool) for column in range(side))
            for row in range(side)
        ]
        for _each in range(_FILLINGS)
    )
    # The best filling has no word twice, and no rude one.
    rows = min(fillings, key=lambda rows: _count_in(rows, [*spelt, *_RUDE]))
    used = {each.word for each in placed}
    return LetterGrid(rows, placed, [word for word in words if word not in used])


def _places_for(
    word: Word, letters: dict[Place, str], side: int, random: Random
) -> Iterator[Placed]:
    spelt, starts = letters_of(word), list(product(range(side), range(side)))
    for step in random.sample(_STEPS, len(_STEPS)):
        for start in random.sample(starts, len(starts)):
            squares = list(run_of(start, step, len(spelt)))
            pairs = zip(squares, spelt, strict=True)
            is_free = all(letters.get(square, letter) == letter for square, letter in pairs)
            if is_free and max(squares[-1]) < side and not all(map(letters.get, squares)):
                yield Placed(word, start, step)


def _count_in(rows: list[str], words: Sequence[str]) -> int:
    """Reads the rows as one text, in which a column or a diagonal is every nth letter."""
    joined, width = " ".join(rows), len(rows) + 1
    lines = " ".join(joined[start::gap] for gap in (1, width, width + 1) for start in range(gap))
    return sum(map(lines.count, words))
