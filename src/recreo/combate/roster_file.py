"""Imports and exports the roster of characters as CSV files and spreadsheets."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from recreo.combate.character import Character, class_number
from recreo.combate.database import LARGEST_ID
from recreo.combate.roster import NEW, Roster
from recreo.core.decoding import decode
from recreo.core.errors import RecreoError, on_line, opening
from recreo.core.file_kinds import SPREADSHEETS, FileKind, require_kind
from recreo.core.files import MEGABYTE, read_limited, write_atomically
from recreo.core.grids import Row, find_header, read_delimited
from recreo.core.i18n import _
from recreo.core.sheet_writer import Sheet, to_csv, unguarded
from recreo.core.text import fold, printable, some_quoted, tidy
from recreo.core.workbook_reader import read_workbook
from recreo.core.xlsx_writer import to_xlsx

MAX_SIZE = MEGABYTE
_MAX_ROWS = 100_000
_COLUMNS = ("id", "nombre", "nivel", "clase", "titulo")
_COLUMN_BY_TITLE = {
    **{column: column for column in _COLUMNS},
    "name": "nombre",
    "level": "nivel",
    "class": "clase",
    "title": "titulo",
}


class RosterFile(NamedTuple):
    """The rows of a CSV file or spreadsheet of characters, read but not yet imported."""

    path: Path
    rows: list[Row]
    notes: list[str]


class Imported(NamedTuple):
    characters: int
    notes: list[str]  # What was left out, or had to be guessed, in reading the file.


def export_roster(roster: Roster, path: Path, *, semicolons: bool = False) -> None:
    rows = [
        (stored.id, stored.nombre, stored.nivel, stored.class_name, stored.titulo)
        for stored in roster.all()
    ]
    write = to_xlsx if path.suffix.lower() == ".xlsx" else partial(to_csv, semicolons=semicolons)
    write_atomically(path, write([Sheet("PERSONAJES", _COLUMNS, rows)]))


def read_roster_file(path: Path, encoding: str | None = None) -> RosterFile:
    data = read_limited(path, MAX_SIZE)
    with opening(path):
        return RosterFile(path, *_rows_of(data, encoding))


def import_roster(roster: Roster, file: RosterFile) -> Imported:
    """Saves the characters of a CSV file or spreadsheet to the roster: all of them, or none.

    A row updates the character with its id or, if it has no id, with its name. Any other row adds a
    character.
    """
    present: defaultdict[int | str, list[Character]] = defaultdict(list)
    for stored in roster.all():
        present[stored.id].append(stored)
        present[fold(stored.nombre)].append(stored)
    characters: dict[int | str, Character] = {}
    notes = list(file.notes)
    with opening(file.path):
        header, rows = _split_at_header(file.rows)
        for row in rows:
            with on_line(row.line):
                character = _parse_character(_cells_by_column(header, row), present)
                key = character.id or fold(character.nombre)
                if key in characters:
                    raise _ambiguous(character.nombre)
            characters[key] = character
    if unused := [title for title in header if title.strip() and not _column_of(title)]:
        notes.append(_("Columnas que no se usan: {names}.").format(names=some_quoted(unused)))
    return Imported(len(roster.save(characters.values())), notes)


def _ambiguous(name: str) -> RecreoError:
    message = _("«{name}» se repite. Dale a cada personaje su propio id, u otro nombre.")
    return RecreoError(message.format(name=name))


def _rows_of(data: bytes, encoding: str | None) -> tuple[list[Row], list[str]]:
    """Returns the rows of a CSV file or of a spreadsheet's first sheet, and notes for the user."""
    kind = require_kind(data, (FileKind.TEXT, *SPREADSHEETS))
    if kind is FileKind.TEXT:
        grid = read_delimited(decode(data, encoding))
        return grid.rows if grid else [], []
    grids, notes = read_workbook(data, kind, _MAX_ROWS)
    if others := [grid.name for grid in grids[1:]]:
        note = _("Solo se lee la primera hoja. Se omite: {names}.")
        notes = [*notes, note.format(names=some_quoted(others))]
    return grids[0].rows if grids else [], list(notes)


def _split_at_header(rows: list[Row]) -> tuple[list[str], list[Row]]:
    place = find_header(rows, lambda title: bool(_column_of(title)))
    if place is None or not {"nombre", "clase"} <= set(map(_column_of, rows[place].cells)):
        raise RecreoError(
            _("Le falta la fila con los títulos: nombre, clase y, si quieres, nivel, titulo e id.")
        )
    return rows[place].cells, rows[place + 1 :]


def _column_of(title: str) -> str:
    return _COLUMN_BY_TITLE.get(fold(title), "")


def _cells_by_column(header: list[str], row: Row) -> dict[str, str]:
    return {
        _column_of(title): printable(tidy(unguarded(row.cell(place))))
        for place, title in enumerate(header)
    }


def _parse_character(
    cells: dict[str, str], present: Mapping[int | str, list[Character]]
) -> Character:
    """Returns the character that a row of the file describes.

    If it matches one that is `present` in the roster, the columns that the file lacks keep their
    values.
    """
    id, name = _parse_integer(cells.get("id") or str(NEW)), cells["nombre"]
    same = present.get(fold(name) if id == NEW else id, [])
    if len(same) > 1:
        raise _ambiguous(name)
    old = same[0] if same else Character(id, name, 1, 1)
    nivel = _parse_integer(cells.get("nivel") or str(old.nivel))
    clase, titulo = class_number(cells["clase"]), cells.get("titulo", old.titulo)
    return Character(old.id, name, nivel, clase, titulo).checked()


def _parse_integer(text: str) -> int:
    number = re.fullmatch(r"(-?\d{1,10})(?:[.,]00?)?", text)
    if not number or abs(int(number[1])) > LARGEST_ID:
        raise RecreoError(_("«{value}» no es un número entero").format(value=text[:20]) + ".")
    return int(number[1])
