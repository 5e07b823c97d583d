"""Draws a fighter who faces right, with their feet at the origin. They are about 230 units tall."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from recreo.combate.duel.fighters import CLOTHES, SKINS, Fighter
from recreo.combate.duel.rules import Kind
from recreo.combate.presentation.duel.headgear import HAIR, STEEL, draw_extra, draw_hat
from recreo.ui.art import painted
from recreo.ui.shapes import INK, curve, disc, polygon, stroke

_GOLD, _LEATHER = "#F6B73C", "#5A3A22"
_HEAD = QPointF(2, -138)


class Mood(Enum):
    CALM = auto()
    FIERCE = auto()
    SHOCKED = auto()
    HURT = auto()
    HAPPY = auto()


class Pose(NamedTuple):
    mood: Mood = Mood.CALM
    advance: float = 0
    lift: float = 0
    lean: float = 0  # These are degrees, forwards.
    arm: float = 0  # These are degrees too. At -90 the weapon is over the shoulder.
    breath: float = 0


def draw_fighter(painter: QPainter, fighter: Fighter, pose: Pose) -> None:
    clothes = CLOTHES[fighter.clothes]
    darker = QColor(clothes).darker(135).name()
    painter.save()
    painter.translate(pose.advance, 0)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 50))
    painter.drawEllipse(QPointF(0, 0), 56, 9)
    painter.translate(0, -pose.lift)
    painter.rotate(pose.lean)
    for x in (-15, 15):
        stroke(painter, darker, 18, QLineF(x, -45, x, -12))
        stroke(painter, _LEATHER, 15, QLineF(x - 3, -7, x + 11, -7))
    painter.translate(0, -3 * pose.breath)
    if fighter.kind is Kind.GUERRERO:
        _draw_warrior(painter, clothes, darker)
    else:
        _draw_wizard(painter, clothes, darker)
    painter.save()
    _draw_arm(painter, fighter, darker, pose.arm + 3 * pose.breath)
    painter.restore()
    painter.translate(_HEAD + QPointF(0, -1.5 * pose.breath))
    _draw_head(painter, fighter, pose.mood)
    painter.restore()


def portrait(fighter: Fighter, size: int, mood: Mood = Mood.CALM) -> QPixmap:
    def draw(painter: QPainter, _box: QRectF) -> None:
        painter.scale(size / 160, size / 160)
        painter.translate(80, 100)
        _draw_head(painter, fighter, mood)

    return painted(size, draw)


def _draw_warrior(painter: QPainter, clothes: str, darker: str) -> None:
    polygon(painter, darker, (-20, -100), (-56, -22), (-10, -34))
    stroke(painter, STEEL, 56, QLineF(0, -78, 0, -60))
    polygon(painter, clothes, (-14, -102), (16, -102), (16, -32), (1, -24), (-14, -32))
    stroke(painter, _LEATHER, 8, QLineF(-25, -52, 25, -52))
    disc(painter, _GOLD, 1, -52, 7)
    for color, radius in ((_GOLD, 27), (clothes, 22), (STEEL, 8)):
        disc(painter, color, -28, -68, radius)


def _draw_wizard(painter: QPainter, clothes: str, darker: str) -> None:
    polygon(painter, clothes, (-22, -104), (24, -104), (42, -20), (-42, -20))
    stroke(painter, _GOLD, 6, QLineF(-41, -21, 41, -21))
    for x, y in ((-16, -40), (18, -46), (2, -70)):
        disc(painter, "#FFE9A8", x, y, 4)
    stroke(painter, darker, 17, QLineF(-20, -90, -36, -62))


def _draw_arm(painter: QPainter, fighter: Fighter, sleeve: str, angle: float) -> None:
    painter.translate(20, -86)
    painter.rotate(angle)
    stroke(painter, sleeve, 16, QLineF(0, 0, 36, 14))
    painter.translate(44, 14)
    painter.rotate(12)
    if fighter.kind is Kind.GUERRERO:
        polygon(painter, "#C9D6E3", (-6, -12), (-6, -84), (0, -98), (6, -84), (6, -12))
        stroke(painter, _GOLD, 7, QLineF(-15, -12, 15, -12))
    else:
        stroke(painter, "#8A5A32", 8, QLineF(0, 56, 0, -72))
        disc(painter, "#7FE7F0", 0, -84, 14)
        disc(painter, "#FFFFFF", -4, -88, 5)
    disc(painter, SKINS[fighter.skin], 0, 0, 10)


def _draw_head(painter: QPainter, fighter: Fighter, mood: Mood) -> None:
    disc(painter, HAIR, -4, -4, 44)
    disc(painter, SKINS[fighter.skin], 2, 2, 41)
    draw_extra(painter, fighter)
    for x, inwards in ((-6, 1), (22, -1)):
        _draw_eye(painter, mood, x, inwards)
    if mood is Mood.SHOCKED:
        disc(painter, "#6B1F2A", 9, 27, 8)
    elif mood is Mood.HAPPY:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#6B1F2A"))
        painter.drawChord(QRectF(-5, 8, 28, 28), 180 * 16, 180 * 16)
    else:
        sag = {Mood.CALM: 8, Mood.FIERCE: -2, Mood.HURT: -10}[mood]
        curve(painter, "#6B1F2A", 3.5, QLineF(-1, 26 - sag / 4, 19, 26 - sag / 4), sag)
    draw_hat(painter, fighter)


def _draw_eye(painter: QPainter, mood: Mood, x: float, inwards: int) -> None:
    if mood is Mood.HURT:
        for y in (-3, 9):
            stroke(painter, INK, 3.5, QLineF(x - 6 * inwards, y, x + 6 * inwards, 3))
    elif mood is Mood.HAPPY:
        curve(painter, INK, 3.5, QLineF(x - 7, 6, x + 7, 6), -12)
    else:
        disc(painter, "#FFFFFF", x, 3, 10 if mood is Mood.SHOCKED else 7.5)
        disc(painter, INK, x + 2, 3, 2.5 if mood is Mood.SHOCKED else 4.2)
    if mood is Mood.FIERCE:
        stroke(painter, INK, 4, QLineF(x - 8 * inwards, -9, x + 8 * inwards, -3))
