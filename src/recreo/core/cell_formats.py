"""Formats a spreadsheet's number as its cell displays it: as a date, percentage or fraction."""

import re
from datetime import datetime, timedelta
from decimal import Decimal
from fractions import Fraction

from recreo.core.i18n import format_day

_NOT_A_CODE = re.compile(r'"[^"]*"|\[[^\]]*\]|[_*].|\\')
_DATE_CODE = re.compile(r"y+|m+|d+|h+|s+|am/pm|a/p", re.IGNORECASE)
_LOCAL_DATES = {"mm-dd-yy": "dd/mm/yyyy", "m/d/yy": "dd/mm/yyyy", "m/d/yy h:mm": "dd/mm/yyyy h:mm"}


def changes_the_reading(code: str) -> bool:
    """Returns whether a cell's format shows a number as a date, time, percentage or fraction."""
    bare = _NOT_A_CODE.sub("", code)
    return (
        bare.lower() != "general" and re.search(r"[%ymdhs]|[?#]/", bare, re.IGNORECASE) is not None
    )


def as_shown(value: float, code: str, epoch: datetime) -> str | None:
    """Returns the text that a spreadsheet displays for `value` under the format `code`.

    Returns None if the format shows an ordinary number. `epoch` is the date that the workbook
    counts as day 0.
    """
    code = code.partition(";")[0]
    bare = _NOT_A_CODE.sub("", code)
    if not changes_the_reading(code) or not abs(value) < 10**15:
        return None
    if "%" in bare:
        decimals = len("".join(re.findall(r"\.(0+)", bare)))
        return f"{Decimal(repr(value)) * 100:.{decimals}f} %"
    if found := re.search(r"/([?#]+|\d+)", bare) if re.search(r"[?#]/", bare) else None:
        most = int(found[1]) if found[1].isdecimal() else 10 ** len(found[1]) - 1
        return str(Fraction(value).limit_denominator(max(1, most)))
    if not 0 <= value < 2_900_000:
        return None
    return _as_a_date(
        epoch + timedelta(seconds=round(value * 86_400)), _LOCAL_DATES.get(code, code)
    )


def _as_a_date(moment: datetime, code: str) -> str:
    parts = re.split(r'("[^"]*"|\\.)', re.sub(r"\[[^\]]*\]", "", code))
    codes = "".join(parts[::2]).lower()
    has_twelve_hours = "am/pm" in codes

    def written(found: re.Match[str]) -> str:
        token, around = found[0].lower(), found.string
        is_minutes = ":" in (around[found.start() - 1 : found.start()], around[found.end() :][:1])
        if "/" in token:
            return "a. m." if moment.hour < 12 else "p. m."
        if token[0] in "dm" and len(token) > 2:
            return format_day(moment.date(), ("E" if token[0] == "d" else "M") * min(len(token), 4))
        number = {
            "y": moment.year if len(token) > 2 else moment.year % 100,
            "m": moment.minute if is_minutes else moment.month,
            "d": moment.day,
            "h": (moment.hour - 1) % 12 + 1 if has_twelve_hours else moment.hour,
            "s": moment.second,
        }[token[0]]
        return f"{number:0{min(len(token), 2)}}"

    texts = (
        part.strip('"').removeprefix("\\") if place % 2 else _DATE_CODE.sub(written, part)
        for place, part in enumerate(parts)
    )
    return "".join(texts)
