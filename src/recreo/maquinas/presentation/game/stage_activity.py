"""Controls the playing of one stage: building a machine, simulating it and showing the result."""

import time
from enum import Enum, auto

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _
from recreo.maquinas.contest import Contest
from recreo.maquinas.machine import Machine
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.loss import explain_loss
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.progress import Best, Progress
from recreo.maquinas.play.recorder_process import RecorderProcess
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.play.run import Result, explain_result
from recreo.maquinas.presentation.game.analysis import AnalysisScreen
from recreo.maquinas.presentation.game.build_tools import Designs, is_large
from recreo.maquinas.presentation.game.cost_histogram import cost_histogram
from recreo.maquinas.presentation.game.play_screen import PlayScreen
from recreo.maquinas.presentation.game.pointing_hand import PointingHand
from recreo.maquinas.presentation.game.ranking import Ranking
from recreo.maquinas.presentation.game.run_summary import describe_win
from recreo.ui import sound
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import ReportingOnce, confirm, reporting, tell
from recreo.ui.layouts import Item
from recreo.ui.widgets import Action, Button, back_button, label, shortcut
from recreo.ui.window import Activity

_CLOCK_SAVING_SECONDS = 5
_FIRST_PAINT_MILLISECONDS = 300
_LONGEST_TICK = 2  # A longer gap is a computer that was asleep.


class Mode(Enum):
    """How a stage is being played: for points, in a class contest, as a built-in puzzle or freely.

    It decides whether there is a clock and a score.
    """

    TIMED = auto()  # The clock is on show, and counts for the score.
    CHALLENGE = auto()  # The clock is on show, but only the cost counts.
    CAMPAIGN = auto()  # There is no clock and no score. Projects use this mode too.
    FIRST_STAGE = auto()  # Like CAMPAIGN, with a hand that shows how to draw a piece.
    WORKSHOP = auto()  # Nothing is scored or recorded but the machine.


class StageActivity(Activity):
    """Lets the player build and run machines on one stage, and saves their progress.

    `after_win` gives the text and the action of the main button that is shown after a win. The
    signal `decided` is emitted once for each run, when it is won or lost.
    """

    decided = Signal(Recording)

    def __init__(
        self,
        attempt: Attempt,
        back_text: str,
        *,
        progress: Progress | None = None,
        after_win: tuple[str, Action] | None = None,
        contest: Contest | None = None,
        mode: Mode = Mode.TIMED,
        number: int | None = None,
    ) -> None:
        super().__init__("")
        self.attempt = attempt
        self.recording: Recording | None = None
        self._progress = progress
        self._contest = contest
        self._after_win = (_("Ver la clasificación"), self._show_ranking) if contest else after_win
        is_limited = attempt.stage.maxtime and mode is not Mode.CHALLENGE
        self._mode = mode = Mode.TIMED if is_limited else mode
        self._has_clock = mode in (Mode.TIMED, Mode.CHALLENGE)
        attempt.is_scored = mode is Mode.TIMED
        self._is_building = True
        self._is_result_shown = False
        self._saved_machine = attempt.builder.machine
        self._saved_seconds = attempt.build_seconds
        self._saving = ReportingOnce()
        self._last_tick = 0.0
        self._clock = QTimer(self)
        self._clock.timeout.connect(self._tick)
        has_designs = not self._has_clock and is_large(attempt.stage)
        self._screen = PlayScreen(
            attempt,
            back_button(back_text, self.leave),
            toggle_run=self._toggle_run,
            start_afresh=self._ask_to_start_afresh,
            analyse=self._analyse,
            show_ranking=self._show_ranking if contest else None,
            number=number,
            shows_clock=self._has_clock,
            # A timed stage has one design, or a player could build with the clock stopped.
            designs=Designs(progress.design, self._switch_design)
            if has_designs and progress
            else None,
        )
        self._screen.playback.moved.connect(self._show_frame)
        canvas = self._screen.canvas
        canvas.pressed_while_watching.connect(self._build_on_after_loss)
        if mode is Mode.FIRST_STAGE and (solution := solution_of(attempt.stage)):
            canvas.hand = PointingHand(canvas, solution[0])
        shortcut(self._screen.playback, "Ctrl+Z", self._undo_after_loss)
        shortcut(self._screen, "Esc", self._escape)
        attempt.builder.changed = self._edited
        self.show_screen(self._screen)
        self._build()
        if is_large(attempt.stage):
            QTimer.singleShot(_FIRST_PAINT_MILLISECONDS, self, RecorderProcess.shared)

    def may_leave(self) -> bool:
        self._stop_clock()
        return True

    def _escape(self) -> None:
        builder = self.attempt.builder
        if not self._is_building and not self.attempt.time_is_up:
            self._build()
        elif builder.draft or builder.selection or builder.problem:
            builder.select(frozenset())
        else:
            self.leave()

    def _edited(self) -> None:
        self._screen.refresh()
        if self.attempt.builder.machine is not self._saved_machine:
            if len(self.attempt.builder.machine) != len(self._saved_machine):
                sound.play(sound.PLACE)
            self._screen.scoreboard.refresh(None)
            self._save()

    def _save(self) -> None:
        self._saved_machine = self.attempt.builder.machine
        self._saved_seconds = self.attempt.build_seconds
        if self._progress:
            with self._saving(self):
                self._progress.save(self.attempt)

    def _spend_time(self) -> None:
        now = time.monotonic()
        self.attempt.spend(min(now - self._last_tick, _LONGEST_TICK))
        self._last_tick = now

    def _tick(self) -> None:
        self._spend_time()
        self._screen.scoreboard.refresh(None)
        if self.attempt.time_is_up:
            self._run()
        elif self.attempt.build_seconds - self._saved_seconds >= _CLOCK_SAVING_SECONDS:
            self._save()

    def _stop_clock(self) -> None:
        if self._clock.isActive():
            self._clock.stop()
            self._spend_time()
            self._save()

    def _start_clock(self) -> None:
        self._last_tick = time.monotonic()
        self._clock.start(500)

    def _toggle_run(self) -> None:
        if self._is_building:
            self._run()
        elif not self.attempt.time_is_up:  # The last run cannot be called off.
            self._build()

    def _build_on_after_loss(self) -> None:
        result = self.recording.result if self.recording else None
        if result and not (result.won or self._is_building or self.attempt.time_is_up):
            self._build()

    def _undo_after_loss(self) -> None:
        self._build_on_after_loss()
        if self._is_building:
            self.attempt.builder.undo()

    def _build(self) -> None:
        self._is_building = True
        self._screen.playback.stop()
        self._screen.show_mode(running=False)
        self._screen.canvas.build()
        self._screen.refresh()
        self._screen.scoreboard.refresh(None)
        self._start_clock()
        if self.attempt.time_is_up:
            self._run()

    def _run(self) -> None:
        builder = self.attempt.builder
        builder.select(frozenset())
        is_legal = not builder.machine_problems.violations
        if not is_legal and not self.attempt.time_is_up:
            tell(self, _("Antes de probar, corrige o borra las piezas marcadas en rojo."))
            return
        self._stop_clock()
        self._is_building = False
        self._screen.show_mode(running=True)
        self._screen.refresh()
        if is_legal:
            self.recording = Recording(
                self.attempt.stage,
                builder.machine,
                ends_if_hopeless=self._mode is not Mode.WORKSHOP,
                may_lag=True,
            )
            self._is_result_shown = False
            self._screen.charts.setEnabled(True)
            self._screen.playback.play(self.recording)
        else:
            self._screen.canvas.listener = self._screen.canvas.recording = None
            self._show_result_card([])

    def _show_frame(self) -> None:
        if self.recording is None or self._is_result_shown:
            return
        result = self.recording.result
        if self._has_clock:  # The cost, which is all that shows otherwise, stays the same in a run.
            self._screen.scoreboard.refresh(result.time if result else self.recording.duration)
        if result:
            self._is_result_shown = True
            if result.won:
                self._win(self.recording, result)
            else:
                self._lose(self.recording)
            self.decided.emit(self.recording)

    def _win(self, recording: Recording, result: Result) -> None:
        if self._mode is Mode.WORKSHOP:
            self._show_result_card([label(explain_result(result), "heading", centered=True)])
            return
        best, histogram = Best(), None
        if progress := self._progress:
            with reporting(self):
                best = progress.best()
                progress.record_win(self.attempt, result.time, recording.peak_share)
                stage, cost = self.attempt.stage, self.attempt.builder.cost
                histogram = cost_histogram(progress.database, progress.player, stage, cost)
        if self._contest:
            with reporting(self):
                self._contest.enter(self.attempt)
                ClassService.of(self).sync_now()
        self._show_result_card(describe_win(self.attempt, recording, best, histogram), won=True)
        if histogram and (idea := self.attempt.stage.idea):
            self._screen.show_note(_(idea))

    def _lose(self, recording: Recording) -> None:
        sound.play(sound.LOSE)
        self._screen.show_loss(explain_loss(recording))
        if self.attempt.time_is_up:
            self._show_result_card([])

    def _show_result_card(self, items: list[Item], *, won: bool = False) -> None:
        choices: list[tuple[str, Action]]
        if self.attempt.time_is_up:
            items.append(label(_("Se acabó el tiempo para construir."), "note", centered=True))
            choices = [(_("Seguir sin reloj ni puntaje"), self._practise)]
        else:
            choices = [(_("Mejorar"), self._build)]
        if won and self._after_win:
            choices.append(self._after_win)
        *others, main = choices
        self._screen.show_card(
            items, [*(Button(*other) for other in others), Button(*main, "primary")]
        )

    def _practise(self) -> None:
        self.attempt.practice = True
        self._save()
        self._build()

    def _ask_to_start_afresh(self) -> None:
        question = _("¿Borrar toda la máquina? Tus estrellas se conservan.")
        if self._has_clock and not self.attempt.practice:
            question += " " + _("El reloj sigue corriendo.")
        if confirm(self, question, _("Empezar de nuevo")):
            self._start_from(())

    def _switch_design(self, number: int) -> None:
        if self._progress and number != self._progress.design:
            with reporting(self):
                self._start_from(self._progress.switch_design(number))

    def _start_from(self, machine: Machine) -> None:
        """Replaces the machine being built, and clears the last run's trail and break marks."""
        self.recording = None
        self._screen.forget_run()
        self.attempt.start_from(machine)
        self._save()
        self._build()

    def _analyse(self) -> None:
        if self.recording:
            self._cover_with_clock_stopped(
                AnalysisScreen(self.recording, self._screen.playback.time, self._come_back)
            )

    def _show_ranking(self) -> None:
        if self._contest:
            self._cover_with_clock_stopped(
                Ranking(self._contest, ClassService.of(self), self._come_back)
            )

    def _cover_with_clock_stopped(self, screen: QWidget) -> None:
        self._stop_clock()
        self._screen.playback.pause_at(self._screen.playback.time)
        self.cover_with(screen)

    def _come_back(self) -> None:
        self.uncover()
        if self._is_building:
            self._start_clock()
