"""What a session tells its subscribers.

An event's `puzzle` is the word in play, not a copy. Subscribers read it, and never change it.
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
    streak: int  # This many words in a row were guessed just before it.


@dataclass(frozen=True)
class LetterGuessed:
    puzzle: Puzzle
    result: GuessResult
    key: str  # It is empty if the guess was ignored.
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
    puzzle: Puzzle  # It has had a miss or help, and its round or its game is about to end.


@dataclass(frozen=True)
class RoundEnded:
    number: int  # The first round is 1, and earlier ones count only if a word was played.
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
