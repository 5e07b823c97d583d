"""Tells how this copy of Recreo was installed, and how to start it or other programs from it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# The Windows build keeps an ordinary Python in a folder of this name, beside Recreo.exe.
_OWN_PYTHON = "recreo-python"
# Windows' taskbar pins the Start menu's shortcut that has the same id as the window's process.
APPLICATION_ID = "Recreo"


def portable_folder() -> Path | None:
    """Returns the folder of a portable build, which includes its own Python, or else None."""
    folder = Path(sys.executable).parent
    if _is_frozen():
        return folder
    return folder.parent if folder.name == _OWN_PYTHON else None


def _is_frozen() -> bool:
    return getattr(sys, "frozen", False)


def command_line() -> list[str]:
    """Returns the command that starts this same Recreo, from any folder."""
    return [sys.executable] if _is_frozen() else [sys.executable, "-Pm", "recreo"]


@contextmanager
def system_libraries() -> Iterator[None]:
    """Lets a program started inside the block, such as a browser, load the system's libraries.

    The build for USB sticks points `LD_LIBRARY_PATH` at its own copies, so this unsets it.
    """
    ours = os.environ.pop("LD_LIBRARY_PATH", None) if _is_frozen() else None
    try:
        yield
    finally:
        if ours is not None:
            os.environ["LD_LIBRARY_PATH"] = ours
