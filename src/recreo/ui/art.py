"""Helpers and base widgets for drawing vector pictures."""

from collections.abc import Callable
from pathlib import Path

from PySide6 import QtCore
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

CLASSROOM = Path(__file__).with_name("classroom.svg")


def pen(color: str | QColor, width: float) -> QPen:
    stroke = QPen(QColor(color), width)
    stroke.setCapStyle(QtCore.Qt.PenCapStyle.RoundCap)
    stroke.setJoinStyle(QtCore.Qt.PenJoinStyle.RoundJoin)
    return stroke


def painted(size: int, draw: Callable[[QPainter, QRectF], object]) -> QPixmap:
    """Returns a square pixmap painted by `draw`, at double resolution for high-density screens."""
    pixmap = QPixmap(size * 2, size * 2)
    pixmap.setDevicePixelRatio(2)
    pixmap.fill(QColor("transparent"))
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter, QRectF(0, 0, size, size))
    return pixmap


class Drawing(QWidget):
    """A widget that scales a drawing to fit, centred and keeping its proportions.

    Subclasses implement `draw`, using the coordinates of `frame`.
    """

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
