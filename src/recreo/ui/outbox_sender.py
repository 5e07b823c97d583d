"""Sends waiting machines to the class's server in the background, until none is left."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from recreo.classroom.link import Link
from recreo.classroom.outbox import Outbox, Rejection
from recreo.ui.background import Task
from recreo.ui.window import WindowService

RETRY_SECONDS = 20


class OutboxSender(WindowService):
    """With nothing to send, it has no timer running."""

    tried = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.rejections: list[Rejection] = []  # These are the last delivery's.
        self._task: Task | None = None
        self._is_wanted_again = False
        self._retry = QTimer(self)
        self._retry.setSingleShot(True)
        self._retry.timeout.connect(self.send)

    def send(self) -> None:
        self._is_wanted_again = self._task is not None
        if self._task is None:
            self._task = Task(self, lambda _channel: _deliver(), self._report, self._try_later)
            self._task.ended.connect(self._finish)

    def _report(self, outcome: tuple[list[Rejection], bool] | None) -> None:
        if outcome:
            self.rejections, some_wait = outcome
            if some_wait:
                self._try_later()
            self.tried.emit()

    def _try_later(self, _cause: str = "") -> None:
        self._retry.start(round(RETRY_SECONDS * 1000))

    def _finish(self) -> None:
        if self._task:
            self._task.deleteLater()
        self._task = None
        if self._is_wanted_again:
            self.send()


def _deliver() -> tuple[list[Rejection], bool] | None:
    link = Link.current()
    if link is None or not (outbox := Outbox(link)).waiting():
        return None
    from recreo.classroom.delivery import send_waiting

    return send_waiting(link), bool(outbox.waiting())
