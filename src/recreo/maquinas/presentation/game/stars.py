"""Three stars, filled or hollow."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from recreo.core.i18n import _
from recreo.maquinas.geometry import Point
from recreo.ui import theme
from recreo.ui.art import Drawing, pen
from recreo.ui.tween import Tween

_OUTLINE = [
    QPointF(*Point(0, 0).at_angle(-90 + 36 * tip, 7 if tip % 2 else 14)) for tip in range(10)
]


class Stars(Drawing):
    def __init__(self, count: int, height: int) -> None:
        super().__init__(96, 32)
        self._count = count
        self.tween = Tween(self, 800)
        self.setAccessibleName(_("{count} de 3 estrellas").format(count=count))
        self.setMinimumSize(theme.scaled_if_room(height * 3), theme.scaled_if_room(height))
        self.setMaximumHeight(theme.scaled_if_room(height))

    def draw(self, painter: QPainter) -> None:
        for index in range(3):
            is_lit = index < self._count and self.tween.progress >= (index + 1) / 3.2
            painter.setPen(pen("#A8690A" if is_lit else theme.colors().outline, 2))
            painter.setBrush(QColor("#FFC933" if is_lit else "transparent"))
            painter.drawPolygon([point + QPointF(16 + 32 * index, 17) for point in _OUTLINE])
