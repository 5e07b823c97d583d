"""The game's canvas, where the player builds a machine and then watches it run."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from recreo.core.i18n import _, format_number
from recreo.maquinas.geometry import Capsule, Point, format_metres
from recreo.maquinas.piece import LINEAR, Kind, Piece
from recreo.maquinas.play.builder import MachineBuilder
from recreo.maquinas.play.drafting import Snapper
from recreo.maquinas.play.gestures import Draft
from recreo.maquinas.play.legality import allowed_sizes
from recreo.maquinas.play.loss import Loss
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.presentation import machine_art
from recreo.maquinas.presentation.game.labels import write_above
from recreo.maquinas.presentation.game.pointing_hand import PointingHand
from recreo.maquinas.presentation.game.run_view import RunView
from recreo.maquinas.presentation.member_art import TENSION
from recreo.maquinas.presentation.stage_art import draw_stage
from recreo.maquinas.presentation.stage_view import SELECTED
from recreo.ui.art import pen

_MOST_CROSSES = 3


class GameCanvas(RunView):
    """Shows the machine being built and passes the mouse to its builder, or else shows a run."""

    pressed_while_watching = Signal()

    def __init__(self, builder: MachineBuilder) -> None:
        super().__init__(builder.stage)
        self.listener = self._builder = builder
        self.hand: PointingHand | None = None
        self.loss: Loss | None = None
        self._hinted: Piece | None = None

    def watch(self, recording: Recording) -> None:
        self.listener = self.loss = None
        super().watch(recording)

    def show_loss(self, loss: Loss) -> None:
        self.loss = loss
        self.update()

    def build(self) -> None:
        """Switches the canvas from showing a simulation to letting the player edit the machine.

        The ball's last trail and the marks on the pieces that broke stay in view.
        """
        self.listener = self._builder
        self.redraw_still()

    def show_hinted(self, piece: Piece | None) -> None:
        """Shows a faint piece as a hint of what to build, or removes it for None."""
        self._hinted = piece
        self.redraw_still()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.listener is None and event.button() == Qt.MouseButton.LeftButton:
            self.pressed_while_watching.emit()  # This may switch to building, and start a drag.
        super().mousePressEvent(event)

    def draw_still(self, painter: QPainter) -> None:
        if self.listener is None:
            super().draw_still(painter)
            return
        if self._builder.grid:
            self.draw_grid(painter)
        if self.recording:
            machine_art.draw_trail(painter, self.recording.trail_until())
        draw_stage(painter, self.stage, self.visible)
        self.shade_outside(painter, 28)
        if self._hinted:
            painter.setOpacity(0.45)
            machine_art.draw_at_rest(painter, (self._hinted,), self.stage)
            painter.setOpacity(1)

    def draw_moving(self, painter: QPainter) -> None:
        if self.listener is None:
            super().draw_moving(painter)
            if self.recording and self.time >= self.recording.duration:
                self._draw_loss(painter)
            return
        self._draw_building(painter)
        self._draw_loss(painter)
        if self.hand and not (self._builder.machine or self._builder.draft):
            self.hand.draw(painter, self.zoom)

    def _draw_loss(self, painter: QPainter) -> None:
        """Circles where the last run went wrong, with a dashed line to the goal that it missed."""
        if self.loss is None:
            return
        _text, place, missed = self.loss
        self.draw_outline(painter, Capsule(place, place, 22), TENSION)
        if missed:
            dashed = pen(TENSION, 2.5 / self.zoom)
            dashed.setDashPattern([2, 3])
            painter.setPen(dashed)
            painter.drawLine(QPointF(*place), QPointF(*missed))

    def _draw_building(self, painter: QPainter) -> None:
        builder = self._builder
        draft = builder.draft or Draft("", builder.machine, builder.selection)
        machine_art.draw_at_rest(painter, draft.machine, self.stage, self.rock_cover)
        if self.recording:
            # In a collapse, only the first few breaks show what was wrong.
            broken = {
                self.recording.pieces[snapped.piece]
                for snapped in self.recording.breaks[:_MOST_CROSSES]
            }
            for piece in broken:
                machine_art.draw_break_mark(painter, piece)
        for index in draft.selection:
            self.draw_outline(painter, draft.machine[index].shape)
        touched = builder.touched_by(draft.machine)
        wrong = [violation.piece for violation in builder.machine_problems.violations]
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
                self._draw_limits(painter, draft.machine[-1], len(touched))
                for index in touched[1:]:
                    hinge = draft.machine[index].at
                    self.draw_outline(painter, Capsule(hinge, hinge, 8))
            self._draw_snap_point(painter)

    def _draw_snap_point(self, painter: QPainter) -> None:
        """Marks where a new piece's end would go, with a larger circle if that is a joint."""
        builder = self._builder
        if pointer := builder.pointer:
            snapper = Snapper(builder.stage, builder.machine, grid=builder.grid)
            at = snapper.place(pointer)
            joins = snapper.joint_near(pointer.at, pointer.reach) is not None
            self.draw_outline(painter, Capsule(at, at, 10 if joins else 0))

    def _draw_limits(self, painter: QPainter, piece: Piece, count: int) -> None:
        """Shows the size or angle of the piece being drawn, and the sizes that are allowed."""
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
        size = format_metres(piece.size)
        if count > 1:
            size = _("{count} piezas de {size}, con bisagras").format(count=count, size=size)
        mark = "✗ " if self._builder.problem else ""
        self._write(painter, beside, f"{mark}{size}")

    def _write(self, painter: QPainter, above: Point, text: str) -> None:
        write_above(painter, self.to_screen(above), text)
