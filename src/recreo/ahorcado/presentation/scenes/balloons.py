"""The drawing of a child held up by balloons. Each miss pops one, and the child sinks gently."""

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from recreo.ahorcado.presentation.scenes.scene import Scene
from recreo.ui.confetti import COLORS
from recreo.ui.shapes import INK, curve, disc, stroke

_SKIN, _SHIRT, _JEANS = "#E0A878", "#E8622C", "#1F3666"
_ROW = 5


class Balloons(Scene):
    def draw_foreground(self, painter: QPainter) -> None:
        popping = max(0, 1 - 2.5 * self.progress) if self.just_missed else 0
        sunk = 1 - (self.remaining + popping) / self.attempts
        y = 176 + 58 * sunk - (26 if self.won else 9) * self.wobble(2)
        hand = QPointF(198, y - 10)
        for index in reversed(range(self.remaining + (popping > 0))):
            tier, place = divmod(index, _ROW)
            x = 176 + (place - 2) * 44 - tier * 20 + 6 * self.wobble(1.5)
            top = y - 92 - tier * 42 + abs(place - 2) * 9
            is_bursting = index == self.remaining
            painter.setOpacity(popping if is_bursting else 1)
            stroke(painter, "#FFFDF8", 1.2, QLineF(QPointF(x, top), hand))
            disc(
                painter,
                COLORS[index % len(COLORS)],
                x,
                top,
                23 * (2 - popping if is_bursting else 1),
            )
            disc(painter, "#80FFFFFF", x - 8, top - 9, 5)
        painter.setOpacity(1)
        painter.translate(154, y)
        self._draw_rider(painter)
        painter.translate(-154, -y)

    def _draw_rider(self, painter: QPainter) -> None:
        kick = 14 * self.wobble(3)
        stroke(painter, _SKIN, 12, QLineF(12, 14, 44, -10))
        stroke(painter, _SKIN, 12, QLineF(-12, 14, -43, -10 if self.won else 38))
        for side in (-1, 1):
            stroke(painter, _JEANS, 12, QLineF(side * 8, 52, side * (22 + kick), 92))
        stroke(painter, _SHIRT, 36, QLineF(0, 17, 0, 42))
        disc(painter, _SKIN, 0, -26, 29)
        hair = QPainterPath(QPointF(-29, -28))
        hair.cubicTo(-30, -68, 30, -68, 29, -28)
        hair.quadTo(10, -32, 2, -44)
        hair.quadTo(-10, -30, -29, -28)
        painter.fillPath(hair, QColor(INK))
        for side in (-1, 1):
            disc(painter, INK, side * 10, -24, 3.2)
            disc(painter, "#E58A6B", side * 18, -15, 4.5)
        if self.is_worried and self.remaining:
            disc(painter, INK, 0, -10, 4.5)
        else:
            curve(painter, INK, 3, QLineF(-8, -12, 8, -12), 5)
