"""Reads a workbook's visible sheets as grids of text.

Time and memory depend on the number of filled cells, however far apart they are.
"""

from collections.abc import Iterable
from typing import NamedTuple

from recreo.core.archives import check_unpacked_size, refusing_damage
from recreo.core.errors import RecreoError
from recreo.core.file_kinds import FileKind
from recreo.core.files import MEGABYTE
from recreo.core.grids import MAX_COLUMNS, Grid, Row
from recreo.core.i18n import _
from recreo.core.text import some_of, tidy

MAX_UNPACKED = 400 * MEGABYTE
_CELLS_PER_ROW = 20  # This is the average that the limit on cells allows.
_FAR_ROWS = 1000
_MOST_STRAY_ROWS = 3


class Workbook(NamedTuple):
    grids: list[Grid]  # One for each visible sheet that has data.
    notes: list[str]  # Messages for the user about hidden sheets and cells that were skipped.


def read_workbook(data: bytes, kind: FileKind, max_rows: int) -> Workbook:
    from recreo.core.workbook_cells import ods_pages, xls_pages, xlsx_pages

    if kind is not FileKind.XLS:
        check_unpacked_size(data, MAX_UNPACKED)
    pages = {FileKind.XLSX: xlsx_pages, FileKind.XLS: xls_pages, FileKind.ODS: ods_pages}[kind]
    reader = _GridReader(max_rows)
    grids, hidden = [], []
    with refusing_damage():
        for page in pages(data):
            if page.is_hidden:
                hidden.append(f"«{tidy(page.name)}»")
            elif rows := reader.rows_of(page.rows):
                grids.append(Grid(page.name, rows))
    notes = []
    if hidden:
        notes.append(_("Hojas ocultas que no se leen: {names}.").format(names=some_of(hidden)))
    if reader.strays:
        note = _("Casillas que se omiten por estar muy lejos de la tabla: {names}.")
        notes.append(note.format(names=some_of(reader.strays)))
    return Workbook(grids, notes)


class _GridReader:
    """Turns sheets' cells into rows, applying one size limit to the whole workbook.

    Cells that lie far from their table are skipped, and listed in `strays`.
    """

    def __init__(self, max_rows: int) -> None:
        self._max_rows = max_rows
        self._rows = self._cells = 0
        self.strays: list[str] = []

    def rows_of(self, filled: Iterable[tuple[int, dict[int, str]]]) -> list[Row]:
        rows = []
        for line, cells in filled:
            self._count(cells)
            if far := [column for column in cells if column >= MAX_COLUMNS]:
                self.strays.append(_reference(line, far[0]))
            if len(far) < len(cells):
                width = max(column for column in cells if column < MAX_COLUMNS) + 1
                rows.append(Row(line, [cells.get(column, "") for column in range(width)]))
        for place in range(max(1, len(rows) - _MOST_STRAY_ROWS), len(rows)):
            if rows[place].line - rows[place - 1].line > _FAR_ROWS:
                self.strays += [_reference(row.line, len(row.cells) - 1) for row in rows[place:]]
                return rows[:place]
        return rows

    def _count(self, cells: dict[int, str]) -> None:
        self._rows += bool(cells)
        self._cells += len(cells)
        max_cells = self._max_rows * _CELLS_PER_ROW
        if self._rows > self._max_rows or self._cells > max_cells:
            message = _("Pasa del límite de {rows} filas y {cells} casillas con datos.")
            raise RecreoError(message.format(rows=self._max_rows, cells=max_cells))


def _reference(line: int, column: int) -> str:
    """Returns a cell's name, such as AB12."""
    from openpyxl.utils import get_column_letter

    return f"{get_column_letter(column + 1)}{line}"
