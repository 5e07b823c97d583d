"""How this copy of Recreo was installed."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def portable_folder() -> Path | None:
    """The folder of the build that carries its own Python, if this is it."""
    return Path(sys.executable).parent if getattr(sys, "frozen", False) else None


def command_line() -> list[str]:
    """What starts this same Recreo, from any folder."""
    return [sys.executable] if portable_folder() else [sys.executable, "-Pm", "recreo"]


@contextmanager
def system_libraries() -> Iterator[None]:
    """For starting another program, such as a browser, which must not load the USB build's."""
    ours = os.environ.pop("LD_LIBRARY_PATH", None) if portable_folder() else None
    try:
        yield
    finally:
        if ours is not None:
            os.environ["LD_LIBRARY_PATH"] = ours
