"""Background jobs of every window: syncing with the class's server, and sharing puzzle stages.

They start once the window has painted. On a computer that is in no class they stay idle, and load
neither the database nor the network.
"""

import time
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from recreo.core.database_files import LINK_STATE, PENDING_MERGE, SHARED, peek_state
from recreo.core.files import data_folder
from recreo.maquinas.presentation.stage_sharing import StageCalls, StageSharing
from recreo.pupils.role import Role, likely_role
from recreo.ui.background import Task
from recreo.ui.class_service import ClassService
from recreo.ui.widgets import Action

if TYPE_CHECKING:
    from recreo.replication.status import Status

LOOK_SECONDS = 3.0  # The time between checks for something new to send.
_PUPILS_SECONDS = 15  # The time between an idle pupil's syncs. A teacher's syncs at every check.


def start_services(window: QWidget) -> None:
    _Stages.of(window)
    ClassSync.of(window).sync_now()


class ClassSync(ClassService):
    """Syncs this computer with the class's server in the background, and tracks unsent results."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.status: Status | None = None
        self._window = window
        self._task: Task | None = None
        self._changed_at, self._due_at = 0, 0.0
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._look)

    @property
    def has_server(self) -> bool:
        return bool(peek_state(LINK_STATE))

    def joining_screen(self, back: Action) -> QWidget:
        from recreo.launcher.class_screen import ClassScreen

        return ClassScreen(self, back)

    def sync_now(self) -> None:
        self._due_at = 0
        if self._task is None:
            self._look()

    def stop(self) -> None:
        self._timer.stop()
        self._timer.blockSignals(True)  # The end of a task would start it again.
        if self._task:
            self._task.cancel()
            self._task.wait()

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        """Keeps a pupil signed in for as long as they go on using the window."""
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress):
            from recreo.pupils.sign_in import note_use_of_window

            note_use_of_window()
        return False

    def _look(self) -> None:
        """Starts a sync in the background if the database has changed or one is due."""
        if not (self.status or _has_anything_to_do()):
            return
        changed_at = SHARED.path.stat().st_mtime_ns if SHARED.path.exists() else 0
        if changed_at == self._changed_at and time.monotonic() < self._due_at:
            self._wait()
            return
        is_teachers = self.status and self.status.role is Role.TEACHER and self.status.has_server
        self._changed_at = changed_at
        self._due_at = time.monotonic() + (0 if is_teachers else _PUPILS_SECONDS)
        # This import stays on the window's thread,
        # since importing the games on two threads at once can fail.
        from recreo.launcher import class_calls

        if handle := self._window.windowHandle():
            handle.installEventFilter(self)
        self._task = Task(self, lambda _channel: class_calls.catch_up(), self._report, self._note)
        self._task.ended.connect(self._wait)

    def _report(self, outcome: "tuple[int, Status]") -> None:
        received, self.status = outcome
        self._note(self.status.problem or "")
        if received:
            self.received.emit()

    def _note(self, problem: str) -> None:
        self.problem = problem
        self.tried.emit()

    def _wait(self) -> None:
        if self._task:
            self._task.deleteLater()
        self._task = None
        self._timer.start(round(LOOK_SECONDS * 1000) if self._due_at else 0)


def awaits_its_role() -> bool:
    """Says whether this computer joined a class with Recreo 0.1.0, and has not been upgraded since.

    Until its database is opened and migrated, it is marked as neither a pupil's nor a teacher's.
    """
    return (data_folder() / "classes").exists() and peek_state(LINK_STATE) is None


def _has_anything_to_do() -> bool:
    has_merge = (data_folder() / PENDING_MERGE).exists()
    is_in_a_class = bool(peek_state(LINK_STATE)) or likely_role() is Role.PUPIL
    return is_in_a_class or has_merge or awaits_its_role()


class _Stages(StageSharing):
    def calls(self) -> StageCalls:
        from recreo.launcher import class_calls

        return class_calls
