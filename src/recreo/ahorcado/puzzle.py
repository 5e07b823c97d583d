"""The rules for guessing one word: its letters, attempts and hint, and risking the whole word."""

from enum import Enum, IntEnum, auto
from itertools import takewhile
from typing import NamedTuple

from recreo.core.text import tidy
from recreo.questions.clues import clue_for
from recreo.questions.letters import Alphabet, is_letter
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
    """What the player sees: the word's characters (None where hidden) and the letters tried."""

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
        self.risked = ""  # The whole word that the player risked, if any.
        self.hint_used = False
        # How many letters had been tried at each request for advice.
        self.advised_after: set[int] = set()
        # Nobody can deduce a foreign word from its letters alone.
        self.starts_with_clue = theme.language != "es"
        self._keys = [alphabet.key_for(sign) for sign in word.text]

    def guess(self, typed: str) -> GuessResult:
        key = self.alphabet.key_for(typed)
        if key is None or self.over:
            return GuessResult.IGNORED
        if key in self.tried:
            return GuessResult.REPEATED
        self.tried.append(key)
        return GuessResult.RIGHT if key in self._keys else GuessResult.WRONG

    def risk(self, typed: str) -> GuessResult:
        """Guesses the whole word at once, which either wins it or spends every attempt left.

        An answer that does not fit the tiles and the letters tried is taken for a typing slip, and
        ignored.
        """
        keys, own = self._keys_in(typed), self._keys_in(self.word.text)
        fits = len(keys) == len(own) and all(
            key == right or (key is not None and {key, right}.isdisjoint(self.tried))
            for key, right in zip(keys, own, strict=True)
        )
        if self.over or not fits:
            return GuessResult.IGNORED
        self.risked = "".join(filter(None, keys))
        return GuessResult.RIGHT if self.won else GuessResult.WRONG

    @property
    def opening_clue(self) -> str:
        """The clue that is shown for free from the start, or "" if this puzzle has none."""
        return self.word.clue if self.starts_with_clue else ""

    @property
    def hint(self) -> str:
        """The text that the player gets by asking for a hint, or "" if there is none.

        If the word's clue is already on show, the hint adds the word's translation to it.
        """
        word = self.word
        if not self.starts_with_clue:
            return word.clue
        adds_something = word.translation and word.translation != word.hint
        return clue_for(word.text, f"{word.hint} ({word.translation})") if adds_something else ""

    def _keys_in(self, text: str) -> list[str | None]:
        return [self.alphabet.key_for(sign) for sign in tidy(text) if is_letter(sign)]

    @property
    def was_risked_right(self) -> bool:
        return self.risked == "".join(filter(None, self._keys))

    @property
    def guesses(self) -> str:
        """The player's guesses, as text to store.

        It has the letters tried and, on a second line, any guess at the whole word.
        """
        return "".join(self.tried) + (self.risked and f"\n{self.risked}")

    @property
    def moves(self) -> list[bool]:
        """Whether each guess was right, in order. A guess at the whole word, if any, comes last."""
        right = self.right
        return [guess in right for guess in self.tried] + [self.won] * bool(self.risked)

    @property
    def pattern(self) -> list[str | None]:
        """Returns the word's characters as they are spelt, with None for each hidden one."""
        return list(self.word.text) if self.was_risked_right else self.visible_state.pattern

    @property
    def visible_state(self) -> VisibleState:
        """The letters tried so far, and the places of the word that they have uncovered.

        A guess at the whole word uncovers nothing here, even if it was right.
        """
        pairs = zip(self.word.text, self._keys, strict=True)
        pattern = [sign if key is None or key in self.tried else None for sign, key in pairs]
        return VisibleState(pattern, self.tried)

    @property
    def right(self) -> list[str]:
        return [key for key in self.tried if key in self._keys]

    @property
    def wrong(self) -> list[str]:
        return [key for key in self.tried if key not in self._keys]

    @property
    def letter_counts(self) -> tuple[int, int]:
        """How many guesses were right, and how many were made.

        Each letter tried is one guess, and so is a try at the whole word.
        """
        return sum(self.moves), len(self.moves)

    @property
    def right_in_a_row(self) -> int:
        return len(list(takewhile(self.right.__contains__, reversed(self.tried))))

    @property
    def used_attempts(self) -> int:
        return self.total_attempts if self.risked and not self.won else len(self.wrong)

    @property
    def remaining_attempts(self) -> int:
        return self.total_attempts - self.used_attempts

    @property
    def won(self) -> bool:
        return None not in self.pattern

    @property
    def over(self) -> bool:
        return self.won or self.remaining_attempts == 0
