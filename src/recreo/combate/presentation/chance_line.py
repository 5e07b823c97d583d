"""The line chart of how one fighter's chance of winning changes during a fight."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from recreo.combate import texts
from recreo.core.i18n import _
from recreo.core.text import shortened
from recreo.ui import theme
from recreo.ui.art import pen

_LEAST_STEPS_SHOWN = 20
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom


class ChanceLine(QWidget):
    """A line chart of one fighter's chance of winning after each round or move.

    Its caption gives the chance at the step under the mouse pointer. With the pointer elsewhere it
    gives the latest chance, or the chart's description if there are `remarks`.
    """

    def __init__(self, description: str) -> None:
        super().__init__()
        self.chances: list[float] = []
        self.name = ""
        self.remarks: Sequence[str] = ()  # What happened at each step, for the caption.
        self.step_name = ""  # The horizontal axis's label, with a {number} in it, or "".
        self.marked: int | None = None
        self._pointed: int | None = None
        self.setAccessibleName(description)
        self.setMouseTracking(True)

    def add(self, chance: float) -> None:
        self.chances.append(chance)
        self.update()

    @property
    def caption(self) -> str:
        if not self.chances or (self.remarks and self._pointed is None):
            return self.accessibleName()
        chance = _("{name} gana: {chance}").format(
            name=shortened(self.name, 22), chance=texts.chance(self.chances[self._step])
        )
        return f"{chance} · {self.remarks[self._step]}" if self.remarks else chance

    @property
    def _step(self) -> int:
        last = len(self.chances) - 1
        return last if self._pointed is None else max(0, min(self._pointed, last))

    @property
    def _plot(self) -> QRectF:
        below = theme.scaled(22) if self.step_name else 9
        return QRectF(self.rect()).adjusted(theme.scaled(46), theme.scaled(26), -8, -below)

    @property
    def _step_width(self) -> float:
        return self._plot.width() / max(
            1 if self.remarks else _LEAST_STEPS_SHOWN, len(self.chances) - 1
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointed = round((event.position().x() - self._plot.left()) / self._step_width)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, plot = theme.colors(), self._plot
        points = [
            plot.bottomLeft() + QPointF(self._step_width * step, -plot.height() * chance)
            for step, chance in enumerate(self.chances)
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.title_font(theme.scaled(13)))
            for share in (0, 0.5, 1):
                y = plot.bottom() - plot.height() * share
                painter.setPen(pen(colors.border, 1))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                painter.setPen(QColor(colors.muted))
                painter.drawText(QPointF(0, y + 4), texts.chance(share))
            axis = QRectF(plot.bottomLeft(), QPointF(plot.right(), self.height()))
            for number, side in ((0, _LEFT), (len(points) - 1, _RIGHT)):
                painter.drawText(axis, side, self.step_name.format(number=number))
            painter.setPen(QColor(colors.text))
            metrics = painter.fontMetrics()
            caption = metrics.elidedText(self.caption, Qt.TextElideMode.ElideRight, self.width())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignHCenter, caption)
            if points:
                painter.setPen(pen(colors.accent, 2.5))
                painter.drawPolyline(points)
                painter.setPen(pen(colors.accent, 8))
                painter.drawPoint(points[self._step])
            if self.marked is not None:
                painter.setPen(pen(colors.focus, 3))
                painter.drawEllipse(points[self.marked], 9, 9)
