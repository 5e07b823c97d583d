"""Puts Recreo in a Linux desktop's applications menu, with a freedesktop.org entry and icon."""

import re
import sys
from importlib.resources import files
from pathlib import Path

from platformdirs import user_data_path

from recreo.core.errors import RecreoError
from recreo.core.files import write_with_folders
from recreo.core.i18n import _
from recreo.core.program import command_line


def add_menu_entry() -> Path:
    """Adds Recreo to this user's applications menu, and returns the path of the .desktop file.

    The file cannot be shipped ready-made, because it holds the path of this installation.
    """
    if sys.platform in ("win32", "darwin"):
        raise RecreoError(_("Solo sirve en Linux. Aquí, crea un acceso directo al programa."))
    entry = user_data_path() / "applications/recreo.desktop"
    icon = user_data_path() / "icons/hicolor/scalable/apps/recreo.svg"
    template = (files("recreo.system") / "recreo.desktop").read_text(encoding="utf-8")
    text = template.replace("Exec=recreo", "Exec=" + " ".join(map(_quoted, command_line())))
    write_with_folders(icon, (files("recreo") / "ui/icon.svg").read_bytes())
    write_with_folders(entry, text.encode(errors="surrogateescape"))
    return entry


def _quoted(argument: str) -> str:
    """Quotes an argument for a .desktop file's Exec line.

    The desktop unescapes that line twice: first as a string, and then as a command line.
    """
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("\\", "\\\\").replace("%", "%%")
    return f'"{escaped}"'
