"""The rules of one word."""

from enum import Enum, IntEnum, auto
from itertools import takewhile
from typing import NamedTuple

from recreo.questions.letters import Alphabet
from recreo.questions.vocabulary import Theme, Word


class Difficulty(IntEnum):
    """A level of difficulty, whose value is its number of attempts."""

    EASY = 10
    NORMAL = 8
    HARD = 6


class GuessResult(Enum):
    RIGHT = auto()
    WRONG = auto()
    REPEATED = auto()
    IGNORED = auto()


class VisibleState(NamedTuple):
    """All that the player can see of a word."""

    pattern: list[str | None]
    tried: list[str]


class Puzzle:
    """A word that is guessed letter by letter."""

    def __init__(
        self, word: Word, theme: Theme, alphabet: Alphabet, difficulty: Difficulty
    ) -> None:
        self.word = word
        self.theme = theme
        self.alphabet = alphabet
        self.total_attempts = int(difficulty)
        self.tried: list[str] = []
        self.hint_used = False
        self._keys = [alphabet.key_for(sign) for sign in word.text]

    def guess(self, typed: str) -> GuessResult:
        key = self.alphabet.key_for(typed)
        if key is None or self.over:
            return GuessResult.IGNORED
        if key in self.tried:
            return GuessResult.REPEATED
        self.tried.append(key)
        return GuessResult.RIGHT if key in self._keys else GuessResult.WRONG

    @property
    def guesses(self) -> str:
        """Returns what was tried, as it is stored."""
        return "".join(self.tried)

    @property
    def pattern(self) -> list[str | None]:
        """Returns the word's characters as they are spelt, with None for each hidden one."""
        return self._pattern_after(self.tried)

    def visible_states(self) -> list[VisibleState]:
        """Returns what the player saw before the first guess, and after each one."""
        prefixes = (self.tried[:count] for count in range(len(self.tried) + 1))
        return [VisibleState(self._pattern_after(tried), tried) for tried in prefixes]

    def _pattern_after(self, tried: list[str]) -> list[str | None]:
        pairs = zip(self.word.text, self._keys, strict=True)
        return [sign if key is None or key in tried else None for sign, key in pairs]

    @property
    def right(self) -> list[str]:
        return [key for key in self.tried if key in self._keys]

    @property
    def wrong(self) -> list[str]:
        return [key for key in self.tried if key not in self._keys]

    @property
    def letter_counts(self) -> tuple[int, int]:
        """Returns how many letters were right, and how many were tried."""
        return len(self.right), len(self.tried)

    @property
    def right_in_a_row(self) -> int:
        return len(list(takewhile(self.right.__contains__, reversed(self.tried))))

    @property
    def used_attempts(self) -> int:
        return len(self.wrong)

    @property
    def remaining_attempts(self) -> int:
        return self.total_attempts - self.used_attempts

    @property
    def won(self) -> bool:
        return None not in self.pattern

    @property
    def over(self) -> bool:
        return self.won or self.remaining_attempts == 0
