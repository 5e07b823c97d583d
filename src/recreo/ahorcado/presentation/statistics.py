"""The screens with a round's and a game's statistics."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from recreo.ahorcado import texts
from recreo.ahorcado.puzzle import Puzzle
from recreo.ahorcado.statistics import GameStatistics, RoundStatistics
from recreo.core.i18n import _, format_percent
from recreo.ui import theme
from recreo.ui.art import Drawing
from recreo.ui.charts import bar_chart
from recreo.ui.layouts import STRETCH, column, grid, widget_with
from recreo.ui.screen import Screen
from recreo.ui.tween import Tween
from recreo.ui.widgets import Button, card, label, shortcut

Action = Callable[[], object]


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


def _figure(name: str, value: str, *details: QWidget) -> QWidget:
    figure = label(value, "title" if details else "heading")
    return card(STRETCH, label(name, "muted"), figure, *details, STRETCH, spacing=4, margin=12)


class RoundStatisticsScreen(Screen):
    def __init__(
        self, number: int, played: Sequence[Puzzle], again: Action, finish: Action
    ) -> None:
        super().__init__(_("Resultados de la ronda {number}").format(number=number))
        statistics = RoundStatistics.of(played)
        figures = column()
        for (name, value), won in zip(texts.round_figures(statistics), (True, False), strict=True):
            words = ", ".join(puzzle.word.text for puzzle in played if puzzle.won == won) or "—"
            listed = label(("✓ " if won else "✗ ") + words, "good" if won else "bad")
            figures.addWidget(_figure(name, value, listed))
        body = grid([card(DoughnutChart(statistics)), widget_with(figures)], columns=2, spacing=16)
        self.fill(
            body,
            label(_("¿Quieres jugar otra ronda?"), "heading", wrap=False),
            Button(_("No, terminar"), finish),
            Button(_("Sí, otra ronda"), again, "primary"),
            width=1100,
        )
        shortcut(self, "Esc", finish)


class GameStatisticsScreen(Screen):
    def __init__(self, name: str, statistics: GameStatistics, again: Action, leave: Action) -> None:
        super().__init__(_("Así te fue, {name}").format(name=name))
        shades = theme.colors()
        bars = [
            (
                str(n),
                each.guessed_percent,
                shades.good if n in statistics.best.numbers else shades.accent,
            )
            for n, each in enumerate(statistics.rounds, 1)
        ]
        title = _("Acierto en cada ronda")
        chart = bar_chart(title, bars, _("Ronda"), _("% de palabras adivinadas"), top=100)
        figures = column(
            *(_figure(*figure) for figure in texts.game_figures(statistics)), spacing=8
        )
        body = grid(
            [widget_with(figures), card(label(title, "section"), chart)], columns=2, spacing=16
        )
        self.fill(
            body,
            Button(_("Jugar de nuevo"), again),
            Button(_("Salir"), leave, "primary"),
            width=1100,
        )
        shortcut(self, "Esc", leave)
