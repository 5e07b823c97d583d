"""Starts Qt and dresses it in the user's settings."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import (
    QMessageLogContext,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication

from recreo.core.settings import load_settings
from recreo.ui import theme
from recreo.ui.window import Activity, Window

# As an argument, the style costs none of the time that PySide takes to wrap QStyle.
ARGUMENTS = ["Recreo", "-style", "Fusion"]


def run(create: Callable[[], Activity], on_no_platform: Callable[[], int]) -> int:
    application = _start(on_no_platform)
    theme.apply(load_settings())
    window = Window(create())
    window.after_first_paint = lambda: _finish_starting(window)
    sys.excepthook = _show_uncaught
    window.open()
    return application.exec()


def _finish_starting(window: Window) -> None:
    import signal

    from PySide6.QtGui import QIcon

    from recreo.ui.courier import Courier
    from recreo.ui.localisation import localise_qt

    localise_qt()
    QApplication.setWindowIcon(QIcon(str(Path(__file__).with_name("icon.svg"))))
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's handler never runs while Qt waits
    Courier.of(window).send()


def _start(on_no_platform: Callable[[], int]) -> QApplication:
    def intercept(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if kind != QtMsgType.QtFatalMsg:
            return
        status = 1
        try:
            status = on_no_platform()
            sys.stdout.flush()
        finally:
            os._exit(status)  # Qt aborts as soon as this handler returns

    previous = qInstallMessageHandler(intercept)
    application = QApplication(ARGUMENTS)
    qInstallMessageHandler(previous)
    return application


def _show_uncaught(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    from PySide6.QtWidgets import QMessageBox

    from recreo.core.log import explain
    from recreo.ui.dialogs import tell

    message = explain(error)
    if not isinstance(QApplication.activeModalWidget(), QMessageBox):  # never pile them up
        tell(QApplication.activeWindow(), message)
