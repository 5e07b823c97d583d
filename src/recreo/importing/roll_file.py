"""Reads a class list from a spreadsheet or a text file: pupils' names, and perhaps their surnames,
groups, list numbers and school id codes.
"""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from recreo.core.decoding import decode
from recreo.core.errors import RecreoError, opening
from recreo.core.file_kinds import SPREADSHEETS, FileKind, require_kind
from recreo.core.files import MEGABYTE, read_limited
from recreo.core.grids import Grid, Row, read_delimited
from recreo.core.i18n import _, format_list
from recreo.core.text import (
    fold,
    quoted,
    some_of,
    some_quoted,
    spanish_order,
    tidy,
)
from recreo.core.workbook_reader import read_workbook
from recreo.importing.roll_columns import (
    Roles,
    are_unclear,
    find_header,
    guess_roles,
    roles_in,
)
from recreo.importing.roll_rows import (
    MOST_OTHER_LINES,
    NUMBERING,
    LeftOut,
    pupils_in,
    without_number,
)
from recreo.pupils.pupil_details import Details, group_key

MAX_SIZE = 20 * MEGABYTE
MAX_PUPILS = 2000
MAX_ROWS = 10_000
_NOT_A_GROUP = re.compile(
    r"(retirad|baja|egresad|docente|profesor|maestr|apoderad|acudiente)\w{0,3}"
)


_SURNAMES_FIRST = re.compile(r"[^,;|\t]+, [^,;|\t\d]{2,}")


class Columns(NamedTuple):
    """A sample cell from each column of an imported class list, and a guess at what the column
    holds, for the teacher to confirm or correct.
    """

    samples: list[str]  # Each has its column's title, or else its first cell.
    roles: Roles


class UnclearColumns(RecreoError):
    def __init__(self, columns: Columns) -> None:
        message = _(
            "No está claro qué es cada columna: {columns}. Dilo con --columns y, por cada una, "
            "name, surname, year, group, number, code, status o «-», con comas."
        )
        listed = "; ".join(f"{n}: {quoted(text)}" for n, text in enumerate(columns.samples[:30], 1))
        super().__init__(message.format(columns=listed))


class Roll(NamedTuple):
    pupils: list[Details]
    notes: list[str]  # These say what was left out or had to be guessed.

    @property
    def lacks_groups(self) -> bool:
        return not all(pupil.group for pupil in self.pupils)

    @property
    def groups(self) -> list[str]:
        names = {pupil.group_key: pupil.group for pupil in self.pupils if pupil.group}
        return sorted(names.values(), key=spanish_order)

    def chosen(self, group: str = "", only: Collection[str] | None = None) -> list[Details]:
        """Returns the pupils to import from a class list: those in the groups named in `only`, or
        all if it is None.

        Pupils who have no group are always included, and are put in `group`.
        """
        known = set(map(group_key, self.groups))
        if unknown := [name for name in only or () if group_key(name) not in known]:
            message = _("El archivo no tiene el grupo {name}. Tiene: {names}.")
            raise RecreoError(
                message.format(name=quoted(unknown[0]), names=some_of(self.groups, 40))
            )
        keys = {(), *(known if only is None else map(group_key, only))}
        pupils = [
            replace(pupil, group=pupil.group or group)
            for pupil in self.pupils
            if pupil.group_key in keys
        ]
        if not 0 < len(pupils) <= MAX_PUPILS:
            message = _("Se importan entre 1 y {limit} nombres. Elige tus grupos: {names}.")
            raise RecreoError(message.format(limit=MAX_PUPILS, names=some_of(self.groups, 40)))
        return pupils


class RollFile:
    """A spreadsheet or text file with a class list, opened to import its pupils.

    What each column holds, such as names or groups, is guessed unless the teacher says.
    """

    def __init__(self, path: Path, encoding: str | None = None) -> None:
        data, self._path, self._unnumbered = read_limited(path, MAX_SIZE), path, list[str]()
        with opening(path):
            kind = require_kind(data, (FileKind.TEXT, *SPREADSHEETS))
            if kind is FileKind.TEXT:
                grid, self._unnumbered = _grid_of(decode(data, encoding))
                grids, self._notes = [grid], list[str]()
            else:
                grids, self._notes = read_workbook(data, kind, MAX_ROWS + MOST_OTHER_LINES)
            self._grids = [grid for grid in grids if grid.rows]
            if not 0 < sum(len(grid.rows) for grid in grids) <= MAX_ROWS + MOST_OTHER_LINES:
                raise _wrong_count()

    @property
    def columns(self) -> Columns:
        """The columns of the class list's longest sheet, each with a sample cell and a guess at
        what it holds, such as names or groups.
        """
        rows = max((grid.rows for grid in self._grids), key=len)
        header = find_header(rows)
        first = header or max(rows[:MOST_OTHER_LINES], key=lambda row: len(row.cells))
        roles = roles_in(header) if header else guess_roles(first.cells)
        return Columns(list(map(tidy, first.cells)), roles)

    def read(self, roles: Roles | None = None) -> Roll:
        with opening(self._path):
            clear = [
                grid
                for grid in self._grids
                if roles or find_header(grid.rows) or not are_unclear(grid.rows)
            ]
            if not clear:
                raise UnclearColumns(self.columns)
            left_out = LeftOut(list(self._unnumbered), [], [])
            sheets = {
                grid.name: pupils_in(grid, roles, len(self._grids) > 1, left_out) for grid in clear
            }
            rolls = _rolls_among(sheets)
            listed = [
                replace(pupil, group=pupil.group or (name if len(rolls) > 1 else ""))
                for name in rolls
                for pupil in sheets[name]
            ]
            if not listed:
                raise _wrong_count()
        pupils, notes = _without_repeats(listed)
        named = {
            _("Se omiten, porque figuran como retirados: {names}."): left_out.withdrawn,
            _("Se omiten estas filas, que no son de estudiantes: {names}."): left_out.others,
            _("Se omiten estas hojas, que no son otra lista de estudiantes: {names}."): [
                grid.name for grid in self._grids if grid.name not in rolls
            ],
            _("Revisa estos nombres, que no tienen número de lista: {names}."): [
                pupil.name for pupil in without_number(pupils)
            ],
            _("Se omite, por no tener número de lista: {names}."): left_out.unnumbered,
        }
        notes += [note.format(names=some_quoted(names)) for note, names in named.items() if names]
        used = (grid for grid in clear if grid.name in rolls and not roles)
        if unused := list(dict.fromkeys(title for grid in used for title in _unused_titles(grid))):
            names = format_list(unused) if len(unused) <= 8 else some_of(unused, 8)
            notes.append(_("Columnas que no se usan: {names}.").format(names=names))
        return Roll(pupils, [*self._notes, *notes])


def _wrong_count() -> RecreoError:
    return RecreoError(_("Debe tener entre 1 y {limit} nombres.").format(limit=MAX_ROWS))


def _rolls_among(sheets: dict[str, list[Details]]) -> list[str]:
    """Returns the names of the sheets that are class rolls, given the pupils found in each sheet.

    A sheet is skipped if it only repeats pupils of other sheets, as a sheet of absences does, or if
    it has a name such as "Retirados" or "Docentes".
    """
    apart = {name for name in sheets if _NOT_A_GROUP.fullmatch(fold(name))}
    if apart != sheets.keys():
        sheets = {name: pupils for name, pupils in sheets.items() if name not in apart}
    names = {
        name: Counter(pupil.name_key for pupil in pupils)
        for name, pupils in sheets.items()
        if pupils
    }
    groups = {name: {pupil.group_key for pupil in sheets[name]} - {()} for name in names}

    def repeats(name: str) -> bool:
        others = [other for other in names if other != name]
        if (
            not groups[name]
            and sum(names[other].keys() < names[name].keys() for other in others) > 1
        ):
            return names[name].keys() <= {
                key for other in others for key in names[other]
            }  # "Todos"
        return any(
            names[name].keys() <= names[other].keys()
            and (groups[name] <= groups[other] or not groups[other])
            and (
                groups[name]
                or groups[other]
                or len(names[name]) > 2
                or names[name].total() > len(names[name])
            )
            for other in others
        )

    # Sheets with no groups are tried first, and the longest of them. Of two alike, the first stays.
    for name in sorted(names, key=lambda name: (not groups[name], names[name].total()))[::-1]:
        if repeats(name):
            del names[name]
    return list(names)


def _grid_of(text: str) -> tuple[Grid, list[str]]:
    """Parses a class list in plain text or CSV into rows, and also returns the lines that it
    skipped.

    If the text has one column and most lines are numbered, the unnumbered lines are skipped.
    """
    lines = [Row(number, [line]) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(lines) == 1:  # It is a header with nothing below it, or else it has all the names.
        only = Row(lines[0].line, re.split("[,;]", lines[0].cells[0]))
        names = [] if find_header([only]) else [Row(only.line, [name]) for name in only.cells]
        return Grid("", names), []
    names = [row for row in lines if NUMBERING.match(row.cells[0])]
    others = [tidy(row.cells[0]) for row in lines if not NUMBERING.match(row.cells[0])]
    if len(names) <= len(others):
        names, others = lines, []
    if not _have_surnames_first(names) and (columns := read_delimited(text)):
        return columns, []
    return Grid("", names), others


def _have_surnames_first(lines: list[Row]) -> bool:
    """Returns whether each line is one name like "Núñez, Ana", instead of two CSV columns."""
    header = find_header([Row(row.line, row.cells[0].split(",")) for row in lines[:1]])
    return not header and all(_SURNAMES_FIRST.fullmatch(row.cells[0].strip()) for row in lines)


def _without_repeats(listed: list[Details]) -> tuple[list[Details], list[str]]:
    """Returns the pupils without duplicates, and a note about each repeated name.

    A repeated pupil is dropped only if the code or list number is repeated too. With neither, both
    are kept, since two pupils may have the same name.
    """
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
    if not (header := find_header(grid.rows)):
        return []
    pairs = zip(header.cells, roles_in(header), strict=True)
    return [tidy(title) for title, role in pairs if tidy(title) and not role]
