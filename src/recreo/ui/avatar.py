"""A player's badge: their initial, on a colour that their name always gets."""

import zlib

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from recreo.core.text import fold
from recreo.ui import theme

SHADES = ("#BC4412", "#1B6E4B", "#1F5FBF", "#7A3FA8", "#B0286A", "#0E6F7C", "#8A5A00")
_SHARPNESS = 2  # device pixels per pixel, for dense screens


def draw_avatar(painter: QPainter, box: QRectF, name: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(SHADES[zlib.crc32(fold(name).encode()) % len(SHADES)]))
    painter.drawEllipse(box)
    painter.setPen(QColor("white"))
    painter.setFont(theme.title_font(box.height() * 0.56))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, next(filter(str.isalnum, name), "").upper())


def avatar(name: str, size: int) -> QPixmap:
    pixmap = QPixmap(size * _SHARPNESS, size * _SHARPNESS)
    pixmap.setDevicePixelRatio(_SHARPNESS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_avatar(painter, QRectF(0, 0, size, size), name)
    return pixmap
