"""The wrong options of a multiple-choice question."""

from collections.abc import Sequence
from random import Random

from recreo.core.text import fold
from recreo.questions.judge import share_a_clue
from recreo.questions.vocabulary import Word

OPTIONS = 4


def options_for(word: Word, theme_words: Sequence[Word], random: Random) -> list[Word]:
    """Returns the word among others of its theme that look like it, in a random order."""
    clue = fold(word.clue)

    def unlikeness(other: Word) -> float:
        ending = word.text[-1] != other.text[-1]  # It would give away gender and number.
        length = abs(len(word.text) - len(other.text)) / 4
        return ending + length + abs(word.level - other.level) / 2 + random.uniform(0, 2)

    # A word with the same clue would be right too.
    others = [each for each in theme_words if each.key != word.key and not share_a_clue(word, each)]
    others.sort(key=lambda other: (fold(other.text) in clue, unlikeness(other)))
    options = [word, *others[: OPTIONS - 1]]
    return random.sample(options, len(options))
