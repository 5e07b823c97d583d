"""Recognises imported answers that are not words: numbers, measurements, and true or false."""

import operator
import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import product

from recreo.core.text import fold
from recreo.questions.numbers import as_decimal, as_thousands, signed_values_of
from recreo.questions.question import FALSE, TRUE, Question, QuestionKind

_FIGURE = r"[-−]?\d[\d.,/]{0,20}"
_SIGNS = {
    **{"+": operator.add, "-": operator.sub, "−": operator.sub, "–": operator.sub},
    **dict.fromkeys("×x*·", operator.mul),
    **dict.fromkeys("÷:", operator.truediv),
}
_SIGN = f"[{re.escape(''.join(_SIGNS))}/]"
_OPERATION = re.compile(
    rf"(?:\d{{1,3}}[.)] +)?(?P<asked>\(?{_FIGURE}(?: ?{_SIGN} ?\(?{_FIGURE}\)?){{1,6}})"
    rf" ?= ?(?P<result>{_FIGURE})"
)
_UNITS = r"%|°|[°º] ?[CF]|€|[kcdm]?m[²³23]?|km/h|m/s|[km]?g|m?[lL]|h|min|s|pesos|euros|soles"
_MEASURE = re.compile(rf"(?P<money>[$€] ?)?(?P<number>{_FIGURE}) ?(?P<unit>{_UNITS})?")
_TRUTHS = {
    **dict.fromkeys(("v", "verdadero", "cierto", "true"), TRUE),
    **dict.fromkeys(("f", "falso", "false"), FALSE),
}


def operation_in(line: str) -> tuple[str, str] | None:
    """Returns the result and the operation of a line such as "10 - 3 = 7"."""
    found = len(line) < 120 and _OPERATION.fullmatch(" ".join(line.split()))
    return (found["result"], found["asked"]) if found else None


def are_operations(lines: Sequence[str]) -> bool:
    sample = [line for line in lines[:200] if line.strip()]
    return 2 * sum(operation_in(line) is not None for line in sample) > len(sample)


def are_truths(answers: Sequence[str]) -> bool:
    """Returns whether a list's answers, such as "V" and "F", mean true and false.

    An ordinary word list may contain "verdadero" and "falso" once each. So there must be more than
    two such answers, or no others.
    """
    count = sum(fold(answer[:12]).rstrip(".") in _TRUTHS for answer in answers)
    return count > 2 or count == len(answers) > 1


def as_true_or_false(prompt: str, answer: str) -> Question | None:
    truth = _TRUTHS.get(fold(answer).rstrip("."))
    return Question(QuestionKind.TRUE_FALSE, prompt, (truth,)) if truth else None


def as_a_number(prompt: str, answer: str, *, is_numeric_cell: bool) -> Question | None:
    """Builds a number question if the answer is a number, perhaps with a unit, or else returns
    None.

    "1.250" may mean 1.25 or 1250. The teacher must say which in the editor, unless a numeric cell,
    a currency sign or the operation in the prompt settles it.
    """
    found = _MEASURE.fullmatch(answer)
    number, unit = (
        (found["number"], found["unit"] or found["money"] or "") if found else (answer, "")
    )
    values = signed_values_of(number)
    if len(values) > 1:
        if is_numeric_cell or (found and found["money"]):
            values = frozenset([(min if is_numeric_cell else max)(values, key=abs)])
        else:
            values &= _results_of(prompt)
        if len(values) == 1 and (value := min(values)).denominator == 1:
            number = as_decimal(value) or number
    elif not values:
        return None
    return Question(
        QuestionKind.NUMBER,
        prompt,
        (number,),
        unit=unit.strip(),
        is_exact=fold(prompt).startswith("simplif"),
        is_decimal=len(values) == 1 and bool(as_thousands(number)),
    )


def _results_of(prompt: str) -> frozenset[Fraction]:
    if not (found := re.fullmatch(rf"({_FIGURE}) ?({_SIGN}) ?({_FIGURE}) ?=?", prompt)):
        return frozenset()
    operate = _SIGNS.get(found[2], operator.truediv)
    pairs = product(signed_values_of(found[1]), signed_values_of(found[3]))
    return frozenset(operate(a, b) for a, b in pairs if b)
