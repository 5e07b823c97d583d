"""A player's badge: their initial, on a colour that their name always gets."""

import zlib
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from recreo.core.text import fold
from recreo.ui import theme
from recreo.ui.art import painted

COLORS = ("#BC4412", "#1B6E4B", "#1F5FBF", "#7A3FA8", "#B0286A", "#0E6F7C", "#8A5A00")


def draw_avatar(painter: QPainter, box: QRectF, name: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(COLORS[zlib.crc32(fold(name).encode()) % len(COLORS)]))
    painter.drawEllipse(box)
    painter.setPen(QColor("white"))
    painter.setFont(theme.title_font(box.height() * 0.56))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, next(filter(str.isalnum, name), "").upper())


def avatar(name: str, size: int) -> QPixmap:
    return painted(size, partial(draw_avatar, name=name))
