"""The screen that ends a game, with its statistics."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from recreo.ahorcado import texts
from recreo.ahorcado.statistics import GameStatistics
from recreo.core.i18n import _, format_percent
from recreo.exercises.presentation.pictures import square_picture
from recreo.ui import theme
from recreo.ui.art import Drawing
from recreo.ui.confetti import throw_confetti
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, column, row, side_by_side
from recreo.ui.screen import Screen
from recreo.ui.stars import draw_star
from recreo.ui.tween import Tween
from recreo.ui.widgets import Action, Button, card, label, picture_label, shortcut

_MOST_BARS = 10
_BAR_ROOM, _BAR_TOP, _BAR_HEIGHT = 76, 30, 170


class RoundBars(Drawing):
    """A bar chart of the share of words guessed in the last ten rounds, with a star on the best."""

    def __init__(self, statistics: GameStatistics) -> None:
        self._rounds = list(enumerate(statistics.rounds, 1))[-_MOST_BARS:]
        super().__init__(_BAR_ROOM * len(self._rounds), 230)
        self._best = statistics.best.numbers
        self.setMinimumHeight(150)
        self.setAccessibleName(_("Acierto en cada ronda"))
        shares = (f"{n}: {format_percent(figures.guessed_percent)}" for n, figures in self._rounds)
        self.setAccessibleDescription(", ".join(shares))
        self._tween = Tween(self, 700)
        self._tween.play()

    def draw(self, painter: QPainter) -> None:
        colors, centred = theme.colors(), Qt.AlignmentFlag.AlignCenter
        for place, (number, figures) in enumerate(self._rounds):
            left, is_best = place * _BAR_ROOM, number in self._best
            whole = QRectF(left + 10, _BAR_TOP, _BAR_ROOM - 20, _BAR_HEIGHT)
            empty = 1 - float(figures.share) * self._tween.progress
            filled = whole.adjusted(0, _BAR_HEIGHT * empty, 0, 0)
            painter.setPen(Qt.PenStyle.NoPen)
            for box, color in ((whole, colors.sunken), (filled, "#3DBE7A")):
                painter.setBrush(QColor(color))
                painter.drawRoundedRect(box, 12, 12)
            if is_best and figures.guessed:
                draw_star(painter, whole.center(), 20, is_lit=True)
            painter.setPen(QColor(colors.text))
            for text, size, top in (
                (format_percent(figures.guessed_percent), 19, 0),
                (_("Ronda {number}").format(number=number), 14, _BAR_TOP + _BAR_HEIGHT),
            ):
                painter.setFont(theme.title_font(size))
                painter.drawText(QRectF(left, top, _BAR_ROOM, _BAR_TOP), centred, text)


class GameEndScreen(Screen):
    def __init__(
        self, name: str, statistics: GameStatistics, *, again: Action, leave: Action
    ) -> None:
        super().__init__(_("Así te fue, {name}").format(name=name))
        *of_rounds, of_word = texts.game_figures(statistics)
        icons = (("flag-checkered", "#2F7FE0"), ("trophy", "#E0A010"), ("sprout", "#2FA566"))
        figures = (_figure(*figure, *icon) for figure, icon in zip(of_rounds, icons, strict=True))
        bars = RoundBars(statistics)
        chart = card(label(bars.accessibleName(), "muted", centered=True), bars, spacing=4)
        body = column(side_by_side(*figures), side_by_side(_top_word(statistics, *of_word), chart))
        body.setStretch(1, 1)
        self.fill(
            body,
            Button(_("Jugar de nuevo"), again),
            Button(_("Salir"), leave, "primary"),
            width=1100,
            height=560,
        )
        shortcut(self, "Esc", leave)
        if statistics.top_word:
            throw_confetti(self)


def _figure(name: str, value: str, icon: str, color: str) -> QWidget:
    words = column(STRETCH, label(name, "muted"), label(value, "heading"), STRETCH, spacing=0)
    content = row(picture_label(glyph(icon, color, 56)), words)
    content.setStretch(1, 1)
    return card(content, margin=12)


def _top_word(statistics: GameStatistics, name: str, value: str) -> QWidget:
    top, size = statistics.top_word, theme.scaled_if_room(150)
    picture = square_picture(top.word.picture, size) if top else None
    return card(
        label(name, "muted", centered=True),
        STRETCH,
        picture_label(picture or glyph("medal" if top else "arm-flex", "#E0A010", size)),
        label(value, "heading", centered=True),
        label(top.word.hint if top else "", "small", centered=True),
        STRETCH,
        spacing=4,
    )
