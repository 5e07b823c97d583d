"""Reads a number as pupils and teachers of any country write it, exactly and never as a float."""

import re
from fractions import Fraction

# It finds what may be one number. A space belongs to it only before a group of three digits.
NUMBER = r"\d{1,3}(?: \d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,/]\d+)*"
_MOST_DIGITS = 100


def values_of(written: str) -> frozenset[Fraction]:
    """Returns what the digits may mean, which is nothing if they are no number, as in a date.

    A mark before exactly three digits may be the decimal mark or may separate thousands, so
    "1.250" means both 1.25 and 1250.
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
