"""Someone else's machine, to be watched and not touched."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _
from recreo.maquinas.machine import Machine
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.play.run import explain_result
from recreo.maquinas.presentation.game.playback import Playback
from recreo.maquinas.presentation.game.run_view import RunView
from recreo.maquinas.serialization.model import Stage
from recreo.ui.layouts import column, row, scrolling_if_needed
from recreo.ui.mute_button import MuteButton
from recreo.ui.widgets import Button, label, shortcut


class WatchScreen(QWidget):
    def __init__(
        self, caption: str, stage: Stage, machine: Machine, back: Callable[[], object]
    ) -> None:
        super().__init__()
        self._recording = Recording(stage, machine)
        self._canvas = RunView(stage)
        self._ending = label(role="lead", wrap=False)
        self._playback = Playback(self._canvas)
        self._playback.moved.connect(self._show_frame)
        again = Button(_("Otra vez"), self._play, "primary")
        title = label(caption, "heading")
        top = row(Button("‹  " + _("Volver"), back), title, self._ending, MuteButton())
        top.setStretch(1, 1)
        layout = column(top, self._canvas, row(self._playback, again), spacing=6, margin=8)
        layout.setStretch(1, 1)
        self.setLayout(scrolling_if_needed(layout))
        self.setFocusProxy(again)
        shortcut(self, "Esc", back)
        self._play()

    def _play(self) -> None:
        self._playback.play(self._recording)

    def _show_frame(self) -> None:
        result = self._recording.result
        has_ended = result is not None and self._playback.time >= result.time
        self._ending.setText(explain_result(result) if result and has_ended else "")
