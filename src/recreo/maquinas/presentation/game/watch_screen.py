"""A screen that plays finished machines, such as a classmate's, with no way to edit them."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _
from recreo.maquinas.machine import Machine
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.play.run import explain_result
from recreo.maquinas.presentation.game.playback import Playback
from recreo.maquinas.presentation.game.run_view import RunView
from recreo.maquinas.serialization.model import Stage
from recreo.ui.layouts import STRETCH, column, grid, row, scrolling_if_needed, stretched
from recreo.ui.mute_button import MuteButton
from recreo.ui.widgets import Action, Button, back_button, label, shortcut

_LONGEST_COMPARED_SECONDS = 60


class _MachinePanel(QWidget):
    def __init__(self, caption: str, stage: Stage, machine: Machine) -> None:
        super().__init__()
        self.recording, self.canvas = Recording(stage, machine), RunView(stage)
        self.caption, self._ending = label(caption, "heading"), label(" ", "lead")
        layout = column(self.caption, self.canvas, self._ending, spacing=2)
        layout.setStretchFactor(self.canvas, 1)
        self.setLayout(layout)

    def show_ending(self, seconds: float) -> None:
        result = self.recording.result
        self._ending.setText(explain_result(result) if result and seconds >= result.time else " ")

    def follow(self, seconds: float, *, is_paused: bool) -> None:
        self.recording.advance_to(seconds)
        self.canvas.show_time(self.recording.sample_at(seconds).time, is_paused=is_paused)


class WatchScreen(QWidget):
    """Plays one or more machines side by side, in step. `machines` pairs each with its caption."""

    def __init__(self, stage: Stage, machines: Sequence[tuple[str, Machine]], back: Action) -> None:
        super().__init__()
        self._panels = [_MachinePanel(caption, stage, machine) for caption, machine in machines]
        panels = grid(self._panels, len(self._panels))
        if len(self._panels) > 1:  # The slower one must lead, or it would be cut short.
            self._panels.sort(key=lambda panel: -_duration_of(panel.recording))
        leader, *followers = self._panels
        self._playback = Playback(leader.canvas)
        self._playback.moved.connect(self._show_frame)
        for panel in followers:
            panel.canvas.watch(panel.recording)
            self._playback.arrows.toggled.connect(panel.canvas.show_arrows)
        again = Button(_("Otra vez"), self._play, "primary")
        title = STRETCH if followers else stretched(leader.caption)
        top = row(back_button(_("Volver"), back), title, MuteButton())
        layout = column(top, panels, row(self._playback, again), spacing=6, margin=8)
        layout.setStretch(1, 1)
        self.setLayout(scrolling_if_needed(layout))
        self.setFocusProxy(again)
        shortcut(self, "Esc", back)
        self._play()

    def _play(self) -> None:
        self._playback.play(self._panels[0].recording)

    def _show_frame(self) -> None:
        for panel in self._panels[1:]:
            panel.follow(self._playback.time, is_paused=self._playback.is_paused)
        for panel in self._panels:
            panel.show_ending(self._playback.time)


def _duration_of(recording: Recording) -> float:
    recording.advance_to(_LONGEST_COMPARED_SECONDS)
    return recording.duration
