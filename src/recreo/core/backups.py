"""Automatic copies of the data folder's SQLite files, and the way back from a damaged one."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from recreo.core.errors import RecreoError, reading, writing
from recreo.core.files import (
    MEGABYTE,
    data_folder,
    data_path,
    scratch_beside,
    size_of,
    time_saved,
    write_atomically,
)
from recreo.core.i18n import _

SHARED_FILE, COMBATE_FILE, SERVER_FILE = "recreo.db", "COMBATE_DB", "classroom-server.db"
DAYS_KEPT = 5
LOCK_SECONDS = 30  # Another copy of Recreo may be importing a list.
_JOURNAL_SUFFIXES = ("-journal", "-wal", "-shm")
_SCRATCH_SECONDS = 24 * 3600
_QUICK_TO_COPY = 20 * MEGABYTE


class DamagedDatabase(RecreoError):
    def __init__(self, path: Path) -> None:
        message = _(
            "«{path}» está dañado o falta. Abre Recreo otra vez y te ofrecerá la última copia de "
            "seguridad, o usa «recreo doctor --repair»."
        )
        super().__init__(message.format(path=path))
        self.path = path


def is_damage(error: Exception) -> bool:
    """Takes an error of sqlite3's, bare or as SQLAlchemy wraps it."""
    name = getattr(getattr(error, "orig", error), "sqlite_errorname", "")
    return name.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT"))


def require_content(path: Path) -> None:
    """Refuses an emptied or deleted file, which SQLite would take for a new one."""
    if _was_lost(path):
        raise DamagedDatabase(path)


def is_damaged(path: Path) -> bool:
    """Reads the whole file. One that is new, locked or out of reach is not damaged."""
    if not size_of(path):
        return _was_lost(path)
    try:
        with _connect(path) as connection:
            verdict: str = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
    except sqlite3.Error as error:
        return is_damage(error)
    except UnicodeDecodeError:  # SQLite's complaint quotes the garbled schema.
        return True
    return verdict != "ok"


def damaged_databases() -> list[Path]:
    return list(filter(is_damaged, _databases()))


def check_and_back_up() -> list[Path]:
    """Returns the damaged databases, and reads each for damage only once."""
    damaged = damaged_databases()
    back_up_changes(lambda path: path in damaged)
    return damaged


def back_up_at_exit() -> None:
    """Leaves out a large database that has today's copy, since copying it would take seconds."""

    def should_skip(path: Path) -> bool:
        is_large = (size_of(path) or 0) > _QUICK_TO_COPY
        has_todays = any(copy.stem.endswith(_today()) for copy in _copies(path)[:1])
        return (is_large and has_todays) or is_damaged(path)

    back_up_changes(should_skip)


def back_up_changes(should_skip: Callable[[Path], bool] = is_damaged) -> None:
    """Copies each healthy database that has changed. A full disk is no reason to stop a game."""
    for path in _databases():
        with suppress(OSError, sqlite3.Error):
            copies, changed_at = _copies(path), _changed_at(path)
            is_current = copies and copies[0].stat().st_mtime_ns == changed_at
            if size_of(path) and not is_current and not should_skip(path):
                _back_up(path, copies, changed_at)


def latest_backup(path: Path) -> Path | None:
    return next((copy for copy in _copies(path) if size_of(copy) and not is_damaged(copy)), None)


def describe_latest(path: Path) -> str:
    if backup := latest_backup(path):
        return _("Hay una copia de seguridad del {time}.").format(time=time_saved(backup))
    return _("No hay ninguna copia de seguridad.")


def recover(path: Path) -> str:
    """Sets a damaged file aside, puts the latest backup, if any, in its place, and says so."""
    if not is_damaged(path):  # Another copy of Recreo got there first.
        return _("«{path}» ya está en buen estado.").format(path=path)
    kept = _set_aside(path)
    if backup := latest_backup(path):
        _copy(backup, path)
        outcome = _("Se recuperó la copia del {time}.").format(time=time_saved(backup))
    else:
        with writing(path):
            path.unlink()
        outcome = _("Recreo empezará con un archivo nuevo.")
    whereabouts = _("El dañado quedó en «{path}».").format(path=kept)
    return f"{outcome} {whereabouts}" if kept.exists() else outcome


def _set_aside(path: Path) -> Path:
    kept = data_path("damaged", f"{_today()}-{os.urandom(3).hex()}", path.name)
    if path.exists():  # It is copied, so that a kill halfway leaves the damage to be found again.
        _copy(path, kept)
    for suffix in _JOURNAL_SUFFIXES:
        with writing(kept), suppress(FileNotFoundError):
            Path(f"{path}{suffix}").replace(f"{kept}{suffix}")
    return kept


def _today() -> str:
    return time.strftime("%Y-%m-%d")


def _databases() -> Iterator[Path]:
    return (data_folder() / name for name in (SHARED_FILE, COMBATE_FILE, SERVER_FILE))


def _connect(path: Path) -> closing[sqlite3.Connection]:
    connection = sqlite3.connect(path, timeout=LOCK_SECONDS)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return closing(connection)


def _was_lost(path: Path) -> bool:
    return not size_of(path) and latest_backup(path) is not None


def _folder_for(path: Path) -> Path:
    return path.parent / "backups" / path.name


def _copies(path: Path) -> list[Path]:
    """Returns the latest first. They are numbered, since old computers' clocks are often wrong."""
    return sorted(_folder_for(path).glob("[0-9]" * 6 + "_*.db"), reverse=True)


def _changed_at(path: Path) -> int:
    log = Path(f"{path}-wal")
    return max(each.stat().st_mtime_ns for each in (path, log if log.exists() else path))


def _back_up(path: Path, copies: list[Path], changed_at: int) -> None:
    """Makes today's copy, or brings it up to date."""
    today = _today()
    number, day = copies[0].stem.split("_", 1) if copies else ("0", "")
    place = int(number) if day == today else int(number) + 1
    target = _folder_for(path) / f"{place:06}_{today}.db"
    target.parent.mkdir(parents=True, exist_ok=True)
    with scratch_beside(target) as scratch:
        with _connect(path) as connection:
            connection.execute("VACUUM INTO CAST(? AS TEXT)", [os.fsencode(scratch)])
        with scratch.open("r+b") as file:
            os.fsync(file.fileno())
        os.utime(scratch, ns=(changed_at, changed_at))
        scratch.replace(target)
    for old in _copies(path)[DAYS_KEPT:]:
        old.unlink()
    for leftover in target.parent.glob(".recreo-*"):  # Copies that were cut short leave these.
        if abs(time.time() - leftover.stat().st_ctime) > _SCRATCH_SECONDS:
            leftover.unlink()


def _copy(source: Path, target: Path) -> None:
    with reading(source):
        data = source.read_bytes()
    write_atomically(target, data)
