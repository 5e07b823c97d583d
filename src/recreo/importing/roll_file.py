"""Reads a roll: pupils' names, and perhaps their surnames, groups, list numbers and codes."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from recreo.core.decoding import decode
from recreo.core.errors import RecreoError, on_line, opening
from recreo.core.file_kinds import SPREADSHEETS, FileKind, require_kind
from recreo.core.files import MEGABYTE, read_limited
from recreo.core.grids import Grid, Row, read_delimited
from recreo.core.i18n import _, format_list
from recreo.core.text import some_quoted, tidy
from recreo.core.workbook_reader import read_workbook
from recreo.importing.roll_columns import Role, find_header, guess_roles, role_of
from recreo.pupils.pupil_details import Details, group_key

MAX_SIZE = 5 * MEGABYTE
MAX_PUPILS = 2000
_MAX_ROWS = 10_000

_NUMBERING = re.compile(r"^(\d+)[.)\s-]+")
_NO_NAME = re.compile(
    r"[:\d_]|\b(firma|lista|docente|profesora?|tutora?|directora?)\b"
    r"|^(varones|hombres|mujeres|niñ[oa]s|alumn[oa]s)$",
    re.IGNORECASE,
)
_MOST_OTHER_LINES = 20
_SURNAMES_FIRST = re.compile(r"[^,;|\t]+, [^,;|\t\d]{2,}")
_TOTAL = re.compile(r"(total|media|promedio)\b", re.IGNORECASE)


class Roll(NamedTuple):
    pupils: list[Details]
    notes: list[str]  # These say what was left out or had to be guessed.
    is_text: bool = False  # Only then is there an encoding to choose.

    @property
    def lacks_groups(self) -> bool:
        return not all(pupil.group for pupil in self.pupils)

    def in_group(self, group: str) -> list[Details]:
        """Gives that group to the pupils for whom the file names none."""
        return [replace(pupil, group=pupil.group or group) for pupil in self.pupils]


def read_roll(path: Path, encoding: str | None = None) -> Roll:
    data = read_limited(path, MAX_SIZE)
    with opening(path):
        kind = require_kind(data, (FileKind.TEXT, *SPREADSHEETS))
        listed, unnumbered = list[Details](), list[str]()
        if kind is FileKind.TEXT:
            decoded = decode(data, encoding)
            grid, unnumbered = _grid_of(decoded.text)
            grids, file_notes = [grid], decoded.notes
        else:
            grids, file_notes = read_workbook(data, kind, _MAX_ROWS)
        for grid in grids:
            found = list(_pupils(grid, grid.name if len(grids) > 1 else ""))
            others = _around_numbered(found)
            unnumbered += [each.name for each in others]
            listed += [pupil for pupil in found if pupil not in others]
        if not 0 < len(listed) <= MAX_PUPILS:
            raise RecreoError(_("Debe tener entre 1 y {limit} nombres.").format(limit=MAX_PUPILS))
    pupils, notes = _without_repeats(listed)
    if doubtful := _without_number(pupils):
        note = _("Revisa estos nombres, que no tienen número de lista: {names}.")
        notes.append(note.format(names=some_quoted([each.name for each in doubtful])))
    if unnumbered:
        note = _("Se omite, por no tener número de lista: {names}.")
        notes.append(note.format(names=some_quoted(unnumbered)))
    if unused := dict.fromkeys(title for grid in grids for title in _unused_titles(grid)):
        notes.append(_("Columnas que no se usan: {names}.").format(names=format_list([*unused])))
    return Roll(pupils, [*file_notes, *notes], is_text=kind is FileKind.TEXT)


def _without_number(pupils: list[Details]) -> list[Details]:
    """Returns none if the roll is not a numbered one."""
    unnumbered = [pupil for pupil in pupils if pupil.number is None]
    return unnumbered if len(unnumbered) * 2 <= len(pupils) else []


def _around_numbered(pupils: list[Details]) -> list[Details]:
    """Finds titles and signatures in a numbered roll: they have no number, and are no name."""
    others = [each for each in _without_number(pupils) if _NO_NAME.search(each.name)]
    return others[:_MOST_OTHER_LINES]


def _grid_of(text: str) -> tuple[Grid, list[str]]:
    """Returns the rows, and the lines that are left out because all the others have a number."""
    lines = [Row(number, [line]) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(lines) == 1:  # It is a header with nothing below it, or else it has all the names.
        only = Row(lines[0].line, re.split("[,;]", lines[0].cells[0]))
        names = [] if find_header([only]) else [Row(only.line, [name]) for name in only.cells]
        return Grid("", names), []
    names = [row for row in lines if _NUMBERING.match(row.cells[0])]
    others = [tidy(row.cells[0]) for row in lines if not _NUMBERING.match(row.cells[0])]
    if len(names) <= len(others):
        names, others = lines, []
    if not _have_surnames_first(names) and (columns := read_delimited(text)):
        return columns, []
    return Grid("", names), others


def _have_surnames_first(lines: list[Row]) -> bool:
    """Tells lines like "Núñez, Ana" from columns under a header like "Apellidos, Nombres"."""
    header = find_header([Row(row.line, row.cells[0].split(",")) for row in lines[:1]])
    return not header and all(_SURNAMES_FIRST.fullmatch(row.cells[0].strip()) for row in lines)


def _pupils(grid: Grid, group: str) -> Iterator[Details]:
    header = find_header(grid.rows)
    for row in grid.rows:
        if header and row.line <= header.line:
            continue
        cells = row.cells
        if header and len(header.cells) == 1 and grid.delimiter == ",":
            cells = [",".join(cells)]  # The comma of "Núñez, Ana" was no separator.
        roles = map(role_of, header.cells) if header else guess_roles(cells)
        parts = defaultdict[Role | None, str](str)
        for cell, role in zip(cells, roles, strict=False):
            parts[role] = tidy(f"{parts[role]} {cell}")
        with on_line(row.line):
            if details := _details(parts, group):
                yield details.checked()


def _details(parts: defaultdict[Role | None, str], default_group: str) -> Details | None:
    names, surnames, number = parts[Role.NAME], parts[Role.SURNAME], parts[Role.NUMBER]
    if numbering := _NUMBERING.match(names):
        names, number = names[numbering.end() :], number or numbering[1]
    if not surnames and names.count(",") == 1:
        surnames, names = map(tidy, names.split(","))
    if not names:
        names, surnames = surnames, ""
    if not names or any(map(_TOTAL.match, (names, surnames, number))):
        return None
    group = _group(parts[Role.YEAR], parts[Role.DIVISION]) or default_group
    return Details(names, surnames, group, _list_number(number), parts[Role.CODE] or None, True)


def _group(year: str, division: str) -> str:
    """Joins 5 and A, but not 5 and 5A, nor 2026 and 5A."""
    is_calendar_year = re.match(r"(19|20)\d\d\b", year)
    year_key, division_key = group_key(year), group_key(division)
    is_repeated = len(division_key) > len(year_key) and division_key[: len(year_key)] == year_key
    if is_calendar_year:
        year = year.partition(" ")[2]
    return division if is_repeated else tidy(f"{year} {division}")


def _list_number(text: str) -> int | None:
    if not text:
        return None
    if not (found := re.fullmatch(r"([0-9]{1,9})([.,]0*|[)°º])?", text)):
        raise RecreoError(_("«{text}» no es un número de lista.").format(text=text))
    return int(found[1])


def _without_repeats(listed: list[Details]) -> tuple[list[Details], list[str]]:
    """Drops a line that repeats a code or a number. With neither, it may be a namesake's."""
    pupils, notes, seen = [], [], Counter[object]()
    for pupil in listed:
        key = (pupil.name_key, pupil.group_key, pupil.code_key or pupil.number)
        seen[key] += 1
        is_marked = pupil.code or pupil.number is not None
        if seen[key] == 1 or not is_marked:
            pupils.append(pupil)
        if seen[key] == 2:
            note = (
                _("«{name}» está repetido, y se toma una sola vez.")
                if is_marked
                else _("«{name}» aparece más de una vez: se toman como personas distintas.")
            )
            notes.append(note.format(name=pupil.name))
    return pupils, notes


def _unused_titles(grid: Grid) -> list[str]:
    header = find_header(grid.rows)
    return (
        [tidy(each) for each in header.cells if tidy(each) and not role_of(each)] if header else []
    )
