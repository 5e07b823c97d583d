"""Small questions and requests to Windows. Elsewhere, this module cannot be imported."""

import ctypes
import sys

assert sys.platform == "win32"  # On other systems, this makes mypy skip the rest.

_WARNING_ICON = 0x30


def show_message(text: str) -> None:
    """Needs no Qt, which may be what failed."""
    ctypes.windll.user32.MessageBoxW(None, text, "Recreo", _WARNING_ICON)


def take_own_taskbar_button() -> None:
    """Keeps the taskbar from showing the window as Python's, with Python's icon."""
    ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Recreo")


def has_sound_device() -> bool:
    return bool(ctypes.windll.winmm.waveOutGetNumDevs())
