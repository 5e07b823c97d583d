"""Draws a simulated physics experiment, with a ruler for its setting and a meter for its result."""

import math
from itertools import pairwise

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter

from recreo.maquinas.geometry import Point
from recreo.maquinas.play.lab import Bench, Trial
from recreo.maquinas.play.lab_setups import Dimension
from recreo.maquinas.presentation import machine_art
from recreo.maquinas.presentation.ball_art import draw_ball
from recreo.maquinas.presentation.game.labels import draw_label, label_box
from recreo.maquinas.presentation.game.run_view import RunView
from recreo.maquinas.presentation.piece_art import INK
from recreo.maquinas.presentation.stage_art import draw_stage
from recreo.ui import theme
from recreo.ui.art import pen


def _marks_of(dimension: Dimension) -> tuple[list[tuple[Point, Point]], Point]:
    """Returns the lines that draw a ruler or an angle's arc, and the point where its label goes."""
    start, end, _text, vertex = dimension
    if vertex is None:
        across = start.angle_to(end) + 90
        ticks = [(at.at_angle(across, -9), at.at_angle(across, 9)) for at in (start, end)]
        return [(start, end), *ticks], start.towards(end, 0.5)
    first, last, radius = vertex.angle_to(start), vertex.angle_to(end), math.dist(vertex, start)
    arc = [vertex.at_angle(first + (last - first) * step / 16, radius) for step in range(17)]
    return [(vertex, start), *pairwise(arc)], arc[8]


class LabScene(RunView):
    """Shows a simulated physics experiment, such as a fall or a pendulum, as it runs.

    After a run it shows the starting position again, with the ball's trail.
    """

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench.trial.setup.stage)
        self._bench = bench
        self._trial: Trial | None = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)  # It does not zoom.
        self.setMinimumHeight(240)

    def refresh(self) -> None:
        bench, trial = self._bench, self._bench.trial
        if trial is not self._trial:
            self._trial, self.stage = trial, trial.setup.stage
            self.show_stage(self.stage)
            self.watch(trial.recording)
        is_loaded = bench.mission.shows_forces and trial.recording.duration > 0
        self.show_arrows(is_loaded)
        if is_loaded:  # The forces stay on show, as they were when they were read.
            time = min(trial.recording.duration, trial.result_time)
        else:
            time = trial.recording.duration if bench.is_running else 0
        self.show_time(time, is_paused=False)

    def draw_still(self, painter: QPainter) -> None:
        draw_stage(painter, self.stage, self.visible, scenery_only=True)
        dimension = self._bench.trial.setup.dimension
        lines, middle = _marks_of(dimension)
        for color, width in (("#FFFFFF", 5), (INK, 2)):  # Two colours show on any sky.
            painter.setPen(pen(color, width / self.zoom))
            painter.drawLines([QLineF(*start, *end) for start, end in lines])
        box = label_box(dimension.text)
        box.moveCenter(self.to_screen(middle))
        draw_label(painter, box, dimension.text, INK)

    def draw_moving(self, painter: QPainter) -> None:
        trial = self._bench.trial
        if trial.result is not None and (ball := self.stage.elements.ball):
            machine_art.draw_trail(painter, trial.recording.trail_until(trial.result_time))
            painter.setOpacity(0.5)  # A ghost stays where the measurement was taken.
            draw_ball(painter, trial.recording.sample_at(trial.result_time).at, ball.radius)
            painter.setOpacity(1)
        super().draw_moving(painter)
        self._draw_meter(painter, trial)

    def _draw_meter(self, painter: QPainter, trial: Trial) -> None:
        quantity, colors = self._bench.mission.measured, theme.colors()
        font = theme.title_font(theme.scaled_if_room(26))
        metrics = QFontMetrics(font)
        width = metrics.horizontalAdvance(f"0,00 {quantity.unit}") + 28
        box = QRectF(self.width() - width - 8, 8, width, metrics.height() + 8)
        is_done = trial.result is not None
        painter.resetTransform()
        painter.setFont(font)
        painter.setPen(pen(colors.accent if is_done else colors.outline, 2))
        painter.setBrush(QColor(colors.accent if is_done else colors.surface))
        painter.drawRoundedRect(box, 12, 12)
        painter.setPen(QColor(colors.on_strong if is_done else colors.text))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, quantity.with_unit(trial.meter))
