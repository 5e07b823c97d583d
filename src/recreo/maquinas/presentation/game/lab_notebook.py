"""The table and the chart of the measurements that a pupil takes in a physics experiment."""

from typing import Any

import pyqtgraph
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _
from recreo.maquinas.play.lab import Bench, Phase
from recreo.ui import theme
from recreo.ui.charts import empty_plot
from recreo.ui.layouts import column
from recreo.ui.table import Table
from recreo.ui.tween import Tween

_HEADROOM = 1.2


class ResultsTable(Table):
    """A table of a pupil's measurements in a physics experiment.

    It has a row for each value, such as a height, that they have tried.
    """

    def __init__(self, bench: Bench) -> None:
        mission = bench.mission
        self._bench = bench
        self._titles = [f"{_(mission.varied.name)}\n({mission.varied.unit})"]
        super().__init__(_("Tus mediciones"), self._titles)
        self.setSelectionMode(Table.SelectionMode.SingleSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(theme.scaled(25))
        self.horizontalHeader().setHighlightSections(False)
        self.setFixedWidth(theme.scaled(210))
        self.setMinimumHeight(theme.scaled(52 + 25 * len(mission.values)))

    def refresh(self) -> None:
        bench, mission = self._bench, self._bench.mission
        names = [condition.name for condition in bench.results]
        names = names if len(names) > 1 else [mission.measured.name]
        self._titles[1:] = [f"{_(name)}\n({mission.measured.unit})" for name in names]
        measured = {value for results in bench.results.values() for value in results}
        values = sorted(measured if bench.asked is None else measured | {bench.asked})
        current = values.index(bench.value) if bench.value in values else None
        self.set_rows([self._row(value) for value in values], current)

    def _row(self, value: float) -> list[str]:
        bench, mission = self._bench, self._bench.mission
        blank = "" if bench.can_choose else "?"
        cells = (
            mission.measured.figure(results[value]) if value in results else blank
            for results in bench.results.values()
        )
        return [mission.varied.figure(value), *cells]


class ResultsChart(QWidget):
    """Plots a pupil's measurements as points, then their prediction, and last the formula's curve.

    A click on the chart emits `pointed` with the value of the vertical axis at that place.
    """

    pointed = Signal(float)

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self._draft: float | None = None
        mission, colors = bench.mission, theme.colors()
        plot = self.plot = empty_plot(_("Tu gráfica"), mission.varied.title, mission.measured.title)
        plot.showGrid(x=True, y=True, alpha=0.15)
        plot.getAxis("left").setTickDensity(1.6)
        plot.getAxis("bottom").setTickDensity(1.3)
        plot.scene().sigMouseClicked.connect(self._report_click)
        self._cursor = plot.addLine(
            x=0, pen=pyqtgraph.mkPen(colors.outline, width=2, style=Qt.PenStyle.DotLine)
        )
        self._legend = plot.addLegend(
            offset=(6, 2), labelTextColor=colors.text, labelTextSize=f"{theme.scaled(14)}px"
        )
        self._legend.setEnabled(False)  # A click on it would hide a series.
        # The second condition's marks are hollow, since they may land on the first one's.
        looks = {
            mission.usual: (colors.accent, Qt.PenStyle.SolidLine, "o", colors.accent),
            mission.surprise: (colors.good, Qt.PenStyle.DashLine, "s", None),
        }
        self.curves, self.points = {}, {}
        for condition, (color, dashes, symbol, fill) in looks.items():
            line = pyqtgraph.mkPen(color, width=3, style=dashes)
            self.curves[condition] = pyqtgraph.PlotCurveItem(pen=line, antialias=True)
            self.points[condition] = _marks(symbol, color, fill, 13 if fill else 17)
        self.prediction = _marks("d", colors.focus, None, 22)
        self._caption = pyqtgraph.TextItem(_("Tu predicción"), colors.text, fill=colors.surface)
        self._caption.setFont(theme.title_font(theme.scaled(13)))
        for item in (self._caption, *self.curves.values(), *self.points.values(), self.prediction):
            plot.addItem(item)
        self._landing, self._tracing = Tween(self, 500), Tween(self, 1400)
        self._landing.valueChanged.connect(self._draw_points)
        self._tracing.valueChanged.connect(self._draw_curves)
        self.setLayout(column(plot))

    def show_draft(self, prediction: float | None) -> None:
        """Marks on the chart the predicted result that the pupil is typing. None clears it."""
        self._draft = prediction
        self.refresh()

    def drop_point(self) -> None:
        """Animates the chart's newest measurement, a dot that starts large and then shrinks."""
        self._landing.play()

    def trace_curve(self) -> None:
        """Animates the graph of the experiment's formula being drawn, from left to right."""
        self._tracing.play()

    def refresh(self) -> None:
        bench, mission = self._bench, self._bench.mission
        # The axes leave room for the slider's whole range, so that no point ever moves.
        most = mission.values[-1]
        top = _HEADROOM * max(
            mission.formula(most, condition.amount) for condition in bench.results
        )
        self.plot.setRange(xRange=(0, most * 1.08), yRange=(0, top), padding=0)
        self._cursor.setValue(bench.value)
        if len(bench.results) > 1 and not self._legend.items:
            for condition, points in self.points.items():
                self._legend.addItem(points, _(condition.name))
        is_predicting = bench.phase is Phase.PREDICTING
        self.plot.setCursor(
            Qt.CursorShape.CrossCursor if is_predicting else Qt.CursorShape.ArrowCursor
        )
        self._draw_points()
        self._draw_curves()
        self._draw_prediction(self._draft if is_predicting else bench.prediction, top)

    def _draw_points(self) -> None:
        bench = self._bench
        for condition, points in self.points.items():
            results, size = bench.results.get(condition, {}), points.opts["size"]
            newest = bench.value if condition == bench.condition else None
            swollen = round(size * (3 - 2 * self._landing.progress))
            points.setData(
                [
                    {"pos": (value, result), "size": swollen if value == newest else size}
                    for value, result in results.items()
                ]
            )

    def _draw_curves(self) -> None:
        for condition, line in self.curves.items():
            curve = self._bench.curve(condition)
            if condition == self._bench.condition:
                curve = curve[: round(len(curve) * self._tracing.progress)]
            line.setData([x for x, _y in curve], [y for _x, y in curve])

    def _draw_prediction(self, prediction: float | None, top: float) -> None:
        asked = self._bench.asked
        self._caption.setVisible(prediction is not None and self._bench.answer is None)
        if prediction is None or asked is None:
            self.prediction.clear()
            return
        height = min(prediction, top)
        self.prediction.setData([asked], [height])
        # The caption keeps inside the chart, and off the rising line of points where it can.
        is_right = asked > self._bench.mission.values[-1] * 0.45
        is_above = height < top * (0.85 if is_right else 0.15)
        self._caption.setAnchor((1.08 if is_right else -0.08, 1.2 if is_above else -0.2))
        self._caption.setPos(asked, height)

    def _report_click(self, click: Any) -> None:
        view = self.plot.getViewBox()
        if view.sceneBoundingRect().contains(click.scenePos()):
            self.pointed.emit(max(0, view.mapSceneToView(click.scenePos()).y()))


def _marks(symbol: str, color: str, fill: str | None, size: int) -> Any:
    marks = pyqtgraph.ScatterPlotItem(
        symbol=symbol,
        size=theme.scaled_if_room(size),
        pen=pyqtgraph.mkPen(color, width=2.5),
        brush=pyqtgraph.mkBrush(fill),
        antialias=True,
    )
    marks.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
    return marks
