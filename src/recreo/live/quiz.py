"""Judges and scores the answers in a Concurso, the live quiz."""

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
    """One bar of the projector's chart: an answer, and the number of players who gave it."""

    text: str  # Empty for the bar that gathers all the wrong typed answers.
    number: int
    is_right: bool


def is_right(plan: Plan, step: Step, text: str) -> bool:
    """Judges an answer. A typed word may lack its accents, which are slow to reach on a phone."""
    return verdict_on(step.asked, text, plan.language).is_right(accents_count=False)


def score(state: State, plan: Plan) -> None:
    """Updates every player's points and streak for the question that has just closed.

    A right answer earns half the full points, and up to another half for speed.
    """
    for number, seat in enumerate(state.seats):
        answer = state.answers.get(number)
        if answer and is_right(plan, plan.questions[state.place], answer.text):
            share = answer.share_left if plan.rules.counts_speed else 1
            seat.gained, seat.streak = round(FULL_POINTS * (1 + share) / 2), seat.streak + 1
        else:
            seat.gained = seat.streak = 0
        seat.points += seat.gained


def votes(state: State, plan: Plan) -> list[Votes]:
    """Counts the answers to the present question, for the projector's chart.

    Wrong typed answers are counted together and never quoted, since the whole class would read
    them.
    """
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
