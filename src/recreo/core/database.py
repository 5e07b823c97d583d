"""The SQLite database that all games share."""

import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    BigInteger,
    Connection,
    DateTime,
    Dialect,
    Engine,
    Integer,
    MetaData,
    NullPool,
    QueuePool,
    TypeDecorator,
    create_engine,
)
from sqlalchemy.exc import DatabaseError

from recreo.core.backups import LOCK_SECONDS, DamagedDatabase, is_damage, require_content
from recreo.core.database_files import SHARED
from recreo.core.errors import RecreoError, too_new
from recreo.core.files import data_path
from recreo.core.i18n import _
from recreo.core.migrating import upgrade

# The newest revision in migrations/. Knowing it here spares Alembic's import on most starts.
SCHEMA_REVISION = f"{SHARED.newest_version:04}"
MIGRATIONS = Path(__file__).parent / "migrations"

# Windows cannot replace or move an open file, which a repair must do while other windows are open.
KEEPS_A_CONNECTION = sys.platform != "win32"

metadata = MetaData()

# SQLite's integers have 64 bits. The server keeps the same tables, also on PostgreSQL.
Whole = Integer().with_variant(BigInteger, "postgresql")


class UtcDateTime(TypeDecorator[datetime]):
    """A column type that stores times in UTC and returns them as timezone-aware datetimes.

    SQLite itself does not keep a time's offset.
    """

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Database:
    """Recreo's main SQLite database, by default `recreo.db` in the data folder.

    Creating an instance opens the file and migrates it to the current schema.
    """

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_path(SHARED.name)
        self._engine, self._held = _engine_for(self.path), threading.local()
        with self.reading() as connection:
            is_outdated = self._is_outdated(connection)
        if is_outdated:
            with self.transaction() as connection:
                upgrade(connection, MIGRATIONS)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Yields a connection that reads one consistent snapshot of the database."""
        if held := getattr(self._held, "connection", None):
            yield held
            return
        with self.connect() as connection, connection.begin():
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def one_view(self) -> Iterator[None]:
        """Makes all of this thread's `reading` calls inside the block share one connection.

        That speeds up hundreds of reads in a row. The block must not write.
        """
        with self.reading() as connection:
            self._held.connection = connection
            try:
                yield
            finally:
                self._held.connection = None

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """Yields a connection whose writes are committed together, or rolled back on an error."""
        with self.connect() as connection, write_transaction(connection):
            yield connection

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        """Yields a connection with no open transaction.

        SQLite's errors are raised as `RecreoError`.
        """
        require_content(self.path)
        stamp = _stamp_of(self.path)
        try:
            with self._engine.connect() as connection:
                if connection.info.setdefault("stamp", stamp) != stamp:
                    connection.invalidate()  # It may be open on a file that has been replaced.
                    connection.info["stamp"] = stamp
                yield connection
        except DatabaseError as error:
            if is_damage(error):
                raise DamagedDatabase(self.path) from error
            message = _(
                "No se pudo usar la base de datos «{path}» ({cause}). "
                "Revisa que el disco tenga espacio y que la carpeta permita escribir."
            )
            raise RecreoError(message.format(path=self.path, cause=error.orig)) from error
        except UnicodeDecodeError as error:  # SQLite's complaint quotes a garbled schema.
            raise DamagedDatabase(self.path) from error

    def _is_outdated(self, connection: Connection) -> bool:
        revision = ""
        if connection.exec_driver_sql("PRAGMA table_info(alembic_version)").first():
            found = connection.exec_driver_sql("SELECT version_num FROM alembic_version")
            revision = found.scalar() or ""
        if revision > SCHEMA_REVISION:
            raise too_new(self.path)
        return revision < SCHEMA_REVISION


class _SqliteConnection(sqlite3.Connection):
    """A connection that checks foreign keys, and closes when nothing refers to it any more."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.execute("PRAGMA foreign_keys = ON")
        self.execute("PRAGMA secure_delete = ON")  # Locking an answer must leave no plain copy.

    def __del__(self) -> None:
        with suppress(sqlite3.ProgrammingError):  # It never opened.
            self.close()


@lru_cache(8)
def _engine_for(path: Path) -> Engine:
    """Returns the SQLAlchemy engine for a database file. Any thread may use it.

    It is cached so that compiled queries are reused. Where it can, it also keeps one connection
    open between uses, because SQLite parses the whole schema for each new connection, which takes
    much longer than most queries. That connection holds no lock, and needs no closing.
    """
    pool = {"poolclass": QueuePool, "pool_size": 1, "max_overflow": -1}
    return create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={
            "factory": _SqliteConnection,
            "isolation_level": None,
            "timeout": LOCK_SECONDS,
        },
        **(pool if KEEPS_A_CONNECTION else {"poolclass": NullPool}),
    )


def _stamp_of(path: Path) -> tuple[int, ...] | None:
    """Returns numbers that change whenever the file is written, replaced or made read-only."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


@contextmanager
def write_transaction(connection: Connection) -> Iterator[None]:
    """Runs the block in one write transaction, which covers schema changes too.

    The write lock is taken at the start, so other Recreo processes wait until the block ends.
    """
    with connection.begin():
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield
