"""Generates word search puzzles.

No word runs backwards, since the puzzle is meant to teach spelling.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import islice, product
from random import Random
from string import ascii_uppercase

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
from recreo.questions.rude_words import rude_words
from recreo.questions.vocabulary import Word

_STEPS = (ACROSS, DOWN, (1, 1))
_LEAST_SIDE, _SHARE_IN_WORDS = 10, 0.6
_LAYOUTS, _REPAIRS, _PLACES_TRIED = 6, 40, 30


def make_word_search(words: Sequence[Word], random: Random) -> LetterGrid:
    """Builds a word search in which each word appears once, and no rude word appears in any
    direction.

    A word that is part of another, as SOL is of GIRASOL, would appear twice, so it is left out.
    """
    usable = sorted(distinct(words), key=lambda word: -len(letters_of(word)))
    for word in usable[::-1]:
        others = " ".join(letters_of(other) for other in usable if other is not word)
        if letters_of(word) in others + " " + others[::-1]:
            usable.remove(word)
    while True:
        for _each in range(_LAYOUTS):
            rows, placed, faults = _filled(usable, random)
            if not faults:
                used = {entry.word for entry in placed}
                return LetterGrid(rows, placed, [word for word in words if word not in used])
        usable.pop()  # The shortest word is the likeliest to be spelt by chance.


def _filled(words: Sequence[Word], random: Random) -> tuple[list[str], list[Placed], bool]:
    """Makes one attempt at a word search: places the words, and fills the rest with random letters.

    Returns the rows, the placed words, and whether a rude or repeated word may remain.
    """
    spelt = list(map(letters_of, words))
    needed = math.ceil(math.sqrt(sum(map(len, spelt)) / _SHARE_IN_WORDS))
    side = min(LONGEST, max(_LEAST_SIDE, needed, *map(len, spelt)))
    sought = sorted({each for word in (*spelt, *rude_words()) for each in (word, word[::-1])})
    fixed: dict[Place, str] = {}
    placed: list[Placed] = []
    for word in words:
        for found in islice(_places_for(word, fixed, side, random), _PLACES_TRIED):
            # Words that touch may spell another between them, which no filling could mend.
            if not _stray_runs(sought, fixed | found.squares, [*placed, found], side):
                placed.append(found)
                fixed |= found.squares
                break
    pool = "".join(spelt) or "A"
    letters = {place: random.choice(pool) for place in product(range(side), range(side))} | fixed
    for _each in range(_REPAIRS):
        loose = [sorted(run - fixed.keys()) for run in _stray_runs(sought, letters, placed, side)]
        if not (loose and all(loose)):
            break
        for squares in loose:
            letters[random.choice(squares)] = random.choice(pool + ascii_uppercase)
    rows = ["".join(letters[row, column] for column in range(side)) for row in range(side)]
    return rows, placed, bool(loose)


def _stray_runs(
    sought: Sequence[str], letters: dict[Place, str], placed: Sequence[Placed], side: int
) -> list[set[Place]]:
    """Returns the squares of each sought word that the grid spells by accident.

    A match that lies wholly inside a placed word does not count.
    """
    own = [set(entry.squares) for entry in placed]
    runs = _runs_that_spell(sought, letters, side)
    return [run for run in runs if not any(map(run.issubset, own))]


def _places_for(
    word: Word, letters: dict[Place, str], side: int, random: Random
) -> Iterator[Placed]:
    spelt, starts = letters_of(word), list(product(range(side), range(side)))
    last = len(spelt) - 1
    for step in random.sample(_STEPS, len(_STEPS)):
        for start in random.sample(starts, len(starts)):
            if max(start[0] + step[0] * last, start[1] + step[1] * last) >= side:
                continue
            squares = list(run_of(start, step, len(spelt)))
            pairs = zip(squares, spelt, strict=True)
            is_free = all(letters.get(square, letter) == letter for square, letter in pairs)
            if is_free and not all(map(letters.get, squares)):
                yield Placed(word, start, step)


def _runs_that_spell(
    words: Sequence[str], letters: dict[Place, str], side: int
) -> Iterator[set[Place]]:
    """Yields the squares of each occurrence of the words in a grid's rows, columns and diagonals.

    The rows are joined into one string, in which a column or a diagonal is every nth letter.
    """
    width = side + 1
    signs = [" "] * (side * width)
    for (row, column), letter in letters.items():
        signs[row * width + column] = letter
    joined = "".join(signs)
    for gap in (1, width - 1, width, width + 1):
        lines = [joined[start::gap] for start in range(gap)]
        present = list(filter(" ".join(lines).__contains__, words))
        for (start, line), word in product(enumerate(lines), present):
            found = -1
            while (found := line.find(word, found + 1)) >= 0:
                places = range(found, found + len(word))
                yield {divmod(start + gap * place, width) for place in places}
