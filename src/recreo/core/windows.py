"""Calls to the Windows API. This module cannot be imported on other systems."""

import ctypes
import sys

assert sys.platform == "win32"  # On other systems, this makes mypy skip the rest.

_WARNING_ICON = 0x30


def show_message(text: str) -> None:
    """Shows a warning in a native Windows message box, which works even if Qt failed to load."""
    ctypes.windll.user32.MessageBoxW(None, text, "Recreo", _WARNING_ICON)


def take_own_taskbar_button() -> None:
    """Gives Recreo its own taskbar button and icon, instead of Python's."""
    ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Recreo")


def has_sound_device() -> bool:
    return bool(ctypes.windll.winmm.waveOutGetNumDevs())
