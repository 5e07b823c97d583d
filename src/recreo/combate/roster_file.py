"""The roster as CSV."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from recreo.combate.character import Character, class_number
from recreo.combate.database import LARGEST_ID
from recreo.combate.roster import NEW, Roster
from recreo.core.decoding import decode
from recreo.core.errors import RecreoError, on_line, opening
from recreo.core.file_kinds import SPREADSHEETS, FileKind, require_kind
from recreo.core.files import MEGABYTE, read_limited, write_atomically
from recreo.core.grids import find_header, read_delimited
from recreo.core.i18n import _
from recreo.core.sheet_writer import Sheet, to_csv, unguarded
from recreo.core.text import fold, printable, tidy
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


def export_roster(roster: Roster, path: Path, *, semicolons: bool = False) -> None:
    rows = [
        (each.id, each.nombre, each.nivel, each.class_name, each.titulo) for each in roster.all()
    ]
    write = to_xlsx if path.suffix.lower() == ".xlsx" else partial(to_csv, semicolons=semicolons)
    write_atomically(path, write([Sheet("PERSONAJES", _COLUMNS, rows)]))


def import_roster(roster: Roster, path: Path, encoding: str | None = None) -> int:
    """Saves a file's characters, and returns how many they are.

    A row with no id updates the character of its name, so importing twice changes nothing.
    """
    data = read_limited(path, MAX_SIZE)
    present: defaultdict[int | str, list[Character]] = defaultdict(list)
    for each in roster.all():
        present[each.id].append(each)
        present[fold(each.nombre)].append(each)
    characters: dict[int | str, Character] = {}
    with opening(path):
        for line, cells in _records(data, encoding):
            with on_line(line):
                character = _parse_character(cells, present)
                key = character.id or fold(character.nombre)
                if key in characters:
                    raise _ambiguous(character.nombre)
            characters[key] = character
    return len(roster.save(characters.values()))


def _ambiguous(name: str) -> RecreoError:
    message = _("«{name}» se repite. Dale a cada personaje su propio id, u otro nombre.")
    return RecreoError(message.format(name=name))


def _records(data: bytes, encoding: str | None) -> Iterator[tuple[int, dict[str, str]]]:
    kind = require_kind(data, (FileKind.TEXT, *SPREADSHEETS))
    if kind is FileKind.TEXT:
        grid = read_delimited(decode(data, encoding).text)
    else:
        grid = next(iter(read_workbook(data, kind, _MAX_ROWS).grids), None)
    rows = grid.rows if grid else []
    place = find_header(rows, lambda title: fold(title) in _COLUMN_BY_TITLE)
    columns = (
        []
        if place is None
        else [_COLUMN_BY_TITLE.get(fold(title), "") for title in rows[place].cells]
    )
    if place is None or not {"nombre", "clase"} <= set(columns):
        raise RecreoError(
            _("Le falta la fila con los títulos: nombre, clase y, si quieres, nivel, titulo e id.")
        )
    for row in rows[place + 1 :]:
        yield (
            row.line,
            {name: printable(tidy(unguarded(row.cell(i)))) for i, name in enumerate(columns)},
        )


def _parse_character(
    cells: dict[str, str], present: Mapping[int | str, list[Character]]
) -> Character:
    """Builds a row's character. What the file has no column for stays as it was."""
    id, name = _parse_integer(cells.get("id") or str(NEW)), cells["nombre"]
    same = present.get(fold(name) if id == NEW else id, [])
    if len(same) > 1:
        raise _ambiguous(name)
    old = same[0] if same else Character(id, name, 1, 1)
    nivel = _parse_integer(cells.get("nivel") or str(old.nivel))
    character = Character(
        old.id, name, nivel, class_number(cells["clase"]), cells.get("titulo", old.titulo)
    )
    if problems := character.problems():
        raise RecreoError(" ".join(problems.values()))
    return character


def _parse_integer(text: str) -> int:
    number = re.fullmatch(r"(-?\d{1,10})(?:[.,]00?)?", text)
    if not number or abs(int(number[1])) > LARGEST_ID:
        raise RecreoError(_("«{value}» no es un número entero").format(value=text[:20]) + ".")
    return int(number[1])
