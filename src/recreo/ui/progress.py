"""Runs slow work in the background behind a dialog with a progress bar and a Cancel button."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from recreo.core.i18n import _
from recreo.core.progress import Report
from recreo.ui.background import Channel, Task
from recreo.ui.dialogs import prepare_dialog, tell
from recreo.ui.layouts import STRETCH, column, row
from recreo.ui.widgets import Button, label

T = TypeVar("T")
Refusal = TypeVar("Refusal", bound=Exception)


def run_with_progress(parent: QWidget, text: str, work: Callable[[Report], T]) -> T | None:
    """Runs `work` on a thread behind a progress dialog, and returns its result.

    `work` receives a callback to report the fraction done. Returns None if the user cancels, or if
    the work fails, in which case the error is shown.
    """
    dialog = QDialog(parent)
    prepare_dialog(dialog)
    dialog.setMinimumWidth(380)
    bar = QProgressBar()
    bar.setMaximum(0)  # Until the first report, it only shows that it is busy.
    bar.setAccessibleName(text)
    dialog.setLayout(
        column(label(text), bar, row(STRETCH, Button(_("Cancelar"), dialog.reject)), margin=18)
    )
    results: list[T] = []
    errors: list[str] = []

    def show(share: float) -> None:
        bar.setMaximum(100)
        bar.setValue(round(share * 100))

    def in_thread(channel: Channel) -> T:
        return work(partial(channel.report, show))

    task = Task(dialog, in_thread, results.append, errors.append)
    task.ended.connect(dialog.accept)
    dialog.exec()
    task.cancel()
    dialog.deleteLater()
    if errors:
        tell(parent, errors[0])
    return results[0] if results else None


def wait_for(parent: QWidget, text: str, work: Callable[[], T]) -> T | None:
    """Runs `work` on a thread behind a busy dialog, and returns its result.

    Returns None if the user cancels, or if the work fails, in which case the error is shown.
    """
    return run_with_progress(parent, text, lambda _report: work())


def succeeds(parent: QWidget, text: str, work: Callable[[], object]) -> bool:
    """Runs `work` behind a busy dialog, and returns whether it finished with no error or
    cancellation.
    """
    return bool(wait_for(parent, text, lambda: [work()]))


def outcome_of(
    parent: QWidget, text: str, work: Callable[[], T], with_a_way_out: type[Refusal]
) -> T | Refusal | None:
    """Runs `work` behind a busy dialog, and returns its result or an expected exception.

    An exception of the type `with_a_way_out` is returned, so that the caller can offer a remedy.
    Any other error is shown. That gives None, as does cancelling.
    """

    def attempt() -> T | Refusal:
        try:
            return work()
        except with_a_way_out as refusal:
            return refusal

    return wait_for(parent, text, attempt)
