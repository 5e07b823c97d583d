"""Keeps a computer that is in a class in step with the server, in the background."""

import time
from contextlib import suppress
from pkgutil import resolve_name

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from recreo.classroom.link import Link
from recreo.core.database_files import SHARED
from recreo.core.errors import RecreoError
from recreo.ui.background import Task
from recreo.ui.window import WindowService

LOOK_SECONDS = 3.0  # This often it looks for something new to send.
_PUPILS_SECONDS = 15  # This often a pupil's computer asks for news. The teacher's always does.


class ClassSync(WindowService):
    """On a computer that is in no class, it has no timer running."""

    received = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.trouble = ""  # This is why the last try failed, if it did.
        self._task: Task | None = None
        self._changed_at, self._due_at = 0, 0.0
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._look)

    def now(self) -> None:
        self._due_at = 0
        if self._task is None:
            self._look()

    def stop(self) -> None:
        self._timer.stop()
        if self._task:
            self._task.cancel()
            self._task.wait()

    def _look(self) -> None:
        link = None
        with suppress(RecreoError):
            link = Link.current()
        if link is None:
            return
        changed_at = SHARED.path.stat().st_mtime_ns if SHARED.path.exists() else 0
        if changed_at == self._changed_at and time.monotonic() < self._due_at:
            self._wait()
            return
        self._changed_at = changed_at
        self._due_at = time.monotonic() + (0 if link.teacher_token else _PUPILS_SECONDS)
        # It loads on this thread, since importing the games on two threads at once can fail.
        sync = resolve_name("recreo.sync.computer:sync_this_computer")
        self._task = Task(self, lambda _channel: sync(link), self._report, self._note_trouble)
        self._task.ended.connect(self._wait)

    def _report(self, count: int) -> None:
        self.trouble = ""
        if count:
            self.received.emit()

    def _note_trouble(self, cause: str) -> None:
        self.trouble = cause

    def _wait(self) -> None:
        if self._task:
            self._task.deleteLater()
        self._task = None
        self._timer.start(round(LOOK_SECONDS * 1000) if self._due_at else 0)
