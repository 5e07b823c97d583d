"""The two drawings that advance with each miss: a rag doll on a gallows, and a balloon ride."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from recreo.ahorcado.puzzle import Difficulty, Puzzle
from recreo.core.i18n import ngettext
from recreo.ui import theme
from recreo.ui.art import Drawing, pen
from recreo.ui.tween import Tween

_STEPS = int(max(Difficulty))
_INK, _SKIN, _WOOD, _SHIRT, _JEANS = "#3B2A20", "#E0A878", "#9A6234", "#E8622C", "#1F3666"
_BRIGHT_COLORS = ("#E8622C", "#F6B73C", "#2E9E75", "#3F86D6", "#B565C9")
# Each of the doll's limbs starts where it joins the body, and the neck is at the origin.
_ARMS = (QLineF(-12, 14, -42, 38), QLineF(12, 14, 42, 38))
_RAISED_ARMS = (QLineF(-12, 14, -44, -10), QLineF(12, 14, 44, -10))
_LEGS = (QLineF(-8, 52, -22, 92), QLineF(8, 52, 22, 92))


class Scene(Drawing):
    """A drawing in which ten steps lead to a loss. A harder game starts with some of them taken."""

    def __init__(self) -> None:
        super().__init__(320, 360)
        self.steps = 0
        self._won = False
        self._worried = False
        self._tween = Tween(self, 450)

    def refresh(self, puzzle: Puzzle) -> None:
        steps = _STEPS - puzzle.remaining_attempts
        moved = puzzle.tried and (steps != self.steps or puzzle.won)
        self.steps, self._won = steps, puzzle.won
        self._worried = puzzle.remaining_attempts <= 2 and not puzzle.won
        left = puzzle.remaining_attempts
        description = ngettext(
            "Dibujo: queda {count} intento", "Dibujo: quedan {count} intentos", left
        )
        self.setAccessibleName(description.format(count=left))
        if moved:
            self._tween.play()
        self.update()

    def show_complete(self) -> None:
        """Shows the whole drawing, smiling, for the menu."""
        self.steps = _STEPS

    def draw(self, painter: QPainter) -> None:
        self._draw_landscape(painter)
        self._draw_foreground(painter)
        if self._won:
            self._draw_confetti(painter)

    def _draw_foreground(self, painter: QPainter) -> None:
        raise NotImplementedError

    def _draw_landscape(self, painter: QPainter) -> None:
        night = theme.settings().dark
        outline = QPainterPath()
        outline.addRoundedRect(self.frame, 22, 22)
        hills = QPainterPath(QPointF(0, 300))
        hills.cubicTo(90, 250, 190, 320, 320, 278)
        hills.lineTo(320, 360)
        hills.lineTo(0, 360)
        painter.fillPath(outline, QColor("#566AA3" if night else "#BFE6F2"))
        _disc(painter, "#F4EBD0" if night else "#FFD45E", 278, 44, 22)
        for x, y, radius in ((250, 150, 13), (268, 143, 18), (287, 151, 12)):
            _disc(painter, "#7485B8" if night else "#FFFFFF", x, y, radius)
        painter.fillPath(hills.intersected(outline), QColor("#3F7F5C" if night else "#7CC47F"))

    def _draw_doll(self, painter: QPainter, x: float, y: float, shares: list[float]) -> None:
        """Draws the given share of the head, the body, each arm and each leg."""
        head, body, *limbs = shares
        painter.save()
        painter.translate(x, y)
        arms = _RAISED_ARMS if self._won else _ARMS
        for line, color, part in zip(
            (*arms, *_LEGS), (_SKIN, _SKIN, _JEANS, _JEANS), limbs, strict=True
        ):
            _stroke(painter, color, 12, line, part)
        _stroke(painter, _SHIRT, 36, QLineF(0, 17, 0, 42), body)
        if head:
            painter.translate(0, -26)
            painter.scale(head, head)
            self._draw_head(painter)
        painter.restore()

    def _draw_head(self, painter: QPainter) -> None:
        _disc(painter, _SKIN, 0, 0, 29)
        hair = QPainterPath(QPointF(-29, -2))
        hair.cubicTo(-30, -42, 30, -42, 29, -2)
        hair.quadTo(10, -6, 2, -18)
        hair.quadTo(-10, -4, -29, -2)
        painter.fillPath(hair, QColor(_INK))
        for side in (-1, 1):
            _disc(painter, _INK, side * 10, 2, 3.2)
            _disc(painter, "#E58A6B", side * 18, 11, 4.5)
        painter.setPen(pen(_INK, 3))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if self._worried:
            painter.drawEllipse(QPointF(0, 16), 4, 5)
        else:
            painter.drawArc(QRectF(-10, 4, 20, 16), 200 * 16, 140 * 16)

    def _draw_confetti(self, painter: QPainter) -> None:
        for index in range(36):
            angle = index * 2.4  # The golden angle spreads them evenly.
            reach = (60 + index * 2.4) * self._tween.progress
            x, y = 160 + math.cos(angle) * reach, 160 + math.sin(angle) * reach
            _stroke(
                painter, _BRIGHT_COLORS[index % 5], 5, QLineF(x, y, x + math.sin(index) * 7, y + 6)
            )


class Gallows(Scene):
    _FRAME = (QLineF(34, 322, 130, 322), QLineF(72, 320, 72, 44), QLineF(72, 44, 212, 44))

    def _draw_foreground(self, painter: QPainter) -> None:
        shares = [1.0] * self.steps + [0.0] * (_STEPS - self.steps)
        if self.steps and not self._won:
            shares[self.steps - 1] = self._tween.progress
        _stroke(painter, _WOOD, 9, QLineF(72, 92, 118, 46), shares[2])
        _stroke(painter, "#D9A55B", 5, QLineF(196, 48, 196, 92), shares[3])
        for line, part in zip(self._FRAME, shares, strict=False):
            _stroke(painter, _WOOD, 15, line, part)
        if self._won:
            hop = math.sin(self._tween.progress * math.pi) * 40
            self._draw_doll(painter, 206, 226 - hop, [1.0] * 6)
        else:
            self._draw_doll(painter, 196, 144, shares[4:])


class Balloons(Scene):
    """Each miss pops a balloon, and the rider sinks gently to the grass."""

    def _draw_foreground(self, painter: QPainter) -> None:
        popping = 0 if self._won else 1 - self._tween.progress
        y = 172 + (self.steps - popping) * 6
        hand = QPointF(196, y - 10 if self._won else y + 38)
        whole = _STEPS - self.steps
        drawn = whole + 1 if popping > 0 else whole
        for index in reversed(range(drawn)):
            x = 176 + (index % 5 - 2) * 44 + (index // 5) * -20
            top = y - 92 - (index // 5) * 42 + abs(index % 5 - 2) * 9
            bursting = index == whole
            painter.setOpacity(popping if bursting else 1)
            _stroke(painter, "#FFFDF8", 1.2, QLineF(QPointF(x, top), hand))
            swell = 2 - popping if bursting else 1
            _disc(painter, _BRIGHT_COLORS[(index + index // 5 * 2) % 5], x, top, 23 * swell)
            _disc(painter, "#80FFFFFF", x - 8, top - 9, 5)
        painter.setOpacity(1)
        self._draw_doll(painter, 154, y, [1.0] * 6)


def _disc(painter: QPainter, color: str, x: float, y: float, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(color))
    painter.drawEllipse(QPointF(x, y), radius, radius)


def _stroke(painter: QPainter, color: str, width: float, line: QLineF, part: float = 1) -> None:
    if part:
        painter.setPen(pen(color, width))
        painter.drawLine(line.p1(), line.pointAt(part))
