"""Prints a report's tables as a PDF, with a bar beside each row of the tables that have a chart."""

import time
from collections.abc import Iterator, Sequence

from reportlab.graphics.shapes import Drawing, Rect
from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import landscape
from reportlab.platypus import CondPageBreak, Flowable

from recreo.core.bulk import in_batches
from recreo.core.i18n import _, format_moment, format_number
from recreo.core.sheet_writer import Cell, Sheet
from recreo.paper.page import PAPERS, room_on, table, text, to_pdf

BAR_COLOR = "#BC4412"
_BAR_WIDTH, _MOST_COLUMNS, _ROOM_TO_BEGIN = 100, 11, 120
_LONG_TEXT = 30


def report_pdf(title: str, sheets: Sequence[Sheet], paper: str = "letter") -> bytes:
    """Returns a landscape PDF with the title, the date and each sheet that has rows, as a table."""
    size = landscape(PAPERS[paper])  # Every game adds columns.
    story: list[Flowable] = [text(title, 16, bold=True), text(format_moment(time.time()), 9)]
    for sheet in sheets:
        for part in _in_parts(sheet) if sheet.rows else ():
            # A heading that is kept with a long table would leave the page before it empty.
            name = text(sheet.title, 13, bold=True, spaceBefore=12, spaceAfter=5)
            story += [CondPageBreak(_ROOM_TO_BEGIN), name, _table_of(part, room_on(size)[0])]
    return to_pdf(title, size, story)


def _in_parts(sheet: Sheet) -> Iterator[Sheet]:
    """Splits a table too wide for the page into narrower ones, each with the first column."""
    if sheet.charted:
        yield sheet
        return
    for columns in in_batches(range(1, len(sheet.header)), _MOST_COLUMNS):
        header = [sheet.header[column] for column in (0, *columns)]
        rows = [[row[column] for column in (0, *columns)] for row in sheet.rows]
        yield Sheet(sheet.title, header, rows)


def _table_of(sheet: Sheet, width: float) -> Flowable:
    rows: list[list[Flowable]] = [
        [text(title, 8, bold=True) for title in sheet.header],
        *([text(_written(cell), 9) for cell in row] for row in sheet.rows),
    ]
    shares = [2] + [_share_of(sheet, column) for column in range(1, len(sheet.header))]
    room = width - _BAR_WIDTH - 12 if sheet.charted else width
    widths = [room * share / sum(shares) for share in shares]
    if sheet.charted:
        charted, values = sheet.header[sheet.charted], [value for _name, value in sheet.bars]
        top = 100 if "%" in charted else max(1, *values)
        legend = text(_("Gráfica: {name}").format(name=charted), 8.5, bold=True)
        for row, last in zip(rows, [legend, *(_bar(value / top) for value in values)], strict=True):
            row.append(last)
        widths.append(_BAR_WIDTH + 12)
    lines = ("LINEBELOW", (0, 0), (-1, -1), 0.3, "grey")
    padding = ("RIGHTPADDING", (0, 0), (-1, -1), 0)
    heading = ("BACKGROUND", (0, 0), (-1, 0), "#EEEEEE")
    return table(rows, widths, lines, padding, heading, repeatRows=1, splitInRow=1)


def _share_of(sheet: Sheet, column: int) -> int:
    """Returns a column's relative width, which is greater if it holds sentences."""
    return 3 if any(len(_written(row[column])) > _LONG_TEXT for row in sheet.rows) else 1


def _written(cell: Cell) -> str:
    if cell is None:
        return ""
    return str(cell).replace(".", format_number(0.5)[1]) if isinstance(cell, float) else str(cell)


def _bar(share: float) -> Drawing:
    bar = Drawing(_BAR_WIDTH, 9)
    if share:
        bar.add(Rect(0, 0, share * _BAR_WIDTH, 9, fillColor=HexColor(BAR_COLOR), strokeColor=None))
    return bar
