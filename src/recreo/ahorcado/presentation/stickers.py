"""Shows words as a scrolling page of stickers, for the album and the end of a round.

Only the stickers in view are drawn, so a theme may be of any length.
"""

import math
from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from recreo.ahorcado.presentation.word_art import sticker_picture
from recreo.core.i18n import _
from recreo.questions.vocabulary import Theme, Word
from recreo.ui import theme
from recreo.ui.art import pen
from recreo.ui.stars import draw_star
from recreo.ui.table import Index

_WIDTH, _HEIGHT = 132, 124
_FRAME_AND_BAR = 32


class Look(Enum):
    HIDDEN = auto()
    MISSED = auto()
    GUESSED = auto()
    GOLD = auto()


class Slot(NamedTuple):
    """One sticker of a word album: its word, its look (such as hidden or missed), and a remark."""

    theme: Theme
    word: Word
    look: Look
    remark: str = ""

    @property
    def caption(self) -> str:
        if self.look is Look.HIDDEN:
            return _("Por descubrir")
        return f"✗ {self.word.text}" if self.look is Look.MISSED else self.word.text


class StickerPage(QListView):
    def __init__(self, name: str, slots: Sequence[Slot]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setMinimumHeight(theme.scaled(_HEIGHT) + 14)
        self.setModel(_Captions(slots, self))
        self.setItemDelegate(_StickerPainter(slots, self))
        self.setGridSize(QSize(theme.scaled(_WIDTH), theme.scaled(_HEIGHT)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Spreads the stickers over the page, and enlarges them if they are few."""
        width, height = self.width() - _FRAME_AND_BAR, self.viewport().height() - 1
        count, most = self.model().rowCount(), max(1, width // theme.scaled(_WIDTH))

        def cell(columns: int) -> QSize:
            rows = math.ceil(count / columns)
            return QSize(width // columns, max(theme.scaled(_HEIGHT), height // rows))

        # Of equally large stickers, the fewest columns win, unless that makes the page scroll.
        fitting = [n for n in range(1, most) if cell(n).height() * math.ceil(count / n) <= height]
        self.setGridSize(max(map(cell, [*fitting, most]), key=_zoom))
        super().resizeEvent(event)


def _zoom(cell: QSize) -> float:
    return min(cell.width() / _WIDTH, cell.height() / _HEIGHT, theme.scaled(200) / 100)


class _Captions(QAbstractListModel):
    def __init__(self, slots: Sequence[Slot], page: StickerPage) -> None:
        super().__init__(page)
        self._slots = slots

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self._slots)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self._slots[index.row()].caption if role == Qt.ItemDataRole.DisplayRole else None


class _StickerPainter(QStyledItemDelegate):
    def __init__(self, slots: Sequence[Slot], page: StickerPage) -> None:
        super().__init__(page)
        self._slots, self._page = slots, page

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._page.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, slot = QRectF(self._page.visualRect(index)), self._slots[index.row()]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(box.center())
        zoom = _zoom(self._page.gridSize())
        painter.scale(zoom, zoom)
        if slot.look in (Look.GUESSED, Look.GOLD):
            painter.rotate((index.row() * 3 % 5 - 2) * 1.2)  # They look stuck on by hand.
        _draw_paper(painter, slot.look, is_chosen=self._page.selectionModel().isSelected(index))
        _draw_content(painter, slot)
        painter.restore()


def _draw_paper(painter: QPainter, look: Look, *, is_chosen: bool) -> None:
    colors = theme.colors()
    fill, edge = {
        Look.HIDDEN: (colors.sunken, colors.border),
        Look.MISSED: (colors.bad_soft, colors.bad),
        Look.GUESSED: (colors.good_soft, colors.good),
        Look.GOLD: (colors.accent_soft, "#E0A21A"),
    }[look]
    outline = pen(colors.focus if is_chosen else edge, 5 if is_chosen or look is Look.GOLD else 2)
    if look in (Look.HIDDEN, Look.MISSED) and not is_chosen:
        outline.setDashPattern([3, 3])
    painter.setPen(outline)
    painter.setBrush(QColor(fill))
    paper = QRectF(-60, -56, 120, 112)
    painter.drawRoundedRect(paper, 14, 14)
    if look is Look.GOLD:
        draw_star(painter, paper.adjusted(0, 15, -15, 0).topRight(), 11, is_lit=True)


def _draw_content(painter: QPainter, slot: Slot) -> None:
    colors, side = theme.colors(), 62 if slot.remark else 76
    frame, foot = QRectF(-side / 2, -50, side, side), side - 50
    if slot.look is Look.HIDDEN:
        _write(painter, "?", QRectF(-56, -50, 112, 100), 44, colors.outline)
        return
    picture = sticker_picture(slot.theme, slot.word, theme.scaled(90))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(frame, picture, QRectF(picture.rect()))
    _write(
        painter, slot.caption, QRectF(-56, foot, 112, 22 if slot.remark else 26), 16, colors.text
    )
    _write(painter, slot.remark, QRectF(-56, 34, 112, 18), 13, colors.muted)


def _write(painter: QPainter, text: str, box: QRectF, size: int, color: str) -> None:
    """Draws text centred in a box. Text that is too wide gets a smaller font, and then is cut."""
    painter.setFont(theme.title_font(size))
    if painter.fontMetrics().horizontalAdvance(text) > box.width():
        painter.setFont(theme.title_font(12))
    painter.setPen(QColor(color))
    short = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, round(box.width()))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, short)
