"""How this copy of Recreo was installed."""

import sys
from pathlib import Path


def portable_folder() -> Path | None:
    """The folder of the build that carries its own Python, if this is it."""
    return Path(sys.executable).parent if getattr(sys, "frozen", False) else None


def command_line() -> list[str]:
    """What starts this same Recreo, from any folder."""
    return [sys.executable] if portable_folder() else [sys.executable, "-Pm", "recreo"]
