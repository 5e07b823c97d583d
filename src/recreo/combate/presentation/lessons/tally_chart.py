"""The bars that a pupil's throws build, and the exact values beside them."""

from collections.abc import Sequence
from typing import Any

import pyqtgraph

from recreo.combate.lessons.experiment import Experiment
from recreo.combate.texts import chance
from recreo.core.i18n import _, format_number
from recreo.ui import theme
from recreo.ui.charts import empty_plot, show_values_under_pointer


class TallyChart:
    def __init__(self, experiment: Experiment) -> None:
        self._names = experiment.bar_names or list(map(str, experiment.exact))
        self._exact = [float(experiment.scale * each) for each in experiment.exact.values()]
        self._heights: Sequence[float] = [0] * len(self._exact)
        self._is_share = experiment.scale == 100
        self._written: list[Any] = []
        self._places = list(range(len(self._exact)))
        self.widget = empty_plot(experiment.y_title, experiment.x_title, experiment.y_title)
        self._bars = pyqtgraph.BarGraphItem(
            x=self._places, height=self._heights, width=0.6, brush=theme.colors().accent, pen=None
        )
        self.widget.addItem(self._bars)
        self.widget.getAxis("bottom").setTicks([list(enumerate(self._names))])
        show_values_under_pointer(self.widget, self._places, self._describe)
        self.show(self._heights)

    def show(self, heights: Sequence[float]) -> None:
        self._heights = heights
        self._bars.setOpts(height=heights)
        for place, written in enumerate(self._written):
            written.setPos(place, max(heights[place], self._exact[place]))
        self.widget.setRange(
            xRange=(-0.7, len(heights) - 0.3),
            yRange=(0, 1.15 * max(*heights, *self._exact)),
            padding=0,
        )

    def show_exact(self) -> None:
        color = theme.colors().text
        for place, value in enumerate(self._exact):
            ends = [place - 0.4, place + 0.4]
            self.widget.plot(ends, [value, value], pen=pyqtgraph.mkPen(color, width=3))
            written = pyqtgraph.TextItem(self._written_as(value), color, anchor=(0.5, 1.1))
            written.setFont(theme.title_font(theme.scaled(12)))
            self.widget.addItem(written)
            self._written.append(written)
        self.widget.setTitle(_("Las rayas y los números son los valores exactos."), color=color)
        self.show(self._heights)

    def _written_as(self, value: float) -> str:
        return chance(value / 100) if self._is_share else format_number(value)

    def _describe(self, place: int) -> str:
        lines = [
            self._names[place],
            _("Tus tiradas: {value}").format(value=self._written_as(self._heights[place])),
        ]
        if self._written:
            lines.append(_("Exacto: {value}").format(value=self._written_as(self._exact[place])))
        return "\n".join(lines)
