"""Saves and restores a practice session as JSON, so that the server keeps nothing in memory.

The *plan* has all the exercises that will be asked on each question. It is written once, so editing
the theme meanwhile does not affect the session. The *position* is the pupil's progress, and changes
with each answer.
"""

import secrets
from collections import deque
from random import Random
from typing import Any
from uuid import UUID

from recreo.core.database import Database
from recreo.exercises.answers import Way
from recreo.exercises.practice import Exercise, Item, Practice
from recreo.pupils.identity import Player
from recreo.questions.judge import Verdict, share_a_clue
from recreo.questions.question import question_from
from recreo.questions.vocabulary import Theme

Stored = dict[str, Any]


def plan_of(practice: Practice, work_id: UUID) -> Stored:
    """Returns a practice's questions, and the exercises planned on each, as JSON data.

    The server stores it, and rebuilds the practice from it with `ResumedPractice` at each request.
    The practice must not have had any answer yet.
    """
    items = list(map(_stored_item, practice.items))
    return {"work": work_id.hex, "seed": secrets.token_hex(8), "items": items}


def themes_in(plan: Stored) -> set[UUID]:
    return {UUID(item["theme"]) for item in plan["items"]}


class ResumedPractice(Practice):
    """A practice session rebuilt from JSON, so that the server need not keep it between requests.

    `plan` has its questions and exercises, and `position` the pupil's progress, or None at the
    start. The same plan and position always give the same exercise, with its options in the same
    order.
    """

    def __init__(
        self, database: Database, pupil: Player, plan: Stored, position: Stored | None
    ) -> None:
        position = position or {}
        self.turn: int = position.get("turn", 0)  # This many exercises have been answered.
        self._seed = plan["seed"]
        super().__init__(database, pupil, UUID(plan["work"]), [], Random(0))
        self.items = list(map(_item_from, plan["items"]))
        self.total_steps = sum(len(item.steps) for item in self.items)
        self._queue = deque(self.items)
        if position:
            for item, (left, misses) in zip(self.items, position["items"], strict=True):
                item.steps = dict(list(item.steps.items())[len(item.steps) - left :])
                item.misses = misses
            self._queue = deque(self.items[place] for place in position["queue"])
            self.streak, self.best_streak = position["streaks"]
            self._matches_next = position["may_match"]
        self.exercise = self._next_exercise()

    @property
    def position(self) -> Stored:
        places = {item: place for place, item in enumerate(self.items)}
        return {
            "turn": self.turn,
            "items": [(len(item.steps), item.misses) for item in self.items],
            "queue": [places[item] for item in self._queue],
            "streaks": (self.streak, self.best_streak),
            "may_match": self._may_match,
        }

    def answer(self, given: str) -> Verdict:
        self.turn += 1
        return super().answer(given)

    def _next_exercise(self) -> Exercise | None:
        self._may_match, self._random = self._matches_next, Random(f"{self._seed} {self.turn}")
        return super()._next_exercise()


def _stored_item(item: Item) -> Stored:
    """Returns one question of a practice, with the exercises planned on it, as JSON data.

    Of the rest of its theme, only the words with the same hint are kept, since they are accepted as
    answers too.
    """
    question = item.question
    alike = (
        other
        for other in item.theme.questions
        if other is not question and share_a_clue(question, other)
    )
    return {
        "theme": item.theme.id.hex,
        "language": item.theme.language,
        "alike": [other.as_json() for other in alike],
        "question": question.as_json(),
        "place": item.place,
        "steps": {way: step.as_json() for way, step in item.steps.items()},
    }


def _item_from(stored: Stored) -> Item:
    alike = tuple(map(question_from, stored["alike"]))
    theme = Theme(UUID(stored["theme"]), "", alike, stored["language"])
    steps = {Way(way): question_from(step) for way, step in stored["steps"].items()}
    return Item(theme, question_from(stored["question"]), stored["place"], steps=steps)
