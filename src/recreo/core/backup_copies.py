"""Makes daily backup copies of a SQLite database, and deletes old copies when that is safe.

An old copy is deleted only if the present database descends from it. To tell, each backup writes
the same random number, the *mark*, into the `application_id` of both the copy and the database. A
database that has the latest copy's mark descends from that copy. Any other file does not, even an
older state of the same database. Copies are numbered, and consecutive numbers mean that each copy
descends from the one before.
"""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from random import SystemRandom

from recreo.core.clock import today
from recreo.core.database_files import DatabaseFile
from recreo.core.files import scratch_beside

DAYS_KEPT = 5
LOCK_SECONDS = 30  # Another copy of Recreo may be importing a list.
_BUSY_SECONDS = 1  # A program that writes for longer makes the copy itself when it ends.
_SCRATCH_SECONDS = 24 * 3600


def connect(path: Path, timeout: float = LOCK_SECONDS) -> closing[sqlite3.Connection]:
    connection = sqlite3.connect(path, timeout=timeout, isolation_level=None)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return closing(connection)


def copies_of(path: Path) -> list[Path]:
    """Lists the backup copies of the database at `path`, newest first.

    The order comes from the number in each file name, because old computers' clocks are often
    wrong.
    """
    return sorted(_folder_for(path).glob("[0-9]" * 6 + "_*.db"), reverse=True)


def has_todays_copy(path: Path) -> bool:
    return any(copy.stem.endswith(today().isoformat()) for copy in copies_of(path)[:1])


def has_current_copy(path: Path) -> bool:
    """Returns whether the database is unchanged since its latest backup copy was made."""
    return any(copy.stat().st_mtime_ns == _changed_at(path) for copy in copies_of(path)[:1])


def make_copy(file: DatabaseFile) -> None:
    """Makes today's backup copy of a database, or updates it if there is one already.

    A database written by a newer version of Recreo is neither copied nor changed.
    """
    path = file.path
    with connect(path, _BUSY_SECONDS) as database:
        database.execute("BEGIN IMMEDIATE")  # Nothing changes between the copy and its mark.
        database.execute(f"PRAGMA busy_timeout = {LOCK_SECONDS * 1000}")
        if _is_too_new(file, database):
            return
        target = _folder_for(path) / f"{_next_number(path, _mark_in(database)):06}_{today()}.db"
        set_mark = f"PRAGMA application_id = {SystemRandom().randrange(1, 2**31)}"
        database.execute(set_mark)
        _write_copy(path, target, set_mark)
        others_writes = database.execute("PRAGMA data_version").fetchone()
        database.execute("COMMIT")
        database.execute("PRAGMA wal_checkpoint")  # Left for later, it would look like a change.
        changed_at = _changed_at(path)
        if database.execute("PRAGMA data_version").fetchone() == others_writes:
            os.utime(target, ns=(changed_at, changed_at))
    _remove_old_copies(path)


def _folder_for(path: Path) -> Path:
    return path.parent / "backups" / path.name


def _number_of(copy: Path) -> int:
    return int(copy.name[:6])


def _changed_at(path: Path) -> int:
    log = Path(f"{path}-wal")
    return max(file.stat().st_mtime_ns for file in (path, log if log.exists() else path))


def _is_too_new(file: DatabaseFile, database: sqlite3.Connection) -> bool:
    with suppress(sqlite3.OperationalError):  # It may have no table of versions yet.
        return file.version_in(database) > file.newest_version
    return False


def _mark_in(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA application_id").fetchone()[0])


def _next_number(path: Path, mark: int) -> int:
    """Returns the number for the file name of a database's next backup copy.

    Old copies are deleted only while their numbers are consecutive, so a number is skipped to keep
    them if the database is not a later state of the latest copy. It is one if that copy has its
    `mark`, the random number that each backup writes into both files.
    """
    copies = copies_of(path)
    if not copies:
        return 1
    latest = _number_of(copies[0])
    with suppress(sqlite3.Error), connect(copies[0]) as copy:
        if mark and mark == _mark_in(copy):  # The first release left no marks.
            return latest if has_todays_copy(path) else latest + 1
    return latest + 2


def _write_copy(path: Path, target: Path, set_mark: str) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with scratch_beside(target) as scratch:
        with connect(path) as source:
            source.execute("VACUUM INTO CAST(? AS TEXT)", [os.fsencode(scratch)])
        with connect(scratch) as copy:
            copy.execute(set_mark)
        with scratch.open("r+b") as file:
            os.fsync(file.fileno())
        scratch.replace(target)


def _remove_old_copies(path: Path) -> None:
    copies = copies_of(path)
    latest = _number_of(copies[0])
    ancestors = [copy for age, copy in enumerate(copies) if _number_of(copy) == latest - age]
    for old in reversed(ancestors[DAYS_KEPT:]):
        old.unlink()
    for leftover in _folder_for(path).glob(".recreo-*"):  # Copies that were cut short leave these.
        if abs(time.time() - leftover.stat().st_ctime) > _SCRATCH_SECONDS:
            leftover.unlink()
