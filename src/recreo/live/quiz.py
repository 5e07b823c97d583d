"""Concurso: what is right, and what it is worth."""

from collections import Counter
from typing import NamedTuple

from recreo.core.i18n import _
from recreo.live.plan import Plan, Step
from recreo.live.state import State
from recreo.questions.asking import Response
from recreo.questions.judge import verdict_on
from recreo.questions.texts import solution_of

FULL_POINTS = 1000


class Votes(NamedTuple):
    text: str  # It is empty for all the wrong answers that were typed.
    number: int
    is_right: bool


def is_right(plan: Plan, step: Step, text: str) -> bool:
    """Lets a typed word lack its accents, which are slow to reach on a phone."""
    return verdict_on(step.asked, text, plan.language).is_right(accents_count=False)


def score(state: State, plan: Plan) -> None:
    """Gives a right answer half the points, and another half that shrinks with the time."""
    for number, seat in enumerate(state.seats):
        answer = state.answers.get(number)
        if answer and is_right(plan, plan.questions[state.place], answer.text):
            share = answer.share_left if plan.rules.counts_speed else 1
            seat.gained, seat.streak = round(FULL_POINTS * (1 + share) / 2), seat.streak + 1
        else:
            seat.gained = seat.streak = 0
        seat.points += seat.gained


def votes(state: State, plan: Plan) -> list[Votes]:
    """Never gives what was typed, since the whole class would read it."""
    step, given = plan.questions[state.place], [answer.text for answer in state.answers.values()]
    asking = step.asking
    if asking.options and asking.response is not Response.ARRANGE:
        picks = Counter(option for text in given for option in set(text.split("\n")))
        return [
            Votes(asking.caption_of(option), picks[option], option in step.asked.answers)
            for option in asking.options
        ]
    right = sum(count for text, count in Counter(given).items() if is_right(plan, step, text))
    solution = _("Todo en su lugar") if asking.options else solution_of(step.question)
    return [Votes(solution, right, True), Votes("", len(given) - right, False)]
