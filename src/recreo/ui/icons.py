"""Icons from Material Design's font.

qtawesome supplies the font, but is not imported: it and its dozen other fonts take as long to load
as a whole empty window.
"""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPixmap

from recreo.ui import theme
from recreo.ui.art import painted


def icon(name: str, color: str = "") -> QIcon:
    colors = theme.colors()
    drawn = QIcon(glyph(name, color or colors.text, theme.scaled(24)))
    drawn.addPixmap(glyph(name, colors.border, theme.scaled(24)), QIcon.Mode.Disabled)
    return drawn


def glyph(name: str, color: str, size: int) -> QPixmap:
    family, codes = _font()
    font = QFont(family)
    font.setPixelSize(round(size * 0.9))

    def draw(painter: QPainter, box: QRectF) -> None:
        painter.setFont(font)
        painter.setPen(QColor(color))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, chr(int(codes[name], 16)))

    return painted(size, draw)


@cache
def _font() -> tuple[str, dict[str, str]]:
    package = find_spec("qtawesome")
    if not (package and package.origin):
        raise ModuleNotFoundError("qtawesome")
    folder = Path(package.origin).with_name("fonts")
    font, codes = (next(folder.glob(f"materialdesignicons6-*.{kind}")) for kind in ("ttf", "json"))
    families = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(font)))
    return families[0], json.loads(codes.read_bytes())
