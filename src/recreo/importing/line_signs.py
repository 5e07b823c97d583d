"""Recognises bullets, separators, comma lists and whole sentences in the lines of a typed list."""

import re

from recreo.importing.columns import role_of
from recreo.importing.plain_answers import operation_in

Lines = list[tuple[int, str]]  # Each has its number in the file.

BULLET = re.compile(
    r"(\d+\s?[.)°º]-?|\(\d+\)|\d+\s*[-–—:](?=\s)|[a-zñ]\)|\d+-(?=[^\W\d])|o(?=\t)|[•·▪◦●‣✓\uf0b7]|[-–—*+](?=\s))\s*",
    re.IGNORECASE,
)
SEPARATOR = re.compile(
    r"(?=[-–—\s.:])(?:"  # This only saves trying each alternative at every other character.
    r"(?<!\s)\s+(?:[-‐‑‒–—―−=]+\s+|[-–](?=\w))|(?<=\w)\.?[-–]\s+|(?<=\w)—\s*|:\s+|:(?=[^\W\d])|\t+"
    r")"
)
LIST_COMMA = re.compile(r"(?<!\s)\s*[,;]\s*")
SPANISH_LOOK = r"[ñáéíóú]|[ao]s?$"  # Few English words have these letters or this ending.
SAMPLE_LINES = 200
LONGEST_ITEM = 4  # It is counted in words.


def split_entry(line: str) -> tuple[str, str]:
    """Splits a typed line into its word, without any bullet, and its hint, which may be empty."""
    if "=" in line and (operation := operation_in(line)):
        return operation
    word, *hint = SEPARATOR.split(without_bullet(line), maxsplit=1)
    return word, "".join(hint)


def without_bullet(line: str) -> str:
    bullet = BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def is_entry(line: str) -> bool:
    """Returns whether a line of a typed word list looks like a word to import: it has a bullet, or
    a separator such as a colon before a hint.
    """
    return bool(BULLET.match(line) or SEPARATOR.search(line))


def are_enumerations(lines: list[str]) -> bool:
    """Returns whether the lines are lists of words, like "perro, gato, pez", and not CSV rows."""
    items = [LIST_COMMA.split(line.strip(",;. ")) for line in lines]
    if not items or role_of(items[0][0]) or any('"' in line for line in lines):
        return False
    if len(items) == 1 and len(items[0]) > 2:
        return all(0 < len(item.split()) <= LONGEST_ITEM for item in items[0])
    is_spaced = all(", " in line for line in lines)  # No program puts a space after a comma.
    widths = {len(LIST_COMMA.split(line)) for line in lines}
    if len(widths) == 1 < len(set(map(len, items))) and not is_spaced:
        return False  # A program has written the empty cells at the ends of some rows.
    is_ragged = len(items) == 1 or is_spaced or len(set(map(len, items))) > 1 or len(items[0]) > 3
    words = [item for line_items in items for item in line_items]
    is_terse = all(words) and sum(len(word.split()) for word in words) < 1.5 * len(words)
    return is_ragged and is_terse and (len(words) >= 2.5 * len(items) or len(items) == 1)


def are_phrases(lines: Lines) -> bool:
    """Returns whether the lines are whole sentences, such as proverbs, that must not be split."""
    sample = [line for _number, line in lines[:SAMPLE_LINES] if line.strip()]
    if sample and sample[0].startswith("#"):
        del sample[0]
    return len(sample) > 1 and sum(map(_is_phrase, sample)) >= 0.75 * len(sample)


def _is_phrase(line: str) -> bool:
    text = without_bullet(line.strip())
    has_separator = SEPARATOR.search(text) or re.search(r'[|"]|[,;]\S', text)
    if has_separator or len(text.split()) < LONGEST_ITEM:
        return False
    first, _comma, rest = text.replace(";", ",").partition(", ")
    starts_definition = rest[:1].isupper() and len(first.split()) < 3
    return text.lstrip("¿¡")[:1].isupper() and " " in first and not starts_definition
