"""Translates messages, and formats numbers and dates for the current language.

The source strings are Spanish, so Spanish needs no catalogue.
"""

import gettext
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from datetime import date

LANGUAGES = {"es": "Español", "en": "English"}
DEFAULT_LANGUAGE = "es"
CATALOGUES = Path(__file__).parent.parent / "locale"

_language = DEFAULT_LANGUAGE
_catalogue = gettext.NullTranslations()


def set_language(code: str) -> None:
    global _language, _catalogue
    _language = code
    if code == DEFAULT_LANGUAGE:
        _catalogue = gettext.NullTranslations()
    else:
        _catalogue = gettext.translation("recreo", CATALOGUES, [code], fallback=True)


def language() -> str:
    return _language


def _(text: str) -> str:
    return _catalogue.gettext(text)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(text: str) -> str:
    """Marks a constant string for translation, and returns it unchanged.

    Call `_` when showing it.
    """
    return text


def format_number(value: float, decimals: int = 1, *, fixed: bool = False) -> str:
    """Formats a number with the language's decimal mark: 12,5 or 12.5.

    Trailing zeros are dropped unless `fixed` is true.
    """
    # The editor needs this for its first paint, which Babel's import would delay.
    text = f"{value:z.{decimals}f}"
    if decimals and not fixed:
        text = text.rstrip("0").rstrip(".")
    return text.replace(".", ",") if _language == "es" else text


def format_percent(value: float) -> str:
    return _("{number}\u00a0%").format(number=format_number(value))


def format_moment(timestamp: float) -> str:
    """Formats a Unix timestamp as a local date and time, such as "5 mar 2026, 14:07"."""
    from datetime import datetime

    from babel.dates import format_date, format_time

    local = datetime.fromtimestamp(timestamp).astimezone()
    return (
        f"{format_date(local, locale=_language)}, {format_time(local, 'short', locale=_language)}"
    )


def format_day(day: "date", pattern: str = "medium") -> str:
    from babel.dates import format_date

    return format_date(day, pattern, locale=_language)


def format_list(items: list[str]) -> str:
    """Joins the items as in "1, 2 y 3"."""
    if len(items) < 2:
        return "".join(items)
    return _("{first} y {last}").format(first=", ".join(items[:-1]), last=items[-1])
