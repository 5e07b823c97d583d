"""Charts in the theme's colours. They import NumPy, so screens import this module late."""

import math
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.core.i18n import format_number
from recreo.ui import theme

# At exit pyqtgraph disconnects a signal that it never connected, and PySide remarks on it.
warnings.filterwarnings("ignore", "Failed to disconnect", RuntimeWarning, "pyqtgraph")

_MAX_LABELLED_BARS = 16
_LABEL_ROOM = 110  # This many characters fit along the axis.


def _pyqtgraph() -> Any:
    """Loads it with the first chart, since it takes longer than the rest of a window."""
    import pyqtgraph

    return pyqtgraph


def _plot(description: str, x_title: str, y_title: str) -> Any:
    colors = theme.colors()
    plot = _pyqtgraph().PlotWidget(background=colors.surface, enableMenu=False)
    plot.setAccessibleName(description)
    plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    plot.setMouseEnabled(x=False, y=False)
    plot.setMinimumSize(theme.scaled_if_room(220), theme.scaled(150))
    plot.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
    plot.sizeHint = plot.minimumSize  # Its own hint, 600×480, makes small screens scroll.
    plot.hideButtons()
    plot.showGrid(y=True, alpha=0.15)
    for side, title in (("bottom", x_title), ("left", y_title)):
        axis = plot.getAxis(side)
        axis.setPen(colors.muted)
        axis.setTextPen(colors.muted)
        axis.setTickFont(theme.title_font(theme.scaled(13)))
        axis.setStyle(maxTickLevel=0)
        axis.enableAutoSIPrefix(False)
        axis.tickStrings = lambda values, *_scale: [format_number(each, 3) for each in values]
        if title:
            axis.setLabel(title, color=colors.muted)
    return plot


def line_chart(
    x_title: str,
    y_title: str,
    xs: Sequence[float],
    lines: Mapping[str, Sequence[float]],
    band: tuple[Sequence[float], Sequence[float]] | None = None,
) -> QWidget:
    """Charts lines. Several differ in their dashes as well as their colour, and get a legend.

    A `band` is the lower and upper edge of a range of percentages.
    """
    colors = theme.colors()
    plot = _plot(y_title, x_title, y_title)
    if len(lines) > 1:
        plot.addLegend(
            offset=(1, 1),
            colCount=len(lines),
            labelTextColor=colors.text,
            labelTextSize=f"{theme.scaled(12)}px",
            horSpacing=2,
            verSpacing=-6,
        )
        plot.setYRange(min(0, *map(min, lines.values())), max(map(max, lines.values())) * 1.3 or 1)
    if band:
        edges = (_pyqtgraph().PlotCurveItem(list(xs), list(ys)) for ys in band)
        plot.addItem(_pyqtgraph().FillBetweenItem(*edges, brush=colors.good_soft))
        low, high = (ys[len(ys) // 100] for ys in band)  # Its very start is too wide to be useful.
        plot.setYRange(max(0, low - 1), min(100, high + 1))
    styles = (
        (colors.accent, Qt.PenStyle.SolidLine),
        (colors.good, Qt.PenStyle.DashLine),
        (colors.focus, Qt.PenStyle.DotLine),
    )
    for (name, ys), (color, dashes) in zip(lines.items(), styles, strict=False):
        plot.plot(
            xs, ys, name=name, pen=_pyqtgraph().mkPen(color, width=2, style=dashes), antialias=True
        )
    chart: QWidget = plot
    return chart


def add_cursor(chart: Any) -> Callable[[float], None]:
    """Puts an upright line on a chart, and returns what moves it to an x."""
    line = _pyqtgraph().InfiniteLine(pen=_pyqtgraph().mkPen(theme.colors().text, width=2))
    chart.addItem(line, ignoreBounds=True)
    move_to: Callable[[float], None] = line.setValue
    return move_to


def _value_label(place: int, height: float) -> Any:
    """Returns a bar's value, placed above it, or below it if it is negative."""
    anchor = (0.5, 1) if height >= 0 else (0.5, 0)
    value = _pyqtgraph().TextItem(format_number(height), theme.colors().text, anchor=anchor)
    value.setFont(theme.title_font(theme.scaled(14)))
    value.setPos(place, height)
    return value


def bar_chart(
    description: str,
    bars: Sequence[tuple[str, float, str]],
    x_title: str,
    y_title: str,
    top: float | None = None,
) -> QWidget:
    """Charts bars, each a name, a height and a colour, with their values written above."""
    plot = _plot(description, x_title, y_title)
    names, heights, colors = zip(*bars, strict=True)
    places = range(len(bars))
    plot.addItem(
        _pyqtgraph().BarGraphItem(
            x=list(places), height=heights, width=0.6, brushes=colors, pen=None
        )
    )
    every = math.ceil(len(bars) / _MAX_LABELLED_BARS)
    longest = _LABEL_ROOM * every // len(bars)
    short = (name if len(name) <= longest else name[: longest - 1] + "…" for name in names)
    plot.getAxis("bottom").setTicks([list(enumerate(short))[::every]])
    if every == 1:
        for place, height in enumerate(heights):
            plot.addItem(_value_label(place, height))
    lowest, highest = min(0, *heights), top or max(1, *heights)
    room_for_values = (highest - lowest) * 0.2
    bottom = lowest - room_for_values if lowest < 0 else 0
    plot.setRange(
        xRange=(-0.7, len(bars) - 0.3), yRange=(bottom, highest + room_for_values), padding=0
    )
    chart: QWidget = plot
    return chart
