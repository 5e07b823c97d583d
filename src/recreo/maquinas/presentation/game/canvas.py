"""Where the machine is built and watched."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from recreo.core.i18n import _, format_number
from recreo.maquinas.geometry import Capsule, Point
from recreo.maquinas.machine import LINEAR, Piece
from recreo.maquinas.play.builder import MachineBuilder
from recreo.maquinas.play.drafting import Snapper
from recreo.maquinas.play.gestures import Draft
from recreo.maquinas.play.legality import allowed_sizes
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.presentation import machine_art
from recreo.maquinas.presentation.machine_art import TENSION
from recreo.maquinas.presentation.stage_art import draw_elements
from recreo.maquinas.presentation.stage_view import SELECTED, StageView
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Ball, Kind
from recreo.ui import theme
from recreo.ui.art import pen


class GameCanvas(StageView):
    def __init__(self, builder: MachineBuilder) -> None:
        super().__init__(builder)
        self._builder = builder
        self._recording: Recording | None = None
        self._is_watching = False
        self.setAccessibleName(_("Escenario"))
        self.set_box(builder.stage.box)
        self.set_picture(BusinessDelegate().background_picture(builder.stage))

    def watch(self, recording: Recording) -> None:
        self._recording, self._is_watching = recording, True
        self.listener = None
        self.redraw_still()

    def build(self) -> None:
        """Goes back to building. The last run's trail and breaks stay in view."""
        self._is_watching = False
        self.listener = self._builder
        self.redraw_still()

    def draw_still(self, painter: QPainter) -> None:
        elements = self._builder.stage.elements
        if self._is_watching:
            draw_elements(painter, (each for each in elements if not isinstance(each, Ball)))
            return
        if self._builder.grid:
            self.draw_grid(painter)
        if self._recording:
            machine_art.draw_trail(painter, self._recording.trail)
        draw_elements(painter, elements)

    def draw_moving(self, painter: QPainter) -> None:
        if self._is_watching and (recording := self._recording):
            machine_art.draw_trail(painter, recording.trail[-12:])
            machine_art.draw_frame(
                painter, recording.stage, recording.machine, recording.run.frame()
            )
        else:
            self._draw_building(painter)

    def _draw_building(self, painter: QPainter) -> None:
        builder = self._builder
        draft = builder.draft or Draft("", builder.machine, builder.selection)
        machine_art.draw_at_rest(painter, draft.machine)
        if self._recording:
            broken = {self._recording.machine[i] for i in self._recording.run.simulation.broken}
            for piece in broken:
                machine_art.draw_break_mark(painter, piece)
        for index in draft.selection:
            self.draw_outline(painter, draft.machine[index].shape)
        touched = builder.touched_by(draft.machine)
        wrong = [each.piece for each in builder.machine_problems.violations]
        if builder.problem and touched:
            wrong = touched
        for index in wrong:
            self.draw_outline(painter, draft.machine[index].shape, TENSION)
        if builder.draft is None:
            for point in builder.machine_problems.loose_ends:
                self.draw_outline(painter, Capsule(point, point, 7), TENSION)
                self._write(painter, point, _("suelta"))
        if draft.band:
            self.draw_band(painter, draft.band)
        if isinstance(builder.tool, Kind):
            if touched:
                self._draw_limits(painter, draft.machine[-1])
            self._draw_snap_point(painter)

    def _draw_snap_point(self, painter: QPainter) -> None:
        """Marks where the pointer would snap, ringed if it would join something there."""
        builder = self._builder
        if pointer := builder.pointer:
            snapper = Snapper(builder.stage, builder.machine, grid=builder.grid)
            at = snapper.place(pointer)
            joins = snapper.joint_near(pointer.at, pointer.reach) is not None
            self.draw_outline(painter, Capsule(at, at, 10 if joins else 0))

    def _draw_limits(self, painter: QPainter, piece: Piece) -> None:
        dashed = pen(SELECTED, 1.2 / self.zoom)
        dashed.setDashPattern([5, 6])
        painter.setPen(dashed)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if piece.kind is Kind.ROCKET:
            self._write(painter, piece.at, f"{format_number(-piece.angle % 360, 0)}°")
            return
        for limit in allowed_sizes(self._builder.stage, piece.kind):
            painter.drawEllipse(QPointF(*piece.at), limit, limit)
        beside = (
            piece.shape.box.center
            if piece.kind in LINEAR
            else Point(piece.at.x, piece.shape.box.top)
        )
        mark = "✗ " if self._builder.problem else ""
        self._write(painter, beside, f"{mark}{format_number(piece.size, 0)} px")

    def _write(self, painter: QPainter, above: Point, text: str) -> None:
        painter.save()
        painter.resetTransform()
        painter.setFont(theme.title_font(theme.scaled(13)))
        box = QRectF(painter.fontMetrics().boundingRect(text)).adjusted(-7, -2, 7, 2)
        box.moveCenter(self.to_screen(above) - QPointF(0, 24))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.colors().text))
        painter.drawRoundedRect(box, 7, 7)
        painter.setPen(QColor(theme.colors().background))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        painter.restore()
