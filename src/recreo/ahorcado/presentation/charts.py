"""The charts of a round's and a game's statistics."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from recreo.ahorcado import texts
from recreo.ahorcado.statistics import GameStatistics, RoundStatistics
from recreo.core.i18n import _, format_percent
from recreo.ui import theme
from recreo.ui.art import Drawing
from recreo.ui.charts import bar_chart
from recreo.ui.layouts import column
from recreo.ui.screen import Screen
from recreo.ui.tween import Tween
from recreo.ui.widgets import card


class DoughnutChart(Drawing):
    """The share of words guessed, as a doughnut chart."""

    def __init__(self, statistics: RoundStatistics) -> None:
        super().__init__(200, 200)
        self._statistics = statistics
        self.setAccessibleName(". ".join(map(": ".join, texts.round_figures(statistics))))
        self._tween = Tween(self, 700)
        self._tween.play()

    def draw(self, painter: QPainter) -> None:
        shades = theme.colors()
        ring = self.frame.adjusted(22, 22, -22, -22)
        guessed = float(self._statistics.share) * self._tween.progress
        for color, width, start, share in (
            (shades.bad, 12, guessed, 1 - guessed),
            (shades.good, 28, 0, guessed),
        ):
            painter.setPen(
                QPen(QColor(color), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap)
            )
            painter.drawArc(ring, round((90 - start * 360) * 16), round(-share * 360 * 16))
        painter.setPen(QColor(shades.text))
        for text, size, top in (
            (format_percent(self._statistics.guessed_percent), 30, 72),
            (_("adivinadas"), 13, 100),
        ):
            painter.setFont(theme.title_font(size))
            painter.drawText(QRectF(0, top, 200, 40), Qt.AlignmentFlag.AlignCenter, text)


def round_chart(statistics: RoundStatistics, back: Callable[[], object]) -> Screen:
    return _screen_with(_("Acierto en la ronda"), DoughnutChart(statistics), back)


def game_chart(statistics: GameStatistics, back: Callable[[], object]) -> Screen:
    shades, best = theme.colors(), statistics.best.numbers
    bars = [
        (str(number), each.guessed_percent, shades.good if number in best else shades.accent)
        for number, each in enumerate(statistics.rounds, 1)
    ]
    title = _("Acierto en cada ronda")
    chart = bar_chart(title, bars, _("Ronda"), _("% de palabras adivinadas"), top=100)
    return _screen_with(title, chart, back)


def _screen_with(title: str, chart: QWidget, back: Callable[[], object]) -> Screen:
    screen = Screen(title, back)
    screen.fill(column(card(chart)), width=1100)
    return screen
