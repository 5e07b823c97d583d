"""The seek bar that a player drags to move through the replay of a machine's simulation.

It marks when the first piece broke, and when the stage was won.
"""

from PySide6.QtCore import QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.core.i18n import _, format_number
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.presentation.member_art import TENSION
from recreo.ui import theme
from recreo.ui.art import pen

_INSET = 12
_SHORTEST_SECONDS = 8  # While a run goes on, the bar spans at least this many seconds.
_MARK_REACH = 7  # A click this many pixels from the break goes to it.


class Timeline(QWidget):
    """The seek bar of a simulation's replay. It emits `scrubbed` with the time that is clicked.

    `grows` says that the run may still be getting longer. The timeline takes no keys: those for
    stepping through a run belong to Playback.
    """

    scrubbed = Signal(float)

    def __init__(self, *, grows: bool) -> None:
        super().__init__()
        self._grows = grows
        self._recording: Recording | None = None
        self._time = 0.0
        self.setAccessibleName(_("Línea de tiempo"))
        self.setMinimumSize(90, 34)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_time(self, recording: Recording, seconds: float) -> None:
        self._recording, self._time = recording, seconds
        first = recording.first_break
        tip = _("✗ Primera rotura, a los {time} s")
        self.setToolTip(tip.format(time=format_number(first.time, 2)) if first else "")
        self.update()

    @property
    def _seconds_per_pixel(self) -> float:
        recording = self._recording
        span = recording.duration if recording else 0
        if not span or (self._grows and not (recording and recording.is_over)):
            span = max(span, _SHORTEST_SECONDS)
        return span / (self.width() - 2 * _INSET)

    def place_of(self, seconds: float) -> QPointF:
        return QPointF(_INSET + seconds / self._seconds_per_pixel, self.height() / 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        first = self._recording.first_break if self._recording else None
        if first and abs(self.place_of(first.time).x() - event.position().x()) <= _MARK_REACH:
            self.scrubbed.emit(first.time)
        else:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.scrubbed.emit((event.position().x() - _INSET) * self._seconds_per_pixel)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (recording := self._recording) is None:
            return
        colors, start = theme.colors(), self.place_of(0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for end, color in (
                (QPointF(self.width() - _INSET, start.y()), colors.sunken),
                (self.place_of(recording.duration), colors.border),
                (self.place_of(self._time), colors.accent),
            ):
                painter.setPen(pen(color, 8))
                painter.drawLine(start, end)
            painter.setPen(pen(colors.accent, 3))
            painter.setBrush(QColor(colors.surface))
            painter.drawEllipse(self.place_of(self._time), 8, 8)
            if recording.result and recording.result.won:
                tick = ((-6, 0, -2, 5), (-2, 5, 7, -6))
                self._draw_mark(painter, recording.result.time, "#14724A", tick)
            if first := recording.first_break:
                self._draw_mark(painter, first.time, TENSION, ((-6, -6, 6, 6), (-6, 6, 6, -6)))

    def _draw_mark(
        self, painter: QPainter, seconds: float, color: str, strokes: tuple[tuple[int, ...], ...]
    ) -> None:
        lines = [QLineF(*stroke).translated(self.place_of(seconds)) for stroke in strokes]
        for shade, width in (("#FFFFFF", 7), (color, 3.5)):
            painter.setPen(pen(shade, width))
            painter.drawLines(lines)
