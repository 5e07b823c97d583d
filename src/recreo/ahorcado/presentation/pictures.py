"""A word's or a theme's picture: an emoji, or a patch of colour."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPixmap

from recreo.ui import theme
from recreo.ui.art import pen

_EMOJI_FAMILIES = ["Noto Color Emoji", "Segoe UI Emoji", "Apple Color Emoji"]
_SHARPNESS = 2  # device pixels per pixel, for dense screens


def picture_of(picture: str, size: int) -> QPixmap | None:
    """None when there is no picture, or the system's fonts lack the emoji."""
    font = QFont(_EMOJI_FAMILIES)
    font.setPixelSize(round(size * 0.78))
    if not picture or not QFontMetrics(font).inFontUcs4(ord(picture[0])):
        return None
    pixmap = QPixmap(size * _SHARPNESS, size * _SHARPNESS)
    pixmap.setDevicePixelRatio(_SHARPNESS)
    pixmap.fill(Qt.GlobalColor.transparent)
    frame = QRectF(0, 0, size, size)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(theme.colors().muted, 2))
        if picture.startswith("#"):
            painter.setBrush(QColor(picture))
            painter.drawEllipse(frame.adjusted(4, 4, -4, -4))
        else:
            painter.setFont(font)
            painter.drawText(frame, Qt.AlignmentFlag.AlignCenter, picture)
    return pixmap
