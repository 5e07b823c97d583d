"""Draws the scenery behind a fight, such as the castle or the jungle.

Each setting is 960 units wide, with the floor 228 units from the top.
"""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from recreo.ui.shapes import disc, polygon, stroke

_FLOOR = 228


def _castle(painter: QPainter) -> None:
    disc(painter, "#FFD9A0", 480, 130, 52)
    painter.setBrush(QColor("#4A3A66"))
    painter.drawRect(QRectF(0, 150, 960, 90))
    for x in range(0, 960, 48):
        painter.drawRect(QRectF(x + 10, 134, 28, 18))
    painter.setBrush(QColor("#382C52"))
    for x in range(30, 960, 96):
        painter.drawRoundedRect(QRectF(x, 174, 36, 80), 18, 18)


def _jungle(painter: QPainter) -> None:
    for step in range(5):
        top = 200 - 28 * step
        painter.fillRect(QRectF(330 + 26 * step, top, 300 - 52 * step, 30), QColor("#5E9C7C"))
    for x in range(0, 1000, 70):
        disc(painter, "#2F7D55", x, 228 + x * 7 % 24, 46)
    for x in (34, 286, 668, 930):
        stroke(painter, "#4B3A2A", 18, QLineF(x, _FLOOR, x + 10, 30))
        for dx, y, radius in ((-44, 22, 44), (54, 18, 48), (8, 2, 58)):
            disc(painter, "#1F6B47", x + dx, y, radius)
        stroke(painter, "#3E9B5F", 4, QLineF(x + 48, 50, x + 44, 128))


def _desert(painter: QPainter) -> None:
    disc(painter, "#FFF3C4", 640, 70, 40)
    for x, top, width in ((20, 128, 170), (330, 160, 130), (720, 116, 200)):
        sides = ((x - 34, _FLOOR), (x, top), (x + width, top), (x + width + 40, _FLOOR))
        polygon(painter, "#C8734A", *sides)
    for x in (60, 300, 660, 905):
        stroke(painter, "#4F8A4B", 16, QLineF(x, _FLOOR, x, 150))
        for side, y in ((-1, 196), (1, 182)):
            stroke(painter, "#4F8A4B", 11, QLineF(x, y, x + 22 * side, y))
            stroke(painter, "#4F8A4B", 11, QLineF(x + 22 * side, y, x + 22 * side, y - 24))


def _snow(painter: QPainter) -> None:
    for x, top in ((90, 60), (330, 96), (590, 40), (860, 80)):
        slope = 0.95 * (_FLOOR - top)
        polygon(painter, "#5F7FB0", (x - slope, _FLOOR), (x, top), (x + slope, _FLOOR))
        cap = ((x - 48, top + 50), (x, top), (x + 48, top + 50), (x + 16, top + 40))
        polygon(painter, "#F4F8FF", *cap, (x - 6, top + 58), (x - 22, top + 40))
    for flake in range(36):
        disc(painter, "#FFFFFF", flake * 173 % 960, flake * 59 % 210, 2.5)


def _cave(painter: QPainter) -> None:
    for x in range(0, 1000, 62):
        polygon(painter, "#1B1730", (x - 34, 0), (x + 34, 0), (x, 34 + x * 13 % 58))
    for x, color in ((50, "#7FE7F0"), (300, "#C98BDB"), (650, "#7FE7F0"), (915, "#C98BDB")):
        for dx, height in ((-20, 36), (20, 48), (0, 76)):
            tip = (x + 1.6 * dx, _FLOOR - height)
            polygon(painter, color, (x + dx - 11, _FLOOR), tip, (x + dx + 11, _FLOOR))


def _volcano(painter: QPainter) -> None:
    for x, y, radius in ((480, 44, 30), (516, 20, 38), (566, 6, 44)):
        disc(painter, "#5A3A44", x, y, radius)
    polygon(painter, "#2E1F2B", (150, _FLOOR), (430, 72), (530, 72), (810, _FLOOR))
    lava = ((430, 72), (530, 72), (548, 132), (508, 100), (484, 160), (462, 104), (412, 122))
    polygon(painter, "#FF7A2E", *lava)
    for spark in range(18):
        disc(painter, "#FFB02E", spark * 211 % 960, spark * 47 % 190, 3)


class _Setting(NamedTuple):
    sky: tuple[str, str]  # The sky's colours at the top and at the horizon.
    floor: str
    scenery: Callable[[QPainter], None]


_SETTINGS = {
    "castle": _Setting(("#43367A", "#D9746B"), "#D9A86C", _castle),
    "jungle": _Setting(("#3E9A8E", "#C9E8A6"), "#8A6B3E", _jungle),
    "desert": _Setting(("#4FA3D9", "#FFD9A0"), "#EBC27C", _desert),
    "snow": _Setting(("#2F4C8A", "#A9CBEE"), "#DDE9F7", _snow),
    "cave": _Setting(("#241F42", "#4B3F78"), "#6B6285", _cave),
    "volcano": _Setting(("#3A1626", "#D9502E"), "#6B4A45", _volcano),
}


def draw_backdrop(painter: QPainter, frame: QRectF, setting: str = "castle") -> None:
    """Paints the sky, scenery and floor of the named setting, clipped to the frame."""
    (top, horizon), floor, scenery = _SETTINGS[setting]
    outline = QPainterPath()
    outline.addRoundedRect(frame, 20, 20)
    sky = QLinearGradient(0, 0, 0, 220)
    sky.setColorAt(0, QColor(top))
    sky.setColorAt(1, QColor(horizon))
    painter.save()
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    painter.fillPath(outline, sky)
    scenery(painter)
    painter.fillRect(QRectF(0, _FLOOR, 960, 80), QColor(floor))
    painter.restore()
