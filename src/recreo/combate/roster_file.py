"""The roster as CSV."""

import re
from dataclasses import replace
from pathlib import Path

from recreo.combate.character import Character, class_number
from recreo.combate.database import LARGEST_ID
from recreo.combate.roster import NEW, Roster
from recreo.core.decoding import decode_text
from recreo.core.errors import RecreoError, opening
from recreo.core.files import MEGABYTE, read_limited, write_atomically
from recreo.core.i18n import _
from recreo.core.sheets import Sheet, to_csv, unguarded
from recreo.core.tables import Row, find_header, is_spreadsheet, read_delimited, read_spreadsheet
from recreo.core.text import fold, printable, tidy

MAX_SIZE = MEGABYTE
_COLUMNS = ("id", "nombre", "nivel", "clase", "titulo")
_TITLES = dict(
    zip((*_COLUMNS, "name", "level", "class", "title"), (*_COLUMNS, *_COLUMNS[1:]), strict=True)
)


def export_roster(roster: Roster, path: Path) -> None:
    rows = [
        (each.id, each.nombre, each.nivel, each.class_name, each.titulo) for each in roster.all()
    ]
    write_atomically(path, to_csv([Sheet("", _COLUMNS, rows)]))


def import_roster(roster: Roster, path: Path) -> int:
    """A row with no id replaces the character of its name, so importing twice changes nothing."""
    data = read_limited(path, MAX_SIZE)
    ids = {fold(each.nombre): each.id for each in roster.all()}
    with opening(path):
        read = _characters(data)
    with_ids = (replace(each, id=each.id or ids.get(fold(each.nombre), NEW)) for each in read)
    return len(roster.save({each.id or fold(each.nombre): each for each in with_ids}.values()))


def _characters(data: bytes) -> list[Character]:
    grids = read_spreadsheet(data) if is_spreadsheet(data) else [read_delimited(decode_text(data))]
    rows = next((grid.rows for grid in grids if grid and grid.rows), [])
    place = find_header(rows, lambda title: fold(title) in _TITLES)
    columns = [] if place is None else [_TITLES.get(fold(title), "") for title in rows[place].cells]
    if place is None or not {"nombre", "clase"} <= set(columns):
        raise RecreoError(
            _("Le falta la fila con los títulos: nombre, clase y, si quieres, nivel, titulo e id.")
        )
    return [_character(row, columns) for row in rows[place + 1 :]]


def _character(row: Row, columns: list[str]) -> Character:
    cells = {
        name: printable(tidy(unguarded(row.cell(place)))) for place, name in enumerate(columns)
    }
    try:
        id, nivel = _whole(cells.get("id") or str(NEW)), _whole(cells.get("nivel") or "1")
        character = Character(
            id, cells["nombre"], nivel, class_number(cells["clase"]), cells.get("titulo")
        )
        if problems := character.problems():
            raise RecreoError(" ".join(problems.values()))
    except RecreoError as error:
        raise RecreoError(_("Línea {line}: {cause}").format(line=row.line, cause=error)) from error
    return character


def _whole(text: str) -> int:
    number = re.fullmatch(r"(-?\d{1,10})(?:[.,]00?)?", text)
    if not number or abs(int(number[1])) > LARGEST_ID:
        raise RecreoError(_("«{value}» no es un número entero").format(value=text[:20]) + ".")
    return int(number[1])
