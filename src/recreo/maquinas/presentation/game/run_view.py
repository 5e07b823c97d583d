"""A canvas that shows a recorded run at any moment, with its forces."""

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPixmap

from recreo.core.i18n import _
from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.play.frame import Frame
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.pointer import Pointer
from recreo.maquinas.presentation import machine_art
from recreo.maquinas.presentation.backdrop import rect_of
from recreo.maquinas.presentation.game import force_display
from recreo.maquinas.presentation.game.force_display import Arrow
from recreo.maquinas.presentation.game.labels import box_beside, draw_label, label_box, write_above
from recreo.maquinas.presentation.machine_drawing import Cover
from recreo.maquinas.presentation.member_art import BENDING, COMPRESSION, TENSION
from recreo.maquinas.presentation.stage_art import draw_rock, draw_stage
from recreo.maquinas.presentation.stage_view import StageView
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage
from recreo.ui import theme

_TRAIL_DOTS = 12
_ROCK_OPACITY = 185


class RunView(StageView):
    """A canvas that shows a machine's recorded simulation at the time given to `show_time`.

    It also shows the forces on the piece or joint under the mouse.
    """

    def __init__(self, stage: Stage) -> None:
        super().__init__(None)
        self._rock: QPixmap | None = None
        self.stage = stage
        self.recording: Recording | None = None
        self._art = machine_art.RunArt(stage, ())
        self.time = 0.0
        self._is_paused = self._shows_arrows = False
        self._pointed: Pointer | None = None
        self.setAccessibleName(_("Escenario"))
        self.show_stage(stage)

    def show_stage(self, stage: Stage) -> None:
        self.set_box(stage.box)
        self.set_setting(stage.setting)
        self.set_picture(BusinessDelegate().background_picture(stage))

    def watch(self, recording: Recording) -> None:
        self.recording, self.time = recording, 0
        self._art = machine_art.RunArt(self.stage, recording.pieces)
        self.redraw_still()

    def show_time(self, seconds: float, *, is_paused: bool) -> None:
        """Shows the run at that time. The same frame is not painted twice.

        On a slow computer the window often waits for the next frame, and painting meanwhile would
        take the processor from the process that is recording it.
        """
        if (seconds, is_paused) != (self.time, self._is_paused):
            self.time, self._is_paused = seconds, is_paused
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
        self.update()

    def draw_still(self, painter: QPainter) -> None:
        draw_stage(painter, self.stage, self.visible, scenery_only=True)
        if self.recording and self.recording.loads_at(0):
            self._draw_legend(painter)

    @property
    def rock_cover(self) -> Cover | None:
        """The function that repaints terrain and obstacles over bars and ropes, which pass behind.

        It is None if the stage has no terrain and no obstacles.
        """
        elements = self.stage.elements
        return self._cover_with_rock if elements.terrain or elements.obstacles else None

    def _cover_with_rock(self, painter: QPainter, behind: Box) -> None:
        self._rock = self._rock or self.layer(self._draw_thin_rock, "transparent")
        painter.save()
        painter.setClipRect(rect_of(behind))
        painter.resetTransform()
        painter.drawPixmap(0, 0, self._rock)
        painter.restore()

    def _draw_thin_rock(self, painter: QPainter) -> None:
        draw_rock(painter, self.stage, self.visible)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.fillRect(rect_of(self.visible), QColor(0, 0, 0, _ROCK_OPACITY))

    def redraw_still(self) -> None:
        self._rock = None
        super().redraw_still()

    def _draw_legend(self, painter: QPainter) -> None:
        keys = {_("◀ tensión ▶"): TENSION, _("▶ compresión ◀"): COMPRESSION, _("flexión"): BENDING}
        corner = QPointF(self.width() - 6, 6)
        for text, color in reversed(keys.items()):
            box = label_box(text)
            box.moveTopRight(corner)
            draw_label(painter, box, text, color)
            corner = box.topLeft() - QPointF(4, 0)

    def draw_moving(self, painter: QPainter) -> None:
        if (recording := self.recording) is None:
            return
        frame = recording.frame_at(self.time)
        machine_art.draw_trail(painter, recording.trail_until(self.time, _TRAIL_DOTS))
        self._art.draw_frame(painter, frame, self.rock_cover)
        if theme.settings().animations:
            self._art.draw_effects(painter, frame)
        if self._shows_arrows:
            self._draw_arrows(painter, recording, frame)
        elif self._is_paused and self._pointed:
            self._describe_piece(painter, self._pointed, recording, frame)

    def _describe_piece(
        self, painter: QPainter, pointer: Pointer, recording: Recording, frame: Frame
    ) -> None:
        index = force_display.piece_near(pointer.at, pointer.reach + 5, frame)
        if index is not None:
            load = frame.snapshot.loads()[index]
            text = force_display.describe_load(index, recording.pieces, load)
            write_above(painter, self.to_screen(pointer.at), text)

    def _draw_arrows(self, painter: QPainter, recording: Recording, frame: Frame) -> None:
        joints = recording.joint_forces_at(self.time)
        pointed = self._pointed.at if self._pointed else None
        if joint := force_display.joint_to_show(joints, pointed):
            arrows = list(force_display.arrows_at(joint, frame.snapshot.loads(), self.zoom))
            for arrow in arrows:
                force_display.draw_arrow(painter, joint.at, arrow, self.zoom)
            if QRectF(self.rect()).contains(self.to_screen(joint.at)):
                self._label_arrows(painter, joint.at, arrows)

    def _label_arrows(self, painter: QPainter, start: Point, arrows: list[Arrow]) -> None:
        taken: list[QRectF] = []
        for arrow in arrows:
            tip, angle = self.to_screen(arrow.tip), start.angle_to(arrow.tip)
            taken.append(box_beside(arrow.text, tip, angle, taken, QRectF(self.rect())))
            draw_label(painter, taken[-1], arrow.text)
