"""Dice that tumble and come to rest."""

import math
from collections.abc import Collection, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from recreo.ui import theme
from recreo.ui.art import pen
from recreo.ui.shapes import INK, disc

UNTHROWN = 0
_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
_PASSING_FACES = (3, 6, 2, 5, 4)
_SPACING = 1.16


def draw_dice(
    painter: QPainter,
    box: QRectF,
    dice: Sequence[int],
    progress: float = 1,
    *,
    red_faces: Collection[int] = (1,),
) -> None:
    """Fills the box with dice, in the rows that make them largest. At `progress` 1 they rest."""
    if not dice:
        return

    def cell_for(columns: int) -> float:
        return min(box.width() / columns, box.height() / math.ceil(len(dice) / columns))

    cell = max(map(cell_for, range(1, len(dice) + 1)))
    columns = min(len(dice), int(box.width() / cell + 0.001))
    rows = math.ceil(len(dice) / columns)
    columns = math.ceil(len(dice) / rows)
    for place, face in enumerate(dice):
        row, column = divmod(place, columns)
        offset = QPointF(column - (columns - 1) / 2, row - (rows - 1) / 2)
        painter.save()
        painter.translate(box.center() + offset * cell)
        painter.scale(cell / _SPACING / 100, cell / _SPACING / 100)
        if progress < 1:
            left = 1 - progress
            painter.translate(0, -28 * left * abs(math.sin(progress * 8 + place)))
            painter.rotate((-1) ** place * 500 * left**2)
            _draw_die(painter, _PASSING_FACES[(place + int(progress * 7)) % 5], is_red=False)
        else:
            _draw_die(painter, face, is_red=face in red_faces)
        painter.restore()


def _draw_die(painter: QPainter, face: int, *, is_red: bool) -> None:
    outline = QRectF(-50, -50, 100, 100)
    painter.setPen(pen(INK, 4))
    painter.setBrush(QColor("#D62F3F" if is_red else "#D9CBF2" if face == UNTHROWN else "#FFFDF8"))
    painter.drawRoundedRect(outline, 20, 20)
    if face == UNTHROWN:
        painter.setFont(theme.title_font(66))
        painter.drawText(outline, Qt.AlignmentFlag.AlignCenter, "?")
    for x, y in _PIPS.get(face, ()):
        disc(painter, "#FFFFFF" if is_red else INK, 26 * x, 26 * y, 16 if face == 1 else 9.5)


def draw_faces(
    painter: QPainter,
    box: QRectF,
    faces: Sequence[int],
    look: str = "common",
    progress: float = 1,
) -> None:
    """Fills the box with faces of a die: -1 as a red ✗, and any other as its number."""
    if not faces:
        return

    def cell_for(columns: int) -> float:
        return min(box.width() / columns, box.height() / math.ceil(len(faces) / columns))

    columns = max(range(len(faces), 0, -1), key=cell_for)
    cell, rows = cell_for(columns), math.ceil(len(faces) / columns)
    outline = QRectF(-50, -50, 100, 100)
    for place, face in enumerate(faces):
        row, column = divmod(place, columns)
        offset = QPointF(column - (columns - 1) / 2, row - (rows - 1) / 2)
        painter.save()
        painter.translate(box.center() + offset * cell)
        painter.scale(cell / _SPACING / 100, cell / _SPACING / 100)
        painter.rotate((-1) ** place * 500 * (1 - progress) ** 2)
        painter.setPen(pen(INK, 4))
        painter.setBrush(QColor("#D62F3F" if face == -1 else "#FFFDF8"))
        painter.drawRoundedRect(outline, 20, 20)
        if face == -1:
            painter.setPen(pen("#FFFFFF", 13))
            painter.drawLine(-22, -22, 22, 22)
            painter.drawLine(-22, 22, 22, -22)
        else:
            painter.setFont(theme.title_font(60))
            painter.drawText(outline, Qt.AlignmentFlag.AlignCenter, str(face))
        painter.restore()
