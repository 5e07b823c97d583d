"""Spaced review with FSRS. A player's state is worked out from their history, never stored."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from enum import Enum, auto
from random import Random
from typing import NamedTuple
from uuid import UUID

from fsrs import Card, Rating, Scheduler

from recreo.core.i18n import _
from recreo.questions.vocabulary import Theme, Word, key_of

REVIEW_ID = UUID(int=0)
_LEARNT_DAYS = 7
# With no fuzz the same history gives the same dates, and steps of minutes do not suit a class.
_SCHEDULER = Scheduler(enable_fuzzing=False, learning_steps=(), relearning_steps=())


class Play(NamedTuple):
    theme_id: UUID
    word: str
    won: bool
    misses: int
    attempts: int
    hint_used: bool
    played_at: datetime
    dictated: bool = False


class ReviewStatus(Enum):
    DUE = auto()
    LEARNING = auto()
    LEARNT = auto()


class ReviewState(NamedTuple):
    status: ReviewStatus
    was_missed: bool
    due: datetime


def _rating(play: Play) -> Rating:
    if not play.won:
        return Rating.Again
    if play.hint_used or play.misses * 2 > play.attempts:
        return Rating.Hard
    return Rating.Good if play.misses else Rating.Easy


def _status(card: Card, last_play: Play, now: datetime) -> ReviewStatus:
    if not last_play.won or card.due <= now:
        return ReviewStatus.DUE
    if (card.stability or 0) >= _LEARNT_DAYS:
        return ReviewStatus.LEARNT
    return ReviewStatus.LEARNING


class ReviewSchedule:
    """What one player knows at the moment `now`. `plays` come in order of time.

    Only a day's first play of a word schedules it, since a replay in the same lesson says little
    about memory. The last play still says whether the word stands as missed.
    """

    def __init__(self, plays: Iterable[Play], now: datetime) -> None:
        cards: dict[tuple[UUID, str], Card] = {}
        last_days: dict[tuple[UUID, str], date] = {}
        self._states: dict[tuple[UUID, str], ReviewState] = {}
        local_zone = now.astimezone().tzinfo
        for play in plays:
            key = (play.theme_id, key_of(play.word))
            card = cards.get(key) or Card(card_id=0, due=play.played_at)
            day = play.played_at.astimezone(local_zone).date()
            if day != last_days.get(key):
                card, _log = _SCHEDULER.review_card(card, _rating(play), play.played_at)
                cards[key], last_days[key] = card, day
            self._states[key] = ReviewState(_status(card, play, now), not play.won, card.due)

    def state_of(self, theme: Theme, word: Word) -> ReviewState | None:
        return self._states.get((theme.source_of(word).id, word.key))

    def played_words(self, themes: Iterable[Theme]) -> list[tuple[Theme, Word, ReviewState]]:
        """Returns the words that have been played, the soonest due first."""
        played = {theme_id for theme_id, _key in self._states}
        pairs = ((theme, word) for theme in themes if theme.id in played for word in theme.words)
        found = [
            (theme, word, state) for theme, word in pairs if (state := self.state_of(theme, word))
        ]
        return sorted(found, key=lambda each: each[2].due)

    def pick_words(self, theme: Theme, count: int, random: Random) -> list[Word]:
        """Picks missed words first, then those that are due, then new ones, and last the rest."""

        def urgency(word: Word) -> tuple[int, float]:
            state = self.state_of(theme, word)
            if state is None:
                return 2, 0
            if state.was_missed:
                return 0, state.due.timestamp()
            if state.status is ReviewStatus.DUE:
                return 1, state.due.timestamp()
            return 3, state.due.timestamp()

        shuffled = random.sample(theme.words, len(theme.words))
        return sorted(shuffled, key=urgency)[:count]

    def review_theme(self, themes: Sequence[Theme]) -> Theme | None:
        """Returns Repaso, which holds what is due in all the themes, or None if nothing is."""
        due = {
            word: theme
            for theme, word, state in self.played_words(themes)
            if state.status is ReviewStatus.DUE
        }
        if not due:
            return None
        return Theme(REVIEW_ID, _("Repaso"), tuple(due), picture="🔁", source_themes=due)
