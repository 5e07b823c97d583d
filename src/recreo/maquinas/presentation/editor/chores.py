"""What the editor does by itself whenever the author pauses: autosave, and run the stage."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer

from recreo.maquinas.play.verdict import Verdict, judge
from recreo.maquinas.presentation.editor.gui import EditorState
from recreo.maquinas.presentation.editor.handler import StageEditorHandler
from recreo.maquinas.serialization.model import Problem, Stage
from recreo.ui.background import Task

_PAUSE_MILLISECONDS = 300
_AUTOSAVE_MILLISECONDS = 1000


class Chores(QObject):
    def __init__(self, owner: QObject, handler: StageEditorHandler) -> None:
        super().__init__(owner)
        self._handler = handler
        self._seen: Stage | None = None
        self._task: Task | None = None
        self._judging = self._timer(_PAUSE_MILLISECONDS, self._judge)
        self._saving = self._timer(_AUTOSAVE_MILLISECONDS, self._autosave)

    def _timer(self, milliseconds: int, action: Callable[[], None]) -> QTimer:
        timer = QTimer(self)
        timer.setSingleShot(True)
        timer.setInterval(milliseconds)
        timer.timeout.connect(action)
        return timer

    def show_state(self, state: EditorState) -> None:
        is_new, self._seen = state.stage is not self._seen, state.stage
        if is_new and not self._saving.isActive():  # not restarted, or steady work would put it off
            self._saving.start()
        is_dragging = state.lifted is not None  # a run would take turns with the drag's frames
        if is_new or is_dragging:
            self._stop_judging()
        is_idle = self._task is None and not is_dragging
        if is_idle and state.verdict is None and not self._handler.errors:
            self._judging.start()

    def _autosave(self) -> None:
        self._handler.autosave()

    def _stop_judging(self) -> None:
        self._judging.stop()
        if self._task:
            self._task.discard()
            self._task = None

    def _judge(self) -> None:
        stage = self._handler.stage
        accept = partial(self._handler.accept_verdict, stage)
        self._task = Task(
            self,
            lambda channel: judge(stage, channel.check),
            accept,
            lambda message: accept(Verdict((Problem(message),))),
        )
