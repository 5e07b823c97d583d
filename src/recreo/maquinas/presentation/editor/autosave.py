"""Keeps a copy of the stage being edited, so that it can be recovered if the editor is killed."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self
from uuid import uuid4

from filelock import FileLock

from recreo.core.errors import RecreoError, writing
from recreo.core.files import (
    data_folder,
    read_json,
    read_versioned,
    write_versioned,
)

FORMAT = 1
_ORIGIN_FILE = "origin.json"


class Origin(NamedTuple):
    """The file that a stage was opened from or saved to, with a digest of its contents then.

    The digest shows whether somebody else has changed the file since.
    """

    path: Path
    digest: str | None


class Autosave:
    """The folder where one editor keeps its unsaved stage.

    The folder is locked while in use. A lock ends with its process, so an unlocked folder must have
    been left by an editor that was killed.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder or _root() / uuid4().hex
        self._lock = FileLock(self._folder / "lock", blocking=False, thread_local=False)
        self.stage_file = self._folder / "stage.xml"

    @classmethod
    def abandoned(cls) -> Iterator[Self]:
        """Yields the autosaves that killed editors left behind.

        Each is locked first, so that two editors do not both offer to recover it.
        """
        for stage_file in sorted(_root().glob("*/stage.xml")):
            autosave = cls(stage_file.parent)
            with suppress(OSError, RecreoError):  # The Timeout of filelock is an OSError.
                # This refuses a newer version's work, which is left alone.
                read_versioned(stage_file.with_name(_ORIGIN_FILE), FORMAT)
                autosave._lock.acquire()
                yield autosave

    def prepare(self, origin: Origin | None, imported_from: Path | None) -> None:
        """Creates and locks the folder, and notes in it which file the stage came from.

        Call it before writing `stage_file`.
        """
        with writing(self._folder):
            self._folder.mkdir(parents=True, exist_ok=True)
            if not self._lock.is_locked:
                self._lock.acquire()
        note = {
            "path": str(origin.path) if origin else None,
            "digest": origin.digest if origin else None,
            "imported_from": str(imported_from) if imported_from else None,
        }
        write_versioned(self._folder / _ORIGIN_FILE, FORMAT, note)

    @property
    def origin(self) -> Origin | None:
        note = read_json(self._folder / _ORIGIN_FILE)
        return Origin(Path(str(note["path"])), note.get("digest")) if note.get("path") else None

    @property
    def imported_from(self) -> Path | None:
        path = read_json(self._folder / _ORIGIN_FILE).get("imported_from")
        return Path(str(path)) if path else None

    def release(self) -> None:
        """Unlocks the folder and keeps it, so that its stage is offered again next time."""
        self._lock.release(force=True)

    def discard(self) -> None:
        with suppress(OSError):
            self.stage_file.unlink()  # This goes first, so that it is never offered half removed.
        self.release()
        shutil.rmtree(self._folder, ignore_errors=True)


def _root() -> Path:
    return data_folder() / "autosave"
