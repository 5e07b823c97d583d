"""The rules of a practice or review session, with no user interface.

Each question is asked in several steps, from easy to hard, and moves to the next step when the
pupil gets it right. A few questions are in play at a time, and a missed one comes back after some
others.
"""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from random import Random
from typing import NamedTuple
from uuid import UUID

from recreo.core.database import Database
from recreo.exercises import ways
from recreo.exercises.answers import LAST_WAYS, TYPED_ANSWERS, PastAnswer, Way, answer_row
from recreo.pupils.identity import Player
from recreo.questions.asking import Asking, shuffled_asking
from recreo.questions.flaws import flaw_of
from recreo.questions.judge import Verdict, verdict_on
from recreo.questions.question import Question
from recreo.questions.vocabulary import Theme

# With this `work_id` no answer is stored. It is for a test's mistakes, which would tell its mark.
UNRECORDED = UUID(int=0)
_AFTER_A_HIT, _AFTER_A_MISS = 4, 2  # This many other questions come first.
_FIRST_WAYS = (Way.CHOOSE_MEANING, Way.MATCH, Way.CHOOSE_ANSWER)
_LEAST_PAIRS = 3


@dataclass(eq=False)
class Item:
    """A question in a practice session, with its remaining steps: the exercises on it, from easy to
    hard, that the pupil has yet to get right.
    """

    theme: Theme
    question: Question
    place: int = 0  # This is its place in the assignment.
    passed: Collection[str] = ()  # The pupil got it right in these ways, in an earlier sitting.
    steps: dict[Way, Question] = field(default_factory=dict)  # These are still to be passed.
    misses: int = 0


class Exercise(NamedTuple):
    way: Way
    items: Sequence[Item]  # Only a match has more than one.
    question: Question
    asking: Asking


class Practice:
    """A session in which a pupil practises some questions, through exercises that go from easy to
    hard.

    Show `exercise` and call `answer`, until `exercise` is None.
    """

    def __init__(
        self,
        database: Database,
        pupil: Player,
        work_id: UUID,
        items: Sequence[Item],
        random: Random,
        *,
        can_play: bool = False,
        has_voice: Callable[[str], bool] = lambda _language: False,
    ) -> None:
        """Starts a practice: plans a series of exercises, from easy to hard, on each
        item's question.

        `can_play` says whether the computer can play sound. `has_voice` says whether it can speak a
        given language.
        """
        self._database, self._pupil, self._work_id, self._random = database, pupil, work_id, random
        for item in items:
            speaks = can_play and has_voice(item.theme.language)
            if not flaw_of(item.question):
                ladder = ways.ladder_of(
                    item.theme, item.question, random, can_play=can_play, has_voice=speaks
                )
                item.steps = self._steps_to_ask(item, ladder)
        self.items = [item for item in items if item.steps]
        self.left_out = len(items) - len(self.items)
        self.total_steps = sum(len(item.steps) for item in self.items)
        self.streak = self.best_streak = 0
        self._queue, self._matches_next = deque(self.items), False
        self.exercise = self._next_exercise()

    def _steps_to_ask(self, item: Item, ladder: dict[Way, Question]) -> dict[Way, Question]:
        return {way: ladder[way] for way in ladder if not _was_passed(way, item.passed)}

    def problem_with(self, given: str) -> str:
        """Returns a message that says why an answer cannot be submitted, or "" if it can.

        Subclasses override it. By default every answer can be submitted.
        """
        return ""

    def passes(self, verdict: Verdict) -> bool:
        return verdict is Verdict.RIGHT

    @property
    def steps_done(self) -> int:
        return self.total_steps - sum(len(item.steps) for item in self.items)

    def answer(self, given: str) -> Verdict:
        """Judges and stores the answer, and moves `exercise` on to the next one, or to None."""
        if (exercise := self.exercise) is None:
            return Verdict.WRONG
        theme = exercise.items[0].theme
        others = theme.questions if exercise.way is Way.AS_WRITTEN else ()
        verdict = verdict_on(exercise.question, given, theme.language, others)
        if exercise.way is Way.MATCH:
            picks = [*given.split("\n"), *[""] * len(exercise.items)][: len(exercise.items)]
            hits = [a == b for a, b in zip(picks, exercise.question.answers, strict=True)]
        else:
            picks, hits = [given], [self.passes(verdict)]
        self._store(exercise, picks, hits)
        for item, is_right in zip(exercise.items, hits, strict=True):
            self._move_on(item, is_right)
        self.streak = self.streak + 1 if all(hits) else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.exercise = self._next_exercise()
        return verdict

    def _store(self, exercise: Exercise, picks: list[str], hits: list[bool]) -> None:
        rows = []
        for item, given, is_right in zip(exercise.items, picks, hits, strict=True):
            now = datetime.now(UTC)
            judged = PastAnswer(item.theme.id, item.question.id, exercise.way, is_right, now)
            rows.append(answer_row(self._pupil.id, self._work_id, item.place, given, judged))
        if self._work_id != UNRECORDED:
            with self._database.transaction() as connection:
                TYPED_ANSWERS.add(connection, rows)

    def _move_on(self, item: Item, is_right: bool) -> None:
        self._queue = deque(other for other in self._queue if other is not item)
        if is_right:
            del item.steps[next(iter(item.steps))]
        else:
            item.misses += 1
        if item.steps:
            self._queue.insert(_AFTER_A_HIT if is_right else _AFTER_A_MISS, item)

    def _next_exercise(self) -> Exercise | None:
        if not self._queue:
            return None
        items = [self._queue[0]]
        way, question = next(iter(items[0].steps.items()))
        if way is Way.CHOOSE_MEANING:
            if self._matches_next and len(paired := self._to_pair()) >= _LEAST_PAIRS:
                way, items = Way.MATCH, paired
                question = ways.pairs_of([item.question for item in items])
            self._matches_next = way is not Way.MATCH
        return Exercise(way, items, question, shuffled_asking(question, self._random))

    def _to_pair(self) -> list[Item]:
        chosen: list[Item] = []
        for item in self._queue:
            is_new = Way.CHOOSE_MEANING in item.steps and not item.misses
            if is_new and ways.can_be_paired(item.question, [paired.question for paired in chosen]):
                chosen.append(item)
            if len(chosen) == ways.PAIRS:
                break
        return chosen


def to_review(theme: Theme, question: Question) -> Item:
    """Prepares a question for a review session, which asks it only as a test would.

    The easier exercises that come first in a practice, such as multiple choice, are skipped. They
    would remind the pupil of the answer that the review is meant to check.
    """
    return Item(theme, question, passed=[way for way in Way if way not in LAST_WAYS])


def _was_passed(way: Way, passed: Collection[str]) -> bool:
    return way in passed or (way in _FIRST_WAYS and any(first in passed for first in _FIRST_WAYS))
