"""Converts between Recreo's questions and Moodle's, for both GIFT and Moodle XML.

In Moodle, each answer to a question earns a percentage of the question's mark.
"""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import quoted
from recreo.questions.asking import asking_of, clue_of
from recreo.questions.numbers import as_decimal, as_thousands, value_of
from recreo.questions.question import Question, QuestionKind

FULL = 100
_ROUNDING = Fraction(1, 10**5)


class Graded(NamedTuple):
    text: str
    share: float  # The percentage of the mark that this answer earns.
    feedback: str = ""


def with_options(graded: Sequence[Graded]) -> Question:
    """Builds a multiple-choice question from Moodle's options and the share of the mark each earns.

    Recreo gives no partial marks, so a partly right option counts as wrong if another is fully
    right.
    """
    right = [option for option in graded if option.share >= FULL] or [
        option for option in graded if option.share > 0
    ]
    kind = QuestionKind.MULTIPLE if len(right) > 1 else QuestionKind.CHOICE
    return _with_answers(kind, right)._replace(options=tuple(option.text for option in graded))


def with_typed_answers(graded: Sequence[Graded]) -> Question:
    return _with_answers(QuestionKind.WORD, [answer for answer in graded if answer.share >= FULL])


def with_number(value: Fraction, tolerance: Fraction, feedback: str = "") -> Question:
    margin = (as_decimal(abs(tolerance)) or "") if tolerance else ""
    answers = (as_decimal(value) or str(value),)
    number = Question(QuestionKind.NUMBER, answers=answers, tolerance=margin, explanation=feedback)
    return number._replace(is_decimal=bool(as_thousands(number.answer) or as_thousands(margin)))


def with_pairs(pairs: Sequence[tuple[str, str]]) -> Question:
    """Builds a matching question from Moodle's pairs of a cue and an answer.

    A pair with an empty cue is an extra wrong option. If the cues are "1.º", "2.º" and so on, the
    result is an ordering question.
    """
    cues, answers = (tuple(pair[side] for pair in pairs if pair[0]) for side in (0, 1))
    spare = tuple(answer for cue, answer in pairs if not cue)
    if len(cues) > 2 and not spare and cues == _ordinals(len(cues)):
        return Question(QuestionKind.ORDER, answers=answers)
    return Question(QuestionKind.MATCH, answers=answers, cues=cues, options=spare)


def decimal_in(text: str) -> Fraction:
    if not re.fullmatch(
        r"[-+]?(\d{1,30}[.,]?\d{0,30}|[.,]\d{1,30})([eE][-+]?\d{1,2})?", text.strip()
    ):
        raise RecreoError(
            _("{text} no es un número, como 12, -3,5 o 3/4.").format(text=quoted(text))
        )
    return Fraction(text.strip().replace(",", "."))


def graded_answers_of(question: Question) -> list[Graded]:
    if question.kind is QuestionKind.WORD:
        return [Graded(text, FULL) for text in question.answers]
    wrong = -FULL if question.kind is QuestionKind.MULTIPLE else 0
    share = round(FULL / len(question.answers), 5)
    return [Graded(text, share if text in question.answers else wrong) for text in question.options]


def number_of(question: Question) -> tuple[str, str]:
    """Returns a number question's value and tolerance as decimal texts, for Moodle.

    A value such as 1/3 is rounded to five decimals, and the tolerance is widened to cover that.
    """
    value, tolerance = (
        value_of(text) or Fraction(0) for text in (question.answer, question.tolerance)
    )
    if as_decimal(value) is None or as_decimal(tolerance) is None:
        value, tolerance = round(value, 5), round(tolerance, 5) + _ROUNDING
    return as_decimal(value) or "", as_decimal(tolerance) or ""


def pairs_of(question: Question) -> list[tuple[str, str]]:
    """Returns a matching or ordering question as Moodle's pairs of a cue and an answer.

    An ordering question gets the cues "1.º", "2.º" and so on, because every Moodle can ask a
    matching question.
    """
    cues = question.cues or _ordinals(len(question.answers))
    spare = question.wrong_options if question.cues else ()
    return [*zip(cues, question.answers, strict=True), *(("", option) for option in spare)]


def wording_of(question: Question) -> str:
    return question.prompt or clue_of(question) or asking_of(question).instruction


def _with_answers(kind: QuestionKind, right: Sequence[Graded]) -> Question:
    explanation = next((answer.feedback for answer in right if answer.feedback), "")
    return Question(kind, answers=tuple(answer.text for answer in right), explanation=explanation)


def _ordinals(count: int) -> tuple[str, ...]:
    return tuple(f"{number}.º" for number in range(1, count + 1))
