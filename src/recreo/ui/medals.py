"""Draws medals, and builds the widgets that list them or announce a new one."""

from collections.abc import Sequence

from PySide6 import QtWidgets
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _, format_list, ngettext
from recreo.core.standing import Medal
from recreo.ui import theme
from recreo.ui.art import painted, pen
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, column, row, stretched, widget_with
from recreo.ui.widgets import card, label, picture_label

_MOST_ANNOUNCED = 3


def medal_picture(medal: Medal, size: int) -> QPixmap:
    """Returns a picture of a medal: gold with a ribbon if it is won, or else a plain outline."""
    colors = theme.colors()

    def draw(painter: QPainter, _box: QRectF) -> None:
        painter.scale(size / 100, size / 100)
        if medal.is_won:
            for color, side in (("#3F86D6", -1), ("#E8622C", 1)):
                painter.setPen(pen(color, 20))
                painter.drawLine(QPointF(50 + side * 22, 11), QPointF(50, 48))
        painter.setPen(pen("#A8690A" if medal.is_won else colors.border, 4))
        painter.setBrush(QColor("#FFC933" if medal.is_won else colors.sunken))
        painter.drawEllipse(QPointF(50, 60), 36, 36)
        sign = glyph(medal.icon, "#5C3A00" if medal.is_won else colors.outline, size)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(QRectF(23, 33, 54, 54), sign, QRectF(sign.rect()))

    return painted(size, draw)


def medal_card(medal: Medal) -> QWidget:
    lines = [label(medal.name, "name"), label(medal.goal, "small")]
    bars = []
    if medal.is_won:
        lines[0].setText(f"✓ {medal.name}")
    elif medal.needed > 1:
        progress = _("Llevas {reached} de {needed}.").format(
            reached=medal.reached, needed=medal.needed
        )
        bar = QtWidgets.QProgressBar()
        bar.setRange(0, medal.needed)
        bar.setValue(medal.reached)
        bar.setFormat(progress)
        bar.setAccessibleName(medal.name)
        bars.append(bar)
    words = stretched(widget_with(column(STRETCH, *lines, *bars, STRETCH, spacing=2)))
    return card(row(_picture_label(medal, 60), words, spacing=8), margin=8)


def announcement(medals: Sequence[Medal]) -> QWidget:
    text = ngettext("¡Medalla nueva: {names}!", "¡Medallas nuevas: {names}!", len(medals))
    words = label(text.format(names=format_list([medal.name for medal in medals])), "note")
    pictures = (_picture_label(medal, 40) for medal in medals[:_MOST_ANNOUNCED])
    return widget_with(row(*pictures, stretched(words), spacing=4))


def _picture_label(medal: Medal, size: int) -> QWidget:
    return picture_label(medal_picture(medal, theme.scaled_if_room(size)))
