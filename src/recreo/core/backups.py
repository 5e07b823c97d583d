"""Checks the data folder's SQLite databases, backs up healthy ones and restores damaged ones."""

import os
import sqlite3
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from recreo.core.backup_copies import LOCK_SECONDS as LOCK_SECONDS
from recreo.core.backup_copies import (
    connect,
    copies_of,
    has_current_copy,
    has_todays_copy,
    make_copy,
)
from recreo.core.clock import today
from recreo.core.database_files import DATABASE_FILES
from recreo.core.errors import RecreoError, reading, writing
from recreo.core.files import MEGABYTE, data_path, size_of, time_saved, write_atomically
from recreo.core.i18n import _

_JOURNAL_SUFFIXES = ("-journal", "-wal", "-shm")
_QUICK_TO_COPY = 20 * MEGABYTE
_SMALLEST_PAGE = 512
# On a FAT disk under macOS, SQLite starts each new file with one byte.
_NEW_FILE_SIZE = 1 if sys.platform == "darwin" else 0


class DamagedDatabase(RecreoError):
    def __init__(self, path: Path) -> None:
        message = _(
            "«{path}» está dañado o falta. Abre Recreo otra vez y te ofrecerá la última copia de "
            "seguridad, o usa «recreo doctor --repair»."
        )
        super().__init__(message.format(path=path))
        self.path = path


def is_damage(error: Exception) -> bool:
    """Returns whether a sqlite3 or SQLAlchemy error means that the database file is corrupt."""
    name = getattr(getattr(error, "orig", error), "sqlite_errorname", "")
    return name.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT"))


def require_content(path: Path) -> None:
    """Raises `DamagedDatabase` if the database file has been truncated, emptied or deleted.

    SQLite might take such a file for a new database. A missing or empty file counts as damaged only
    if it has a backup, which shows that it once had data.
    """
    if _was_lost(path) or _was_cut(path):
        raise DamagedDatabase(path)


def is_damaged(path: Path) -> bool:
    """Returns whether a database file is corrupt or lost, by reading all of it.

    A file that is new, locked or unreadable does not count as damaged.
    """
    if _is_empty(path):
        return _was_lost(path)
    if _was_cut(path):
        return True
    try:
        with connect(path) as connection:
            verdict: str = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
            page_size: int = connection.execute("PRAGMA page_size").fetchone()[0]
    except sqlite3.Error as error:
        return is_damage(error)
    except UnicodeDecodeError:  # SQLite's complaint quotes the garbled schema.
        return True
    return verdict != "ok" or _was_cut(path, page_size)


def damaged_databases() -> list[Path]:
    return [file.path for file in DATABASE_FILES if is_damaged(file.path)]


def check_and_back_up() -> list[Path]:
    """Checks every database, backs up the healthy ones, and returns the damaged ones' paths."""
    damaged = damaged_databases()
    back_up_changes(lambda path: path in damaged)
    return damaged


def back_up_at_exit() -> None:
    """Backs up the databases that have changed, when the program ends.

    A large database that already has a copy from today is skipped, because copying it would delay
    the exit by seconds.
    """

    def should_skip(path: Path) -> bool:
        is_large = (size_of(path) or 0) > _QUICK_TO_COPY
        return (is_large and has_todays_copy(path)) or is_damaged(path)

    back_up_changes(should_skip)


def back_up_changes(should_skip: Callable[[Path], bool] = is_damaged) -> None:
    """Backs up each database that has changed since its last copy, except those for which
    `should_skip` returns true.

    Errors such as a full disk are ignored, so that a failed backup never stops a game.
    """
    for file in DATABASE_FILES:
        path = file.path
        with suppress(OSError, sqlite3.Error):
            if not (_is_empty(path) or has_current_copy(path) or should_skip(path)):
                make_copy(file)


def latest_backup(path: Path) -> Path | None:
    healthy = (copy for copy in copies_of(path) if not _is_empty(copy) and not is_damaged(copy))
    return next(healthy, None)


def describe_latest(path: Path) -> str:
    if backup := latest_backup(path):
        return _("Hay una copia de seguridad del {time}.").format(time=time_saved(backup))
    return _("No hay ninguna copia de seguridad.")


def recover(path: Path) -> str:
    """Replaces a damaged database with its latest backup, and returns a message for the user.

    The damaged file is kept in the `damaged/` folder. With no backup, Recreo starts a new database.
    """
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
    kept = data_path("damaged", f"{today()}-{os.urandom(3).hex()}", path.name)
    if path.exists():  # It is copied, so that a kill halfway leaves the damage to be found again.
        _copy(path, kept)
    for suffix in _JOURNAL_SUFFIXES:
        with writing(kept), suppress(FileNotFoundError):
            Path(f"{path}{suffix}").replace(f"{kept}{suffix}")
    return kept


def _is_empty(path: Path) -> bool:
    return (size_of(path) or 0) <= _NEW_FILE_SIZE


def _was_lost(path: Path) -> bool:
    return _is_empty(path) and latest_backup(path) is not None


def _was_cut(path: Path, page_size: int = _SMALLEST_PAGE) -> bool:
    """Returns whether a database file ends in the middle of a page, so it has been truncated.

    SQLite would not notice: it pads the page with zeros, and treats a one-byte file as empty.
    """
    size = size_of(path) or 0
    if size < page_size:
        return size > _NEW_FILE_SIZE
    # A full disk can leave part of a page, which the journal then mends.
    return size % page_size > 0 and not any(
        size_of(Path(f"{path}{suffix}")) for suffix in _JOURNAL_SUFFIXES
    )


def _copy(source: Path, target: Path) -> None:
    with reading(source):
        data = source.read_bytes()
    write_atomically(target, data)
