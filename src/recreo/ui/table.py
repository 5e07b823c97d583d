"""A table of plain text that stays quick with half a million rows."""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import partial
from html import escape
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    QTimer,
)
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView

from recreo.ui import theme

_ALWAYS_FITS = 24  # It counts characters.

Index = QModelIndex | QPersistentModelIndex
Edit = Callable[[int, int, str], object]


class _Model(QAbstractTableModel):
    def __init__(self, parent: QTableView, header: Sequence[str], edit: Edit | None) -> None:
        super().__init__(parent)
        self.fixed_columns: Container[int] = ()
        self.header = header
        self.rows: Sequence[Sequence[object]] = []
        self._edit = edit

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.header)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        is_title = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.header[section] if is_title else None

    def data(self, index: Index, role: int = 0) -> Any:
        if role == Qt.ItemDataRole.ToolTipRole:  # It shows what is too long for its column.
            text = self.data(index)
            return f"<qt>{escape(text)}</qt>" if len(text) > _ALWAYS_FITS else None
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole):
            return None
        value = self.rows[index.row()][index.column()]
        return "" if value is None else str(value)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        is_editable = self._edit and index.column() not in self.fixed_columns
        return flags | Qt.ItemFlag.ItemIsEditable if is_editable else flags

    def setData(self, index: Index, value: Any, role: int = 0) -> bool:
        if self._edit and value != self.data(index):
            # It waits for the cell's editor to close, since it may refill the table or ask.
            QTimer.singleShot(0, self, partial(self._edit, index.row(), index.column(), value))
        return True


def _fitted(contents: list[int], room: int) -> list[int]:
    """Returns column widths that fit in `room` pixels if possible, given their contents' widths.

    Padding is dropped first, and then the widest columns are narrowed.
    """
    widths = [min(width, theme.scaled(400)) for width in contents]
    while widths and sum(widths) > room and max(widths) > theme.scaled(150):
        widths[widths.index(max(widths))] -= 4
    padding = min(theme.scaled(20), max(0, room - sum(widths)) // max(1, len(widths)))
    return [width + padding for width in widths]


class Table(QTableView):
    """A table of plain text, whose cells can be edited if an `edit` callback is given.

    `edit` is called with the row, the column and the new text. The columns in `fixed` stay
    read-only.
    """

    def __init__(
        self, name: str, header: Sequence[str], edit: Edit | None = None, fixed: Container[int] = ()
    ) -> None:
        super().__init__()
        self._model = _Model(self, header, edit)
        self._model.fixed_columns = fixed
        self._content_widths: list[int] = []
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.scaled(32))
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().setResizeContentsPrecision(60)
        self.horizontalHeader().setDefaultAlignment(
            Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        )

    def set_rows(self, rows: Sequence[Sequence[object]], current: int | None = None) -> None:
        self._model.beginResetModel()
        self._model.rows = rows
        self._model.endResetModel()
        header = self.horizontalHeader()
        self._content_widths = [
            max(self.sizeHintForColumn(column), header.sectionSizeHint(column))
            for column in range(len(self._model.header))
        ]
        self._fit_columns()
        if current is not None and rows:
            self.selectRow(min(current, len(rows) - 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _fit_columns(self) -> None:
        if theme.has_room():
            widths = _fitted(self._content_widths, self.viewport().width())
        else:  # The table scrolls sideways, instead of cutting every line short.
            widths = [width + 12 for width in self._content_widths]
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)

    def select_rows(self, rows: Iterable[int]) -> None:
        flag = QItemSelectionModel.SelectionFlag
        for row in rows:
            self.selectionModel().select(self._model.index(row, 0), flag.Select | flag.Rows)

    def selected_rows(self) -> list[int]:
        spans = self.selectionModel().selection()
        return sorted(
            {
                row
                for i in range(spans.count())
                for row in range(spans.at(i).top(), spans.at(i).bottom() + 1)
            }
        )
