"""Draws the word that is being guessed, with a tile for each letter."""

import math
import textwrap

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.ahorcado.puzzle import Puzzle
from recreo.core.i18n import _
from recreo.questions.letters import capital, is_letter
from recreo.ui import theme
from recreo.ui.art import pen
from recreo.ui.tween import Tween

_TILE_HEIGHT = 1.3  # A tile is this many times as tall as it is wide.


def arrange(text: str, width: float, height: float, largest: float) -> tuple[list[str], float]:
    """Breaks a text into lines so that its letter tiles are as large as the space allows.

    Returns the lines and the width of a tile, which is at most `largest`. Words are never split.
    """

    def with_columns(columns: int) -> tuple[list[str], float]:
        lines = textwrap.wrap(text, columns, break_long_words=False, break_on_hyphens=False)
        return lines, min(largest, width / max(map(len, lines)), height / len(lines) / _TILE_HEIGHT)

    return max(map(with_columns, range(len(text), 0, -1)), key=lambda option: option[1])


class WordTiles(QWidget):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__()
        self._puzzle = puzzle
        self._pattern = self._earlier_pattern = puzzle.pattern
        self._tween = Tween(self, 500)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(theme.scaled_if_room(36) + theme.scaled(40))

    def refresh(self) -> None:
        pattern = " ".join(capital(sign or "_") for sign in self._puzzle.pattern)
        self.setAccessibleName(_("Palabra: {pattern}").format(pattern=pattern))
        self._earlier_pattern, self._pattern = self._pattern, self._puzzle.pattern
        self._tween.play()

    def paintEvent(self, event: QPaintEvent) -> None:
        text, pattern = self._puzzle.word.text, self._puzzle.pattern
        lines, size = arrange(text, self.width(), self.height(), theme.scaled(76))
        top = (self.height() - len(lines) * size * _TILE_HEIGHT) / 2
        start = 0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.title_font(size * 0.66))
            for row, line in enumerate(lines):
                left = (self.width() - len(line) * size) / 2
                for place, sign in enumerate(line):
                    tile = QRectF(
                        left + place * size,
                        top + row * size * _TILE_HEIGHT,
                        size,
                        size * _TILE_HEIGHT,
                    )
                    is_found = pattern[start + place] is not None
                    if is_found and (self._puzzle.won or not self._earlier_pattern[start + place]):
                        tile.translate(
                            0, -min(top, size / 4) * math.sin(self._tween.progress * math.pi)
                        )
                    self._paint_tile(painter, tile, sign, found=is_found)
                start += len(line) + 1

    def _paint_tile(self, painter: QPainter, tile: QRectF, sign: str, *, found: bool) -> None:
        shades = theme.colors()
        gap = tile.width() * 0.06
        if self._puzzle.won:
            fill, edge, ink = shades.good_soft, shades.good, shades.good
        elif found:
            fill, edge, ink = shades.surface, shades.accent, shades.text
        elif self._puzzle.over:
            fill, edge, ink = shades.bad_soft, shades.bad_soft, shades.bad
        else:
            fill, edge, ink = shades.sunken, shades.outline, shades.text
        if self._puzzle.over and sign.lower() in "áéíóúü":
            fill, edge, ink = shades.accent_soft, shades.accent, shades.accent
        if is_letter(sign):
            painter.setPen(pen(edge, 2))
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(tile.adjusted(gap, gap, -gap, -gap), gap * 3, gap * 3)
        if found or self._puzzle.over:
            painter.setPen(QColor(ink))
            painter.drawText(tile, Qt.AlignmentFlag.AlignCenter, capital(sign))
