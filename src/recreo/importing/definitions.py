"""Pairs words with their definitions in text that has an unusual layout.

Examples are a definition on the line below its word, or after a sign such as "=>".
"""

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from recreo.core.i18n import N_, _
from recreo.core.text import quoted
from recreo.importing.columns import role_of
from recreo.importing.line_signs import (
    BULLET,
    SAMPLE_LINES,
    SEPARATOR,
    SPANISH_LOOK,
    Lines,
    are_phrases,
    split_entry,
    without_bullet,
)

_LONGEST_TERM = 5  # It is counted in words.
_LONGEST_LINE = 2000  # A longer one holds no playable word.
_USUAL_SEPARATOR = re.compile(r"\s[-–—=]\s|:\s*\S|[\t;|]")
_NOT_A_DEFINITION = re.compile(r"[A-ZÁÉÍÓÚÑ0-9.]+|-?\w{1,2}|\w{1,4}\.|los|las|der|die|das")
_ODD_SIGN = re.compile(
    r"""[-=]+>|:{2,}|-{2,}|\.{4,}|_{2,}|\s/\s|/{2,}|[^\w\s.,;:|()¿?¡!"'«»“”’…/–—-]+"""
)
_ROSCO_START = r"(?i:con|contiene|empieza (?:por|con)) la \w[:.] "
_TERM = r"(?P<word>[^\W\d][\w ]{1,40}?)"
# Each pattern matches a whole line, after its bullet, and comes with the note that explains it.
_ONE_LINE_LAYOUTS = {
    _ROSCO_START + r"(?P<hint>.+[.?])\s+\(?(?P<word>[^.()]+?)\)?\.?": N_(
        "Es un rosco: la palabra va al final de cada línea."
    ),
    r"(?P<hint>[^\t;()]{15,}[.?])\s+\((?P<word>[^()]{2,40})\)\.?": N_(
        "La palabra es la respuesta que está entre paréntesis."
    ),
    _TERM + r"(?:, -?\w{1,3})?\.\s+(?:(?:[mf]|adj|adv|tr|intr|prnl)\.\s+)*(?P<hint>\w\S* \S.*)": N_(
        "Un punto separa cada palabra de su pista."
    ),
    r"(?P<word>[^\t:;,|]{1,80}?\S) {3,}(?P<hint>\S.*)": N_(
        "Las palabras y sus pistas están alineadas con espacios."
    ),
    r"(?P<word>[^\W\d][\w ]{1,30}?)-(?P<hint>[^\W\d][\w ]{2,})": N_(
        "Un guion separa cada palabra de su pista."
    ),
    r"(?P<word>[^\t:;,|]{1,80}?\w[^\w(]?)\s+\((?P<hint>.+)\)[.,;]?": N_(
        "Lo que está entre paréntesis es la pista."
    ),
}


class Paired(NamedTuple):
    lines: Lines  # The lines, rewritten with a tab between each word and its definition.
    note: str


def pair_definitions(lines: Lines) -> Paired | None:
    """Pairs words with their definitions in a typed list that has an unusual layout, such as each
    definition on the line below its word.

    Each pair becomes one line: the word, a tab and the definition. Returns None if no known layout
    fits most lines.
    """
    filled = [(number, line.strip()) for number, line in lines if line.strip()]
    layouts: list[Callable[[Lines], Paired | None]] = [
        _cards_in_one_line,
        _in_two_columns,
        _labelled,
        _on_next_line,
        _after_odd_sign,
        _by_pattern,
    ]
    # A sample tells the layout, so that a long list is rewritten only once.
    for layout in layouts:
        if layout(filled[:SAMPLE_LINES]) and (paired := layout(filled)):
            return paired
    return None


def _cards_in_one_line(lines: Lines) -> Paired | None:
    """Splits a Quizlet export that has all its cards on one line, separated by semicolons."""
    if len(lines) != 1:
        return None
    ((number, line),) = lines
    cards = [card.strip() for card in line.split(";") if card.strip()]
    for sign in ("\t", " - ", ","):
        if len(cards) > 2 and all(sign in card for card in cards):
            split = [(number, card.replace(sign, "\t", 1)) for card in cards]
            return Paired(split, _("Cada punto y coma cierra una palabra con su pista."))
    return None


def _in_two_columns(lines: Lines) -> Paired | None:
    """Splits lines that hold entries side by side, such as "1. abeja   6. barco".

    Returns None unless most lines are like that.
    """
    gap = r"(?<=\S)(?:\t+| {2,})(?=\d+[.)] )|(?<=\S)\t{2,}(?=[^\t]+\t)"
    parts = [(number, re.split(gap, line)) for number, line in lines]
    doubled = sum(
        len(entries) > 1 and all(BULLET.match(part) or part.count("\t") == 1 for part in entries)
        for _number, entries in parts
    )
    if doubled * 2 <= len(lines):
        return None
    split = [(number, part) for number, entries in parts for part in entries]
    return Paired(split, _("Hay varias palabras en cada línea, en columnas."))


def _labelled(lines: Lines) -> Paired | None:
    """Joins entries that take two labelled lines: "Palabra: …" and "Pista: …", or a question and
    "R: …".

    Returns None unless most entries are like that.
    """
    joined: Lines = []
    pairs = place = 0
    while place < len(lines):
        number, line = lines[place]
        entry = _labelled_entry(line, lines[place + 1][1]) if place + 1 < len(lines) else None
        joined.append((number, entry or line))
        pairs += bool(entry)
        place += 2 if entry else 1
    if pairs < 2 or pairs * 2 < len(joined):
        return None
    return Paired(joined, _("Cada palabra y su pista ocupan dos líneas, con su rótulo."))


def _labelled_entry(first: str, second: str) -> str | None:
    (label, text), (next_label, next_text) = split_entry(first), split_entry(second)
    is_answer = role_of(next_label) == "word" or next_label.strip(" ./=").lower() in ("r", "rta")
    if text and next_text and role_of(label) == "word" and role_of(next_label) == "hint":
        return f"{text}\t{next_text}"
    if next_text and is_answer:
        return f"{next_text}\t{text if role_of(label) == 'hint' else without_bullet(first)}"
    return None


def _on_next_line(lines: Lines) -> Paired | None:
    if are_phrases(lines):
        return None
    joined: Lines = []
    pairs = place = 0
    while place < len(lines):
        number, line = lines[place]
        term, end = line.removeprefix("# "), place + 1
        following = lines[end][1] if end < len(lines) else ""
        is_title = (
            term != line and len(following.split()) <= _LONGEST_TERM and following[-1:] != "."
        )
        # A numbered line above a plain one is an entry, however long it is.
        is_numbered = re.match(r"\d+[.)] [^:\t]+\w$", term) and not SEPARATOR.search(
            without_bullet(term)
        )
        if (_is_term(term) or is_numbered) and _defines(following, term) and not is_title:
            end += 1
            while end < len(lines) and _continues(lines, end):
                end += 1
            definition = " ".join(text for _each, text in lines[place + 1 : end])
            line = f"{term.rstrip(':')}\t{definition}"
            pairs += 1
        joined.append((number, line))
        place = end
    entries = sum(not line.startswith("#") and any(map(str.isalpha, line)) for _n, line in joined)
    others = entries - pairs
    if pairs < 2 or pairs < 2 * others - 2 or pairs <= others:
        return None
    return Paired(joined, _("Cada definición está debajo de su palabra."))


def _is_term(line: str) -> bool:
    is_short = len(without_bullet(line).split()) <= _LONGEST_TERM and any(map(str.isalpha, line))
    return is_short and not re.search(r"[.!?]\)?$|,|^#", line) and not _USUAL_SEPARATOR.search(line)


def _defines(line: str, term: str) -> bool:
    count = len(line.split())
    is_sentence = (count >= 2 and line.endswith(".")) or count >= len(term.split()) + 2
    has_own_word = re.match(r"\S+( \S+){0,2}(\s[-–—=]\s|:\s|;\S|[\t|])", line[:200])
    is_bracketed = line.endswith(")") and term.endswith(")")
    return (
        is_sentence
        and not (has_own_word or is_bracketed)
        and not line.startswith("#")
        and not BULLET.match(line)
    )


def _continues(lines: Lines, place: int) -> bool:
    """Returns whether the line at index `place` continues the definition on the line above it."""
    (previous_number, previous), (number, line) = lines[place - 1 : place + 1]
    if number != previous_number + 1 or line.startswith("#") or BULLET.match(line):
        return False
    if previous.endswith("."):
        return not _is_term(line) and not SEPARATOR.search(line) and len(previous) > 50
    return not _is_term(line) and (line[0].islower() or len(previous) > 50)


def _after_odd_sign(lines: Lines) -> Paired | None:
    sample = [line for _number, line in lines if not line.startswith("#")]
    firsts = [_odd_sign_in(line) for line in sample]
    for sign, count in Counter(filter(None, firsts)).most_common(1):
        if count >= 0.7 * len(sample):
            note = _("Las palabras y sus pistas están separadas por {sign}.")
            split = [(number, _split_at(line, sign)) for number, line in lines]
            return Paired(split, note.format(sign=quoted(sign)))
    return None


def _odd_sign_in(line: str) -> str:
    """Finds an unusual sign, such as "=>", that parts a word from its meaning in a list's line.

    It returns "" if there is none, or if a usual one (a dash, colon, tab or comma) comes first.
    """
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


def _by_pattern(lines: Lines) -> Paired | None:
    for pattern, note in _ONE_LINE_LAYOUTS.items():
        split = [(number, _rewritten(line, pattern)) for number, line in lines]
        changed = sum(old != new for old, new in zip(lines, split, strict=True))
        if changed > 1 and changed * 2 > sum(not line.startswith("#") for _number, line in lines):
            return Paired(split, _(note))
    return None


def _rewritten(line: str, pattern: str) -> str:
    """Rewrites a line of an imported word list as a word, a tab and its hint, if it matches
    `pattern`.

    The line is left unchanged if the supposed hint is an acronym, a grammar note or half of a
    compound word, or if the supposed word contains a usual separator.
    """
    found = re.fullmatch(pattern, without_bullet(line)) if len(line) < _LONGEST_LINE else None
    if found and found[0] == f"{found['word']}-{found['hint']}" and _is_compound(found):
        return line
    if not found or _NOT_A_DEFINITION.fullmatch(found["hint"]) or SEPARATOR.search(found["word"]):
        return line
    return f"{found['word']}\t{found['hint']}"


def _is_compound(found: re.Match[str]) -> bool:
    """Returns whether a hyphenated pair is one Spanish word, like teórico-práctico, unlike
    perro-dog.
    """
    return all(re.search(SPANISH_LOOK, found[half]) for half in ("word", "hint"))
