"""The screen that runs the solver on a stage, and shows the best machine found so far."""

from collections.abc import Callable
from functools import partial
from threading import Event

from PIL.Image import Image
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QProgressBar, QWidget

from recreo.core.i18n import _
from recreo.maquinas.machine import Machine
from recreo.maquinas.play.stage_check import winning_solution
from recreo.maquinas.presentation import machine_art
from recreo.maquinas.presentation.game.watch_screen import WatchScreen
from recreo.maquinas.presentation.stage_art import draw_stage
from recreo.maquinas.presentation.stage_view import StageView
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.solver.search import USUAL_EFFORT, Finding, search
from recreo.maquinas.solver.trial import Trial
from recreo.maquinas.solver.verdict import Verdict, describe_runs
from recreo.ui import theme
from recreo.ui.background import Channel, Task
from recreo.ui.dialogs import tell
from recreo.ui.layouts import (
    STRETCH,
    column,
    row,
    scrolling,
    scrolling_if_needed,
    stretched,
    wrapping,
)
from recreo.ui.mute_button import MuteButton
from recreo.ui.widgets import Button, back_button, card, label, shortcut
from recreo.ui.window import Activity


class TrialView(StageView):
    """Shows a machine that the solver has tried, at rest, with the path that the ball took."""

    def __init__(self, stage: Stage, background: Image | None) -> None:
        super().__init__(None)
        self._stage = stage
        self._trial: Trial | None = None
        self.setAccessibleName(_("La mejor máquina hasta ahora"))
        self.set_box(stage.box)
        self.set_setting(stage.setting)
        self.set_picture(background)

    def show_trial(self, trial: Trial | None) -> None:
        self._trial = trial
        self.update()

    def draw_still(self, painter: QPainter) -> None:
        draw_stage(painter, self._stage, self.visible)

    def draw_moving(self, painter: QPainter) -> None:
        if self._trial:
            machine_art.draw_trail(painter, self._trial.path)
            machine_art.draw_at_rest(painter, self._trial.machine)


class SearchActivity(Activity):
    """The editor's screen that searches automatically for a machine that wins the stage.

    It calls `keep` with that machine if the author saves it as the stage's solution.
    """

    def __init__(
        self, stage: Stage, background: Image | None, keep: Callable[[Machine], object]
    ) -> None:
        super().__init__("")
        self.verdict = Verdict(stage, Finding(), None)
        self._earlier = Finding()  # The combined result of the earlier searches.
        self._searches = 0
        self._task: Task | None = None
        self._view = TrialView(stage, background)
        self._status = label(role="note")
        self._bar = QProgressBar()
        self._bar.setTextVisible(False)
        self._bar.setAccessibleName(_("Buscando una solución…"))
        self._answers = [label() for _answer in self.verdict.answers]
        self._toggle = Button("", self._start_or_stop)
        self._watch = Button(_("Verla funcionar"), self._watch_best)
        self._keep = Button(
            _("Guardar como solución"), lambda: keep(self._stop_at_best()), "primary"
        )
        self.show_screen(self._screen())
        self._start()

    def _screen(self) -> QWidget:
        cards = [
            card(label(answer.question, "section"), text, spacing=2, margin=10)
            for answer, text in zip(self.verdict.answers, self._answers, strict=True)
        ]
        side = scrolling(column(*cards, STRETCH, spacing=8))
        side.setFixedWidth(120 + theme.scaled(170))
        title = stretched(label(_("Buscar solución"), "heading"))
        top = wrapping(back_button(_("Editor"), self.leave), title, MuteButton())
        middle = row(self._view, side, spacing=8)
        buttons = wrapping(self._toggle, STRETCH, self._watch, self._keep)
        layout = column(top, self._status, self._bar, middle, buttons, spacing=6, margin=8)
        layout.setStretch(3, 1)
        screen = QWidget()
        screen.setLayout(scrolling_if_needed(layout))
        screen.setFocusProxy(self._toggle)
        shortcut(screen, "Esc", self.leave)
        return screen

    def may_leave(self) -> bool:
        self._stop()
        return True

    def _start_or_stop(self) -> None:
        if self._task:
            self._called_off.set()  # The search checks its best machine before it stops.
        else:
            self._start()

    def _start(self) -> None:
        stage, seed = self.verdict.stage, self._searches
        self._searches += 1
        self._earlier = self.verdict.finding

        self._called_off = Event()
        effort = USUAL_EFFORT._replace(is_called_off=self._called_off.is_set)

        def work(channel: Channel) -> Finding:
            channel.report(self._take_solution, winning_solution(stage, channel.check))
            return search(stage, effort, seed, partial(channel.report, self._take))

        self._task = Task(self, work, self._finish, self._fail)
        self._refresh()

    def _take_solution(self, solution: Machine | None) -> None:
        self.verdict = self.verdict._replace(solution=solution)

    def _take(self, finding: Finding) -> None:
        self.verdict = self.verdict._replace(finding=finding.after(self._earlier))
        self._refresh()

    def _finish(self, finding: Finding) -> None:
        self._take(finding)
        self._stop()
        (self._keep if self._keep.isEnabled() else self._toggle).setFocus()

    def _fail(self, message: str) -> None:
        self._stop()
        tell(self, message)

    def _stop(self) -> None:
        if self._task:
            self._task.discard()
            self._task = None
        self._refresh()

    def _stop_at_best(self) -> Machine:
        self._stop()
        best = self.verdict.finding.best
        return best.machine if best else ()

    def _watch_best(self) -> None:
        title = _("La mejor máquina hasta ahora")
        self.cover_with(
            WatchScreen(self.verdict.stage, [(title, self._stop_at_best())], self.uncover)
        )

    def _refresh(self) -> None:
        finding, is_searching = self.verdict.finding, self._task is not None
        self._view.show_trial(finding.best)
        self._bar.setValue(round(100 * finding.share_done))
        self._status.setText(_status_of(finding, is_searching))
        for text, answer in zip(self._answers, self.verdict.answers, strict=True):
            text.setText("…" if is_searching and not finding.winner else answer.text)
        self._toggle.setText(_("Detener") if is_searching else _("Buscar más"))
        self._toggle.setEnabled(not finding.is_cheapest)
        self._watch.setEnabled(finding.best is not None)
        self._keep.setEnabled(finding.winner is not None)


def _status_of(finding: Finding, is_searching: bool) -> str:
    if finding.winner:
        text = (
            _("Esta gana. Buscando una más barata…")
            if is_searching
            else _("Esta es la más barata que se encontró.")
        )
    else:
        text = (
            _("Buscando una solución…")
            if is_searching
            else _("Esta es la que más se acercó, pero no gana.")
        )
    return f"{text} ({describe_runs(finding.runs)})"
