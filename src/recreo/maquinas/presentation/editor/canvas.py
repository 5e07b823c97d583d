"""The editor's canvas, where the stage's elements are placed, moved and resized."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QEvent, QLineF, QPointF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPixmap,
)

from recreo.core.i18n import _
from recreo.maquinas.geometry import Box, Capsule, Point, Polygon
from recreo.maquinas.pointer import GRID
from recreo.maquinas.presentation.area_art import path_of
from recreo.maquinas.presentation.backdrop import rect_of
from recreo.maquinas.presentation.editor.editing import Editing
from recreo.maquinas.presentation.editor.gestures import Preview
from recreo.maquinas.presentation.editor.gui import EditorState, Manipulation
from recreo.maquinas.presentation.editor.polygon_gestures import places_to_add
from recreo.maquinas.presentation.editor.vehicle_placing import BALL, box_of
from recreo.maquinas.presentation.stage_art import draw_elements
from recreo.maquinas.presentation.stage_view import SELECTED, StageView
from recreo.maquinas.presentation.vehicle_art import draw_wind
from recreo.maquinas.serialization.model import Area, Ball, Element, Kind
from recreo.maquinas.vehicle_layout import cars_of
from recreo.ui.art import pen
from recreo.ui.widgets import is_enter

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
        self.set_setting(state.stage.setting)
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
            if state.stage.wind:
                draw_wind(painter, state.stage.wind, state.stage.box, None)
            view, dragged = self.visible, state.dragged or ()
            shown = {
                ref: element
                for ref, element in state.stage.elements.items()
                if ref not in dragged and (ref == BALL or view.touches(element.shape.box))
            }
            draw_elements(painter, shown.values(), state.stage)
            self.shade_outside(painter, 70)
            selected = [element for ref, element in shown.items() if ref in state.selection]
            self._draw_outlines(painter, selected)
            if state.tool is Manipulation.RESIZE:
                self._draw_handles(painter, shown.values())
            elif len(state.selection) == 1:
                self._draw_handles(painter, selected)
            if len(state.selection) == 1 and selected and isinstance(selected[0], Area):
                self._draw_point_marks(painter, selected[0], state.vertex)

    def draw_moving(self, painter: QPainter) -> None:
        element, shift, band, outline = self._preview
        if element:
            is_hovering = self._state is None or self._state.dragged is None
            painter.setOpacity(0.55 if is_hovering else 1)
            draw_elements(painter, [element], self._state.stage if self._state else None)
            if not is_hovering:
                self._draw_outlines(painter, [element])
                self._draw_handles(painter, [element])
        if outline := outline or (self._state.outline if self._state else ()):
            self._draw_open_outline(painter, outline)
        if band:
            self.draw_band(painter, band)
        if shift:
            self._group = self._group or self.layer(self._draw_dragged, "transparent")
            painter.resetTransform()
            painter.drawPixmap((QPointF(*shift) * self.zoom).toPoint(), self._group)

    def _draw_open_outline(self, painter: QPainter, points: tuple[Point, ...]) -> None:
        """Draws a polygon that is still being drawn, circling the first point, which closes it."""
        painter.setOpacity(1)
        painter.fillPath(path_of(points), QColor(28, 95, 184, 40))
        line = QPainterPath()
        line.addPolygon([QPointF(*point) for point in points])
        self.draw_path(painter, line)
        self.draw_outline(painter, Capsule(points[0], points[0], 6 / self.zoom))
        self._draw_squares(painter, points, "#FFFFFF")

    def _draw_point_marks(self, painter: QPainter, area: Area, vertex: int | None) -> None:
        """Draws a plus wherever a vertex can be added, and highlights the selected vertex."""
        arm = 3 / self.zoom
        for x, y in places_to_add(area, self.reach).values():
            painter.setPen(pen("#FFFFFF", 1.5 / self.zoom))
            painter.setBrush(QColor(SELECTED))
            painter.drawEllipse(QPointF(x, y), 2 * arm, 2 * arm)
            painter.drawLines([QLineF(x - arm, y, x + arm, y), QLineF(x, y - arm, x, y + arm)])
        if vertex is not None:
            self._draw_squares(painter, [area.handles[vertex]], "#FFC933", 6)

    def _draw_dragged(self, painter: QPainter) -> None:
        if state := self._state:
            dragged = [
                element for ref, element in state.stage.elements.items() if ref in state.selection
            ]
            draw_elements(painter, dragged, state.stage)
            self._draw_outlines(painter, dragged)

    def _draw_outlines(self, painter: QPainter, elements: Iterable[Element]) -> None:
        for element in elements:
            self.draw_outline(painter, element.shape)
            if isinstance(element, Ball) and self._state:
                stage = self._state.stage
                for car in cars_of(stage.with_elements(stage.elements.adding(element))):
                    self.draw_outline(painter, Polygon(box_of(car).corners))

    def _draw_handles(self, painter: QPainter, elements: Iterable[Element]) -> None:
        self._draw_squares(
            painter, (at for element in elements for at in element.handles), "#FFFFFF"
        )

    def _draw_squares(
        self, painter: QPainter, points: Iterable[Point], fill: str, size: float = 4
    ) -> None:
        painter.setPen(pen(SELECTED, 2 / self.zoom))
        painter.setBrush(QColor(fill))
        for point in points:
            painter.drawRect(rect_of(Box.around(point, margin=size / self.zoom)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (direction := _ARROWS.get(event.key())) and not self._editing.outline:
            distance = GRID if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            self._editing.nudge(
                Point(0, 0).towards(direction, distance), is_repeat=event.isAutoRepeat()
            )
        elif self._editing.outline and is_enter(event):
            self._editing.close_outline()
        elif self._editing.outline and event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._editing.undo()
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
    """Returns the editor's values that the canvas's cached image of the stage depends on.

    The image has to be redrawn only when they change.
    """
    return (
        state.stage.elements,
        state.stage.vehicle,
        state.stage.wind,
        state.stage.heft,  # With the breaking forces, it decides how given pieces look.
        *map(state.stage.breakforce_of, Kind),
        state.selection,
        state.dragged,
        state.tool,
        state.grid,
        state.vertex,
        state.outline,
    )
