"""A list of all the stage's elements, for selecting those that are hard to click on the canvas."""

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QStringListModel, Signal
from PySide6.QtWidgets import QAbstractItemView, QListView

from recreo.core.i18n import _
from recreo.maquinas.geometry import format_metres
from recreo.maquinas.presentation.editor.gui import EditorState
from recreo.maquinas.serialization.model import Ball, ElementContainer, ElementRef
from recreo.ui.widgets import set_role


class ElementList(QListView):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._elements = ElementContainer()
        self._refs: list[ElementRef] = []
        self._is_updating = False
        self._names = QStringListModel(self)
        self.setModel(self._names)
        set_role(self, "compact")
        self.setAccessibleName(_("Elementos"))
        self.setUniformItemSizes(True)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.selectionModel().selectionChanged.connect(self._announce)

    def show_state(self, state: EditorState) -> None:
        self._is_updating = True
        if state.stage.elements is not self._elements:
            self._elements = state.stage.elements
            self._refs = sorted(dict(self._elements.items()), key=lambda ref: ref.type is not Ball)
            self._names.setStringList(list(map(self._caption, self._refs)))
        if self._selected() != state.selection:
            rows = QItemSelection()
            for row, ref in enumerate(self._refs):
                if ref in state.selection:
                    rows.select(self._names.index(row), self._names.index(row))
            self.selectionModel().select(rows, QItemSelectionModel.SelectionFlag.ClearAndSelect)
            if rows.count():
                self.scrollTo(rows.indexes()[0])
        self._is_updating = False

    def _caption(self, ref: ElementRef) -> str:
        x, y = map(format_metres, self._elements[ref].center)
        return f"{ref.label}   ({x}; {y})"

    def _selected(self) -> frozenset[ElementRef]:
        return frozenset(self._refs[index.row()] for index in self.selectedIndexes())

    def _announce(self) -> None:
        if not self._is_updating:
            self.chosen.emit(self._selected())
