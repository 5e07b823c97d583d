"""The page where a pupil does one physics experiment: its scene, controls, results and guidance."""

import time

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLayout, QWidget

from recreo.core.i18n import _
from recreo.maquinas.play.lab import Bench, Phase
from recreo.maquinas.presentation.game import run_sounds
from recreo.maquinas.presentation.game.lab_guide import Guide
from recreo.maquinas.presentation.game.lab_notebook import ResultsChart, ResultsTable
from recreo.maquinas.presentation.game.lab_scene import LabScene
from recreo.maquinas.presentation.game.lab_slider import NotchedSlider
from recreo.ui import sound, theme
from recreo.ui.confetti import throw_confetti
from recreo.ui.layouts import STRETCH, column, side_by_side, stretched, wrapping
from recreo.ui.widgets import Action, Button, card, label

# A computer that cannot keep up plays slower, instead of skipping the experiment.
_LONGEST_FRAME = 0.05


class BenchPage(QWidget):
    """The screen of one physics experiment: its scene, controls, table of results and chart.

    The rules are in the `Bench`, the experiment's state: this page passes it the pupil's actions
    and the elapsed time, and shows it. It emits `refreshed` whenever the bench may have changed.
    """

    refreshed = Signal()

    def __init__(self, bench: Bench, start_again: Action) -> None:
        super().__init__()
        self.bench, mission = bench, bench.mission
        self._phase = bench.phase
        self._last_frame = 0.0
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.setInterval(16)
        self._timer.timeout.connect(self._advance)
        self._scene, self._table = LabScene(bench), ResultsTable(bench)
        self._chart, self._guide = ResultsChart(bench), Guide(bench)
        self._chart.pointed.connect(self._guide.propose)
        self._guide.drafted.connect(self._chart.show_draft)
        self._guide.predicted.connect(self._predict)
        self._value = label(role="title", wrap=False)
        self._slider = NotchedSlider(_(mission.varied.name), len(mission.values))
        self._slider.valueChanged.connect(self._choose)
        self._slider.confirmed.connect(self._run)
        self._run_button = Button(_(mission.run_text), self._run, "primary")
        self._switch = QCheckBox(_(mission.switch_text))
        self._switch.setChecked(bench.condition == mission.surprise)
        self._switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the arrows working.
        self._switch.toggled.connect(self._flip)
        self._again = Button(_("Empezar de nuevo"), start_again, "face")
        policy = self._again.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # The slider stays put when the button appears.
        self._again.setSizePolicy(policy)
        self.setLayout(self._arrange())
        self._refresh()

    def _arrange(self) -> QLayout:
        controls = card(
            wrapping(self._value, STRETCH, self._run_button),
            self._slider,
            wrapping(self._switch, STRETCH, self._again),
            spacing=0,
            margin=8,
        )
        notebook = side_by_side(
            self._table, stretched(card(self._chart, margin=8)), shares=(0, 1), spacing=8
        )
        if not theme.has_room():
            return column(self._scene, controls, self._guide, notebook, spacing=8)
        layout = QGridLayout()
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(8)
        layout.addWidget(self._scene, 0, 0)
        layout.addWidget(controls, 1, 0)
        layout.addWidget(self._guide, 1, 1)
        layout.addLayout(notebook, 0, 1)
        layout.setColumnStretch(0, 43)
        layout.setColumnStretch(1, 57)
        layout.setRowStretch(0, 1)
        layout.setRowMinimumHeight(1, theme.scaled(150))  # Nothing jumps as the guide changes.
        return layout

    def focus_next_step(self) -> None:
        """Moves the keyboard focus to the slider or to the prediction's field, whichever is due.

        A focus proxy cannot do this job, because it would keep Tab from leaving the page.
        """
        if self.bench.can_choose:
            self._slider.setFocus()
        elif self.bench.phase is Phase.PREDICTING:
            self._guide.field.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        run_sounds.fall_silent()

    def _choose(self, notch: int) -> None:
        sound.play(sound.KEY)
        self.bench.choose(self.bench.mission.values[notch])
        self._refresh()

    def _flip(self, is_surprise: bool) -> None:
        self.bench.switch(is_surprise)
        self._refresh()

    def _run(self) -> None:
        self._slider.setFocus()
        self.bench.run()
        self._refresh()

    def _predict(self, prediction: float) -> None:
        self.bench.predict(prediction)
        self._refresh()

    def _advance(self) -> None:
        now = time.monotonic()
        elapsed, self._last_frame = min(now - self._last_frame, _LONGEST_FRAME), now
        if not self.isVisible():
            return
        bench, trial = self.bench, self.bench.trial
        start, had_result = trial.recording.duration, trial.result is not None
        bench.advance(elapsed)
        run_sounds.play_between(trial.recording, start, trial.recording.duration)
        is_new_result = trial.result is not None and not had_result
        if is_new_result:
            sound.play(sound.RIGHT[min(len(bench.measured_values), len(sound.RIGHT)) - 1])
            self._chart.drop_point()
        if is_new_result or not bench.is_running:
            self._refresh()
        else:
            self._scene.refresh()

    def _refresh(self) -> None:
        bench = self.bench
        if not bench.is_running:
            self._timer.stop()
            run_sounds.fall_silent()
        elif not self._timer.isActive():
            self._last_frame = time.monotonic()
            self._timer.start()
        is_new_phase, self._phase = bench.phase is not self._phase, bench.phase
        if is_new_phase:
            self._scene.setFocus()  # It holds the focus while the controls change.
        for part in (self._scene, self._table, self._chart, self._guide):
            part.refresh()
        self._refresh_controls()
        if is_new_phase:
            self.focus_next_step()
            if bench.phase is Phase.EXPLAINED:
                self._celebrate()
        self.refreshed.emit()

    def _refresh_controls(self) -> None:
        bench, mission = self.bench, self.bench.mission
        value = mission.varied.with_unit(bench.value, fixed=False)
        self._value.setText(f"{_(mission.varied.name)}: {value}")
        with QSignalBlocker(self._slider):
            self._slider.setValue(mission.values.index(bench.value))
        self._slider.setAccessibleDescription(value)
        self._slider.mark([mission.values.index(tried) for tried in bench.measured_values])
        for control in (self._slider, self._run_button):
            control.setEnabled(bench.can_choose)
        for extra in (self._switch, self._again):
            extra.setVisible(bench.phase is Phase.EXPLAINED)

    def _celebrate(self) -> None:
        self._chart.trace_curve()
        self._guide.award_stars()
        if self.bench.stars == 3:
            throw_confetti(self)
