"""A window with a progress bar and a way to cancel, for as long as a task takes."""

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
    """Runs `work`, which reports its share done. Returns None if it is cancelled or fails."""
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
    """Runs work that cannot tell how far along it is, such as a request."""
    return run_with_progress(parent, text, lambda _report: work())


def succeeds(parent: QWidget, text: str, work: Callable[[], object]) -> bool:
    """Waits for work that has no result, and says whether it ended well."""
    return bool(wait_for(parent, text, lambda: [work()]))


def outcome_of(
    parent: QWidget, text: str, work: Callable[[], T], with_a_way_out: type[Refusal]
) -> T | Refusal | None:
    """Waits like `wait_for`, but returns a refusal of that kind instead of showing it."""

    def attempt() -> T | Refusal:
        try:
            return work()
        except with_a_way_out as refusal:
            return refusal

    return wait_for(parent, text, attempt)
