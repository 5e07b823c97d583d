"""A player's badge: the animal that they chose, or else their initial on a colour."""

import zlib
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from recreo.core.i18n import N_
from recreo.core.text import fold
from recreo.ui import theme
from recreo.ui.art import painted

COLORS = ("#BC4412", "#1B6E4B", "#1F5FBF", "#7A3FA8", "#B0286A", "#0E6F7C", "#8A5A00")
ANIMALS = {
    "jaguar": N_("Jaguar"),
    "llama": N_("Llama"),
    "toucan": N_("Tucán"),
    "frog": N_("Rana"),
    "axolotl": N_("Ajolote"),
    "sloth": N_("Perezoso"),
    "fox": N_("Zorro"),
    "owl": N_("Búho"),
    "penguin": N_("Pingüino"),
    "cat": N_("Gato"),
    "monkey": N_("Mono"),
    "capybara": N_("Capibara"),
}


def draw_avatar(painter: QPainter, box: QRectF, name: str, animal: str = "") -> None:
    if animal in ANIMALS:
        QSvgRenderer(str(Path(__file__).with_name("avatars") / f"{animal}.svg")).render(
            painter, box
        )
        return
    painter.setPen(QColor("transparent"))
    painter.setBrush(QColor(COLORS[zlib.crc32(fold(name).encode()) % len(COLORS)]))
    painter.drawEllipse(box)
    painter.setPen(QColor("white"))
    painter.setFont(theme.title_font(box.height() * 0.56))
    # It is centred by hand, since Qt's alignment flags would slow the launcher's first paint.
    initial, metrics = next(filter(str.isalnum, name), "").upper(), painter.fontMetrics()
    offset = QPointF(-metrics.horizontalAdvance(initial), metrics.capHeight()) * 0.5
    painter.drawText(box.center() + offset, initial)


def avatar(name: str, size: int, animal: str = "") -> QPixmap:
    return painted(size, partial(draw_avatar, name=name, animal=animal))
