"""The bar of controls that plays, pauses, steps through and replays a run."""

import time
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QActionGroup, QHideEvent
from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _, format_number
from recreo.maquinas.play.recorder import FRAME_SECONDS
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.presentation.game import run_sounds
from recreo.maquinas.presentation.game.run_view import RunView
from recreo.maquinas.presentation.game.timeline import Timeline
from recreo.maquinas.presentation.toolbar import action, action_button
from recreo.ui import theme
from recreo.ui.layouts import row
from recreo.ui.widgets import label

# A computer that cannot keep up plays slower, instead of falling ever further behind.
_LONGEST_FRAME = 0.05


class Playback(QWidget):
    """The controls that play, pause and step through a machine's simulation, which `view` shows.

    It emits `moved` whenever it changes the time on show. Normally it simulates more of the run as
    it plays. With `records=False`, it stops at the end of the frames that are already recorded.
    """

    moved = Signal()

    def __init__(self, view: RunView, *, records: bool = True) -> None:
        super().__init__()
        self.time = 0.0
        self._view, self._records = view, records
        self._recording: Recording | None = None
        self._speed = 1.0
        self._last_frame = 0.0
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.setInterval(16)
        self._timer.timeout.connect(self._advance)
        self._timeline = Timeline(grows=records)
        self._timeline.scrubbed.connect(self.pause_at)
        self._clock = label(role="small", wrap=False)
        self._clock.setMinimumWidth(theme.scaled(48))
        add = partial(action, self)
        self._pause = add(_("Pausa"), self._toggle_pause, "P", "pause")
        arrows = self.arrows = add(_("Fuerzas"), lambda: None, "F", "arrow-all")
        arrows.toggled.connect(view.show_arrows)
        for command in (self._pause, arrows):
            command.setCheckable(True)
        again = add(_("Repetir"), self._replay, "Home", "replay")
        back = add(_("Un paso atrás"), partial(self._step, -1), ",", "step-backward")
        on = add(_("Un paso adelante"), partial(self._step, 1), ".", "step-forward")
        steps = (again, back, self._pause, on) if theme.has_room() else (again, self._pause)
        self.setLayout(
            row(
                *map(action_button, steps),
                self._timeline,
                self._clock,
                *map(action_button, self._speed_actions()),
                action_button(arrows, named=True),
                spacing=4,
            )
        )

    def _speed_actions(self) -> list[QAction]:
        speeds = QActionGroup(self)
        for speed, text, key, icon in (
            (0.25, _("Lento"), "Left", "snail"),
            (1.0, _("Normal"), "Down", "play"),
            (4.0, _("Rápido"), "Right", "fast-forward"),
        ):
            command = speeds.addAction(action(self, text, partial(self._play_at, speed), key, icon))
            command.setCheckable(True)
            command.setChecked(speed == self._speed)
        return speeds.actions()

    @property
    def is_paused(self) -> bool:
        return not self._timer.isActive()

    def play(self, recording: Recording) -> None:
        self._recording = recording
        self._view.watch(recording)
        self._replay()

    def pause_at(self, seconds: float) -> None:
        self._timer.stop()
        self._show(seconds)

    def stop(self) -> None:
        self._timer.stop()
        self._recording = None
        run_sounds.fall_silent()

    def hideEvent(self, event: QHideEvent) -> None:
        run_sounds.fall_silent()

    def _replay(self) -> None:
        self.time = 0
        self._play_at(self._speed)

    def _play_at(self, speed: float) -> None:
        self._speed, self._last_frame = speed, time.monotonic()
        if self._recording:
            self._timer.start()
            self._show(0 if self._is_at_end else self.time)

    def _toggle_pause(self) -> None:
        if self._timer.isActive():
            self.pause_at(self.time)
        else:
            self._play_at(self._speed)

    def _step(self, frames: int) -> None:
        self._timer.stop()
        self._go_to((round(self.time / FRAME_SECONDS) + frames) * FRAME_SECONDS)

    def _advance(self) -> None:
        now = time.monotonic()
        elapsed, self._last_frame = min(now - self._last_frame, _LONGEST_FRAME), now
        recording, start = self._recording, self.time
        self._go_to(start + elapsed * self._speed)
        if recording and self.isVisible():
            run_sounds.play_between(
                recording, *(recording.sample_at(t).time for t in (start, self.time))
            )
        if not self._timer.isActive():
            run_sounds.fall_silent()

    def _go_to(self, seconds: float) -> None:
        if self._recording and self._records:
            self._recording.advance_to(seconds)
        self._show(seconds)

    @property
    def _is_at_end(self) -> bool:
        recording = self._recording
        if recording is None or self.time < recording.duration:
            return False
        return recording.is_over or not self._records

    def _show(self, seconds: float) -> None:
        if (recording := self._recording) is None:
            return
        # The time runs on between frames, so that slow motion still advances.
        self.time = max(0, min(seconds, recording.duration + FRAME_SECONDS * 0.999))
        if self._is_at_end:
            self._timer.stop()
        shown, is_paused = recording.sample_at(self.time).time, not self._timer.isActive()
        self._pause.setChecked(is_paused)
        if is_paused:
            run_sounds.fall_silent()
        self._view.show_time(shown, is_paused=is_paused)
        self._timeline.show_time(recording, shown)
        self._clock.setText(f"{format_number(shown, 2, fixed=True)} s")
        self.moved.emit()
