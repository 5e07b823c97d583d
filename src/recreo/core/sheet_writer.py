"""Writes tables for spreadsheets, where users' text must never run as a formula."""

import csv
import re
from collections.abc import Sequence
from io import BytesIO, StringIO
from typing import NamedTuple

from recreo.core.text import printable

Cell = str | float | None
_FORMULA_STARTS = ("=", "+", "-", "@")


class Sheet(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    charted: int | None = None  # This column is drawn as bars against the first.

    @property
    def bars(self) -> list[tuple[str, int]]:
        return [(str(row[0]), int(row[self.charted or 0] or 0)) for row in self.rows]


def _looks_like_formula(text: str) -> bool:
    return text.lstrip("' \t").startswith(_FORMULA_STARTS)


def _escape_formula(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    return "'" + printable(cell) if _looks_like_formula(cell) else printable(cell)


def unguarded(text: str) -> str:
    """Takes off the apostrophe with which `to_csv` keeps a text from being a formula."""
    return text.removeprefix("'") if _looks_like_formula(text) else text


def to_csv(sheets: Sequence[Sheet]) -> bytes:
    """Writes CSV with a BOM, or Excel garbles the accents. Several sheets get their titles."""
    buffer = StringIO()
    writer = csv.writer(buffer)
    for sheet in sheets:
        rows: list[Sequence[Cell]] = [sheet.header, *sheet.rows]
        if len(sheets) > 1:
            rows = [[sheet.title], *rows, []]
        writer.writerows(map(_escape_formula, row) for row in rows)
    return buffer.getvalue().encode("utf-8-sig")


def to_xlsx(sheets: Sequence[Sheet]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.chart import BarChart, Reference
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for sheet in sheets:
        page = book.create_sheet(re.sub(r"[\\/*?:\[\]']", " ", printable(sheet.title))[:31])
        page.freeze_panes = "A2"
        for line, row in enumerate((sheet.header, *sheet.rows), 1):
            for place, value in enumerate(row, 1):
                cell = page.cell(line, place, printable(value) if isinstance(value, str) else value)
                if isinstance(value, str):
                    cell.data_type = "s"
                    if value.startswith(_FORMULA_STARTS):
                        cell.quotePrefix = True  # It stays text when edited, too.
        for place, texts in enumerate(zip(sheet.header, *sheet.rows[:200], strict=True), 1):
            page.cell(1, place).font = Font(bold=True)
            page.column_dimensions[get_column_letter(place)].width = min(
                70, 3 + max(len(str(each)) for each in texts)
            )
        if sheet.charted and sheet.rows:
            last = len(sheet.rows) + 1
            chart = BarChart()
            chart.add_data(
                Reference(page, sheet.charted + 1, 1, sheet.charted + 1, last),
                titles_from_data=True,
            )
            chart.set_categories(Reference(page, 1, 2, 1, last))
            chart.legend = None
            chart.x_axis.delete = chart.y_axis.delete = False
            page.add_chart(chart, f"{get_column_letter(len(sheet.header) + 2)}2")
    buffer = BytesIO()
    book.save(buffer)
    return buffer.getvalue()
