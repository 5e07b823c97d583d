"""Hands a page or a file to the program that the computer has for it."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from recreo.core.program import system_libraries


def open_outside(url: QUrl) -> bool:
    """Returns whether a program took it."""
    with system_libraries():
        return QDesktopServices.openUrl(url)
