"""Runs slow work on a thread, so that the window does not freeze."""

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
    """Stops background work that has been cancelled.

    It is raised in the work's thread, the next time that it reports progress or checks for
    cancellation.
    """


class Task(QObject):
    """Runs `work` on a thread, and then calls `done` with its result or `failed` with a message.

    The callbacks run on the window's thread, and only while `owner` exists. The worker thread
    touches no Qt object: it queues calls, and a timer delivers them. So the window can safely close
    at any moment.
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
        """Cancels the task and schedules this object for deletion.

        Do not keep a reference to it.
        """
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
    """Lets work on a background thread send progress and results to the window, and find out
    whether it has been cancelled.
    """

    def __init__(self) -> None:
        self.cancelled = threading.Event()
        self.calls: deque[Callable[[], object]] = deque()

    def report(self, callback: Callable[..., object], *args: Any) -> None:
        """Lets background work update the window, by queuing `callback(*args)` to run on its
        thread.

        Raises `Cancelled` if the work has been cancelled.
        """
        self.check()
        self.calls.append(partial(callback, *args))

    def check(self) -> None:
        """Raises `Cancelled` if the task has been cancelled or its owner has been deleted."""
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
