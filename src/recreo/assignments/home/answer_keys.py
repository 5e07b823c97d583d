"""Prepares the accepted answers with which `web/judge.js` judges a practice at home."""

from collections.abc import Sequence
from fractions import Fraction

from recreo.questions.answer_forms import forms_of
from recreo.questions.judge import answers_to
from recreo.questions.numbers import value_of
from recreo.questions.question import Question, QuestionKind


def key_of(question: Question, others: Sequence[Question]) -> dict[str, object]:
    """Returns a question's accepted answers as JSON, for the script that judges a practice at home.

    A question that asks for a word also accepts the answer of any of the `others` with the same
    clue. One that asks for a number comes with its lowest and highest accepted values.
    """
    key: dict[str, object] = {"kind": question.kind, "answers": question.answers}
    if question.kind is QuestionKind.WORD:
        key["forms"] = [form for entry in answers_to(question, others) for form in forms_of(entry)]
    elif question.kind is QuestionKind.NUMBER:
        key |= {"prompt": question.prompt, "unit": question.unit, "isExact": question.is_exact}
        if (value := value_of(question.answer)) is not None:
            margin = abs(value_of(question.tolerance) or Fraction(0))
            key |= {"least": _exactly(value - margin), "most": _exactly(value + margin)}
    return key


def _exactly(value: Fraction) -> dict[str, object]:
    """Writes a fraction with strings of digits, which JavaScript cannot round."""
    return {"minus": value < 0, "over": str(abs(value.numerator)), "under": str(value.denominator)}
