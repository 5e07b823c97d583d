"""How this copy of Recreo was installed."""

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
    """Returns the folder of the build that carries its own Python, if this is such a build."""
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
    """Hides the USB build's libraries while another program, such as a browser, is started."""
    ours = os.environ.pop("LD_LIBRARY_PATH", None) if _is_frozen() else None
    try:
        yield
    finally:
        if ours is not None:
            os.environ["LD_LIBRARY_PATH"] = ours
