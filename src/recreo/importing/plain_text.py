"""Reads word lists typed as plain text, with optional hints, bullets and headings."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from recreo.core.grids import Row
from recreo.core.i18n import _
from recreo.core.text import some_quoted
from recreo.importing.columns import role_of
from recreo.importing.line_signs import (
    BULLET,
    LIST_COMMA,
    SAMPLE_LINES,
    SEPARATOR,
    Lines,
    are_enumerations,
    are_phrases,
    is_entry,
    split_entry,
    without_bullet,
)
from recreo.importing.listing import Listing, left_out
from recreo.importing.plain_answers import operation_in
from recreo.importing.surrounding_lines import surrounding_lines

_MARKED_HEADING = re.compile(
    r"(?=.{1,150}$)(?:"  # Without this limit, a long line would take minutes to rule out.
    r"#+\s*(.+?)\s*#*|\[(.+)\]|[=*_-]{2,}\s*(.+?)\s*[=*_-]{2,}:?|(?:tema|categor[ií]a|theme|topic)\s*\d*\s*:\s*((?:\S+\s*){1,4}(?<!\.))|([^:]+):)",
    re.IGNORECASE,
)
_RULE = re.compile(r"[-=_*]{3,}")
_MARGIN = 55  # A line this long may have been cut by a page's margin.


def looks_typed(text: str) -> bool:
    """Returns whether text is a list typed by hand, whose commas are punctuation, and not CSV."""
    lines = [line.strip() for line in text.split("\n", SAMPLE_LINES)[:SAMPLE_LINES] if line.strip()]
    if any(
        line.count("\t") and not BULLET.fullmatch(line.partition("\t")[0] + "\t") for line in lines
    ):
        return False
    entries = [line for line in lines if not _MARKED_HEADING.fullmatch(line)]
    starts = [re.split(r'[,;|"]', line)[0] for line in entries]
    typed = sum(
        bool(SEPARATOR.search(start) or BULLET.match(start)) and not BULLET.fullmatch(start)
        for start in starts
    )
    return typed * 2 > len(entries) or are_enumerations(entries)


def read_plain_text(lines: Lines) -> Listing:
    """Reads a word list that was typed as plain text into rows of a word, its hint and its theme.

    Each line comes with its line number. A gap in the numbers counts as a blank line.
    """
    lines = _rejoined([(number, line.strip()) for number, line in lines if line.strip()])
    if are_phrases(lines):
        return _phrases(lines)
    surrounding = surrounding_lines(lines)
    lines = [(number, line) for number, line in lines if number not in surrounding]
    headings = dict(_headings(lines))
    surrounding |= _above_bullets(lines, headings)
    rows = list(_rows([pair for pair in lines if pair[0] not in surrounding], headings))
    if (
        rows
        and role_of(rows[0].cell(0)) == "word"
        and (not rows[0].cell(1) or role_of(rows[0].cell(1)))
    ):
        surrounding[rows[0].line] = " ".join(rows[0].cells[:2])
        rows = rows[1:]
    themes = dict.fromkeys(row.cell(2) for row in rows if row.cell(2))
    unused = [heading for heading in headings.values() if heading not in themes]
    notes = [_describe_lines(rows), *left_out([*surrounding.values(), *unused])]
    if themes:
        notes.append(
            _("Títulos que se toman como temas: {names}.").format(names=some_quoted(list(themes)))
        )
    return Listing(
        rows, [_("Palabra"), _("Pista"), _("Tema")], 0, 1, 2, notes=tuple(notes), is_typed=True
    )


def _above_bullets(lines: Lines, headings: dict[int, str]) -> dict[int, str]:
    """Finds the introduction of a typed word list: the lines with no bullet above a list of words
    that all have one.

    Returns them by line number, or {} if the list is not like that.
    """
    entries = [(number, line) for number, line in lines if number not in headings]
    head = dict(takewhile(lambda entry: not BULLET.match(entry[1]), entries))
    rest = [line for _number, line in entries[len(head) :]]
    return head if len(rest) > 2 * len(head) and all(map(BULLET.match, rest)) else {}


def _phrases(lines: Lines) -> Listing:
    rows, theme = [], ""
    for number, line in lines:
        if line.startswith("#"):
            theme = line.strip("# ")
        else:
            rows.append(Row(number, [without_bullet(line), "", theme]))
    note = _("Cada línea es una frase entera, sin pista.")
    return Listing(rows, ["", "", ""], 0, None, 2, notes=(note,), is_fixed=True)


def _rejoined(lines: Lines) -> Lines:
    """Joins lines that are one definition wrapped at a page's margin, as in text from a PDF."""
    joined: Lines = []
    for (last_number, last), (number, line) in pairwise([(0, ""), *lines]):
        is_cut = len(last) >= _MARGIN and number == last_number + 1 and not last.endswith(".")
        word, hint = split_entry(joined[-1][1]) if is_cut and line[0].islower() else ("", "")
        # Where entries start in lower case too, only a sentence's end tells a continuation.
        if hint and (word[:1].isupper() or (line.endswith(".") and not SEPARATOR.search(line))):
            joined[-1] = (joined[-1][0], f"{joined[-1][1]} {line}")
        else:
            joined.append((number, line))
    return joined


def _describe_lines(rows: list[Row]) -> str:
    if rows and operation_in(f"{rows[-1].cell(1)} = {rows[-1].cell(0)}"):
        return _("Cada línea es una operación, con su resultado.")
    if any(row.cell(1) for row in rows):
        return _("Primero va la palabra, y después su pista.")
    if len({row.line for row in rows}) < len(rows):
        return _("Hay varias palabras por línea, sin pista.")
    return _("Cada línea es una palabra, sin pista.")


def _rows(lines: Lines, headings: dict[int, str]) -> Iterator[Row]:
    theme = ""
    entries = [
        (number, *split_entry(line))
        for number, line in lines
        if number not in headings and not _RULE.fullmatch(line)
    ]
    are_labelled_lists = all(_is_list(hint, len(entries)) for _number, _word, hint in entries)
    waiting = sorted(headings.items(), reverse=True)
    for number, word, hint in entries:
        while waiting and waiting[-1][0] < number:
            theme = waiting.pop()[1]
        if hint and are_labelled_lists:  # The line is like "Animales: perro, gato, pez".
            theme, word, hint = word, hint, ""
        is_list = (
            not hint
            and LIST_COMMA.search(word)
            and (are_labelled_lists or are_enumerations([word]))
        )
        for item in _items(word) if is_list else [word]:
            yield Row(number, [item, hint, theme])


def _is_list(hint: str, line_count: int) -> bool:
    """Returns whether the text after a separator is a list of words, like "perro, gato, pez".

    If the file has a single entry and it ends in a full stop, the text is taken for a hint instead.
    """
    if hint.count(",") < 2 or (hint.endswith(".") and line_count < 2):
        return False
    return are_enumerations([hint.replace(" y ", ", ")])


def _items(line: str) -> list[str]:
    *first, last = LIST_COMMA.split(line.strip(",;. "))
    return [*first, *last.split(" y ", 1)]


def _headings(lines: Lines) -> Iterator[tuple[int, str]]:
    """Yields the line number and the text of each heading in a typed list.

    A heading is marked as one (as in "# Frutas"), is underlined, or starts a block of lines that
    look different from it.
    """
    has_headings = False  # A line that is only unlike its block counts if the list began with one.
    for place, (number, line) in enumerate(lines):
        following = [text for _number, text in lines[place + 1 : place + 3]]
        if not (following or line.startswith("#")) or not any(map(str.isalpha, line)):
            continue
        is_announced = line.lower().startswith(("tema", "categor", "theme", "topic", "#", "="))
        marked = _MARKED_HEADING.fullmatch(line)
        if marked and (is_announced or not SEPARATOR.search(line.rstrip(":"))):
            has_headings = True
            yield number, split_entry(next(filter(None, marked.groups())))[0]
            continue
        if not following:
            continue
        is_set_apart = place == 0 and lines[1][0] > number + 1 and not BULLET.match(line)
        if is_set_apart and SEPARATOR.search(line) and all(map(BULLET.match, following)):
            has_headings = True
            yield number, line
            continue
        opens_block = place == 0 or (has_headings and lines[place - 1][0] < number - 1)
        may_head = opens_block or (line.isupper() and has_headings)
        if not _has_entry_signs(line) and (
            _RULE.fullmatch(following[0]) or (may_head and _is_unlike(line, following, lines))
        ):
            has_headings = True
            yield number, line.capitalize() if line.isupper() else line


def _is_unlike(line: str, following: list[str], lines: Lines) -> bool:
    """Returns whether a line stands out from the following lines, as a heading would.

    It does if only they have bullets, separators or commas, or if only it is capitalised.
    """
    has_blank_lines = lines[-1][0] - lines[0][0] >= len(lines)
    return (
        all(map(_has_entry_signs, following))
        or (line.isupper() and not any(below.isupper() for below in following))
        or (
            has_blank_lines and line[0].isupper() and all(below[0].islower() for below in following)
        )
    )


def _has_entry_signs(line: str) -> bool:
    return is_entry(line) or "," in line
