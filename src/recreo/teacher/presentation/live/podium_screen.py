"""The end of a live game with no phones."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from recreo.core.i18n import _
from recreo.live import standings
from recreo.live.match import Match
from recreo.ui import sound, theme
from recreo.ui.art import Drawing
from recreo.ui.avatar import draw_avatar
from recreo.ui.big_text import BigText
from recreo.ui.confetti import throw_confetti
from recreo.ui.layouts import row
from recreo.ui.screen import Screen
from recreo.ui.shapes import INK
from recreo.ui.widgets import Button, card, label

_MEDALS = ("#F6B73C", "#C9CED6", "#E0A878")
_STEP_WIDTH, _HEIGHT = 160, 360


class _Podium(Drawing):
    def __init__(self, leaders: list[standings.Score]) -> None:
        super().__init__(_STEP_WIDTH * len(leaders), _HEIGHT)
        self._steps = [*leaders[1:2], *leaders[:1], *leaders[2:]]  # The winner is in the middle.
        self.setAccessibleName(", ".join(f"{each.place}. {each.name}" for each in leaders))

    def draw(self, painter: QPainter) -> None:
        centred = Qt.AlignmentFlag.AlignCenter
        for number, score in enumerate(self._steps):
            left, top = number * _STEP_WIDTH, 125 + 50 * score.place
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(_MEDALS[score.place - 1]))
            painter.drawRoundedRect(QRectF(left + 4, top, _STEP_WIDTH - 8, _HEIGHT - top), 12, 12)
            draw_avatar(painter, QRectF(left + 32, top - 168, 96, 96), score.name, score.face)
            painter.setPen(QColor(theme.colors().text))
            painter.setFont(theme.title_font(25))
            caption = f"{score.name}\n{score.points}"
            painter.drawText(QRectF(left, top - 70, _STEP_WIDTH, 68), centred, caption)
            painter.setPen(QColor(INK))
            painter.setFont(theme.title_font(56))
            painter.drawText(QRectF(left, top, _STEP_WIDTH, 80), centred, str(score.place))


class PodiumScreen(Screen):
    def __init__(self, match: Match, back: Callable[[], object]) -> None:
        super().__init__(_("¡Bien jugado!"), back)
        words = standings.words_to_revise(match)
        revise = (
            card(
                label(_("Palabras para repasar"), "heading", centered=True),
                BigText("\n".join(word.text for word in words), color=theme.colors().accent),
            )
            if words
            else card(BigText(_("¡No hay nada que repasar!"), 0.06))
        )
        body = row(revise, spacing=24)
        body.setStretch(0, 2)
        leaders = standings.leaders(match, standings.PODIUM)
        if leaders:
            body.insertWidget(0, _Podium(leaders), 3)
        self.fill(body, Button(_("Otra partida"), back, "primary"))
        if leaders:
            sound.play(sound.FANFARE)
            throw_confetti(self)
