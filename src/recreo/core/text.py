"""Comparing and showing users' text."""

import unicodedata


def tidy(text: str) -> str:
    """Composed Unicode, with single spaces and none at the ends."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def without_accent(letter: str) -> str:
    """A lower-case Latin letter without its marks. Ñ, like the Cyrillic й, is its own letter."""
    base = unicodedata.normalize("NFD", letter)[0]
    return base if base.isascii() and letter != "ñ" else letter


def fold(text: str) -> str:
    """Equal for texts that differ only in case, accents and spacing."""
    return "".join(map(without_accent, tidy(text.casefold())))


def printable(text: str) -> str:
    """Without the control characters that a terminal would obey or XML would refuse."""
    return "".join(
        "\ufffd" if unicodedata.category(sign) in ("Cc", "Cs") and sign not in "\n\t" else sign
        for sign in text
    ).translate({0xFFFE: 0xFFFD, 0xFFFF: 0xFFFD})
