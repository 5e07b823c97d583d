"""Schedules spaced review of questions with the FSRS algorithm.

The schedule is computed from the pupil's past answers, and never stored. FSRS is given calendar
days, because it counts spans of 24 hours, and the minute at which a lesson starts must not decide
what has been learnt.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time
from enum import Enum, auto
from typing import NamedTuple
from uuid import UUID

from fsrs import Card, Rating, Scheduler

from recreo.exercises.answers import LAST_WAYS, PastAnswer, Way
from recreo.questions.question import Question
from recreo.questions.vocabulary import Theme

DAYS_TO_LEARN = 2
_OLD_LEARNT_DAYS = 7
# With no fuzz the same history gives the same dates, and steps of minutes do not suit a class.
_SCHEDULER = Scheduler(enable_fuzzing=False, learning_steps=(), relearning_steps=())


class Encounter(NamedTuple):
    """One time that a pupil met a question, in an exercise, a test or a game."""

    at: datetime
    theme_id: UUID
    question_id: str
    rating: Rating | None  # A pupil's computer does not know how a finished test went.
    is_recall: bool = False
    is_old: bool = False  # Recreo 0.1.0 took guessed words for learnt, and pupils keep those.
    is_easy: bool = False  # It was one of the easier steps of a practice.


class ReviewStatus(Enum):
    DUE = auto()
    LEARNING = auto()
    LEARNT = auto()


class ReviewState(NamedTuple):
    status: ReviewStatus
    was_missed: bool
    due: date


def encounter_of(answer: PastAnswer) -> Encounter:
    is_recall = answer.is_right and answer.way == Way.AS_WRITTEN
    rating = Rating.Good if is_recall else Rating.Hard if answer.is_right else Rating.Again
    about = answer.answered_at, answer.theme_id, answer.question_id
    return Encounter(*about, rating, is_recall, is_easy=answer.way not in LAST_WAYS)


def days_of_recall(encounters: Iterable[Encounter]) -> set[date]:
    """Returns the days on which a pupil answered a question from memory, as a test would ask it.

    `encounters` are the times that they met it, oldest first. A right answer after a wrong one on
    the same day does not count, since the pupil had been shown the solution. Wrong answers in a
    practice's easier exercises, such as choosing a meaning, are ignored.
    """
    recalled, missed = set(), set()
    for encounter in encounters:
        day = encounter.at.astimezone().date()
        if encounter.rating is Rating.Again and not encounter.is_easy:
            missed.add(day)
        elif encounter.is_recall and day not in missed:
            recalled.add(day)
    return recalled


@dataclass
class _Trace:
    card: Card | None = None
    last_day: date | None = None
    encounters: list[Encounter] = field(default_factory=list)
    was_missed: bool = False
    was_learnt_before: bool = False
    may_be_missed: bool = False

    def add(self, encounter: Encounter) -> None:
        """Records that the pupil met the question again, and updates its review schedule.

        Only the first encounter of each day moves the due date, since a repeat within one lesson
        says little about memory. One with no rating makes the question due, since it may be a miss.
        """
        self.may_be_missed = encounter.rating is None
        if encounter.rating is None:
            return
        day = encounter.at.astimezone().date()
        if self.card is None or day != self.last_day:
            moment = datetime.combine(day, time(), UTC)
            card = self.card or Card(card_id=0, due=moment)
            self.card, self.last_day = (
                _SCHEDULER.review_card(card, encounter.rating, moment)[0],
                day,
            )
        self.encounters.append(encounter)
        if encounter.is_old:
            self.was_learnt_before = (self.card.stability or 0) >= _OLD_LEARNT_DAYS
        self.was_missed = encounter.rating is Rating.Again
        self.was_learnt_before &= encounter.is_old or not self.was_missed

    def state_on(self, today: date) -> ReviewState:
        due = self.card.due.date() if self.card else today
        if self.may_be_missed:
            due = min(due, today)
        if self.was_missed or due <= today:
            status = ReviewStatus.DUE
        elif self.was_learnt_before or len(days_of_recall(self.encounters)) >= DAYS_TO_LEARN:
            status = ReviewStatus.LEARNT
        else:
            status = ReviewStatus.LEARNING
        return ReviewState(status, self.was_missed, due)


class Memory:
    """The review state of each question that a pupil has met: due, being learnt, or learnt."""

    def __init__(self, encounters: Iterable[Encounter], today: date) -> None:
        traces = defaultdict[tuple[UUID, str], _Trace](_Trace)
        for encounter in sorted(encounters, key=lambda encounter: encounter.at):
            traces[encounter.theme_id, encounter.question_id].add(encounter)
        self._states = {key: trace.state_on(today) for key, trace in traces.items()}
        self.theme_ids = {theme_id for theme_id, _id in self._states}

    def state_of(self, theme_id: UUID, question_id: str) -> ReviewState | None:
        return self._states.get((theme_id, question_id))

    def urgency_of(self, theme_id: UUID, question_id: str) -> tuple[int, date]:
        """Returns a sort key for how urgently the pupil should practise a question.

        Those answered wrongly come first, then those due for spaced review, new ones, and the rest.
        """
        if (state := self.state_of(theme_id, question_id)) is None:
            return 2, date.min
        return 0 if state.was_missed else 1 if state.status is ReviewStatus.DUE else 3, state.due

    def due_in(self, themes: Iterable[Theme]) -> list[tuple[Theme, Question]]:
        """Returns the themes' questions that are due for review, each with its theme, most urgent
        first.
        """
        due = [
            (theme, question)
            for theme in themes
            if theme.id in self.theme_ids
            for question in theme.questions
            if (state := self.state_of(theme.id, question.id)) and state.status is ReviewStatus.DUE
        ]
        return sorted(due, key=lambda pair: self.urgency_of(pair[0].id, pair[1].id))
