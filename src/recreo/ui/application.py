"""Starts Qt and applies the user's settings."""

import os
import sys
from collections.abc import Callable
from types import TracebackType

from PySide6.QtCore import (
    QMessageLogContext,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication

from recreo.core.bulk import loading_for_good
from recreo.core.errors import RecreoError
from recreo.core.program import portable_folder
from recreo.core.settings import load_settings
from recreo.ui import theme
from recreo.ui.window import Activity, Window

# As an argument, the style costs none of the time that PySide takes to wrap QStyle.
ARGUMENTS = ["Recreo", "-style", "Fusion"]


def run(
    create: Callable[[], Activity],
    on_started: Callable[[Window], object],
    on_no_platform: Callable[[], int],
    *,
    styles_last: bool = False,
) -> int:
    """Starts Qt, opens the main window, and returns the exit status when it closes.

    `create` builds the activity, the game or other part of the program that fills the window.
    `on_started` is called after the first paint, and `on_no_platform` if Qt cannot use the display.
    With `styles_last`, the style sheet is applied after the activity is built. That is quicker, but
    suits only an activity that measures no widget while it is being built.
    """
    application = _start(on_no_platform)
    _load_bundled_fonts()
    theme.apply_font_and_colors(load_settings())
    if not styles_last:
        theme.apply_style_sheet()
    with loading_for_good():
        window = Window(_first_activity(create))
    if styles_last:
        theme.apply_style_sheet()
    refusals: list[RecreoError] = []

    def go_on() -> None:
        try:
            window.activity.check_arguments()
        except RecreoError as error:
            refusals.append(error)
            window.hide()
            application.exit()
        else:
            _finish_starting(window, create)
            on_started(window)

    window.after_next_paint(go_on)
    sys.excepthook = _show_uncaught
    window.open()
    status = application.exec()
    if refusals:
        raise refusals[0]
    return status


def _load_bundled_fonts() -> None:
    if folder := portable_folder():
        from PySide6.QtGui import QFontDatabase

        for font in folder.glob("fonts/*.[ot]tf"):
            QFontDatabase.addApplicationFont(str(font))


def _first_activity(create: Callable[[], Activity]) -> Activity:
    try:
        return create()
    except RecreoError as error:  # Only then is the recovery worth its imports.
        from recreo.core.backups import DamagedDatabase
        from recreo.ui.recovery import create_with_recovery

        if not isinstance(error, DamagedDatabase):
            raise
        return create_with_recovery(None, create)


def _finish_starting(window: Window, create: Callable[[], Activity]) -> None:
    from recreo.ui.after_start import finish_starting

    finish_starting(window, create)


def _start(on_no_platform: Callable[[], int]) -> QApplication:
    def intercept(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if kind != QtMsgType.QtFatalMsg:
            return
        status = 1
        try:
            status = on_no_platform()
            print(end="", flush=True)  # Unlike sys.stdout.flush(), this works with no console.
        finally:
            os._exit(status)  # Qt aborts as soon as this handler returns.

    if sys.platform == "win32":
        from recreo.core.windows import take_own_taskbar_button

        take_own_taskbar_button()
    previous = qInstallMessageHandler(intercept)
    application = QApplication(ARGUMENTS)
    qInstallMessageHandler(previous)
    application.setDesktopFileName("recreo")  # On Wayland, the icon comes from the menu entry.
    return application


def _show_uncaught(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    from recreo.ui.after_start import show_uncaught

    show_uncaught(error)
