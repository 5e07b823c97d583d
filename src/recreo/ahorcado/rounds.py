"""A round: some words of one theme, played in turn."""

from dataclasses import dataclass
from random import Random
from uuid import uuid4

from recreo.ahorcado.letters import Alphabet
from recreo.ahorcado.puzzle import Difficulty, Puzzle
from recreo.ahorcado.vocabulary import Theme

MAX_WORDS = 999


@dataclass(frozen=True)
class RoundOptions:
    theme: Theme
    words: int = 5
    difficulty: Difficulty = Difficulty.NORMAL
    spelling: bool = False

    @property
    def length(self) -> int:
        """A round never repeats a word, so a small theme makes it shorter than was asked."""
        return min(self.words, len(self.theme.words))


class Round:
    def __init__(self, options: RoundOptions, random: Random) -> None:
        self.id = uuid4()
        self.options = options
        theme = options.theme
        texts = (word.text for word in theme.words)
        alphabet = Alphabet.of(texts, theme.language, spelling=options.spelling)
        self.puzzles = [
            Puzzle(word, alphabet, options.difficulty)
            for word in random.sample(theme.words, options.length)
        ]

    @property
    def played(self) -> list[Puzzle]:
        """A word that was left half done does not count."""
        return [puzzle for puzzle in self.puzzles if puzzle.over]

    @property
    def next_puzzle(self) -> Puzzle | None:
        return next((puzzle for puzzle in self.puzzles if not puzzle.over), None)
