"""Remembers the stage files that were last opened or saved, for the editor's menu."""

import os
from contextlib import suppress
from pathlib import Path

from recreo.core.errors import RecreoError
from recreo.core.files import data_folder, read_json, write_versioned

FORMAT = 1
_FILE_NAME = "recent-stages.json"
_KEPT = 8


def recent_files() -> list[Path]:
    paths = read_json(data_folder() / _FILE_NAME).get("paths")
    names = map(str, paths) if isinstance(paths, list) else ()
    return list(map(Path, filter(os.path.isfile, names)))


def add_recent_file(path: Path) -> None:
    """Puts the file at the top of the recent files.

    If the list cannot be saved, nothing is reported, since it is only a convenience.
    """
    paths = list(map(str, dict.fromkeys([path, *recent_files()])))[:_KEPT]
    with suppress(RecreoError):
        write_versioned(data_folder() / _FILE_NAME, FORMAT, {"paths": paths})
