"""Picks the questions for a practice or a review that a pupil starts without an assignment."""

from collections.abc import Iterable
from random import Random

from recreo.exercises.practice import Item, to_review
from recreo.exercises.review import Memory
from recreo.questions.flaws import flaw_of
from recreo.questions.question import Question
from recreo.questions.vocabulary import Theme

_IN_A_PRACTICE, _IN_A_REVIEW = 6, 15


def can_be_practised(theme: Theme) -> bool:
    return not all(map(flaw_of, theme.questions))


def items_to_practise(theme: Theme, memory: Memory) -> list[Item]:
    """Picks a few questions of a theme for a pupil to practise.

    Those that the pupil got wrong come first, then those due for spaced review, and then new ones.
    """
    usable = [question for question in theme.questions if not flaw_of(question)]
    Random().shuffle(usable)
    usable.sort(key=lambda question: (memory.urgency_of(theme.id, question.id), question.level))
    return [Item(theme, question) for question in usable[:_IN_A_PRACTICE]]


def due_in(themes: Iterable[Theme], memory: Memory) -> list[tuple[Theme, Question]]:
    return [pair for pair in memory.due_in(themes) if not flaw_of(pair[1])]


def items_to_review(due: list[tuple[Theme, Question]]) -> list[Item]:
    return [to_review(*pair) for pair in due[:_IN_A_REVIEW]]
