"""The zone where fixed elements are placed, moved and resized."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter

from recreo.core.i18n import _
from recreo.maquinas.geometry import Box
from recreo.maquinas.presentation.editor.editing import Editing
from recreo.maquinas.presentation.editor.gui import EditorState, Manipulation
from recreo.maquinas.presentation.stage_art import draw_elements, rect_of
from recreo.maquinas.presentation.stage_view import SELECTED, StageView
from recreo.maquinas.serialization.model import Element
from recreo.ui.art import pen

_CURSORS = {
    Manipulation.MOVE: Qt.CursorShape.ArrowCursor,
    Manipulation.RESIZE: Qt.CursorShape.SizeFDiagCursor,
    Manipulation.DELETE: Qt.CursorShape.PointingHandCursor,
}


class EditorCanvas(StageView):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._state: EditorState | None = None
        self.setAccessibleName(_("Lienzo del escenario"))

    def show_state(self, state: EditorState) -> None:
        before, self._state = self._state, state
        if not state.is_dragging:  # a canvas that grew under the pointer would run away from it
            self.set_box(state.stage.box)
        if not (before and before.is_dragging and state.is_dragging):
            self.redraw_still()
        tool = state.tool
        self.setCursor(
            _CURSORS[tool] if isinstance(tool, Manipulation) else Qt.CursorShape.CrossCursor
        )
        self.update()

    def draw_still(self, painter: QPainter) -> None:
        if state := self._state:
            carried = state.selection if state.is_dragging else ()
            still = [element for ref, element in state.stage.elements.items() if ref not in carried]
            draw_elements(painter, still)
            if state.tool is Manipulation.RESIZE:
                for element in still:
                    self._draw_handles(painter, element)

    def draw_moving(self, painter: QPainter) -> None:
        if state := self._state:
            selected = [state.stage.elements[ref] for ref in state.selection]
            if state.is_dragging:
                draw_elements(painter, selected)
            for element in selected:
                self.draw_outline(painter, element.shape)
                self._draw_handles(painter, element)

    def _draw_handles(self, painter: QPainter, element: Element) -> None:
        painter.setPen(pen(SELECTED, 2 / self.zoom))
        painter.setBrush(QColor("#FFFFFF"))
        for handle in element.handles:
            painter.drawRect(rect_of(Box.around(handle, margin=4 / self.zoom)))
