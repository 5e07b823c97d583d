"""The zone of properties: tabs for the stage, and below them the chosen piece or elements."""

from PySide6.QtWidgets import QTabWidget, QWidget

from recreo.core.i18n import _
from recreo.maquinas.presentation.editor.commands import Commands
from recreo.maquinas.presentation.editor.element_list import ElementList
from recreo.maquinas.presentation.editor.gui import EditorState
from recreo.maquinas.presentation.editor.handler import StageEditorHandler
from recreo.maquinas.presentation.editor.panels import DetailPanel, StagePanel
from recreo.maquinas.presentation.editor.score_panel import ScorePanel
from recreo.ui import theme
from recreo.ui.layouts import column, scrolling

_SCORE_TAB = 1


class Sidebar(QWidget):
    def __init__(self, handler: StageEditorHandler, commands: Commands) -> None:
        super().__init__()
        self._state: EditorState | None = None
        self.elements = ElementList()
        self.details = DetailPanel(handler.editing, commands.arrangements)
        self._pages: tuple[StagePanel | ScorePanel | ElementList, ...] = (
            StagePanel(handler),
            ScorePanel(handler),
            self.elements,
        )
        self._tabs = QTabWidget()
        self._tabs.setMinimumHeight(theme.scaled(170))
        self._tabs.addTab(scrolling(column(self._pages[0])), _("Escenario"))
        self._tabs.addTab(scrolling(column(self._pages[1])), _("Puntaje"))
        self._tabs.addTab(self.elements, _("Lista"))
        self._tabs.currentChanged.connect(self._update_page)
        self.setLayout(column(self._tabs, self.details, spacing=6))

    def show_state(self, state: EditorState) -> None:
        before, self._state = self._state, state
        is_new_subject = before is not None and (
            before.piece != state.piece or before.selection != state.selection
        )
        if (
            is_new_subject
            and (state.piece or state.selection)
            and self._tabs.currentIndex() == _SCORE_TAB
        ):
            self._tabs.setCurrentIndex(0)
        self._update_page()

    def _update_page(self) -> None:
        """Updates only the page on show: the plot is slow to load, and the list can be long."""
        if self._state is None:
            return
        self.details.show_state(self._state)
        if self._tabs.currentIndex() == _SCORE_TAB:  # The plot needs the room.
            self.details.hide()
        if self._state.dragged is None:
            self._pages[self._tabs.currentIndex()].show_state(self._state)
