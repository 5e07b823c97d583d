"""Applies spaced review to Ahorcado: rates each played word, and picks the words to play next."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from random import Random
from typing import NamedTuple
from uuid import UUID

from fsrs import Rating

from recreo.core.i18n import _
from recreo.exercises.answers import LAST_WAYS
from recreo.exercises.review import Encounter, Memory, ReviewState, ReviewStatus
from recreo.questions.vocabulary import Theme, Word, borrowing, key_of

REVIEW_ID = UUID(int=0)


class Play(NamedTuple):
    """A player's result on one word on one occasion, in a game of hangman or in an exercise."""

    theme_id: UUID
    word: str
    won: bool
    misses: int
    attempts: int
    hint_used: bool
    played_at: datetime
    dictated: bool = False
    question_id: str = ""
    guesses: str = ""
    is_recall: bool = False  # The word was typed from its meaning. Guessing letters never counts.
    is_old: bool = False  # The play was stored by Recreo 0.1.0.
    way: str = ""  # How an exercise asked the word, or "" for a game of Ahorcado.

    @property
    def is_easy(self) -> bool:
        """Whether the word was asked in a warm-up exercise, such as picking its meaning.

        Such an exercise earns no sticker, star or sweet.
        """
        return bool(self.way) and self.way not in LAST_WAYS

    @property
    def day(self) -> date:
        return self.played_at.astimezone().date()

    @property
    def encounter(self) -> Encounter:
        id = self.question_id or key_of(self.word)
        return Encounter(
            self.played_at,
            self.theme_id,
            id,
            self._rating,
            self.is_recall,
            self.is_old,
            self.is_easy,
        )

    @property
    def _rating(self) -> Rating:
        if not self.won:
            return Rating.Again
        if self.hint_used or self.misses * 2 > self.attempts:
            return Rating.Hard
        return Rating.Good if self.misses or self.is_recall else Rating.Easy


class ReviewSchedule:
    """Says which words a player is due to review at the moment `now`, given their past plays."""

    def __init__(self, plays: Iterable[Play], now: datetime) -> None:
        self._memory = Memory((play.encounter for play in plays), now.astimezone().date())

    def state_of(self, theme: Theme, word: Word) -> ReviewState | None:
        return self._memory.state_of(theme.source_of(word).id, word.id)

    def played_words(self, themes: Iterable[Theme]) -> list[tuple[Theme, Word, ReviewState]]:
        """Returns the words that have been played, the soonest due first."""
        begun = (theme for theme in themes if theme.id in self._memory.theme_ids)
        pairs = ((theme, word) for theme in begun for word in theme.words)
        found = [
            (theme, word, state) for theme, word in pairs if (state := self.state_of(theme, word))
        ]
        return sorted(found, key=lambda entry: entry[2].due)

    def pick_words(self, theme: Theme, count: int, random: Random) -> list[Word]:
        """Returns the `count` words of a theme that the player most needs to practise.

        Missed words come first, then those that are due, then new ones, and last the rest.
        """
        shuffled = random.sample(theme.words, len(theme.words))
        shuffled.sort(key=lambda word: self._memory.urgency_of(theme.source_of(word).id, word.id))
        return shuffled[:count]

    def review_theme(self, themes: Sequence[Theme]) -> Theme | None:
        """Returns "Repaso", a theme made of all the words due for review, or None if none is."""
        due = {
            word: theme
            for theme, word, state in self.played_words(themes)
            if state.status is ReviewStatus.DUE
        }
        return borrowing(REVIEW_ID, _("Repaso"), "🔁", due) if due else None
