"""Where the machine is built and watched."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QMouseEvent, QPainter

from recreo.core.i18n import _, format_number
from recreo.maquinas.geometry import Capsule, Point
from recreo.maquinas.piece import LINEAR, Piece
from recreo.maquinas.play.builder import MachineBuilder
from recreo.maquinas.play.drafting import Snapper
from recreo.maquinas.play.gestures import Draft
from recreo.maquinas.play.legality import allowed_sizes
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.play.run import Frame
from recreo.maquinas.pointer import Pointer
from recreo.maquinas.presentation import machine_art
from recreo.maquinas.presentation.game import force_display
from recreo.maquinas.presentation.game.force_display import Arrow
from recreo.maquinas.presentation.machine_art import TENSION
from recreo.maquinas.presentation.stage_art import draw_elements, draw_scenery
from recreo.maquinas.presentation.stage_view import SELECTED, StageView
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Kind
from recreo.ui import theme
from recreo.ui.art import pen


class GameCanvas(StageView):
    def __init__(self, builder: MachineBuilder) -> None:
        super().__init__(builder)
        self._builder = builder
        self._recording: Recording | None = None
        self._is_watching = self._is_paused = self._shows_arrows = False
        self._pointed: Pointer | None = None
        self._hinted: Piece | None = None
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

    def show_hinted(self, piece: Piece | None) -> None:
        self._hinted = piece
        self.redraw_still()

    def set_paused(self, is_paused: bool) -> None:
        self._is_paused = is_paused
        self.update()

    def show_arrows(self, are_shown: bool) -> None:
        self._shows_arrows = are_shown
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self._point_at(self.pointer(event.position(), event))

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._point_at(None)

    def _point_at(self, pointer: Pointer | None) -> None:
        self._pointed = pointer
        if self._is_watching:
            self.update()

    def draw_still(self, painter: QPainter) -> None:
        stage = self._builder.stage
        if self._is_watching:
            draw_scenery(painter, stage)
            return
        if self._builder.grid:
            self.draw_grid(painter)
        if self._recording:
            machine_art.draw_trail(painter, self._recording.trail)
        draw_elements(painter, stage.elements)
        if stage.elements.checkpoints:
            machine_art.draw_exit_locks(painter, stage)
        if self._hinted:
            painter.setOpacity(0.45)
            machine_art.draw_at_rest(painter, (self._hinted,))
            painter.setOpacity(1)

    def draw_moving(self, painter: QPainter) -> None:
        if self._is_watching and (recording := self._recording):
            machine_art.draw_trail(painter, recording.trail[-12:])
            frame = recording.run.frame()
            machine_art.draw_frame(painter, recording.stage, recording.pieces, frame)
            if self._shows_arrows:
                self._draw_arrows(painter, recording, frame)
            elif self._is_paused and self._pointed:
                self._describe_piece(painter, self._pointed, recording, frame)
        else:
            self._draw_building(painter)

    def _describe_piece(
        self, painter: QPainter, pointer: Pointer, recording: Recording, frame: Frame
    ) -> None:
        index = force_display.piece_near(pointer.at, pointer.reach + 5, frame)
        if index is not None:
            text = force_display.describe_load(index, recording.pieces, frame.loads[index])
            self._write(painter, pointer.at, text)

    def _draw_arrows(self, painter: QPainter, recording: Recording, frame: Frame) -> None:
        joints = recording.run.simulation.joint_forces()
        pointed = self._pointed.at if self._pointed else None
        if joint := force_display.joint_to_show(joints, pointed):
            arrows = list(force_display.arrows_at(joint, frame.loads, self.zoom))
            for arrow in arrows:
                force_display.draw_arrow(painter, joint.at, arrow, self.zoom)
            taken: list[QRectF] = []
            for arrow in arrows:
                taken.append(self._place_label(joint.at, arrow, taken))
                self._draw_label(painter, taken[-1], arrow.text)

    def _place_label(self, start: Point, arrow: Arrow, taken: list[QRectF]) -> QRectF:
        """Moves it out along the arrow until it covers neither the tip nor another label."""
        tip, box = self.to_screen(arrow.tip), _label_box(arrow.text)
        step = QPointF(*Point(0, 0).at_angle(start.angle_to(arrow.tip), 4))
        box.moveCenter(tip)
        while box.adjusted(-4, -4, 4, 4).contains(tip) or any(map(box.intersects, taken)):
            box.translate(step)
        return box

    def _draw_building(self, painter: QPainter) -> None:
        builder = self._builder
        draft = builder.draft or Draft("", builder.machine, builder.selection)
        machine_art.draw_at_rest(painter, draft.machine)
        if self._recording:
            broken = {self._recording.pieces[i] for i in self._recording.run.simulation.broken}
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
        box = _label_box(text)
        box.moveCenter(self.to_screen(above) - QPointF(0, 24))
        self._draw_label(painter, box, text)

    def _draw_label(self, painter: QPainter, box: QRectF, text: str) -> None:
        painter.save()
        painter.resetTransform()
        painter.setFont(_label_font())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.colors().text))
        painter.drawRoundedRect(box, 7, 7)
        painter.setPen(QColor(theme.colors().background))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        painter.restore()


def _label_font() -> QFont:
    return theme.title_font(theme.scaled(13))


def _label_box(text: str) -> QRectF:
    return QRectF(QFontMetrics(_label_font()).boundingRect(text)).adjusted(-7, -2, 7, 2)
