"""The editor's sidebar: tabs for the stage's properties, and below them those of the selection."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QTabWidget, QWidget

from recreo.core.i18n import _
from recreo.maquinas.presentation.editor.commands import Commands
from recreo.maquinas.presentation.editor.element_list import ElementList
from recreo.maquinas.presentation.editor.gui import EditorState
from recreo.maquinas.presentation.editor.handler import StageEditorHandler
from recreo.maquinas.presentation.editor.panels import DetailPanel, StagePanel
from recreo.ui import theme
from recreo.ui.layouts import column, scrolling

if TYPE_CHECKING:
    from recreo.maquinas.presentation.editor.project_panel import ProjectPanel
    from recreo.maquinas.presentation.editor.score_panel import ScorePanel

_STAGE_TAB, _PROJECT_TAB, _SCORE_TAB = range(3)


class Sidebar(QWidget):
    """The stage editor's side column, with tabs of settings for the stage and for the selection.

    It passes the editor's state to the panels on show. Those for the vehicle and the score are
    built when first shown, so that the editor starts quickly.
    """

    def __init__(self, handler: StageEditorHandler, commands: Commands) -> None:
        super().__init__()
        self._handler = handler
        self._state: EditorState | None = None
        self.elements = ElementList()
        self.details = DetailPanel(handler.editing, commands.arrangements)
        self._stage_page = StagePanel(handler)
        self._project_place, self._score_place = column(), column()
        self._tabs = QTabWidget()
        self._tabs.tabBar().setStyleSheet(_narrow_tabs())
        self._tabs.setMinimumHeight(theme.scaled(170))
        self._tabs.addTab(scrolling(column(self._stage_page)), _("Escenario"))
        self._tabs.addTab(scrolling(self._project_place), _("Proyecto"))
        self._tabs.addTab(scrolling(self._score_place), _("Puntaje"))
        self._tabs.addTab(self.elements, _("Lista"))
        self._tabs.currentChanged.connect(self._update_page)
        self.setLayout(column(self._tabs, self.details, spacing=6))

    @cached_property
    def _project_page(self) -> "ProjectPanel":
        from recreo.maquinas.presentation.editor.project_panel import ProjectPanel

        self._project_place.addWidget(page := ProjectPanel(self._handler.editing))
        page.show()
        return page

    @cached_property
    def _score_page(self) -> "ScorePanel":
        from recreo.maquinas.presentation.editor.score_panel import ScorePanel

        self._score_place.addWidget(page := ScorePanel(self._handler))
        page.show()
        return page

    def point_at_vehicle(self, attribute: str) -> None:
        self._tabs.setCurrentIndex(_PROJECT_TAB)
        self._project_page.vehicle_form.point_at(attribute)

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
            self._tabs.setCurrentIndex(_STAGE_TAB)
        self._update_page()

    def _update_page(self) -> None:
        """Shows the current state in the open tab and in the panel of the selection.

        The other tabs are skipped, since the plot is slow to load and the list can be long.
        """
        if self._state is None:
            return
        self.details.show_state(self._state)
        if self._tabs.currentIndex() == _SCORE_TAB:  # The plot needs the room.
            self.details.hide()
        if self._state.dragged is None:
            self._page_on_show().show_state(self._state)

    def _page_on_show(self) -> "StagePanel | ProjectPanel | ScorePanel | ElementList":
        tab = self._tabs.currentIndex()
        if tab == _PROJECT_TAB:
            return self._project_page
        if tab == _SCORE_TAB:
            return self._score_page
        return self._stage_page if tab == _STAGE_TAB else self.elements


def _narrow_tabs() -> str:
    """Returns a style sheet that makes all four tabs fit in the sidebar's width."""
    size, padding = (theme.scaled(14), 5) if theme.has_room() else (theme.scaled(12), 3)
    return f"QTabBar::tab {{ font-size: {size}px; padding: 6px {padding}px; }}"
