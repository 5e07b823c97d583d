"""Generates arithmetic questions, whose wrong options are mistakes that pupils typically make."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from fractions import Fraction
from math import gcd
from random import Random

from recreo.core.i18n import N_, _, format_number
from recreo.questions.numbers import as_decimal, value_of
from recreo.questions.question import Question, QuestionKind

LEVELS = (1, 2, 3)  # Each has one more digit, or harder fractions.
TABLES = range(1, 13)
MOST_GENERATED = 200
_WRONG_OPTIONS = 3


class Topic(StrEnum):
    ADDITION = "addition"
    SUBTRACTION = "subtraction"
    MULTIPLICATION = "multiplication"
    DIVISION = "division"
    FRACTIONS = "fractions"
    DECIMALS = "decimals"

    @property
    def caption(self) -> str:
        return _(_TOPICS[self][0])


def times_tables(tables: Iterable[int]) -> list[Question]:
    return [_product(table, times) for table in tables for times in range(1, 11)]


def arithmetic_questions(topic: Topic, level: int, count: int, random: Random) -> list[Question]:
    """Generates `count` different questions on a topic, or fewer if the level has too few."""
    found: dict[str, Question] = {}
    for _try in range(20 * count):
        question = _TOPICS[topic][1](level, random)
        found[question.prompt] = question._replace(level=level)
        if len(found) == count:
            break
    return list(found.values())


def _question(prompt: str, answer: object, mistakes: Sequence[object], why: str = "") -> Question:
    """Builds a number question, using the first three usable `mistakes` as its wrong options.

    A mistake is skipped if it is negative, or equals the answer or an earlier mistake.
    """
    by_value = {value_of(str(answer)): str(answer)}
    for text in map(str, mistakes):
        if (value := value_of(text)) is not None and value >= 0:
            by_value.setdefault(value, text)
    options = tuple(by_value.values())[: 1 + _WRONG_OPTIONS]
    return Question(QuestionKind.NUMBER, prompt, options[:1], options, explanation=why)


def _with_digits(digits: int, random: Random) -> int:
    return random.randrange(max(2, 10 ** (digits - 1)), 10**digits)


def _by_columns(a: int, b: int, operate: Callable[[int, int], int]) -> int:
    """Returns the result that a pupil gets by operating digit by digit, without carrying or
    borrowing.
    """
    places = (10**place for place in range(len(str(max(a, b)))))
    return sum(operate(a // place % 10, b // place % 10) % 10 * place for place in places)


def _addition(level: int, random: Random) -> Question:
    a, b = _with_digits(level, random), _with_digits(level, random)
    total, step = a + b, 10 if level > 1 else 1
    uncarried = _by_columns(a, b, int.__add__)
    return _question(
        f"{a} + {b}", total, (uncarried, total + step, total - 1, abs(a - b), total + 2)
    )


def _subtraction(level: int, random: Random) -> Question:
    b, rest = _with_digits(level, random), _with_digits(level, random)
    a = b + rest
    smaller_from_larger = _by_columns(a, b, lambda top, bottom: abs(top - bottom))
    mistakes = (smaller_from_larger, rest + 10, a + b, rest - 1, rest + 1)
    return _question(f"{a} − {b}", rest, mistakes, f"{rest} + {b} = {a}")


def _product(a: int, b: int) -> Question:
    """Returns the times-table question a × b.

    Its wrong options are neighbouring products and a + b.
    """
    mistakes = (a * (b + 1), (a - 1) * b, a + b, a * (b - 1), (a + 1) * b, a * b + 2, a * b + 3)
    why = f"{a} × {b} = {a} × {b - 1} + {a} = {a * (b - 1)} + {a}" if b > 1 else ""
    return _question(f"{a} × {b}", a * b, mistakes, why)


def _multiplication(level: int, random: Random) -> Question:
    a, b = _with_digits(level, random), _with_digits(1, random)
    if level == 1:
        return _product(a, b)
    uncarried = _by_columns(a, int(str(b) * level), int.__mul__)
    tens, units = a - a % 10, a % 10
    mistakes = (uncarried, tens + units * b, a * b + 10, a * (b - 1), a + b)
    why = f"{tens} × {b} + {units} × {b} = {tens * b} + {units * b}"
    return _question(f"{a} × {b}", a * b, mistakes, why)


def _division(level: int, random: Random) -> Question:
    quotient, b = _with_digits(level, random), _with_digits(1, random)
    without_zeros = str(quotient).replace("0", "")
    # Were they always one more and one less, the answer would be the one in the middle.
    near = (quotient + step for step in random.sample((-3, -2, -1, 1, 2, 3), 3))
    mistakes = (without_zeros, *near, quotient * b - b, quotient + 10)
    why = f"{quotient} × {b} = {quotient * b}"
    return _question(f"{quotient * b} ÷ {b}", quotient, mistakes, why)


def _fractions(level: int, random: Random) -> Question:
    """Generates a question on fractions.

    Level 1 adds fractions with the same denominator, level 2 adds fractions with different
    denominators, and level 3 multiplies.
    """
    b = random.randrange(3, 11)
    d = b if level == 1 else random.choice([number for number in range(2, 9) if number != b])
    a, c = random.randrange(1, b), random.randrange(1, d)
    if level == 3:
        crossed, summed = f"{a * d}/{b * c}", Fraction(a, b) + Fraction(c, d)
        mistakes = (crossed, str(summed), f"{a * c}/{b + d}", f"{a + c}/{b * d}", f"{a * c}/{b}")
        why = f"({a} × {c})/({b} × {d}) = {a * c}/{b * d}"
        return _question(f"{a}/{b} × {c}/{d}", Fraction(a * c, b * d), mistakes, why)
    common = b * d // gcd(b, d)
    first, second = a * common // b, c * common // d
    why = f"{first}/{common} + {second}/{common} = {first + second}/{common}"
    mistakes = (
        *(f"{a + c}/{b + d}", f"{a + c}/{b * d}", f"{a * c}/{common}"),
        *(f"{first + second + 1}/{common}", f"{first + second - 1}/{common}"),
    )
    return _question(f"{a}/{b} + {c}/{d}", Fraction(first + second, common), mistakes, why)


def _decimals(level: int, random: Random) -> Question:
    """Generates a question on decimals.

    Level 1 adds tenths, level 2 adds tenths to hundredths, and level 3 multiplies.
    """

    def written(*values: Fraction) -> list[str]:
        return [as_decimal(value, format_number(0.5)[1]) or "" for value in values]

    def with_places(places: int) -> Fraction:
        digits = random.choice([number for number in range(1, 5 * 10**places) if number % 10])
        return Fraction(digits, 10**places)

    a, b = with_places(1), with_places(2 if level == 2 else 1)
    if level == 3:
        answer, *mistakes = written(a * b, a * b * 10, a + b, a * b * 100, a * b + 1)
        return _question(" × ".join(written(a, b)), answer, mistakes)
    # One mistake takes what follows the mark for a whole number, and one aligns the last digits.
    tails = sum(int((as_decimal(term) or "").partition(".")[2]) for term in (a, b))
    apart = Fraction(f"{int(a) + int(b)}.{tails}")
    answer, *mistakes = written(a + b, apart, a / 10 + b, (a + b) * 10, a + b + 1, a + b + 2)
    return _question(" + ".join(written(a, b)), answer, mistakes)


_TOPICS: dict[Topic, tuple[str, Callable[[int, Random], Question]]] = {
    Topic.ADDITION: (N_("Sumas"), _addition),
    Topic.SUBTRACTION: (N_("Restas"), _subtraction),
    Topic.MULTIPLICATION: (N_("Multiplicaciones"), _multiplication),
    Topic.DIVISION: (N_("Divisiones"), _division),
    Topic.FRACTIONS: (N_("Fracciones"), _fractions),
    Topic.DECIMALS: (N_("Decimales"), _decimals),
}
