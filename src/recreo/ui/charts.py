"""Charts in the theme's colours. They import NumPy, so screens import this module late."""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any

import pyqtgraph
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.core.i18n import format_number
from recreo.ui import theme

# At exit pyqtgraph disconnects a signal that it never connected, and PySide remarks on it.
warnings.filterwarnings("ignore", "Failed to disconnect", RuntimeWarning, "pyqtgraph")

_MOST_LABELLED_BARS = 16
_LABEL_ROOM = 110  # characters that fit along the axis


def _plot(description: str, x_title: str, y_title: str) -> Any:
    shades = theme.colors()
    plot = pyqtgraph.PlotWidget(background=shades.surface, enableMenu=False)
    plot.setAccessibleName(description)
    plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    plot.setMouseEnabled(x=False, y=False)
    plot.setMinimumSize(theme.roomy(220), theme.scaled(150))
    plot.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
    plot.sizeHint = plot.minimumSize  # its own wish, 600×480, makes small screens scroll
    plot.hideButtons()
    plot.showGrid(y=True, alpha=0.15)
    for side, title in (("bottom", x_title), ("left", y_title)):
        axis = plot.getAxis(side)
        axis.setPen(shades.muted)
        axis.setTextPen(shades.muted)
        axis.setTickFont(theme.title_font(theme.scaled(13)))
        axis.setStyle(maxTickLevel=0)
        axis.enableAutoSIPrefix(False)
        axis.tickStrings = lambda values, *_scale: [format_number(each, 3) for each in values]
        if title:
            axis.setLabel(title, color=shades.muted)
    return plot


def line_chart(
    x_title: str,
    y_title: str,
    xs: Sequence[float],
    lines: Mapping[str, Sequence[float]],
    band: tuple[Sequence[float], Sequence[float]] | None = None,
) -> QWidget:
    """Several lines differ in their dashes as well as their colour, and get a legend.

    A `band` is the lower and upper edge of a range of percentages.
    """
    shades = theme.colors()
    plot = _plot(y_title, x_title, y_title)
    if len(lines) > 1:
        plot.addLegend(
            offset=(1, 1),
            colCount=len(lines),
            labelTextColor=shades.text,
            labelTextSize=f"{theme.scaled(12)}px",
            horSpacing=2,
            verSpacing=-6,
        )
        plot.setYRange(min(0, *map(min, lines.values())), max(map(max, lines.values())) * 1.3 or 1)
    if band:
        edges = (pyqtgraph.PlotCurveItem(list(xs), list(ys)) for ys in band)
        plot.addItem(pyqtgraph.FillBetweenItem(*edges, brush=shades.good_soft))
        low, high = (ys[len(ys) // 100] for ys in band)  # its very start is too wide to be useful
        plot.setYRange(max(0, low - 1), min(100, high + 1))
    styles = (
        (shades.accent, Qt.PenStyle.SolidLine),
        (shades.good, Qt.PenStyle.DashLine),
        (shades.focus, Qt.PenStyle.DotLine),
    )
    for (name, ys), (color, dashes) in zip(lines.items(), styles, strict=False):
        plot.plot(
            xs, ys, name=name, pen=pyqtgraph.mkPen(color, width=2, style=dashes), antialias=True
        )
    chart: QWidget = plot
    return chart


def bar_chart(
    description: str,
    bars: Sequence[tuple[str, float, str]],
    x_title: str,
    y_title: str,
    top: float | None = None,
) -> QWidget:
    """Each bar is a name, a height and a colour. Its value is written above it."""
    plot = _plot(description, x_title, y_title)
    names, heights, shades = zip(*bars, strict=True)
    places = range(len(bars))
    plot.addItem(
        pyqtgraph.BarGraphItem(x=list(places), height=heights, width=0.6, brushes=shades, pen=None)
    )
    every = -(-len(bars) // _MOST_LABELLED_BARS)
    longest = _LABEL_ROOM * every // len(bars)
    short = (name if len(name) <= longest else name[: longest - 1] + "…" for name in names)
    plot.getAxis("bottom").setTicks([list(enumerate(short))[::every]])
    for place in places if every == 1 else ():
        value = pyqtgraph.TextItem(
            format_number(heights[place]), theme.colors().text, anchor=(0.5, heights[place] >= 0)
        )
        value.setFont(theme.title_font(theme.scaled(14)))
        value.setPos(place, heights[place])
        plot.addItem(value)
    highest = top or max(1, *heights)
    room = (highest - min(0, *heights)) * 0.2  # for the values
    plot.setRange(
        xRange=(-0.7, len(bars) - 0.3),
        yRange=(min(0, *heights) - room * (min(heights) < 0), highest + room),
        padding=0,
    )
    chart: QWidget = plot
    return chart
