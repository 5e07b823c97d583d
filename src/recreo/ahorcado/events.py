"""The events that an Ahorcado `Session` sends to its subscribers as the game goes on.

An event's `puzzle` is the live object, not a copy. Subscribers read it, and never change it.
"""

from dataclasses import dataclass

from recreo.ahorcado.puzzle import GuessResult, Puzzle
from recreo.ahorcado.statistics import GameStatistics


@dataclass(frozen=True)
class RoundStarted:
    title: str


@dataclass(frozen=True)
class WordStarted:
    puzzle: Puzzle
    round_title: str
    number: int  # The first word of a round is 1.
    total: int
    streak: int  # How many words in a row were guessed just before this one.


@dataclass(frozen=True)
class LetterGuessed:
    puzzle: Puzzle
    result: GuessResult
    key: str  # The keyboard's key for what was typed, or "" if it has none.
    typed: str


@dataclass(frozen=True)
class WordRisked:
    puzzle: Puzzle
    result: GuessResult  # A word that does not fit the tiles is ignored.


@dataclass(frozen=True)
class HintShown:
    hint: str


@dataclass(frozen=True)
class AdviceGiven:
    advice: str


@dataclass(frozen=True)
class WordFinished:
    puzzle: Puzzle
    praise: str
    has_next_word: bool
    streak: int


@dataclass(frozen=True)
class WordAbandoned:
    """The event sent when a player quits in the middle of a word, after a miss or help on it.

    It comes just before the round or the game ends, so that the word can be stored as abandoned.
    """

    puzzle: Puzzle


@dataclass(frozen=True)
class RoundEnded:
    number: int  # Counted from 1. Earlier rounds count only if a word was finished in them.
    played: tuple[Puzzle, ...]


@dataclass(frozen=True)
class GameEnded:
    statistics: GameStatistics


Event = (
    RoundStarted
    | WordStarted
    | LetterGuessed
    | WordRisked
    | HintShown
    | AdviceGiven
    | WordFinished
    | WordAbandoned
    | RoundEnded
    | GameEnded
)
