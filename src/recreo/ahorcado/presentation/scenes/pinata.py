"""A star piñata with a point for each attempt. The last miss bursts it into sweets."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from recreo.ahorcado.presentation.scenes.scene import ROPE, WOOD, Scene
from recreo.ui.confetti import COLORS
from recreo.ui.shapes import INK, curve, disc, polygon, stroke

_HOOK, _ROPE_LENGTH, _RADIUS = QPointF(160, 30), 136, 50
_HIT = 0.18  # The stick lands at this share of a move.
_SWEETS_A_MISS, _SWEETS_INSIDE = 2, 34


class Pinata(Scene):
    def draw_foreground(self, painter: QPainter) -> None:
        self._draw_bunting(painter)
        # This is how far the pieces have fallen since the blow.
        after_hit = max(0, self.progress - _HIT) / (1 - _HIT) if self.just_missed else 1
        painter.save()
        painter.translate(_HOOK)
        painter.rotate(self._swing(after_hit))
        stroke(painter, ROPE, 4, QLineF(0, 0, 0, _ROPE_LENGTH - _RADIUS))
        painter.translate(0, _ROPE_LENGTH)
        self._draw_points(painter, after_hit)
        if self.remaining or not after_hit:
            self._draw_body(painter)
            self._draw_face(painter, is_hit=0 < after_hit < 0.6)
        else:
            self._draw_burst_body(painter, after_hit)
        painter.restore()
        self._draw_sweets(painter, after_hit)
        if self.just_missed and self.progress < 3 * _HIT:
            stick = QLineF.fromPolar(
                190, 105 - 55 * (1 - abs(self.progress / _HIT - 1))
            ).translated(10, 350)
            stroke(painter, WOOD, 11, stick)
            stroke(painter, "#E8508A", 12, QLineF(stick.pointAt(0.82), stick.p2()))

    def _swing(self, after_hit: float) -> float:
        if self.just_missed:
            return -24 * math.sin(after_hit * 1.5 * math.tau) * (1 - after_hit)
        return 20 * self.wobble(3) if self.won else 7 * self.wobble(2)

    def _draw_bunting(self, painter: QPainter) -> None:
        for side in (-1, 1):
            line = QLineF(_HOOK, QPointF(160 + side * 170, 8))
            stroke(painter, ROPE, 3, line)
            for flag in range(4):
                left, right = (line.pointAt(0.12 + 0.21 * flag + each) for each in (0, 0.16))
                tip = ((left.x() + right.x()) / 2, left.y() + 24)
                color = COLORS[(flag + 2 * side) % len(COLORS)]
                polygon(painter, color, (left.x(), left.y()), (right.x(), right.y()), tip)

    def _draw_points(self, painter: QPainter, after_hit: float) -> None:
        has_falling_point = self.just_missed and after_hit < 1
        for index in range(self.remaining + has_falling_point):
            # They go from alternate sides, so that what is left stays balanced.
            angle = (index // 2 + 0.5) * 360 / self.attempts * (-1) ** index
            painter.save()
            if index == self.remaining:
                painter.translate(60 * after_hit, 380 * after_hit**2 - 70 * after_hit)
                painter.rotate(200 * after_hit)
            painter.rotate(angle)
            color = COLORS[index % len(COLORS)]
            polygon(painter, color, (-17, -42), (17, -42), (0, -102))
            stroke(painter, "#B0FFFFFF", 4, QLineF(-9, -66, 9, -66))
            painter.translate(0, -102)
            painter.rotate(-angle + 40 * self.wobble(3))
            for strand in (-1, 0, 1):
                ribbon = COLORS[(index + strand + 3) % len(COLORS)]
                stroke(painter, ribbon, 3, QLineF(0, 0, strand * 7, 20 - 3 * abs(strand)))
            painter.restore()

    def _draw_body(self, painter: QPainter) -> None:
        for color, ring, count in (("#E8508A", _RADIUS - 4, 20), ("#F6B73C", _RADIUS - 12, 16)):
            for index in range(count):
                frill = QLineF.fromPolar(ring, index * 360 / count).p2()
                disc(painter, color, frill.x(), frill.y(), 9)
        disc(painter, "#FFF3C4", 0, 0, _RADIUS - 13)

    def _draw_face(self, painter: QPainter, *, is_hit: bool) -> None:
        for side in (-1, 1):
            disc(painter, "#FFB3A0", side * 24, 9, 6)
            if self.won or is_hit:
                eye = QLineF(side * 7, -6, side * 21, -6)
                curve(painter, INK, 3.5, eye, -7 if self.won else 4)
            else:
                disc(painter, "#FFFFFF", side * 13, -8, 10)
                disc(painter, INK, side * 13 - 2 * self.is_worried, -7, 4 if self.is_worried else 6)
                disc(painter, "#FFFFFF", side * 13 + 1, -10, 1.8)
        if self.won:
            painter.setBrush(QColor("#7A1F2B"))
            painter.drawChord(QRectF(-15, -6, 30, 32), 180 * 16, 180 * 16)
        elif self.is_worried or is_hit:
            disc(painter, "#7A1F2B", 0, 17, 6)
        else:
            curve(painter, INK, 3.5, QLineF(-12, 12, 12, 12), 8)

    def _draw_burst_body(self, painter: QPainter, after_hit: float) -> None:
        """Leaves the upper half on its rope, laughing, while the lower one drops."""
        for top, drop in ((-70, 0), (24, 420 * after_hit**2)):
            painter.save()
            painter.translate(0, drop)
            painter.setClipRect(QRectF(-70, top, 140, 94))
            self._draw_body(painter)
            painter.restore()
        for tooth in range(-40, 40, 16):
            polygon(painter, "#F6B73C", (tooth, 23), (tooth + 16, 23), (tooth + 8, 36))
        for side in (-1, 1):
            curve(painter, INK, 3.5, QLineF(side * 7, -12, side * 21, -12), -7)
        painter.setPen(QColor("transparent"))
        painter.setBrush(QColor("#7A1F2B"))
        painter.drawChord(QRectF(-13, -14, 26, 28), 180 * 16, 180 * 16)

    def _draw_sweets(self, painter: QPainter, after_hit: float) -> None:
        misses = self.attempts - self.remaining
        count = misses * _SWEETS_A_MISS + (0 if self.remaining else _SWEETS_INSIDE)
        landed = (misses - self.just_missed) * _SWEETS_A_MISS
        for index in range(count if after_hit else landed):
            flight = 1 if index < landed else min(1, after_hit * (1.1 + index % 5 * 0.15))
            across = (index * 0.618 % 1 - 0.5) * 280
            fall = (140 + index * 37 % 40) * flight**2 - (index * 53 % 240) * flight * (1 - flight)
            painter.save()
            painter.translate(160 + across * flight, 168 + fall)
            painter.rotate(index * 67 + 500 * flight)
            color = COLORS[index % len(COLORS)]
            polygon(painter, color, (-13, -5), (13, 5), (13, -5), (-13, 5))
            disc(painter, color, 0, 0, 7)
            disc(painter, "#B0FFFFFF", -2, -2, 2.4)
            painter.restore()
