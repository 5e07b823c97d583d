"""A table with coloured cells, whose row names stay in view while it scrolls."""

from collections.abc import Sequence
from html import escape
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from recreo.core.text import shortened
from recreo.ui import theme
from recreo.ui.art import pen
from recreo.ui.table import Index

_NARROWEST, _WIDEST = 64, 190


class Toned(NamedTuple):
    text: str = ""
    tone: str = ""  # "good", "bad", "accent" or "". The text must convey the same without colour.


class _Model(QAbstractTableModel):
    titles: Sequence[str] = ()
    names: Sequence[str] = ()
    cells: Sequence[Sequence[Toned]] = ()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.names)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        texts = self.titles if orientation == Qt.Orientation.Horizontal else self.names
        if section >= len(texts):
            return None
        if role == Qt.ItemDataRole.ToolTipRole:
            return f"<qt>{escape(texts[section])}</qt>"
        lines = (shortened(line, 26) for line in texts[section].split("\n"))
        return "\n".join(lines) if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> Any:
        cell = self.cells[index.row()][index.column()]
        roles: dict[int, str] = {
            Qt.ItemDataRole.DisplayRole: cell.text,
            Qt.ItemDataRole.UserRole: cell.tone,
        }
        return roles.get(role)


class _Painter(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        style: Any = option  # PySide's stubs lack its members.
        colors, tone = theme.colors(), index.data(Qt.ItemDataRole.UserRole)
        box = QRectF(style.rect).adjusted(2, 2, -2, -2)
        is_chosen = bool(style.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(colors.focus, 3) if is_chosen else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(getattr(colors, f"{tone}_soft") if tone else colors.background))
        painter.drawRoundedRect(box, 6, 6)
        painter.setPen(QColor(getattr(colors, tone or "muted")))
        text = painter.fontMetrics().elidedText(
            index.data(), Qt.TextElideMode.ElideRight, int(box.width()) - 4
        )
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        painter.restore()


class ColorGrid(QTableView):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setAccessibleName(name)
        self.setProperty("role", "toned")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setMinimumHeight(theme.scaled(170))
        self.verticalHeader().setDefaultSectionSize(theme.scaled(30))

    @property
    def chosen(self) -> tuple[int, int] | None:
        index = self.currentIndex()
        return (index.row(), index.column()) if index.isValid() else None

    def show_cells(
        self, titles: Sequence[str], names: Sequence[str], cells: Sequence[Sequence[Toned]]
    ) -> None:
        """Replaces the table's column titles, row names and cells.

        The selection and the scroll position are kept, so the table can refresh while someone reads
        it.
        """
        model, (row, column) = self._model, self.chosen or (0, 0)
        bars = {bar: bar.value() for bar in (self.horizontalScrollBar(), self.verticalScrollBar())}
        model.beginResetModel()
        model.titles, model.names, model.cells = titles, names, cells
        model.endResetModel()
        for place in range(len(titles)):
            longest = max((line[place].text for line in cells), key=len, default="")
            content = min(self.fontMetrics().horizontalAdvance(longest) + 24, theme.scaled(_WIDEST))
            title = self.horizontalHeader().sectionSizeHint(place)
            self.setColumnWidth(place, max(content, title, theme.scaled(_NARROWEST)))
        self.setCurrentIndex(model.index(min(row, len(names) - 1), min(column, len(titles) - 1)))
        for bar, value in bars.items():
            bar.setValue(value)
