"""Draws a rating of zero to three stars."""

from functools import partial

from PySide6.QtCore import QLineF, QPointF, QTimer
from PySide6.QtGui import QColor, QPainter

from recreo.core.i18n import _
from recreo.ui import sound, theme
from recreo.ui.art import Drawing, pen

_OUTLINE = [QLineF.fromPolar(0.5 if tip % 2 else 1, 90 + 36 * tip).p2() for tip in range(10)]
_MILLISECONDS_APART = 280


def draw_star(painter: QPainter, center: QPointF, radius: float, *, is_lit: bool) -> None:
    painter.setPen(pen("#A8690A" if is_lit else theme.colors().outline, radius / 7))
    painter.setBrush(QColor("#FFC933" if is_lit else "transparent"))
    painter.drawPolygon([center + point * radius for point in _OUTLINE])


class Stars(Drawing):
    def __init__(self, count: int, height: int) -> None:
        super().__init__(96, 32)
        self._count = self._lit = count
        self.setAccessibleName(_("{count} de 3 estrellas").format(count=count))
        self.setMinimumSize(theme.scaled_if_room(height * 3), theme.scaled_if_room(height))
        self.setMaximumHeight(theme.scaled_if_room(height))

    def award(self) -> None:
        """Animates the earned stars lighting up one by one, each with a sound."""
        if theme.settings().animations:
            self._lit = 0
        for index in range(self._count):
            QTimer.singleShot((index + 1) * _MILLISECONDS_APART, self, partial(self._light, index))

    def _light(self, index: int) -> None:
        self._lit = max(self._lit, index + 1)
        sound.play(sound.STARS[index])
        self.update()

    def draw(self, painter: QPainter) -> None:
        for index in range(3):
            draw_star(painter, QPointF(16 + 32 * index, 17), 14, is_lit=index < self._lit)
