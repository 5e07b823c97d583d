"""Line and bar charts in the interface's colours.

Charts need NumPy, which loads slowly, so screens import this module only when they show one.
"""

import math
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.core.i18n import format_number
from recreo.ui import theme

# At exit pyqtgraph disconnects a signal that it never connected, and PySide remarks on it.
warnings.filterwarnings("ignore", "Failed to disconnect", RuntimeWarning, "pyqtgraph")

_MAX_LABELLED_BARS = 16
_LABEL_ROOM = 110  # This many characters fit along the axis.

# PySide can lose its reference from a plot's parent to the plot. Python's garbage collector would
# then take apart a chart that is on show, and crash the program.
# This holds each until Qt deletes it.
_existing_plots: set[QWidget] = set()


def _pyqtgraph() -> Any:
    """Imports and returns pyqtgraph. It loads slowly, so the import waits for the first chart."""
    import pyqtgraph

    return pyqtgraph


def empty_plot(description: str, x_title: str, y_title: str) -> Any:
    colors = theme.colors()
    plot = _pyqtgraph().PlotWidget(background=colors.surface, enableMenu=False)
    _existing_plots.add(plot)
    plot.destroyed.connect(lambda: _existing_plots.discard(plot))
    # pyqtgraph builds its menus anyway, with no parent, so they would outlive the chart.
    plot.destroyed.connect(plot.plotItem.ctrlMenu.deleteLater)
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
        axis.tickStrings = lambda values, *_scale: [format_number(value, 3) for value in values]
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
    """Returns a chart of up to three named lines over `xs`, with a legend if there are several.

    Lines differ in their dashes as well as in colour. `band` gives the lower and upper edges of a
    shaded range, in percentages.
    """
    colors = theme.colors()
    plot = empty_plot(y_title, x_title, y_title)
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

    def describe(place: int) -> str:
        values = (f"{name}: {format_number(ys[place], 2)}" for name, ys in lines.items())
        return "\n".join((f"{x_title}: {format_number(xs[place], 2)}", *values))

    show_values_under_pointer(plot, xs, describe)
    chart: QWidget = plot
    return chart


def show_values_under_pointer(
    plot: Any, xs: Sequence[float], describe: Callable[[int], str]
) -> None:
    """Adds a label that follows the mouse over a plot, and describes the nearest data point.

    `describe` takes that point's index in `xs`, and returns the label's text.
    """
    colors, view = theme.colors(), plot.getViewBox()
    note = _pyqtgraph().TextItem(color=colors.background, fill=colors.text)
    note.setFont(theme.title_font(theme.scaled(13)))
    note.setZValue(1000)
    note.hide()
    plot.addItem(note, ignoreBounds=True)

    def follow(pointer: QPointF) -> None:
        area, at = view.sceneBoundingRect(), view.mapSceneToView(pointer)
        note.setVisible(area.contains(pointer) and len(xs) > 0)
        if note.isVisible():
            note.setText(describe(min(range(len(xs)), key=lambda place: abs(xs[place] - at.x()))))
            # It opens towards the middle, so that no edge cuts it.
            is_right, is_low = pointer.x() > area.center().x(), pointer.y() > area.center().y()
            note.setAnchor((1.1 if is_right else -0.1, 1.1 if is_low else -0.1))
            note.setPos(at)

    plot.scene().sigMouseMoved.connect(follow)
    plot.leaveEvent = lambda _event: note.hide()


def add_cursor(chart: Any) -> Callable[[float], None]:
    """Adds a vertical line to a chart, and returns a function that moves the line to a given x."""
    line = _pyqtgraph().InfiniteLine(pen=_pyqtgraph().mkPen(theme.colors().text, width=2))
    chart.addItem(line, ignoreBounds=True)
    move_to: Callable[[float], None] = line.setValue
    return move_to


def _value_label(place: int, height: float) -> Any:
    """Returns the label that shows a bar's value: above the bar, or below it if it is negative."""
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
    """Returns a bar chart. Each bar is given as its name, its height and its colour."""
    plot = empty_plot(description, x_title, y_title)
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
    show_values_under_pointer(
        plot, places, lambda place: f"{names[place]}: {format_number(heights[place], 2)}"
    )
    lowest, highest = min(0, *heights), top or max(1, *heights)
    room_for_values = (highest - lowest) * 0.2
    bottom = lowest - room_for_values if lowest < 0 else 0
    plot.setRange(
        xRange=(-0.7, len(bars) - 0.3), yRange=(bottom, highest + room_for_values), padding=0
    )
    chart: QWidget = plot
    return chart
