"""Parses numbers into exact fractions, whether they use a decimal point or a decimal comma."""

import re
from fractions import Fraction

# Matches text that may be one number. A space is part of it only before a group of three digits.
NUMBER = r"\d{1,3}(?: \d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,/]\d+)*"
_MOST_DIGITS = 100
_SIGNED = re.compile(
    rf"(?:(?P<minus>[-−–])|\+)? ?(?:(?P<whole>\d{{1,9}}) (?=\d+/\d+$))?(?P<digits>{NUMBER}|[.,]\d+)"
)


def values_of(written: str) -> frozenset[Fraction]:
    """Returns every value that an unsigned number may mean. The set is empty if it is no number.

    A point or a comma before exactly three digits may be a decimal mark or a thousands separator,
    so "1.250" means both 1.25 and 1250.
    """
    written = written.replace(" ", "")
    if len(written) > _MOST_DIGITS:
        return frozenset()
    if found := re.fullmatch(r"(\d+)/(\d+)", written):
        return frozenset([Fraction(int(found[1]), int(found[2]))] if int(found[2]) else [])
    values = set()
    for thousands, decimal in (".,", ",."):
        whole = rf"\d+|[1-9]\d{{0,2}}(?:\{thousands}\d{{3}})+"
        if found := re.fullmatch(rf"({whole})(?:\{decimal}(\d+))?", written):
            digits = found[2] or ""
            values.add(Fraction(int(found[1].replace(thousands, "") + digits), 10 ** len(digits)))
    return frozenset(values)


def signed_values_of(written: str) -> frozenset[Fraction]:
    """Returns every value that a written number may mean. The set is empty if it is no number.

    Unlike `values_of`, it accepts a sign and a mixed number such as "1 1/2".
    """
    if not (found := _SIGNED.fullmatch(written.strip().replace("⁄", "/"))):
        return frozenset()
    sign, whole = -1 if found["minus"] else 1, int(found["whole"] or 0)
    digits = f"0{found['digits']}" if found["digits"][0] in ".," else found["digits"]
    return frozenset(sign * (whole + value) for value in values_of(digits))


def value_of(written: str) -> Fraction | None:
    """Returns the value of a written number, or None if it is no number.

    An ambiguous point or comma is taken as the decimal mark, so "1.250" is 1.25.
    """
    return min(signed_values_of(written), key=abs, default=None)


def as_thousands(written: str) -> str:
    """Finds out if a written number is ambiguous, as "1.250" is: it may be 1250 or 1.25.

    If so, it returns the number as thousands with no separator ("1250"), and otherwise "".
    """
    values = signed_values_of(written)
    return str(max(values, key=abs)) if len(values) > 1 else ""


def as_decimal(value: Fraction, mark: str = ".") -> str | None:
    """Writes a fraction as an exact decimal, or returns None if it has none, as for 1/3."""
    for places in range(_MOST_DIGITS):
        if (scaled := abs(value) * 10**places).denominator == 1:
            whole, rest = divmod(int(scaled), 10**places)
            return "-" * (value < 0) + (f"{whole}{mark}{rest:0{places}}" if places else str(whole))
    return None
