"""Lists typed as text: a word a line, with or without hints, bullets and headings."""

import re
from collections.abc import Iterator

from recreo.ahorcado.wordlists.columns import role_of
from recreo.ahorcado.wordlists.listing import Listing, left_out
from recreo.core.grids import Row
from recreo.core.i18n import _
from recreo.core.text import quoted, some_of

_BULLET = re.compile(
    r"(\d+\s?[.)°º]-?|\(\d+\)|\d+\s*[-–—:](?=\s)|[a-zñ]\)|\d+-(?=[^\W\d])|o(?=\t)|[•·▪◦●‣✓\uf0b7]|[-–—*+](?=\s))\s*",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(
    r"(?<!\s)\s+(?:[-‐‑‒–—―−=]+\s+|[-–](?=\w))|(?<=\w)[-–]\s+|(?<=\w)—\s*|:\s+|:(?=[^\W\d])|\t+"
)
_MARKED_HEADING = re.compile(
    r"(?=.{1,150}$)(?:"  # Without this limit, a long line would take minutes to rule out.
    r"#+\s*(.+?)\s*#*|\[(.+)\]|[=*_-]{2,}\s*(.+?)\s*[=*_-]{2,}:?|(?:tema|categor[ií]a|theme|topic)\s*\d*\s*:\s*((?:\S+\s*){1,4}(?<!\.))|([^:]+):)",
    re.IGNORECASE,
)
_WORKSHEET_LINE = re.compile(
    r"(instrucci|indicaci|consigna|instructions)\w*\s*:\s*\S.*\b(las|estas|cada|these) "
    r"|(nombre|apellido|fecha|curso|grado|alumn|estudiante|name|date)[\w /]{0,20}:\s*[_.…]{3,}",
    re.IGNORECASE,
)
_RULE = re.compile(r"[-=_*]{3,}")
_LIST_COMMA = re.compile(r"(?<!\s)\s*[,;]\s*")
_SAMPLE_LINES = 200
_LONGEST_ITEM = 4  # It is counted in words.


def looks_typed(text: str) -> bool:
    """Tells whether the text's commas are punctuation, and not separators of columns."""
    lines = [
        line.strip() for line in text.split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES] if line.strip()
    ]
    if any(
        line.count("\t") and not _BULLET.fullmatch(line.partition("\t")[0] + "\t") for line in lines
    ):
        return False
    entries = [line for line in lines if not _MARKED_HEADING.fullmatch(line)]
    starts = [re.split(r'[,;|"]', line)[0] for line in entries]
    typed = sum(
        bool(_SEPARATOR.search(start) or _BULLET.match(start)) and not _BULLET.fullmatch(start)
        for start in starts
    )
    return typed * 2 > len(entries) or _are_enumerations(entries)


def _are_enumerations(lines: list[str]) -> bool:
    """Tells whether the lines are like "perro, gato, pez"."""
    items = [_LIST_COMMA.split(line.strip(",;. ")) for line in lines]
    if (
        not items
        or any(role_of(item) for item in items[0][:1])
        or any('"' in line for line in lines)
    ):
        return False
    if len(items) == 1 and len(items[0]) > 2:
        return all(0 < len(item.split()) <= _LONGEST_ITEM for item in items[0])
    is_spaced = all(", " in line for line in lines)  # No program puts a space after a comma.
    is_ragged = len(items) == 1 or is_spaced or len(set(map(len, items))) > 1 or len(items[0]) > 3
    words = [item for each in items for item in each]
    is_terse = all(words) and sum(len(word.split()) for word in words) < 1.5 * len(words)
    return is_ragged and is_terse and (len(words) >= 2.5 * len(items) or len(items) == 1)


def read_plain_text(lines: list[tuple[int, str]]) -> Listing:
    """Reads numbered lines, among which a blank one may be missing."""
    lines = [(number, line.strip()) for number, line in lines if line.strip()]
    instructions = _instructions(lines)
    lines = [(number, line) for number, line in lines if number not in instructions]
    headings = dict(_headings(lines))
    rows = list(_rows(lines, headings))
    if (
        rows
        and role_of(rows[0].cell(0)) == "word"
        and (not rows[0].cell(1) or role_of(rows[0].cell(1)))
    ):
        rows = rows[1:]
    themes = dict.fromkeys(row.cell(2) for row in rows if row.cell(2))
    unused = [heading for heading in headings.values() if heading not in themes]
    notes = [_describe_lines(rows), *left_out([*instructions.values(), *unused])]
    if themes:
        notes.append(
            _("Títulos que se toman como temas: {names}.").format(
                names=some_of(list(map(quoted, themes)))
            )
        )
    return Listing(
        rows, [_("Palabra"), _("Pista"), _("Tema")], 0, 1, 2, notes=tuple(notes), is_typed=True
    )


def _describe_lines(rows: list[Row]) -> str:
    if any(row.cell(1) for row in rows):
        return _("Primero va la palabra, y después su pista.")
    if len({row.line for row in rows}) < len(rows):
        return _("Las comas separan palabras, que no tienen pista.")
    return _("Cada línea es una palabra, sin pista.")


def _instructions(lines: list[tuple[int, str]]) -> dict[int, str]:
    """Finds a worksheet's blanks, and plain sentences among lines that are not sentences."""
    sentences = {number: line for number, line in lines if _is_plain_sentence(line)}
    found = sentences if len(sentences) <= (len(lines) - 1) / 2 else {}
    return found | {number: line for number, line in lines[:10] if _WORKSHEET_LINE.match(line)}


def _is_plain_sentence(line: str) -> bool:
    is_sentence = line.endswith((".", ":")) and len(line.split()) > _LONGEST_ITEM
    if not is_sentence or line.startswith("#") or _BULLET.match(line) or _SEPARATOR.search(line):
        return False
    return not _are_enumerations([line])


def _rows(lines: list[tuple[int, str]], headings: dict[int, str]) -> Iterator[Row]:
    theme = ""
    entries = {
        number: _parts(line)
        for number, line in lines
        if number not in headings and not _RULE.fullmatch(line)
    }
    are_labelled_lists = all(
        _are_enumerations([hint]) and hint.count(",") > 1 and hint[-1] != "."
        for _word, hint in entries.values()
    )
    for number, _line in lines:
        theme = headings.get(number, theme)
        if number in entries:
            word, hint = entries[number]
            if hint and are_labelled_lists:  # The line is like "Animales: perro, gato, pez".
                theme, word, hint = word, hint, ""
            is_list = not hint and _LIST_COMMA.search(word) and _are_enumerations([word])
            for each in _items(word) if is_list else [word]:
                yield Row(number, [each, hint, theme])


def _items(line: str) -> list[str]:
    *first, last = _LIST_COMMA.split(line.strip(",;. "))
    return [*first, *last.split(" y ", 1)]


def _parts(line: str) -> tuple[str, str]:
    bullet = _BULLET.match(line)
    word, *hint = _SEPARATOR.split(line[bullet.end() if bullet else 0 :], maxsplit=1)
    return word, "".join(hint)


def _is_dressed(line: str) -> bool:
    """Tells whether the line has a bullet, a hint or a comma, as an entry may."""
    return bool(_BULLET.match(line) or _SEPARATOR.search(line) or "," in line)


def _headings(lines: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Yields the lines that are marked as headings, underlined, or unlike the block they open."""
    has_headings = False  # A line that is only unlike its block counts if the list began with one.
    for place, (number, line) in enumerate(lines):
        following = [text for _number, text in lines[place + 1 : place + 3]]
        if _RULE.fullmatch(line) or not following:
            continue
        is_announced = line.lower().startswith(("tema", "categor", "theme", "topic", "#", "="))
        marked = _MARKED_HEADING.fullmatch(line)
        if marked and (is_announced or not _SEPARATOR.search(line.rstrip(":"))):
            has_headings = True
            yield number, _parts(next(filter(None, marked.groups())))[0]
            continue
        opens_block = place == 0 or (has_headings and lines[place - 1][0] < number - 1)
        is_unlike = (
            all(map(_is_dressed, following))
            or (line.isupper() and not any(each.isupper() for each in following))
            or (
                line[0].isupper()
                and all(each[0].islower() for each in following)
                and _has_blocks(lines)
            )
        )
        if not _is_dressed(line) and (
            _RULE.fullmatch(following[0]) or (is_unlike and (opens_block or line.isupper()))
        ):
            has_headings = True
            yield number, line.capitalize() if line.isupper() else line


def _has_blocks(lines: list[tuple[int, str]]) -> bool:
    return lines[-1][0] - lines[0][0] >= len(lines)
