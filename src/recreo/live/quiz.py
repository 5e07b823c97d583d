"""Concurso: what is right, and what it is worth."""

from collections import Counter
from typing import NamedTuple

from recreo.live.plan import Question, Rules
from recreo.live.state import State
from recreo.questions.judge import judge

FULL_POINTS = 1000


class Votes(NamedTuple):
    text: str  # It is empty for all the wrong answers that were typed.
    number: int
    is_right: bool


def is_right(question: Question, text: str) -> bool:
    """Lets a typed word lack its accents, which are slow to reach on a phone."""
    if question.options:
        return text == question.word.text
    answers = (question.word.text, *question.also_right)
    return judge(text, answers, question.language).is_right(accents_count=False)


def score(state: State, question: Question, rules: Rules) -> None:
    """Gives a right answer half the points, and another half that shrinks with the time."""
    for number, seat in enumerate(state.seats):
        answer = state.answers.get(number)
        if answer and is_right(question, answer.text):
            share = answer.share_left if rules.counts_speed else 1
            seat.gained, seat.streak = round(FULL_POINTS * (1 + share) / 2), seat.streak + 1
        else:
            seat.gained = seat.streak = 0
        seat.points += seat.gained


def votes(state: State, question: Question) -> list[Votes]:
    """Never gives what was typed, since the whole class would read it."""
    given = Counter(answer.text for answer in state.answers.values())
    if question.options:
        return [Votes(each, given[each], is_right(question, each)) for each in question.options]
    right = sum(count for text, count in given.items() if is_right(question, text))
    return [Votes(question.word.text, right, True), Votes("", given.total() - right, False)]
