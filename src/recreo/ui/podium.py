"""A podium that shows the first three places of a ranking or a live game."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from recreo.core.i18n import _
from recreo.ui import theme
from recreo.ui.art import Drawing
from recreo.ui.avatar import draw_avatar
from recreo.ui.tween import Tween

_WIDTH, _GAP, _FLOOR = 128, 4, 330
_STEPS = {1: (190, "#FFC933"), 2: (145, "#CFD6DE"), 3: (110, "#E9A56B")}  # Heights and colours.


class Winner(NamedTuple):
    """A pupil or a team on the podium. An entry with no name is drawn as an empty step."""

    place: int
    name: str = ""
    figure: str = ""
    group: str = ""
    avatar: str = ""


class Podium(Drawing):
    def __init__(self, winners: Sequence[Winner] = ()) -> None:
        super().__init__(_WIDTH, _FLOOR)
        self.setAccessibleName(_("Podio"))
        self._tween = Tween(self, 600)
        self.present(winners or [Winner(place) for place in _STEPS])

    def present(self, winners: Sequence[Winner]) -> None:
        """Shows the winners on the podium.

        They must be sorted best first, and may share a place.
        """
        self._steps = [*winners[1:2], *winners[:1], *winners[2:]]  # The first is in the middle.
        self.frame.setWidth(len(winners) * (_WIDTH + _GAP))
        named = (f"{winner.place}. {winner.name}" for winner in winners if winner.name)
        self.setAccessibleDescription(", ".join(named))
        self._tween.play()

    def draw(self, painter: QPainter) -> None:
        for number, winner in enumerate(self._steps):
            self._draw_step(painter, number * (_WIDTH + _GAP) + _GAP / 2, winner)

    def _draw_step(self, painter: QPainter, left: float, winner: Winner) -> None:
        colors, (height, metal) = theme.colors(), _STEPS[winner.place]
        top = _FLOOR - height * (0.6 + 0.4 * self._tween.progress)
        ink = theme.LIGHT.text if winner.name else colors.muted
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(metal if winner.name else colors.sunken))
        painter.drawRoundedRect(QRectF(left, top, _WIDTH, _FLOOR - top), 14, 14)
        _write(painter, str(winner.place), 44, ink, left, top + 6)
        _write(painter, winner.figure, 20, ink, left, top + 64)
        if winner.name:
            name_top = top - (54 if winner.group else 34)
            face = QRectF(left + 26, name_top - 80, 76, 76)
            draw_avatar(painter, face, winner.name, winner.avatar)
            _write(painter, winner.name, 20, colors.text, left, name_top)
            _write(painter, winner.group, 16, colors.muted, left, top - 27)


def _write(painter: QPainter, text: str, size: int, ink: str, left: float, top: float) -> None:
    painter.setPen(QColor(ink))
    painter.setFont(theme.title_font(size))
    short = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, _WIDTH)
    painter.drawText(QRectF(left, top, _WIDTH, size * 1.4), Qt.AlignmentFlag.AlignCenter, short)
