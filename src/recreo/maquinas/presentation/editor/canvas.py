"""The zone where fixed elements are placed, moved and resized."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QKeyEvent, QPainter, QPixmap

from recreo.core.i18n import _
from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.pointer import GRID
from recreo.maquinas.presentation.editor.editing import Editing
from recreo.maquinas.presentation.editor.gestures import Preview
from recreo.maquinas.presentation.editor.gui import EditorState, Manipulation
from recreo.maquinas.presentation.stage_art import draw_elements, rect_of
from recreo.maquinas.presentation.stage_view import SELECTED, StageView
from recreo.maquinas.serialization.model import Element
from recreo.ui.art import pen

_CURSORS: dict[object, Qt.CursorShape] = {
    Manipulation.MOVE: Qt.CursorShape.ArrowCursor,
    Manipulation.RESIZE: Qt.CursorShape.SizeFDiagCursor,
    Manipulation.DELETE: Qt.CursorShape.PointingHandCursor,
}
_ARROWS: dict[int, Point] = {
    Qt.Key.Key_Left: Point(-1, 0),
    Qt.Key.Key_Right: Point(1, 0),
    Qt.Key.Key_Up: Point(0, -1),
    Qt.Key.Key_Down: Point(0, 1),
}


class EditorCanvas(StageView):
    dropped = Signal(Path)

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._editing = editing
        self._state: EditorState | None = None
        self._preview = Preview()
        self._group: QPixmap | None = None
        self.setAccessibleName(_("Lienzo del escenario"))
        self.setAcceptDrops(True)

    def show_state(self, state: EditorState) -> None:
        before, self._state = self._state, state
        self.set_box(state.stage.box)
        if before is None or _still_content_of(before) != _still_content_of(state):
            self.redraw_still()
            self.show_preview(Preview())
        self.setCursor(_CURSORS.get(state.tool, Qt.CursorShape.CrossCursor))

    def show_preview(self, preview: Preview) -> None:
        self._preview = preview
        self.update()

    def draw_still(self, painter: QPainter) -> None:
        self._group = None
        if state := self._state:
            if state.grid:
                self.draw_grid(painter)
            view, dragged = self.visible, state.dragged or ()
            shown = {
                ref: element
                for ref, element in state.stage.elements.items()
                if ref not in dragged and view.touches(element.shape.box)
            }
            draw_elements(painter, shown.values())
            selected = [element for ref, element in shown.items() if ref in state.selection]
            self._draw_outlines(painter, selected)
            if state.tool is Manipulation.RESIZE:
                self._draw_handles(painter, shown.values())
            elif len(state.selection) == 1:
                self._draw_handles(painter, selected)

    def draw_moving(self, painter: QPainter) -> None:
        element, shift, band = self._preview
        if element:
            is_hovering = self._state is None or self._state.dragged is None
            painter.setOpacity(0.55 if is_hovering else 1)
            draw_elements(painter, [element])
            if not is_hovering:
                self._draw_outlines(painter, [element])
                self._draw_handles(painter, [element])
        if band:
            self.draw_band(painter, band)
        if shift:
            self._group = self._group or self.layer(self._draw_dragged, "transparent")
            painter.resetTransform()
            painter.drawPixmap((QPointF(*shift) * self.zoom).toPoint(), self._group)

    def _draw_dragged(self, painter: QPainter) -> None:
        if state := self._state:
            dragged = [each for ref, each in state.stage.elements.items() if ref in state.selection]
            draw_elements(painter, dragged)
            self._draw_outlines(painter, dragged)

    def _draw_outlines(self, painter: QPainter, elements: Iterable[Element]) -> None:
        for element in elements:
            self.draw_outline(painter, element.shape)

    def _draw_handles(self, painter: QPainter, elements: Iterable[Element]) -> None:
        painter.setPen(pen(SELECTED, 2 / self.zoom))
        painter.setBrush(QColor("#FFFFFF"))
        for handle in (handle for element in elements for handle in element.handles):
            painter.drawRect(rect_of(Box.around(handle, margin=4 / self.zoom)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if direction := _ARROWS.get(event.key()):
            distance = GRID if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            self._editing.nudge(
                Point(0, 0).towards(direction, distance), is_repeat=event.isAutoRepeat()
            )
        else:
            super().keyPressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        if self._editing.gesture is None:
            self.show_preview(Preview())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        files = (url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile())
        self.dropped.emit(Path(next(files)))


def _still_content_of(state: EditorState) -> tuple[object, ...]:
    return state.stage.elements, state.selection, state.dragged, state.tool, state.grid
