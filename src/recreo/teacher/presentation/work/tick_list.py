"""A list with a tick box on each line."""

from collections.abc import Iterable

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt
from PySide6.QtWidgets import QListWidget

from recreo.ui import theme
from recreo.ui.icons import icon
from recreo.ui.widgets import set_role


class TickList(QListWidget):
    """A list in which several lines can be ticked, by clicking a line or with Space."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        set_role(self, "compact")
        self.setSelectionMode(QListWidget.SelectionMode.MultiSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self.setMinimumHeight(theme.scaled(160))
        self._icons = {
            True: icon("checkbox-marked", theme.colors().accent),
            False: icon("checkbox-blank-outline"),
        }
        self.itemSelectionChanged.connect(self._show_ticks)

    @property
    def ticked(self) -> list[int]:
        return sorted(index.row() for index in self.selectedIndexes())

    def show_lines(self, lines: Iterable[str]) -> None:
        self.clear()
        self.addItems(list(lines))
        self._show_ticks()

    def tick(self, places: Iterable[int]) -> None:
        selection = QItemSelection()
        for index in (self.model().index(place, 0) for place in places):
            selection.select(index, index)
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._show_ticks()

    def _show_ticks(self) -> None:
        ticked = set(self.ticked)
        for place in range(self.count()):
            self.item(place).setIcon(self._icons[place in ticked])
