"""Reads rows of text from CSV and from spreadsheets, however they were saved."""

import csv
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from io import BytesIO, StringIO
from itertools import islice
from typing import NamedTuple

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from recreo.core.archives import ZIP_ERRORS
from recreo.core.errors import RecreoError
from recreo.core.files import MEGABYTE, check_size
from recreo.core.i18n import _

DELIMITERS = "\t;,|"
_SAMPLE_ROWS = 200
_MAX_UNPACKED = 400 * MEGABYTE
_MAX_CELLS = 20_000_000
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,9})(\d{1,12})"[^>/]*>')


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Grid(NamedTuple):
    """A sheet's rows. None is empty, and none has empty cells at its end."""

    name: str
    rows: list[Row]
    delimiter: str = ""


def is_spreadsheet(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_spreadsheet(data: bytes) -> list[Grid]:
    """Reads the visible sheets of an .xlsx, .xls or .ods file."""

    try:
        if data.startswith(b"PK"):
            _check_unpacked_size(data)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        names = (
            each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible
        )
        sheets = {
            name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names
        }
    except BaseException as error:
        is_panic = type(error).__name__ == "PanicException"  # Rust's class cannot be imported.
        if not (is_panic or isinstance(error, (CalamineError, *ZIP_ERRORS))):
            raise
        raise RecreoError(
            _("Está dañado, tiene contraseña o no es una hoja de cálculo.")
        ) from error
    return [
        Grid(
            name,
            _without_blanks(
                Row(line, list(map(_text_of, cells))) for line, cells in enumerate(rows, 1)
            ),
        )
        for name, rows in sheets.items()
    ]


def _check_unpacked_size(data: bytes) -> None:
    """Refuses a huge sheet: it is laid out whole, so one distant cell could exhaust the memory."""
    with zipfile.ZipFile(BytesIO(data)) as archive:
        check_size(
            _("La hoja descomprimida"),
            sum(each.file_size for each in archive.infolist()),
            _MAX_UNPACKED,
        )
        for name in archive.namelist():
            if name.startswith("xl/worksheets/"):
                _check_extent(archive.read(name))


def _check_extent(worksheet: bytes) -> None:
    cells = _FILLED_CELL.findall(worksheet)
    if not cells:
        return
    last_column = max((column for column, _row in cells), key=lambda each: (len(each), each))
    last_row = int(cells[-1][1])
    width = 0
    for letter in last_column:
        width = width * 26 + letter - ord("A") + 1
    if width * last_row > _MAX_CELLS:
        message = _("Tiene datos hasta la columna {column} y la fila {row}. Borra lo que sobre.")
        raise RecreoError(message.format(column=last_column.decode(), row=last_row))


def _text_of(value: object) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def _without_blanks(rows: Iterable[Row]) -> list[Row]:
    kept = []
    for row in rows:
        while row.cells and not row.cells[-1].strip():
            row.cells.pop()
        if row.cells:
            kept.append(row)
    return kept


def split_rows(text: str, delimiter: str, first_line: int = 1) -> list[Row]:
    return _without_blanks(_rows(text, delimiter, first_line))


def _rows(text: str, delimiter: str, first_line: int) -> Iterator[Row]:
    end = "\uffff"  # It comes out as a row of its own unless a quote was left open.
    lines = StringIO(f"{text}\n{end}").readlines()
    read = partial(csv.reader, delimiter=delimiter, skipinitialspace=delimiter != " ")
    reader = read(lines)
    line = first_line
    with suppress(csv.Error):
        for cells in reader:
            if cells == [end]:
                return
            if cells and cells[-1].endswith(end):
                break
            if len(record := lines[line - first_line : reader.line_num]) > 1:
                list(read(record, strict=True))  # A stray quote must not swallow the rows below.
            yield Row(line, cells)
            line = first_line + reader.line_num
    raise RecreoError(_("Línea {line}: unas comillas se abren y no se cierran.").format(line=line))


def read_delimited(text: str) -> Grid | None:
    """Splits the text into cells, or returns None if most lines do not split."""
    first_line, candidates = 1, DELIMITERS
    if declared := re.match(r'"?sep=(.)"?[;,\t]*\n', text, re.IGNORECASE):
        text, first_line, candidates = text[declared.end() :], 2, declared[1]
    lines = list(
        islice((line for line in text.split("\n") if line.strip(DELIMITERS + ' "')), _SAMPLE_ROWS)
    )
    shares = {
        each: sum(each in _outside_quotes(line) for line in lines) / (len(lines) or 1)
        for each in candidates
    }
    delimiter = next(
        (each for each in candidates if shares[each] > max(shares.values()) * 0.7), None
    )
    if declared or (delimiter and shares[delimiter] >= 0.5):
        return unwrapped(
            Grid("", split_rows(text, delimiter or candidates, first_line), delimiter or candidates)
        )
    if sum(line.startswith('"') and line.rstrip().endswith('"') for line in lines) > len(lines) / 2:
        return unwrapped(Grid("", split_rows(text, ",")))
    return None


def _outside_quotes(line: str) -> str:
    return re.sub(r'"[^"]*"', "", line)


def unwrapped(grid: Grid) -> Grid:
    """Splits whole rows that were typed into one cell each."""
    if grid.rows and all(len(row.cells) == 1 for row in grid.rows):
        texts = [row.cells[0] for row in grid.rows]
        for delimiter in DELIMITERS:
            if sum(delimiter in text for text in texts) > len(texts) * 0.6:
                rows = (Row(row.line, _split(row.cells[0], delimiter)) for row in grid.rows)
                return Grid(grid.name, _without_blanks(rows), delimiter)
    return grid


def _split(cell: str, delimiter: str) -> list[str]:
    line = " ".join(cell.splitlines())[: csv.field_size_limit()]
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))


def find_header(rows: Sequence[Row], is_title: Callable[[str], bool]) -> int | None:
    """Returns the index of the row that names the columns. Titles may stand above it."""
    best, most = None, 0
    for place, row in enumerate(rows[:10]):
        named = sum(map(is_title, row.cells))
        if named > most and (
            named > 1 or all(len(each.cells) < len(row.cells) for each in rows[:place])
        ):
            best, most = place, named
    return best
