"""Finishes setting up the main window after its first paint.

These steps need Qt classes that are slow to load, so doing them earlier would delay the window.
"""

import signal
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from recreo.core.log import explain
from recreo.ui.dialogs import tell
from recreo.ui.localisation import localise_qt
from recreo.ui.recovery import check_databases
from recreo.ui.stray_input import StrayInputFilter
from recreo.ui.window import Activity, Window


def finish_starting(window: Window, create: Callable[[], Activity]) -> None:
    StrayInputFilter(window)
    localise_qt()
    QApplication.setWindowIcon(QIcon(str(Path(__file__).with_name("icon.svg"))))
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's handler never runs while Qt waits.
    check_databases(window, create)


def show_uncaught(error: BaseException) -> None:
    message = explain(error)
    if not isinstance(QApplication.activeModalWidget(), QMessageBox):  # Messages never pile up.
        tell(QApplication.activeWindow(), message)
