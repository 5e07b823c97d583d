"""A round of Ahorcado, which is a few words of one theme played in turn, and its options."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Self
from uuid import UUID, uuid4

from recreo.ahorcado.dictation import Dictation
from recreo.ahorcado.puzzle import Difficulty, Puzzle
from recreo.ahorcado.review import REVIEW_ID
from recreo.questions.letters import Alphabet
from recreo.questions.vocabulary import Theme, Word

MAX_ROUND_WORDS = 999


@dataclass(frozen=True)
class RoundOptions:
    theme: Theme
    words: int = 5
    difficulty: Difficulty = Difficulty.NORMAL
    spelling: bool = False
    dictation: bool = False
    is_free: bool = False  # A free round takes its words from the whole theme, not from its path.

    @property
    def length(self) -> int:
        """How many words the round will have.

        It is fewer than `words` if the theme is small, since a round never repeats a word.
        """
        return min(self.words, len(self.theme.words))


@dataclass(frozen=True)
class Round:
    title: str
    puzzles: list[Puzzle]
    id: UUID = field(default_factory=uuid4)

    @classmethod
    def of(cls, options: RoundOptions, words: Iterable[Word]) -> Self:
        alphabets: dict[UUID, Alphabet] = {}
        puzzles: list[Puzzle] = []
        for word in words:
            source = options.theme.source_of(word)
            if source.id not in alphabets:
                texts = (neighbour.text for neighbour in source.words)
                alphabets[source.id] = Alphabet.of(
                    texts, source.language, spelling=options.spelling
                )
            if options.dictation:
                puzzles.append(Dictation(word, source, alphabets[source.id]))
            else:
                puzzles.append(Puzzle(word, source, alphabets[source.id], options.difficulty))
            puzzles[-1].starts_with_clue |= options.theme.id == REVIEW_ID
        return cls(options.theme.name, puzzles)

    @property
    def played(self) -> list[Puzzle]:
        """The puzzles that have been won or lost, without any that was left half done."""
        return [puzzle for puzzle in self.puzzles if puzzle.over]

    @property
    def next_puzzle(self) -> Puzzle | None:
        return next((puzzle for puzzle in self.puzzles if not puzzle.over), None)

    @property
    def failing_puzzle(self) -> Puzzle | None:
        """The word being guessed, if it is unfinished and has had a miss or help, or else None.

        Quitting in the middle of such a word is recorded as abandoning it.
        """
        puzzle = self.next_puzzle
        return puzzle if puzzle and (puzzle.used_attempts or puzzle.hint_used) else None


def streaks(played: Iterable[Puzzle]) -> list[int]:
    """Returns, for each puzzle, the length of the run of wins that ends with it. A loss gives 0."""
    counts = accumulate(played, lambda count, puzzle: count + 1 if puzzle.won else 0, initial=0)
    return list(counts)[1:]
