"""The desktop entry and its icon, as freedesktop.org specifies them."""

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
    """Writes this user's entry. It cannot be shipped, since it names this installation."""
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
    """Quotes a value that will be unescaped twice: as a string, and then as a command line."""
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("\\", "\\\\").replace("%", "%%")
    return f'"{escaped}"'
