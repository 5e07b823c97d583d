"""Starts Qt and dresses it in the user's settings."""

import os
import signal
import sys
from collections.abc import Callable
from types import TracebackType

from PySide6.QtCore import (
    QLibraryInfo,
    QLocale,
    QMessageLogContext,
    QtMsgType,
    QTranslator,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication, QMessageBox

from recreo.core.i18n import language
from recreo.core.settings import Settings, load_settings
from recreo.ui import theme
from recreo.ui.window import Activity, Window

_LOCALES = {"es": "es_CO", "en": "en_US"}


def run(create: Callable[[], Activity], on_no_platform: Callable[[], int]) -> int:
    application = _start(on_no_platform)
    apply_settings(load_settings())
    window = Window(create())
    sys.excepthook = _show_uncaught
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's handler never runs while Qt waits
    window.show()
    return application.exec()


def apply_settings(settings: Settings) -> None:
    """Sets the theme, and the language of Qt's own dialogs and numbers."""
    application = theme.application()
    theme.apply(settings)
    QLocale.setDefault(QLocale(_LOCALES[language()]))
    translator = application.findChild(QTranslator)
    if not isinstance(translator, QTranslator):
        translator = QTranslator(application)
    application.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(f"qtbase_{language()}", folder):
        application.installTranslator(translator)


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
    application = QApplication(["Recreo"])
    qInstallMessageHandler(previous)
    return application


def _show_uncaught(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    from recreo.core.log import explain
    from recreo.ui.dialogs import tell

    message = explain(error)
    if not isinstance(QApplication.activeModalWidget(), QMessageBox):  # never pile them up
        tell(QApplication.activeWindow(), message)
