"""Writes tables as CSV or for the clipboard, so that users' text never runs as a formula."""

import csv
from collections.abc import Iterable, Sequence
from html import escape
from io import StringIO
from typing import NamedTuple

from recreo.core.text import printable

Cell = str | float | None
FORMULA_STARTS = ("=", "+", "-", "@")


class Sheet(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    charted: int | None = None  # This column is drawn as bars against the first.
    bar_names: Sequence[str] = ()  # Labels for the bars, to use instead of the first column.
    photos: Sequence[tuple[int, int, bytes]] = ()  # Row and column, from 0, and the image.

    @property
    def bars(self) -> list[tuple[str, int]]:
        names = self.bar_names or [str(row[0]) for row in self.rows]
        values = (int(row[self.charted or 0] or 0) for row in self.rows)
        return list(zip(names, values, strict=True))


def _looks_like_formula(text: str) -> bool:
    return text.lstrip("' \t").startswith(FORMULA_STARTS)


def _escape_formula(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    return "'" + printable(cell) if _looks_like_formula(cell) else printable(cell)


def _with_decimal_comma(cell: Cell) -> Cell:
    return str(cell).replace(".", ",") if isinstance(cell, float) else cell


def unguarded(text: str) -> str:
    """Restores a cell's text when importing a CSV file that Recreo exported.

    The export puts an apostrophe before a text such as "=2+2", so that a spreadsheet does not run
    it as a formula. This removes that apostrophe.
    """
    return text.removeprefix("'") if _looks_like_formula(text) else text


def to_csv(sheets: Sequence[Sheet], *, semicolons: bool = False) -> bytes:
    """Returns the sheets as one CSV file. If there are several, each comes under its title.

    The file starts with a byte order mark, without which Excel garbles accents. With `semicolons`,
    cells are separated by semicolons and numbers get decimal commas, as Excel expects in most
    Spanish-speaking countries.
    """
    buffer = StringIO()
    writer = csv.writer(buffer, delimiter=";" if semicolons else ",")
    for sheet in sheets:
        rows: list[Sequence[Cell]] = [sheet.header, *sheet.rows]
        if len(sheets) > 1:
            rows = [[sheet.title], *rows, []]
        for row in rows:
            cells = map(_escape_formula, row)
            writer.writerow(map(_with_decimal_comma, cells) if semicolons else cells)
    return buffer.getvalue().encode("utf-8-sig")


def as_pasted(rows: Iterable[Sequence[Cell]], *, decimal_comma: bool) -> str:
    """Returns the rows as tab-separated text, to paste into a spreadsheet. Empty rows are kept."""

    def written(cell: Cell) -> str:
        cell = _escape_formula(cell)
        return "" if cell is None else str(_with_decimal_comma(cell) if decimal_comma else cell)

    return "".join("\t".join(map(written, row)) + "\n" for row in rows)


def as_pasted_table(pasted: str) -> str:
    """Converts tab-separated text to an HTML table for the clipboard.

    Given only plain text, a spreadsheet may split names at their spaces.
    """
    lines = (line.split("\t") for line in pasted.splitlines())
    rows = ("".join(f"<td>{escape(cell)}</td>" for cell in cells) for cells in lines)
    return f'<meta charset="utf-8"><table>{"".join(f"<tr>{row}</tr>" for row in rows)}</table>'
