"""Opens a web page or a file in the computer's default program for it."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from recreo.core.program import system_libraries


def open_outside(url: QUrl) -> bool:
    """Opens a URL in the computer's default program for it, and returns whether that worked."""
    with system_libraries():
        return QDesktopServices.openUrl(url)
