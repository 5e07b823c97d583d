"""The lab: predict, measure, and compare."""

import math
from random import Random

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _, format_number
from recreo.maquinas.play.lab import MISSIONS, Experiment, Mission, stars_for_prediction
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.presentation.game.labels import write_above
from recreo.maquinas.presentation.game.playback import Playback
from recreo.maquinas.presentation.game.run_view import RunView
from recreo.maquinas.presentation.piece_art import INK
from recreo.maquinas.presentation.stage_art import draw_stage
from recreo.ui import theme
from recreo.ui.art import pen
from recreo.ui.layouts import (
    STRETCH,
    clear,
    column,
    row,
    scrolling,
    scrolling_if_needed,
    stretched,
    wrapping,
)
from recreo.ui.mute_button import MuteButton
from recreo.ui.stars import Stars
from recreo.ui.widgets import (
    Action,
    Button,
    Notice,
    back_button,
    card,
    choice,
    label,
    shortcut,
    text_field,
)


class ExperimentView(RunView):
    def __init__(self, experiment: Experiment) -> None:
        super().__init__(experiment.stage)
        self._dimensions = experiment.dimensions

    def draw_still(self, painter: QPainter) -> None:
        draw_stage(painter, self.stage, self.visible, scenery_only=True)
        for start, end, text in self._dimensions:
            dashed = pen(INK, 2 / self.zoom)
            dashed.setDashPattern([3, 3])
            painter.setPen(dashed)
            painter.drawLine(QLineF(*start, *end))
            painter.setPen(pen(INK, 2 / self.zoom))
            painter.drawLines([QLineF(x - 10, y, x + 10, y) for x, y in (start, end)])
            write_above(painter, self.to_screen(start.towards(end, 0.5)) + QPointF(0, 24), text)


class ExperimentPage(QWidget):
    def __init__(self, experiment: Experiment, another: Action) -> None:
        super().__init__()
        self.experiment = experiment
        self.recording = Recording(experiment.stage, (), ends_if_hopeless=False)
        self._another = another
        self._predicted: float | None = None
        view = ExperimentView(experiment)
        view.watch(self.recording)
        self._playback = Playback(view)
        self._playback.setEnabled(False)
        self._playback.moved.connect(self._measure)
        self._field = text_field(_("Tu predicción"), "big", 10)
        self._field.returnPressed.connect(self._start)
        self._notice = Notice()
        self._outcome = column(self._notice, Button(_("Medir"), self._start, "primary"), spacing=6)
        answer = row(self._field, label(experiment.unit, "heading", wrap=False), spacing=8)
        panel = card(
            label(experiment.question), answer, self._outcome, STRETCH, spacing=8, margin=12
        )
        side = scrolling(column(panel))
        side.setFixedWidth(170 + theme.scaled(150))
        self.setLayout(row(column(view, self._playback, spacing=6), side, spacing=8))
        self.setFocusProxy(self._field)

    def _start(self) -> None:
        try:
            predicted = float(
                self._field.text().removesuffix(self.experiment.unit).replace(",", ".")
            )
        except ValueError:
            predicted = math.nan
        if not 0 <= predicted < math.inf:
            self._notice.say(_("Escribe un número, como 2,5. ¡Vale adivinar!"))
            return
        self._predicted = predicted
        clear(self._outcome)
        self._field.setEnabled(False)
        self._playback.setEnabled(True)
        self._playback.play(self.recording)

    def _measure(self) -> None:
        experiment, predicted = self.experiment, self._predicted
        if predicted is None or (measured := experiment.measure(self.recording)) is None:
            return
        self._predicted = None
        stars = Stars(stars_for_prediction(predicted, measured), 32)
        stars.award()
        reading, calculated = (
            f"{format_number(value, 2 if value < 10 else 1)} {experiment.unit}"
            for value in (measured, experiment.calculated)
        )
        another = Button(_("Otro caso"), self._another, "primary")
        for widget in (
            label(_("Medido: {value}").format(value=reading), "heading", centered=True),
            stars,
            label(experiment.explanation, "note"),
            label(_("La fórmula da {value}.").format(value=calculated), "small"),
            another,
        ):
            self._outcome.addWidget(widget)
        another.setFocus()


class LabScreen(QWidget):
    def __init__(self, random: Random, back: Action) -> None:
        super().__init__()
        self._random = random
        self._page = column()
        titles = {mission: _(mission.title) for mission in MISSIONS}
        top = wrapping(
            back_button(_("Escenarios"), back),
            stretched(choice(titles, MISSIONS[0], self._open)),
            MuteButton(),
        )
        layout = column(top, self._page, spacing=8, margin=8)
        layout.setStretch(1, 1)
        self.setLayout(scrolling_if_needed(layout))
        shortcut(self, "Esc", back)
        self._open(MISSIONS[0])

    def _open(self, mission: Mission) -> None:
        clear(self._page)
        page = ExperimentPage(mission.set_up(self._random), lambda: self._open(mission))
        self._page.addWidget(page)
        self.setFocusProxy(page)
        page.show()
        page.setFocus()
