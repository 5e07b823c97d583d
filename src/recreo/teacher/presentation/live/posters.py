"""The pictures on the tiles of the two live games: the quiz and team hangman."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from recreo.live.plan import TEAMS
from recreo.ui import theme
from recreo.ui.art import Drawing
from recreo.ui.avatar import draw_avatar
from recreo.ui.shapes import INK

_PAPER = "#FFFDF8"


class _Poster(Drawing):
    def __init__(self) -> None:
        super().__init__(320, 150)


class QuizPoster(_Poster):
    def draw(self, painter: QPainter) -> None:
        _block(painter, self.frame, "#5B4794")
        _block(painter, QRectF(16, 16, 104, 118), _PAPER, "?", INK)
        for place, color in enumerate(("#D9483B", "#2F7FE0", "#C98A00", "#2FA566")):
            down, across = divmod(place, 2)
            box = QRectF(132 + 90 * across, 16 + 63 * down, 82, 55)
            _block(painter, box, color, "ABCD"[place], "#FFFFFF")


class TeamsPoster(_Poster):
    def draw(self, painter: QPainter) -> None:
        _block(painter, self.frame, "#2B7A8C")
        for place, letter in enumerate("G_O_O"):
            _block(painter, QRectF(26 + 55 * place, 14, 48, 54), _PAPER, letter, INK)
        for place, (animal, _name) in enumerate(TEAMS[:4]):
            draw_avatar(painter, QRectF(26 + 70 * place, 79, 58, 58), "", animal)


def _block(painter: QPainter, box: QRectF, color: str, text: str = "", ink: str = INK) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(color))
    painter.drawRoundedRect(box, 12, 12)
    painter.setPen(QColor(ink))
    painter.setFont(theme.title_font(box.height() * 0.62))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
