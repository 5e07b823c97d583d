"""Computes the statistics of a round and of a whole game, such as the share of words guessed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor

from recreo.ahorcado.puzzle import Puzzle
from recreo.questions.vocabulary import Word


@dataclass(frozen=True)
class RoundStatistics:
    """How many words were guessed and missed in a round that had at least one."""

    guessed: int
    missed: int

    @classmethod
    def of(cls, played: Sequence[Puzzle]) -> "RoundStatistics":
        guessed = sum(puzzle.won for puzzle in played)
        return cls(guessed, len(played) - guessed)

    @property
    def share(self) -> Fraction:
        return Fraction(self.guessed, self.guessed + self.missed)

    @property
    def guessed_percent(self) -> float:
        """The percentage of words that were guessed, to one decimal, with halves rounded up."""
        return floor(self.share * 1000 + Fraction(1, 2)) / 10

    @property
    def missed_percent(self) -> float:
        """The percentage of words missed. With `guessed_percent` it adds up to exactly 100."""
        return round(100 - self.guessed_percent, 1)


@dataclass(frozen=True)
class TiedRounds:
    """The hangman rounds, numbered from 1, that tie for the best or worst share of words won."""

    numbers: tuple[int, ...]
    percent: float


@dataclass(frozen=True)
class WordSuccess:
    word: Word
    times_guessed: int
    right_letters: Fraction  # The share of right letters among those tried, over all its plays.


@dataclass(frozen=True)
class GameStatistics:
    rounds: tuple[RoundStatistics, ...]
    top_word: WordSuccess | None

    @classmethod
    def of(cls, played_by_round: Iterable[Sequence[Puzzle]]) -> "GameStatistics":
        rounds = [played for played in played_by_round if played]
        top_word = _top_word(puzzle for played in rounds for puzzle in played)
        return cls(tuple(map(RoundStatistics.of, rounds)), top_word)

    @property
    def best(self) -> TiedRounds:
        return self._tied_with(max(self.rounds, key=lambda round_: round_.share))

    @property
    def worst(self) -> TiedRounds:
        return self._tied_with(min(self.rounds, key=lambda round_: round_.share))

    def _tied_with(self, extreme: RoundStatistics) -> TiedRounds:
        numbers = (n for n, round_ in enumerate(self.rounds, 1) if round_.share == extreme.share)
        return TiedRounds(tuple(numbers), extreme.guessed_percent)


def _top_word(played: Iterable[Puzzle]) -> WordSuccess | None:
    by_word: defaultdict[str, list[Puzzle]] = defaultdict(list)
    for puzzle in played:
        by_word[puzzle.word.text.casefold()].append(puzzle)
    guessed = [
        WordSuccess(
            plays[0].word,
            sum(play.won for play in plays),
            _share_of_right_letters(plays),
        )
        for plays in by_word.values()
        if any(play.won for play in plays)
    ]
    # max keeps the first of equals, which is the earliest word.
    return max(guessed, key=lambda word: (word.times_guessed, word.right_letters), default=None)


def _share_of_right_letters(plays: Iterable[Puzzle]) -> Fraction:
    right, tried = zip(*(play.letter_counts for play in plays), strict=True)
    return Fraction(sum(right), sum(tried))
