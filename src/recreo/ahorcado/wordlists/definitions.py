"""Finds definitions that no usual separator marks: below the word, in brackets, or after a sign."""

import re
from collections import Counter
from typing import NamedTuple

from recreo.core.i18n import _
from recreo.core.text import quoted

Lines = list[tuple[int, str]]

_SAMPLE_LINES = 200
_LONGEST_TERM = 5  # It is counted in words, with any number or bullet before it.
_USUAL_SEPARATOR = re.compile(r"\s[-–—=]\s|:\s*\S|[\t;|]")
_BRACKETED = re.compile(r"(.{1,90}?\w[^\w(]?)\s+\((.+)\)[.,;]?")
_NOT_A_DEFINITION = re.compile(r"[A-ZÁÉÍÓÚÑ0-9.]+|-?\w{1,2}|\w{1,4}\.|los|las|der|die|das")
_ODD_SIGN = re.compile(
    r"""[-=]+>|:{2,}|-{2,}|\.{4,}|_{2,}|\s/\s|/{2,}|[^\w\s.,;:|()¿?¡!"'«»“”’…/–—-]+"""
)


class Paired(NamedTuple):
    lines: Lines  # A tab now stands between each word and its definition.
    note: str


def pair_definitions(lines: Lines) -> Paired | None:
    """Returns None unless most of the lines follow one of those layouts."""
    filled = [(number, line.strip()) for number, line in lines if line.strip()]
    return _below(filled) or _after_odd_sign(filled) or _in_brackets(filled)


def _is_term(line: str) -> bool:
    return (
        len(line.split()) <= _LONGEST_TERM
        and not re.search(r"[.!?]$|,|^#", line)
        and not _USUAL_SEPARATOR.search(line)
    )


def _defines(line: str, term: str) -> bool:
    count = len(line.split())
    is_sentence = (count >= 2 and line.endswith(".")) or count >= len(term.split()) + 2
    has_own_word = re.match(r"\S+( \S+){0,2}(\s[-–—=]\s|:\s|[\t;|])", line)
    return is_sentence and not has_own_word and not line.startswith("#")


def _below(lines: Lines) -> Paired | None:
    sample = lines[:_SAMPLE_LINES]
    joined, pairs = _joined_with_next(sample)
    unpaired = sum("\t" not in line and not line.startswith("#") for _number, line in joined)
    if pairs < 2 or pairs < 2 * unpaired - 2 or pairs <= unpaired:
        return None
    return Paired(_joined_with_next(lines)[0], _("Cada definición está debajo de su palabra."))


def _joined_with_next(lines: Lines) -> tuple[Lines, int]:
    """Joins each term to the lines that define it, and counts those terms."""
    joined: Lines = []
    pairs = place = 0
    while place < len(lines):
        number, line = lines[place]
        end = place + 1
        if end < len(lines) and _is_term(line) and _defines(lines[end][1], line):
            end += 1
            while end < len(lines) and _continues(lines, end):
                end += 1
            line = (
                line.rstrip(":") + "\t" + " ".join(text for _each, text in lines[place + 1 : end])
            )
            pairs += 1
        joined.append((number, line))
        place = end
    return joined, pairs


def _continues(lines: Lines, place: int) -> bool:
    """Accepts the rest of a sentence that was cut at the margin."""
    (previous_number, previous), (number, line) = lines[place - 1 : place + 1]
    is_cut = not previous.endswith(".") and line[0].islower() and not _is_term(line)
    return number == previous_number + 1 and is_cut


def _after_odd_sign(lines: Lines) -> Paired | None:
    sample = [line for _number, line in lines[:_SAMPLE_LINES] if not line.startswith("#")]
    firsts = [_odd_sign_in(line) for line in sample]
    for sign, count in Counter(filter(None, firsts)).most_common(1):
        if count >= 0.7 * len(sample):
            note = _("Las palabras y sus pistas están separadas por {sign}.")
            split = [(number, _split_at(line, sign)) for number, line in lines]
            return Paired(split, note.format(sign=quoted(sign)))
    return None


def _odd_sign_in(line: str) -> str:
    """Returns the first one that has text on both sides and no usual separator before it."""
    start = re.search(r"[^\W\d]", line)
    found = _ODD_SIGN.search(line, start.end(), 200) if start else None
    if not found or not re.search(r"\w", line[found.end() :]):
        return ""
    before, after = line[: found.start()], line[found.end() :]
    if re.search(r"\s[-–—=]\s|:\s|[\t;,|]", before) or (found[0] == "@" and len(after) < 2):
        return ""
    return re.sub(r"^([._-])\1+$", r"\1\1", found[0])  # Leaders vary in length.


def _split_at(line: str, sign: str) -> str:
    return re.sub(rf"(?<=\S)\s*{re.escape(sign)}{re.escape(sign[-1])}*\s*", "\t", line, count=1)


def _in_brackets(lines: Lines) -> Paired | None:
    sample = [line for _number, line in lines[:_SAMPLE_LINES] if not line.startswith("#")]
    if sum(_unbracketed(line) != line for line in sample) * 2 <= len(sample):
        return None
    split = [(number, _unbracketed(line)) for number, line in lines]
    return Paired(split, _("Lo que está entre paréntesis es la pista."))


def _unbracketed(line: str) -> str:
    """Leaves an acronym or a grammar note with its word."""
    found = _BRACKETED.fullmatch(line)
    if (
        not found
        or _NOT_A_DEFINITION.fullmatch(found[2])
        or re.search(r"\s[-–—=]\s|[:\t;,|]", found[1])
    ):
        return line
    return f"{found[1]}\t{found[2]}"
