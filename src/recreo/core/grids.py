"""Represents a table as rows of text cells, and parses CSV with an unknown delimiter."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from io import StringIO
from typing import NamedTuple

from recreo.core.errors import RecreoError
from recreo.core.i18n import _

DELIMITERS = "\t;,|"
MAX_COLUMNS = 256
_SAMPLE_ROWS = 200
_SAMPLE_SIZE = 2_000_000
_QUOTED_CELL = re.compile(r'(?<![^\t;,|\n ])"(?:[^"]|"")*+"(?![^\t;,|\n ])')

# The file's size is the limit. With Python's own, a long cell would read as an open quote.
csv.field_size_limit(2**31 - 1)


class NumericCell(str):
    """The text of a cell that a workbook stored as a number.

    Its point is always a decimal point, so "1.250" cannot mean 1250.
    """


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Grid(NamedTuple):
    """The rows of one sheet or CSV file, without empty rows or trailing empty cells."""

    name: str
    rows: list[Row]
    delimiter: str = ""


def without_blanks(rows: Iterable[Row]) -> list[Row]:
    kept = []
    for row in rows:
        while row.cells and not row.cells[-1].strip():
            row.cells.pop()
        if len(row.cells) > MAX_COLUMNS:
            message = _("Línea {line}: tiene más de {limit} columnas.")
            raise RecreoError(message.format(line=row.line, limit=MAX_COLUMNS))
        if row.cells:
            kept.append(row)
    return kept


def split_rows(text: str, delimiter: str, first_line: int = 1) -> list[Row]:
    return without_blanks(_rows(text, delimiter, first_line))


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
    """Parses CSV-like text, detecting its delimiter. Returns None if the text is not a table.

    Of the delimiters that most lines contain, the one that is rarest in ordinary text wins: tab,
    semicolon, comma, then bar. `csv.Sniffer` is not used because it splits "Núñez, Ana;5A" at the
    comma.
    """
    first_line, candidates = 1, DELIMITERS
    if declared := re.match(r'"?sep=(.)"?[;,\t]*\n', text, re.IGNORECASE):
        text, first_line, candidates = text[declared.end() :], 2, declared[1]
    # A quoted cell may hold line breaks and separators, so it counts as one sign.
    sample = _QUOTED_CELL.sub('"x"', text[:_SAMPLE_SIZE]).split("\n")
    lines = [line for line in sample if line.strip(DELIMITERS + ' "')][:_SAMPLE_ROWS]
    shares = {sign: sum(sign in line for line in lines) / (len(lines) or 1) for sign in candidates}
    usual = (sign for sign in candidates if shares[sign] > max(shares.values()) * 0.7)
    delimiter = next(usual, candidates[0])
    if declared or shares[delimiter] >= 0.5:
        return unwrapped(Grid("", split_rows(text, delimiter, first_line), delimiter))
    if sum(line.startswith('"') and line.rstrip().endswith('"') for line in lines) > len(lines) / 2:
        return unwrapped(Grid("", split_rows(text, ",")))
    return None


def unwrapped(grid: Grid) -> Grid:
    """Splits a one-column grid into columns if its cells hold whole rows, such as "gato;cat".

    Any other grid is returned unchanged.
    """
    if grid.rows and all(len(row.cells) == 1 for row in grid.rows):
        texts = [row.cells[0] for row in grid.rows]
        for delimiter in DELIMITERS:
            if sum(delimiter in text for text in texts) > len(texts) * 0.6:
                rows = (Row(row.line, _split(row.cells[0], delimiter)) for row in grid.rows)
                return Grid(grid.name, without_blanks(rows), delimiter)
    return grid


def _split(cell: str, delimiter: str) -> list[str]:
    line = " ".join(cell.splitlines())
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))


def find_header(rows: Sequence[Row], is_title: Callable[[str], bool]) -> int | None:
    """Returns the index of the header row among the first ten rows, or None if there is none.

    `is_title` says whether a cell's text is a known column title.
    """
    best, most = None, 0
    for place, row in enumerate(rows[:10]):
        named = sum(map(is_title, row.cells))
        is_widest_so_far = all(len(above.cells) < len(row.cells) for above in rows[:place])
        if named > most and (named > 1 or is_widest_so_far):
            best, most = place, named
    return best
