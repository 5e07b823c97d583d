"""Normalises, compares, sorts and shortens the text that users type."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache

from recreo.core.errors import RecreoError
from recreo.core.i18n import _

MAX_NAME_LENGTH = 60
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_DEVICE = r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?"
_INVISIBLE = re.compile("[\0\u00ad\u200b\u200e\u200f\u2060\ufeff]")


def tidy(text: str) -> str:
    """Normalises text to NFC, drops invisible characters, and trims and collapses spaces."""
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", text)).split())


@lru_cache(1000)
def without_accent(letter: str) -> str:
    """Returns a lower-case Latin letter without its accent. Ñ and non-Latin letters stay."""
    base = unicodedata.normalize("NFD", letter)[0]
    return base if base.isascii() and letter != "ñ" else letter


def fold(text: str) -> str:
    """Returns the text in lower case, with no accents or extra spaces, for comparing.

    The ñ is kept.
    """
    return "".join(map(without_accent, tidy(text.casefold())))


def spanish_order(text: str) -> tuple[list[str | int], str]:
    """Returns a key that sorts as a Spanish dictionary does, and numbers by their value.

    Ñ comes after N, and case and accents only break ties.
    """
    letters = fold(text).replace("ñ", "n\U0010ffff")
    parts = re.split(r"([0-9]{1,18})", letters)
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], text.casefold()


def printable(text: str) -> str:
    """Replaces control characters, which a terminal would obey or XML would reject, with U+FFFD."""
    return _UNPRINTABLE.sub("\ufffd", text)


def checked_name(name: str) -> str:
    name = printable(tidy(name))
    if not any(sign.isalnum() for sign in name):
        raise RecreoError(_("Escribe un nombre, con al menos una letra o un número."))
    if len(name) > MAX_NAME_LENGTH:
        message = _("El nombre puede tener hasta {limit} caracteres.")
        raise RecreoError(message.format(limit=MAX_NAME_LENGTH))
    return name


def file_name(text: str) -> str:
    """Turns any text into a short file name that is valid on every operating system."""
    kept = "".join(sign for sign in tidy(text) if sign.isalnum() or sign in " -_")
    name = tidy(tidy(kept)[:60]) or "recreo"
    return name if is_portable_name(name) else f"{name}_"


def is_portable_name(name: str) -> bool:
    """Returns whether a file name is valid on Windows, which forbids some signs and names."""
    is_cut = name.endswith((" ", "."))
    return not (is_cut or re.fullmatch(_DEVICE, name) or re.search(r'[<>:"/\\|?*\0-\x1f]', name))


def shortened(text: str, length: int) -> str:
    """Shortens text to `length` characters by replacing its middle with "…".

    The end is kept because names often differ only there.
    """
    half = length // 2
    return text if len(text) <= length else f"{text[:half]}…{text[1 - half :]}"


def some_of(names: Sequence[str], most: int = 5, show: Callable[[str], str] = str) -> str:
    """Joins up to `most` names with commas and counts the rest, as in "Ana, Luis y 3 más"."""
    listed = ", ".join(map(show, names[:most]))
    more = _("{names} y {count} más").format(names=listed, count=len(names) - most)
    return listed if len(names) <= most else more


def quoted(text: str) -> str:
    """Returns a user's text ready for a message: shortened, on one line and between « and »."""
    return f"«{shortened(printable(tidy(text[:1000])), 50)}»"


def some_quoted(texts: Sequence[str]) -> str:
    return some_of(texts, show=quoted)
