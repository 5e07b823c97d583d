import threading
from concurrent.futures import Future

import pytest
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from recreo.core.errors import RecreoError
from recreo.ui.background import Cancelled, Task
from recreo.ui.progress import run_with_progress
from tests.support.limits import HANG_SECONDS


@pytest.fixture
def user(open_screen):
    return open_screen(QWidget)


class HeldWork:
    """Work that waits to be released, and then reports once."""

    def __init__(self):
        self._released = threading.Event()
        self._error = Future()

    def run(self, report):
        self._released.wait(HANG_SECONDS)
        try:
            report()
        except Cancelled as error:
            self._error.set_result(error)
            raise
        self._error.set_result(None)

    def is_cancelled_when_released(self):
        self._released.set()
        return self._error.result(HANG_SECONDS) is not None


def start(owner, work):
    return Task(owner, lambda channel: work.run(lambda: channel.report(print)), print, print)


def test_a_cancelled_task_stops_at_its_next_report(user):
    work = HeldWork()
    start(user.window, work).cancel()
    assert work.is_cancelled_when_released()


def test_a_task_stops_when_its_owner_goes(user):
    owner, work = QObject(user.window), HeldWork()
    start(owner, work)
    owner.deleteLater()
    user.settle()
    assert work.is_cancelled_when_released()


def test_a_progress_dialog_returns_the_result_and_goes(user):
    assert run_with_progress(user.window, "Sumando…", lambda _report: 2 + 2) == 4
    user.settle()
    assert user.window.findChildren(QDialog) == []


def test_a_progress_dialog_tells_why_its_work_failed(user):
    def refuse(_report):
        raise RecreoError("No cabe.")

    with user.answering("Entendido") as messages:
        assert run_with_progress(user.window, "Guardando…", refuse) is None
    assert messages == ["No cabe."]


def test_closing_a_progress_dialog_cancels_its_work(user):
    work = HeldWork()
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().reject())
    run_with_progress(user.window, "Esperando…", lambda report: work.run(lambda: report(0.5)))
    assert work.is_cancelled_when_released()
