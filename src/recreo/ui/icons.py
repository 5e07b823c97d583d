"""Icons from Material Design's font."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPixmap

from recreo.core.icon_font import icon_character, icon_font_path
from recreo.ui import theme
from recreo.ui.art import painted


def icon(name: str, color: str = "") -> QIcon:
    colors = theme.colors()
    drawn = QIcon(glyph(name, color or colors.text, theme.scaled(24)))
    drawn.addPixmap(glyph(name, colors.border, theme.scaled(24)), QIcon.Mode.Disabled)
    return drawn


def glyph(name: str, color: str, size: int) -> QPixmap:
    return painted(size, lambda painter, box: draw_glyph(painter, box, name, color))


def draw_glyph(painter: QPainter, box: QRectF, name: str, color: str) -> None:
    font = QFont(_family())
    font.setPixelSize(round(box.height() * 0.9))
    painter.setFont(font)
    painter.setPen(QColor(color))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, icon_character(name))


@cache
def _family() -> str:
    font = QFontDatabase.addApplicationFont(str(icon_font_path()))
    return QFontDatabase.applicationFontFamilies(font)[0]
