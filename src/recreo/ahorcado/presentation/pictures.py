"""A word's or a theme's picture: an emoji, or a patch of colour."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPixmap

from recreo.ui import theme
from recreo.ui.art import painted, pen

_EMOJI_FAMILIES = ["Noto Color Emoji", "Segoe UI Emoji", "Apple Color Emoji"]


def emoji_picture(picture: str, size: int) -> QPixmap | None:
    """Returns None when there is no picture, or the system's fonts lack the emoji."""
    font = QFont(_EMOJI_FAMILIES)
    font.setPixelSize(round(size * 0.78))
    if not picture or not QFontMetrics(font).inFontUcs4(ord(picture[0])):
        return None

    def draw(painter: QPainter, frame: QRectF) -> None:
        painter.setPen(pen(theme.colors().muted, 2))
        if picture.startswith("#"):
            painter.setBrush(QColor(picture))
            painter.drawEllipse(frame.adjusted(4, 4, -4, -4))
        else:
            painter.setFont(font)
            painter.drawText(frame, Qt.AlignmentFlag.AlignCenter, picture)

    return painted(size, draw)
