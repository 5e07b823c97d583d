"""Finds or draws the picture that illustrates a word."""

import math
import zlib
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from recreo.core.text import fold
from recreo.exercises.presentation.pictures import square_picture
from recreo.questions.vocabulary import Theme, Word, is_built_in
from recreo.ui.art import painted
from recreo.ui.confetti import COLORS
from recreo.ui.icons import glyph
from recreo.ui.shapes import disc, polygon

DRAWINGS = Path(__file__).with_name("drawings")


def drawing_of(theme: Theme, word: Word) -> Path | None:
    """Returns the SVG file that illustrates a built-in word, or None if it has none.

    An English word uses the drawing of its Spanish translation. A teacher's word gets none, since
    their "muñeca" may be the doll and not the wrist.
    """
    spanish = word.text if theme.language == "es" else word.translation.partition(",")[0]
    name = fold(spanish).replace("ñ", "ny").replace(" ", "-")
    if not (is_built_in(theme) and name.replace("-", "").isalpha() and len(name) < 40):
        return None
    return path if (path := DRAWINGS / f"{name}.svg").is_file() else None


def picture_of(theme: Theme, word: Word, size: int) -> QPixmap | None:
    """Returns the word's own picture, or else Recreo's drawing of it, or else None."""
    if own := square_picture(word.picture, size):
        return own
    drawing = drawing_of(theme, word)
    return painted(size, QSvgRenderer(str(drawing)).render) if drawing else None


def sticker_picture(theme: Theme, word: Word, size: int) -> QPixmap:
    """Returns the picture for a word's sticker. A word with no picture gets a rosette."""
    return picture_of(theme, word, size) or painted(size, partial(_draw_seal, theme, word))


def _draw_seal(theme: Theme, word: Word, painter: QPainter, box: QRectF) -> None:
    """Draws a rosette around the theme's picture, as the sticker of a word that has no picture.

    Its colours and edge vary by word, so that a theme's stickers do not all look alike.
    """
    chance = zlib.crc32(word.key.encode())
    color, ribbon = (COLORS[(chance + step) % len(COLORS)] for step in (0, 2 + chance // 7 % 3))
    petals, is_pointed = 10 + chance // 36 % 4 * 2, chance // 144 % 2
    painter.scale(box.width() / 100, box.height() / 100)
    painter.translate(50, 42)
    for side in (-1, 1):
        tail = ((4, 20), (26, 14), (38, 48), (24, 45), (17, 56))
        polygon(painter, ribbon, *((side * x, y) for x, y in tail))
    tips = [QLineF.fromPolar(32 if n % 2 else 41, n * 180 / petals).p2() for n in range(2 * petals)]
    if is_pointed:
        polygon(painter, color, *((tip.x(), tip.y()) for tip in tips))
    else:
        for tip in tips[1::2]:
            disc(painter, color, tip.x(), tip.y(), 34 * math.pi / petals - 1)
    disc(painter, QColor(color).darker(120).name(), 0, 0, 31)
    disc(painter, "#FFF8E6", 0, 0, 27)
    size = round(box.width() / 2)
    emblem = square_picture(theme.picture, size) or glyph("book-open-variant", color, size)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(QRectF(-21, -21, 42, 42), emblem, QRectF(emblem.rect()))
