"""Names the SQLite files in the data folder and their newest schema versions.

This module avoids SQLAlchemy, so that it is quick to import at start-up.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from recreo.core.files import data_folder


class DatabaseFile(NamedTuple):
    name: str
    version_query: str
    newest_version: int

    @property
    def path(self) -> Path:
        return data_folder() / self.name

    def version_in(self, connection: sqlite3.Connection) -> int:
        (version,) = connection.execute(self.version_query).fetchone() or (0,)
        return int(version or 0)


SHARED = DatabaseFile("recreo.db", "SELECT CAST(version_num AS INTEGER) FROM alembic_version", 9)
COMBATE = DatabaseFile("COMBATE_DB", "PRAGMA user_version", 1)
SERVER = DatabaseFile("classroom-server.db", "SELECT CAST(format AS INTEGER) FROM classroom", 5)
DATABASE_FILES = (SHARED, COMBATE, SERVER)

# A merge that was cut short leaves this file in the data folder, with what it had yet to store.
PENDING_MERGE = "merging.recreo"

# Names of entries in the `local_state` table. They are defined here because packages that cannot
# import `replication/` read them.
LINK_STATE = "link"  # Empty unless this computer has joined a server.
PROBLEM_STATE = "problem"  # Why the last sync failed, if it did.


def peek_state(name: str) -> str | None:
    """Reads a value that this computer keeps only for itself, such as whether it is a teacher's.

    It avoids importing SQLAlchemy, to start quickly. Returns "" if nothing is stored under `name`,
    and None if the database is missing, busy, damaged or not migrated yet.
    """
    address = f"{SHARED.path.absolute().as_uri()}?mode=ro"
    with (
        suppress(sqlite3.Error, UnicodeDecodeError),
        closing(sqlite3.connect(address, timeout=1, uri=True)) as connection,
    ):
        found = connection.execute("SELECT value FROM local_state WHERE name = ?", [name])
        return str(next(found, [""])[0])
    return None
