"""The data folder's SQLite files, and their versions. It is quick to import, unlike SQLAlchemy."""

import sqlite3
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


SHARED = DatabaseFile("recreo.db", "SELECT CAST(version_num AS INTEGER) FROM alembic_version", 8)
COMBATE = DatabaseFile("COMBATE_DB", "PRAGMA user_version", 1)
SERVER = DatabaseFile("classroom-server.db", "SELECT CAST(format AS INTEGER) FROM classroom", 4)
DATABASE_FILES = (SHARED, COMBATE, SERVER)
