"""The drawing of a star-shaped piñata, which carries one sweet for each attempt left.

A right letter strikes it, and a wrong one lets a bird steal a sweet. Winning bursts it, and the
sweets that are left rain down. After a loss it is quietly hoisted out of reach.
"""

import math
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from recreo.ahorcado.presentation.scenes.scene import ROPE, WOOD, Scene
from recreo.ahorcado.puzzle import Puzzle
from recreo.ahorcado.sweets import sweets_for
from recreo.questions.letters import is_letter
from recreo.ui.confetti import COLORS
from recreo.ui.shapes import INK, curve, disc, polygon, stroke

_HOOK, _ROPE_LENGTH, _HOISTED_LENGTH, _RADIUS = QPointF(160, 30), 140, 74, 62
_POINTS = 7
_HIT = 0.15  # The stick lands at this fraction of a move's animation.
_CRACKS = (
    ((-8, -62), (-2, -50), (-12, -42), (-6, -32)),
    ((58, 22), (46, 16), (44, 28), (31, 20)),
    ((-56, 28), (-44, 20), (-40, 30), (-29, 19)),
)


class Pinata(Scene):
    def __init__(self) -> None:
        super().__init__()
        self._points = self._earlier_points = _POINTS
        self._prize, self._was_struck, self._is_dancing = 0, False, False

    def refresh(self, puzzle: Puzzle, *, has_moved: bool = False) -> None:
        hidden = puzzle.pattern.count(None) / sum(map(is_letter, puzzle.word.text))
        self._earlier_points, self._points = self._points, math.ceil(hidden * _POINTS)
        self._prize, self._was_struck = sweets_for(puzzle), puzzle.moves[-1:] == [True]
        super().refresh(puzzle, has_moved=has_moved)

    def dance(self) -> None:
        """Makes the piñata swing and laugh, for screens where it is only a decoration."""
        self._is_dancing = True
        self._play(1700)

    def draw_foreground(self, painter: QPainter) -> None:
        self._draw_bunting(painter)
        # This runs from 0 to 1 after the blow.
        after_hit = max(0, self.progress - _HIT) / (1 - _HIT) if self._was_struck else 1
        hoisted = 0 if self.remaining else self.progress
        length = _ROPE_LENGTH + (_HOISTED_LENGTH - _ROPE_LENGTH) * hoisted
        painter.save()
        painter.translate(_HOOK)
        painter.rotate(self._swing(after_hit))
        painter.scale(1 - 0.3 * hoisted, 1 - 0.3 * hoisted)
        stroke(painter, ROPE, 4, QLineF(0, 0, 0, length - _RADIUS))
        painter.translate(0, length)
        self._draw_points(painter, after_hit)
        if self.won and after_hit:
            self._draw_burst_body(painter, after_hit)
        else:
            self._draw_body(painter)
            self._draw_face(painter, is_hit=0 < after_hit < 0.6)
            self._draw_attempts(painter)
        painter.restore()
        if self.won and after_hit:
            self._draw_prize(painter, after_hit)
        if self._was_struck and self.progress < 3 * _HIT:
            swing = 1 - abs(self.progress / _HIT - 1)
            stick = QLineF.fromPolar(190, 105 - 55 * swing).translated(10, 350)
            stroke(painter, WOOD, 11, stick)
            stroke(painter, "#E8508A", 12, QLineF(stick.pointAt(0.82), stick.p2()))

    def _swing(self, after_hit: float) -> float:
        if self._was_struck:
            return -24 * math.sin(after_hit * 1.5 * math.tau) * (1 - after_hit)
        return 20 * self.wobble(3) if self._is_dancing else 3 * self.wobble(2)

    def _draw_bunting(self, painter: QPainter) -> None:
        for side in (-1, 1):
            line = QLineF(_HOOK, QPointF(160 + side * 170, 8))
            stroke(painter, ROPE, 3, line)
            for flag in range(4):
                left, right = (line.pointAt(0.12 + 0.21 * flag + offset) for offset in (0, 0.16))
                tip = ((left.x() + right.x()) / 2, left.y() + 24)
                color = COLORS[(flag + 2 * side) % len(COLORS)]
                polygon(painter, color, (left.x(), left.y()), (right.x(), right.y()), tip)

    def _draw_points(self, painter: QPainter, after_hit: float) -> None:
        """Draws the cones of the star-shaped piñata, in proportion to the letters still hidden.

        The cones that the last blow knocked off are drawn falling.
        """
        for index in range(max(self._points, self._earlier_points if after_hit < 1 else 0)):
            # Cones fall from alternate sides, so that the star stays balanced.
            angle = (index // 2 + 0.5) * 360 / _POINTS * (-1) ** index
            painter.save()
            if index >= self._points:
                painter.translate(angle * after_hit, 380 * after_hit**2 - 90 * after_hit)
                painter.rotate(200 * after_hit)
            painter.rotate(angle)
            polygon(painter, COLORS[index % len(COLORS)], (-20, -54), (20, -54), (0, -112))
            stroke(painter, "#B0FFFFFF", 4, QLineF(-9, -80, 9, -80))
            painter.translate(0, -112)
            painter.rotate(-angle + 40 * self.wobble(3))
            for strand in (-1, 0, 1):
                ribbon = COLORS[(index + strand + 3) % len(COLORS)]
                stroke(painter, ribbon, 3, QLineF(0, 0, strand * 7, 20 - 3 * abs(strand)))
            painter.restore()

    def _draw_body(self, painter: QPainter) -> None:
        for index in range(22):
            frill = QLineF.fromPolar(_RADIUS - 3, index * 360 / 22).p2()
            disc(painter, "#E8508A", frill.x(), frill.y(), 10)
        disc(painter, "#FFF3C4", 0, 0, _RADIUS - 2)
        disc(painter, "#FFD45E", 0, 0, _RADIUS - 26)
        for crack in _CRACKS[: (_POINTS - self._points) // 2]:
            for start, end in pairwise(crack):
                stroke(painter, WOOD, 2.5, QLineF(*start, *end))

    def _draw_face(self, painter: QPainter, *, is_hit: bool) -> None:
        is_happy = self._is_dancing or self.won
        for side in (-1, 1):
            disc(painter, "#FF9E8A", side * 23, 8, 6)
            if is_happy or is_hit or not self.remaining:
                eye = QLineF(side * 7, -7, side * 21, -7)
                curve(painter, INK, 3.5, eye, -7 if is_happy or is_hit else 4)
            else:
                disc(painter, "#FFFFFF", side * 13, -9, 10)
                disc(painter, INK, side * 13 - 2 * self.is_worried, -8, 4 if self.is_worried else 6)
                disc(painter, "#FFFFFF", side * 13 + 1, -11, 1.8)
        if is_happy or is_hit:
            painter.setPen(QColor("transparent"))
            painter.setBrush(QColor("#7A1F2B"))
            painter.drawChord(QRectF(-14, -7, 28, 30), 180 * 16, 180 * 16)
        elif self.is_worried:
            disc(painter, "#7A1F2B", 0, 16, 5 if self.remaining else 3)
        else:
            curve(painter, INK, 3.5, QLineF(-12, 11, 12, 11), 8)

    def _draw_attempts(self, painter: QPainter) -> None:
        for index in range(self.attempts):
            angle = 90 - (index + 0.5) * 360 / self.attempts
            place = QLineF.fromPolar(_RADIUS - 14, angle).p2()
            if index < self.remaining:
                _draw_sweet(painter, place, 90 - angle, index)
                continue
            disc(painter, "#E6D5A0", place.x(), place.y(), 5)
            if index == self.remaining and self.just_missed and self.progress < 1:
                away = place + QPointF(-260, -110) * self.progress**2
                _draw_sweet(painter, away, 90, index)
                self._draw_bird(painter, away + QPointF(16, -20))

    def _draw_bird(self, painter: QPainter, at: QPointF) -> None:
        x, y, flap = at.x(), at.y(), 16 * math.sin(self.progress * 8 * math.tau)
        polygon(painter, "#F6B73C", (x - 10, y + 1), (x - 17, y + 13), (x - 3, y + 7))
        polygon(painter, "#2F66A8", (x + 14, y - 2), (x + 32, y - 9), (x + 29, y + 5))
        disc(painter, "#3F86D6", x + 8, y, 11)
        disc(painter, "#3F86D6", x - 3, y - 2, 9)
        disc(painter, INK, x - 6, y - 4, 2)
        polygon(painter, "#2F66A8", (x + 3, y - 2), (x + 15, y - 2), (x + 15, y - 6 - flap))

    def _draw_burst_body(self, painter: QPainter, after_hit: float) -> None:
        """Draws the burst piñata: its top stays on the rope, laughing, while its bottom falls."""
        for top, drop in ((-80, 0), (28, 900 * after_hit**2)):
            painter.save()
            painter.translate(0, drop)
            painter.setClipRect(QRectF(-80, top, 160, 108), Qt.ClipOperation.IntersectClip)
            self._draw_body(painter)
            painter.restore()
        for tooth in range(-56, 56, 16):
            polygon(painter, "#FFF3C4", (tooth, 27), (tooth + 16, 27), (tooth + 8, 41))
        self._draw_face(painter, is_hit=False)

    def _draw_prize(self, painter: QPainter, after_hit: float) -> None:
        """Draws the sweets that the word earned, flying out and landing on the grass."""
        for index in range(self._prize):
            flight = min(1, after_hit * (1.3 + index % 5 * 0.2))
            across = ((index + 0.8) * 0.618 % 1 - 0.5) * 260
            rise = (260 + index * 53 % 240) * flight * (1 - flight)
            place = QPointF(160 + across * flight, 190 + (112 + index * 37 % 40) * flight**2 - rise)
            _draw_sweet(painter, place, index * 67 + 500 * flight, index, 1 + 0.6 * flight)


def _draw_sweet(painter: QPainter, at: QPointF, angle: float, index: int, size: float = 1) -> None:
    painter.save()
    painter.translate(at)
    painter.rotate(angle)
    painter.scale(size, size)
    color = COLORS[index % len(COLORS)]
    polygon(painter, QColor(color).darker(125).name(), (-12, -5), (12, 5), (12, -5), (-12, 5))
    disc(painter, color, 0, 0, 7.5)
    disc(painter, "#B0FFFFFF", -2, -2, 2.4)
    painter.restore()
