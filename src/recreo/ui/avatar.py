"""Draws a pupil's badge: their avatar, or their initial on a coloured disc if they have none."""

import zlib
from functools import lru_cache, partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from recreo.core.avatar import Avatar
from recreo.core.text import fold
from recreo.ui import theme
from recreo.ui.art import painted
from recreo.ui.avatar_svg import badge_svg

COLORS = ("#BC4412", "#1B6E4B", "#1F5FBF", "#7A3FA8", "#B0286A", "#0E6F7C", "#8A5A00")


def draw_svg(painter: QPainter, box: QRectF, svg: str) -> None:
    _parsed(svg).render(painter, box)


@lru_cache(64)  # An animation draws the same few pictures in every frame.
def _parsed(svg: str) -> QSvgRenderer:
    return QSvgRenderer(svg.encode())


def draw_avatar(painter: QPainter, box: QRectF, name: str, code: str = "") -> None:
    """Draws a pupil's badge in `box`: the avatar with that `Avatar.code`, or else the name's
    initial.
    """
    if (chosen := Avatar.from_code(code)).face:
        draw_svg(painter, box, badge_svg(chosen))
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


def avatar(name: str, size: int, code: str = "") -> QPixmap:
    return painted(size, partial(draw_avatar, name=name, code=code))
