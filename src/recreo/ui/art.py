"""Vector pictures, and the short animations that the settings can switch off."""

from collections.abc import Callable
from pathlib import Path

from PySide6 import QtCore
from PySide6.QtCore import QEasingCurve, QRectF, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.ui import theme


def pen(color: str | QColor, width: float) -> QPen:
    stroke = QPen(QColor(color), width)
    stroke.setCapStyle(QtCore.Qt.PenCapStyle.RoundCap)
    stroke.setJoinStyle(QtCore.Qt.PenJoinStyle.RoundJoin)
    return stroke


class Drawing(QWidget):
    """A picture drawn in its own units, centred and as large as fits."""

    def __init__(self, width: float, height: float) -> None:
        super().__init__()
        self.frame = QRectF(0, 0, width, height)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(90, 90)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / self.frame.width(), self.height() / self.frame.height())
        size = self.frame.size() * scale
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(
                (self.width() - size.width()) / 2, (self.height() - size.height()) / 2
            )
            painter.scale(scale, scale)
            self.draw(painter)


class Illustration(Drawing):
    def __init__(self, path: Path) -> None:
        self._svg = QSvgRenderer(str(path))
        super().__init__(self._svg.viewBoxF().width(), self._svg.viewBoxF().height())

    def draw(self, painter: QPainter) -> None:
        self._svg.render(painter, self.frame)


class Tween(QVariantAnimation):
    """Runs `progress` from 0 to 1 and repaints its widget. It rests at 1."""

    def __init__(self, widget: QWidget, milliseconds: int) -> None:
        super().__init__(widget)
        self.progress = 1.0
        self._repaint: Callable[[], None] = widget.update
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(self._advance)

    def play(self) -> None:
        self.stop()
        if theme.settings().animations:
            self.progress = 0.0
            self.start()
        self._repaint()

    def _advance(self, progress: float) -> None:
        self.progress = progress
        self._repaint()
