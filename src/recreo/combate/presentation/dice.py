"""Draws dice, tumbling or at rest: ordinary ones with pips, and special ones with numbers."""

import math
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.combate.duel.rules import FAIL, Faces
from recreo.combate.duel.texts import faces_of
from recreo.ui import theme
from recreo.ui.art import pen
from recreo.ui.shapes import INK, disc

UNTHROWN = -2
_RED, _WHITE, _IVORY = "#D62F3F", "#FFFFFF", "#FFFDF8"
_OUTLINE = QRectF(-50, -50, 100, 100)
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


class _Look(NamedTuple):
    color: str
    ink: str = INK
    corners: int = 4  # 0 means a round die.


_LOOKS = {
    "common": _Look(_IVORY),
    "ant": _Look("#7A4A2B", _WHITE, 6),
    "giant": _Look("#2E7D4F", _WHITE),
    "even": _Look("#8FD3F4"),
    "odd": _Look("#FFB27D", corners=7),
    "rock": _Look("#B8BCC4", corners=8),
    "lottery": _Look("#FFD45E", corners=0),
    "fives": _Look("#F7A8C6", corners=5),
    "thunder": _Look("#2B2A55", "#FFE680", 6),
    "stairs": _Look("#7B4FC4", _WHITE, 10),
    "threes": _Look("#A9E3B5", corners=0),
}


def draw_dice(
    painter: QPainter,
    box: QRectF,
    dice: Sequence[int],
    progress: float = 1,
    *,
    red_faces: Collection[int] = (1,),
) -> None:
    """Draws ordinary dice with pips, as large as fits in the box.

    FAIL, the face that loses a turn, is drawn as a 1. While `progress` is below 1, the dice are
    drawn tumbling.
    """
    for place in _each_place(painter, box, len(dice), progress):
        face = 1 if dice[place] == FAIL else dice[place]
        if progress < 1:
            _draw_pips(painter, _passing(_PASSING_FACES, place, progress), is_red=False)
        else:
            _draw_pips(painter, face, is_red=face in red_faces)


def draw_faces(
    painter: QPainter,
    box: QRectF,
    faces: Sequence[int],
    look: str = "common",
    progress: float = 1,
    passing: Sequence[int] = (UNTHROWN,),
) -> None:
    """Draws numbered faces of a special die, as large as fits in the box.

    `look` is the die's id, which decides its colour and shape. While `progress` is below 1, the
    dice tumble and show the `passing` faces instead.
    """
    for place in _each_place(painter, box, len(faces), progress):
        face = faces[place] if progress >= 1 else _passing(passing, place, progress)
        _draw_face(painter, face, _LOOKS[look])


def _passing(faces: Sequence[int], place: int, progress: float) -> int:
    return faces[(place + int(progress * 7)) % len(faces)]


def _each_place(painter: QPainter, box: QRectF, count: int, progress: float) -> Iterator[int]:
    """Lays out `count` dice in the box, and yields each one's index with the painter centred on it.

    It uses the number of rows that makes the dice largest.
    """
    if not count:
        return

    def cell_for(columns: int) -> float:
        return min(box.width() / columns, box.height() / math.ceil(count / columns))

    cell = max(map(cell_for, range(1, count + 1)))
    rows = math.ceil(count / min(count, int(box.width() / cell + 0.001)))
    columns, left = math.ceil(count / rows), 1 - progress
    for place in range(count):
        row, column = divmod(place, columns)
        offset = QPointF(column - (columns - 1) / 2, row - (rows - 1) / 2)
        painter.save()
        painter.translate(box.center() + offset * cell)
        painter.scale(cell / _SPACING / 100, cell / _SPACING / 100)
        painter.translate(0, -28 * left * abs(math.sin(progress * 8 + place)))
        painter.rotate((-1) ** place * 500 * left**2)
        yield place
        painter.restore()


def _draw_pips(painter: QPainter, face: int, *, is_red: bool) -> None:
    if face == UNTHROWN:
        _draw_face(painter, face, _Look("#D9CBF2"))
        return
    _draw_body(painter, _Look(_RED if is_red else _IVORY))
    for x, y in _PIPS[face]:
        disc(painter, _WHITE if is_red else INK, 26 * x, 26 * y, 16 if face == 1 else 9.5)


def _draw_face(painter: QPainter, face: int, look: _Look) -> None:
    _draw_body(painter, look._replace(color=_RED) if face == FAIL else look)
    if face == FAIL:
        painter.setPen(pen(_WHITE, 13))
        painter.drawLine(-20, -20, 20, 20)
        painter.drawLine(-20, 20, 20, -20)
    else:
        painter.setPen(QColor(look.ink))
        painter.setFont(theme.title_font(58 if face > 9 else 70))
        text = "?" if face == UNTHROWN else str(face)
        painter.drawText(_OUTLINE, Qt.AlignmentFlag.AlignCenter, text)


def _draw_body(painter: QPainter, look: _Look) -> None:
    is_dark = QColor(look.color).lightness() < 70
    painter.setPen(pen(look.ink if is_dark else INK, 4))
    painter.setBrush(QColor(look.color))
    if look.corners == 4:
        painter.drawRoundedRect(_OUTLINE, 20, 20)
    elif look.corners:
        angles = (90 + 360 * corner / look.corners for corner in range(look.corners))
        painter.drawPolygon([QLineF.fromPolar(56, angle).p2() for angle in angles])
    else:
        painter.drawEllipse(QPointF(), 53, 53)


class DieFaces(QWidget):
    """A widget that shows all the faces of one die, in as many rows as its height allows."""

    def __init__(self, faces: Faces, look: str, height: int) -> None:
        super().__init__()
        self._look = look
        self.setMinimumSize(theme.scaled_if_room(100), theme.scaled_if_room(height))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.show_faces(faces)

    def show_faces(self, faces: Faces) -> None:
        self.faces = faces
        self.setAccessibleName(faces_of(faces))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_faces(painter, QRectF(self.rect()), self.faces, self._look)
