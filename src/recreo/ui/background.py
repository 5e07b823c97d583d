"""The one way to do slow work without freezing the window."""

import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from recreo.core.log import explain

T = TypeVar("T")
THREAD_NAME = "recreo-task"


class Cancelled(Exception):
    """Ends a task from inside, at its next report, once nobody waits for it."""


class Task(QObject):
    """Runs `work` on a thread. Its callbacks run on the window's thread, while `owner` lives.

    The thread touches no Qt object: it queues calls, and a timer delivers them. So closing
    the window at any moment is safe.
    """

    ended = Signal()

    def __init__(
        self,
        owner: QObject,
        work: "Callable[[Channel], T]",
        done: Callable[[T], object],
        failed: Callable[[str], object],
    ) -> None:
        super().__init__(owner)
        channel = self._channel = Channel()
        self.destroyed.connect(lambda: channel.cancelled.set())
        self._thread = threading.Thread(
            target=_run, name=THREAD_NAME, args=(channel, work, done, failed), daemon=True
        )
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._deliver)
        self._timer.start(20)
        self._thread.start()

    def cancel(self) -> None:
        self._channel.cancelled.set()
        self._timer.stop()

    def discard(self) -> None:
        """Cancels it for good: its owner must not touch it again."""
        self.cancel()
        self.deleteLater()

    def wait(self) -> None:
        """Blocks until the work has ended."""
        self._thread.join()

    def _deliver(self) -> None:
        has_ended = not self._thread.is_alive()
        if has_ended:
            self._timer.stop()
        while self._channel.calls and not self._channel.cancelled.is_set():
            self._channel.calls.popleft()()
        if has_ended:
            self.ended.emit()


class Channel:
    """What a task's thread uses to reach the window, and to learn that it was cancelled."""

    def __init__(self) -> None:
        self.cancelled = threading.Event()
        self.calls: deque[Callable[[], object]] = deque()

    def report(self, callback: Callable[..., object], *args: Any) -> None:
        """Has the window's thread call `callback(*args)`."""
        self.check()
        self.calls.append(partial(callback, *args))

    def check(self) -> None:
        """Raises `Cancelled` if nobody waits for the task any more."""
        if self.cancelled.is_set():
            raise Cancelled


def _run(
    channel: Channel,
    work: Callable[[Channel], T],
    done: Callable[[T], object],
    failed: Callable[[str], object],
) -> None:
    try:
        channel.report(done, work(channel))
    except Exception as error:
        if not channel.cancelled.is_set():
            channel.calls.append(partial(failed, explain(error)))
