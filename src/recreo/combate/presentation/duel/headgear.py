"""What a fighter wears on their head and face. The head is a disc of 41 units at the origin."""

import math
from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from recreo.combate.duel.fighters import CLOTHES, Fighter
from recreo.ui.art import pen
from recreo.ui.shapes import INK, curve, disc, polygon, stroke

HAIR, STEEL = "#2E2019", "#B9C6D3"
_GOLD, _IVORY = "#F6B73C", "#FFF4E0"


def draw_hat(painter: QPainter, fighter: Fighter) -> None:
    _HATS[fighter.hat](painter, CLOTHES[fighter.clothes])


def draw_extra(painter: QPainter, fighter: Fighter) -> None:
    """Draws it under the eyes and the mouth, which must always show."""
    if fighter.extra == "glasses":
        painter.setPen(pen(INK, 3))
        painter.setBrush(QColor("#CFEFF7"))
        for x in (-6, 22):
            painter.drawEllipse(QPointF(x, 3), 13, 13)
    elif fighter.extra == "moustache":
        for tip in (-14, 32):
            curve(painter, HAIR, 6, QLineF(9, 16, tip, 14), 9)
    elif fighter.extra == "beard":
        polygon(painter, "#E9E6E2", (-32, 14), (9, 18), (41, 12), (34, 42), (9, 60), (-20, 42))
    elif fighter.extra == "mask":
        stroke(painter, CLOTHES[fighter.clothes], 23, QLineF(-28, 3, 32, 3))
    elif fighter.extra == "freckles":
        for x, y in ((-18, 15), (-11, 19), (-20, 22), (29, 16), (34, 20), (27, 22)):
            disc(painter, "#A5552E", x, y, 1.9)


def _dome(painter: QPainter, color: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(color))
    painter.drawChord(QRectF(-47, -54, 92, 78), 0, 180 * 16)


def _helmet(painter: QPainter, color: str) -> None:
    curve(painter, color, 15, QLineF(0, -56, -44, -52), -18)
    _dome(painter, STEEL)
    stroke(painter, STEEL, 16, QLineF(-40, -14, -38, 16))
    stroke(painter, _GOLD, 7, QLineF(-46, -16, 44, -16))


def _pointed(painter: QPainter, color: str) -> None:
    polygon(painter, color, (-36, -22), (-14, -74), (-40, -92), (8, -84), (36, -22))
    stroke(painter, _GOLD, 8, QLineF(-30, -31, 30, -31))
    stroke(painter, QColor(color).darker(125).name(), 12, QLineF(-56, -21, 56, -21))


def _braids(painter: QPainter, color: str) -> None:
    _dome(painter, HAIR)
    for x in (-43, 45):
        for y in range(-10, 44, 13):
            disc(painter, HAIR, x, y, 9)
        disc(painter, color, x, 51, 7)


def _curls(painter: QPainter, color: str) -> None:
    for degrees in range(25, 215, 23):
        angle = math.radians(degrees)
        disc(painter, HAIR, 42 * math.cos(angle) - 2, -8 - 36 * math.sin(angle), 18)
    curve(painter, color, 9, QLineF(-36, -16, 38, -18), -20)


def _chullo(painter: QPainter, color: str) -> None:
    _dome(painter, color)
    disc(painter, _GOLD, 0, -60, 11)
    polygon(painter, color, (-46, -16), (-26, -16), (-38, 28))
    stroke(painter, _GOLD, 3, QLineF(-38, 28, -40, 50))
    painter.setPen(pen(_IVORY, 4))
    painter.drawPolyline([QPointF(-38 + 9 * step, -22 - 9 * (step % 2)) for step in range(9)])


def _ears(painter: QPainter, color: str) -> None:
    for side in (-1, 1):
        polygon(painter, color, (side * 42, -26), (side * 40, -74), (side * 8, -48))
        polygon(painter, "#FFD0DC", (side * 36, -40), (side * 35, -62), (side * 20, -48))
    _dome(painter, color)


def _horns(painter: QPainter, color: str) -> None:
    for side in (-1, 1):
        polygon(
            painter,
            "#E3C592",
            (side * 36, -20),
            (side * 66, -40),
            (side * 62, -78),
            (side * 50, -48),
            (side * 28, -42),
        )
    _dome(painter, "#7D8B9B")
    stroke(painter, color, 8, QLineF(-46, -16, 44, -16))


def _crown(painter: QPainter, color: str) -> None:
    _dome(painter, HAIR)
    tips = ((-40, -78), (-18, -56), (0, -86), (18, -56), (40, -78))
    polygon(painter, _GOLD, (-34, -32), *tips, (34, -32))
    disc(painter, color, 0, -46, 7)


_HATS: dict[str, Callable[[QPainter, str], None]] = {
    "helmet": _helmet,
    "pointed": _pointed,
    "braids": _braids,
    "curls": _curls,
    "chullo": _chullo,
    "ears": _ears,
    "horns": _horns,
    "crown": _crown,
}
