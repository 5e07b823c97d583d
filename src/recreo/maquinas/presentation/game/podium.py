"""A ranking's first three."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from recreo.core.i18n import _
from recreo.core.pupil_details import Details
from recreo.ui import theme
from recreo.ui.art import Drawing
from recreo.ui.avatar import draw_avatar
from recreo.ui.tween import Tween

_WIDTH, _FLOOR = 128, 330
# Each place has a left edge, a height and a colour.
_STEPS = ((132, 190, "#FFC933"), (0, 145, "#CFD6DE"), (264, 110, "#E9A56B"))


class Podium(Drawing):
    def __init__(self) -> None:
        super().__init__(392, _FLOOR)
        self.setAccessibleName(_("Podio"))
        self._winners: list[tuple[str, str]] = []
        self._tween = Tween(self, 600)

    def present(self, winners: list[tuple[str, str]]) -> None:
        """Shows the winners, each a name and a figure."""
        self._winners = winners
        self._tween.play()

    def draw(self, painter: QPainter) -> None:
        for place, (left, height, color) in enumerate(_STEPS):
            name, figure = self._winners[place] if place < len(self._winners) else ("", "")
            top = _FLOOR - height * (0.6 + 0.4 * self._tween.progress)
            ink = theme.LIGHT.text if name else theme.colors().muted
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(color if name else theme.colors().sunken))
            painter.drawRoundedRect(QRectF(left, top, _WIDTH, _FLOOR - top), 14, 14)
            _write(painter, str(place + 1), 44, ink, left, top + 6)
            _write(painter, figure, 20, ink, left, top + 64)
            if name:
                details = Details.from_caption(name)
                draw_avatar(painter, QRectF(left + 30, top - 126, 68, 68), details.name)
                _write(painter, details.name, 20, theme.colors().text, left, top - 54)
                _write(painter, details.group, 16, theme.colors().muted, left, top - 27)


def _write(painter: QPainter, text: str, size: int, ink: str, left: float, top: float) -> None:
    painter.setPen(QColor(ink))
    painter.setFont(theme.title_font(size))
    short = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, _WIDTH)
    painter.drawText(QRectF(left, top, _WIDTH, size * 1.4), Qt.AlignmentFlag.AlignCenter, short)
