"""How this copy of Recreo was installed."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def portable_folder() -> Path | None:
    """Returns the folder of the build that carries its own Python, if this is that build."""
    return Path(sys.executable).parent if getattr(sys, "frozen", False) else None


def command_line() -> list[str]:
    """Returns the command that starts this same Recreo, from any folder."""
    return [sys.executable] if portable_folder() else [sys.executable, "-Pm", "recreo"]


@contextmanager
def system_libraries() -> Iterator[None]:
    """Hides the USB build's libraries while another program, such as a browser, is started."""
    ours = os.environ.pop("LD_LIBRARY_PATH", None) if portable_folder() else None
    try:
        yield
    finally:
        if ours is not None:
            os.environ["LD_LIBRARY_PATH"] = ours
