"""The editor's background jobs: autosaving, and running the stage to check it after each edit."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer

from recreo.maquinas.play.stage_check import StageCheck, check_by_running
from recreo.maquinas.presentation.editor.gui import EditorState
from recreo.maquinas.presentation.editor.handler import StageEditorHandler
from recreo.maquinas.serialization.model import Problem, Stage
from recreo.ui.background import Task

_PAUSE_MILLISECONDS = 300
_AUTOSAVE_MILLISECONDS = 1000


class IdleTasks(QObject):
    def __init__(self, owner: QObject, handler: StageEditorHandler) -> None:
        super().__init__(owner)
        self._handler = handler
        self._seen: Stage | None = None
        self._task: Task | None = None
        self._check_timer = self._timer(_PAUSE_MILLISECONDS, self._start_check)
        self._autosave_timer = self._timer(_AUTOSAVE_MILLISECONDS, self._autosave)

    def _timer(self, milliseconds: int, action: Callable[[], None]) -> QTimer:
        timer = QTimer(self)
        timer.setSingleShot(True)
        timer.setInterval(milliseconds)
        timer.timeout.connect(action)
        return timer

    def show_state(self, state: EditorState) -> None:
        is_new = state.stage is not self._seen
        self._seen = state.stage
        # The timer is not restarted, or constant editing would put off the autosave for ever.
        if is_new and not self._autosave_timer.isActive():
            self._autosave_timer.start()
        is_dragging = state.dragged is not None  # Running the stage would make a drag stutter.
        if is_new or is_dragging:
            self._stop_checking()
        is_idle = self._task is None and not is_dragging
        if is_idle and state.check is None and not self._handler.errors:
            self._check_timer.start()

    def _autosave(self) -> None:
        self._handler.autosave()

    def _stop_checking(self) -> None:
        self._check_timer.stop()
        if self._task:
            self._task.discard()
            self._task = None

    def _start_check(self) -> None:
        stage = self._handler.stage
        accept = partial(self._handler.accept_check, stage)
        self._task = Task(
            self,
            lambda channel: check_by_running(stage, channel.check),
            accept,
            lambda message: accept(StageCheck((Problem(message),))),
        )
