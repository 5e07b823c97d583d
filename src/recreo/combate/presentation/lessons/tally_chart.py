"""The bar chart of a lesson's experiment, which shows measured and exact values differently.

A bar and its label are what the pupil's throws gave. An exact value is a diamond on a line, in
another colour, and its number is in a labelled row above the chart.
"""

from collections.abc import Sequence
from typing import Any

import pyqtgraph

from recreo.combate.lessons.experiment import Experiment
from recreo.combate.texts import chance
from recreo.core.i18n import _, format_number
from recreo.ui import theme
from recreo.ui.charts import empty_plot, show_values_under_pointer

_FEW_BARS = 7  # Up to this many leave room for large numbers.
_ROOM_FOR_LABELS = 0.17  # This is a share of the range of the values.


class TallyChart:
    def __init__(self, experiment: Experiment) -> None:
        self._names = experiment.bar_names or list(map(str, experiment.exact))
        self._exact = [float(experiment.scale * value) for value in experiment.exact.values()]
        self._measured: Sequence[float | None] = [None] * len(self._exact)
        self._is_share = experiment.scale == 100
        self._shows_exact = False
        self._places = list(range(len(self._exact)))
        self._font = theme.title_font(theme.scaled(12 if len(self._places) > _FEW_BARS else 16))
        accent = theme.colors().accent
        self.widget = empty_plot(experiment.y_title, experiment.x_title, experiment.y_title)
        self.widget.setTitle(
            "■ " + _("Medido en tus tiradas"), color=accent, size=f"{theme.scaled(15)}px", bold=True
        )
        self._bars = pyqtgraph.BarGraphItem(
            x=self._places, height=0, width=0.6, brush=accent, pen=None
        )
        self.widget.addItem(self._bars)
        self._labels = [self._add_label() for _place in self._places]
        self.widget.getAxis("bottom").setTicks([list(enumerate(self._names))])
        show_values_under_pointer(self.widget, self._places, self._describe)
        self.show(self._measured)

    def show(self, measured: Sequence[float | None]) -> None:
        """Redraws the bars with these values. None is for a bar that has no throws yet."""
        self._measured = measured
        heights = [value or 0 for value in measured]
        self._bars.setOpts(height=heights)
        for place, label in enumerate(self._labels):
            mark = self._exact[place] if self._shows_exact else 0
            label.setText(self._written_as(measured[place]))
            is_below = heights[place] < 0
            label.setAnchor((0.5, -0.2 if is_below else 1.2))
            label.setPos(place, (min if is_below else max)(heights[place], mark))
        lowest, highest = min(0, *heights, *self._exact), max(*heights, *self._exact)
        room = _ROOM_FOR_LABELS * (highest - lowest)
        self.widget.setRange(
            xRange=(-0.6, len(heights) - 0.4),
            yRange=(lowest - room if lowest else 0, highest + room),
            padding=0,
        )
        self.widget.setAccessibleDescription("\n".join(map(self._describe, self._places)))

    def show_exact(self) -> None:
        colors = theme.colors()
        self._shows_exact = True
        for place, value in enumerate(self._exact):
            ends = [place - 0.42, place + 0.42]
            self.widget.plot(ends, [value, value], pen=pyqtgraph.mkPen(colors.text, width=2))
        diamonds = pyqtgraph.ScatterPlotItem(
            self._places, self._exact, symbol="d", size=17, brush=colors.text, pen=colors.surface
        )
        self.widget.addItem(diamonds)
        self.widget.showAxis("top")
        row = self.widget.getAxis("top")
        row.setPen(colors.border)
        row.setTextPen(colors.text)
        row.setTickFont(self._font)
        row.setTicks([list(enumerate(map(self._written_as, self._exact)))])
        style = {"font-size": f"{theme.scaled(15)}px", "font-weight": "bold"}
        row.setLabel("◆ " + _("Valor exacto"), color=colors.text, **style)
        self.show(self._measured)

    def _add_label(self) -> Any:
        label = pyqtgraph.TextItem(color=theme.colors().accent)
        label.setFont(self._font)
        self.widget.addItem(label)
        return label

    def _written_as(self, value: float | None) -> str:
        if value is None:
            return ""
        return chance(value / 100) if self._is_share else format_number(value)

    def _describe(self, place: int) -> str:
        lines = [self._names[place]]
        if measured := self._written_as(self._measured[place]):
            lines.append(_("Tus tiradas: {value}").format(value=measured))
        if self._shows_exact:
            lines.append(_("Exacto: {value}").format(value=self._written_as(self._exact[place])))
        return "\n".join(lines)
