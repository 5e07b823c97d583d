"""Plays a run at the chosen speed, and the bar that chooses it."""

import time
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.presentation.game.canvas import GameCanvas
from recreo.maquinas.presentation.machine_art import BENDING, COMPRESSION, TENSION
from recreo.maquinas.presentation.toolbar import action, action_button
from recreo.ui import theme
from recreo.ui.layouts import STRETCH, row
from recreo.ui.widgets import label

# A computer that cannot keep up plays slower, instead of falling ever further behind.
_LONGEST_FRAME = 0.05


class Playback(QWidget):
    advanced = Signal()

    def __init__(self, canvas: GameCanvas) -> None:
        super().__init__()
        self._canvas = canvas
        self._recording: Recording | None = None
        self._speed = 1.0
        self._clock = self._last_frame = 0.0
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.setInterval(16)
        self._timer.timeout.connect(self._advance)
        self._pause = action(self, _("Pausa"), self._apply_pause, "P", "pause")
        self._pause.setCheckable(True)
        speeds = QActionGroup(self)
        for speed, text, key, icon in (
            (0.25, _("Lento"), "Left", "snail"),
            (1.0, _("Normal"), "Down", "play"),
            (4.0, _("Rápido"), "Right", "fast-forward"),
        ):
            command = speeds.addAction(
                action(self, text, partial(self._set_speed, speed), key, icon)
            )
            command.setCheckable(True)
            command.setChecked(speed == self._speed)
        arrows = action(
            self, _("Fuerzas"), lambda: canvas.show_arrows(arrows.isChecked()), "F", "arrow-all"
        )
        arrows.setCheckable(True)
        buttons = [
            action_button(self._pause, named=True),
            *map(action_button, speeds.actions()),
            action_button(arrows, named=True),
        ]
        legend = [
            _legend_label(_("◀ tensión ▶"), TENSION),
            _legend_label(_("▶ compresión ◀"), COMPRESSION),
            _legend_label(_("flexión"), BENDING),
        ]
        self.setLayout(row(*buttons, STRETCH, *legend, STRETCH, spacing=4))

    def play(self, recording: Recording) -> None:
        self._recording, self._clock = recording, 0
        self._set_speed(self._speed)

    def pause(self) -> None:
        self._pause.setChecked(self._recording is not None)
        self._apply_pause()

    def stop(self) -> None:
        self._recording = None
        self._apply_pause()

    def _set_speed(self, speed: float) -> None:
        self._speed = speed
        self._pause.setChecked(False)
        self._apply_pause()

    def _apply_pause(self) -> None:
        self._last_frame = time.monotonic()
        if self._pause.isChecked() or self._recording is None:
            self._timer.stop()
        else:
            self._timer.start()
        self._canvas.set_paused(not self._timer.isActive())

    def _advance(self) -> None:
        now = time.monotonic()
        self._clock += min(now - self._last_frame, _LONGEST_FRAME) * self._speed
        self._last_frame = now
        if self._recording:
            self._recording.advance_to(self._clock)
            self.advanced.emit()


def _legend_label(text: str, color: str) -> QWidget:
    key = label(text if theme.has_room() else text.strip("◀▶ "), "small", wrap=False)
    key.setStyleSheet(
        f"background: {color}; color: white; border-radius: 8px; padding: 0 8px; margin: 6px 0;"
    )
    return key
