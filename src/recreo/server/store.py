"""Connections to the server's database. Writes take turns, and reads never wait for them."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from pathlib import Path
from typing import Any
from uuid import uuid4

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from recreo.core.backups import LOCK_SECONDS, DamagedDatabase, is_damage, require_content
from recreo.core.database_files import SERVER
from recreo.core.database_url import connect_args, describe_failure, missing_driver, parse_url
from recreo.core.errors import RecreoError, too_new
from recreo.core.files import data_path
from recreo.core.i18n import _
from recreo.core.migrating import upgrade
from recreo.replication.errors import Refusal
from recreo.server import tables
from recreo.server.network_share import require_local_disk

MIGRATIONS = Path(__file__).parent / "migrations"
_POSTGRESQL_LOCK = 0x5EC5E0
_ADD_RECEIPT = tables.receipts.insert().inline()


class Store:
    """The server's SQLite or PostgreSQL database, which is migrated when it is opened.

    With no address, it is the SQLite file in the data folder.
    """

    def __init__(self, address: str | None) -> None:
        self._own_file = None if address else data_path(SERVER.name)
        if self._own_file:
            require_content(self._own_file)
        self._url = (
            parse_url(address) if address else sa.URL.create("sqlite", database=str(self._own_file))
        )
        self._write_lock = threading.Lock()  # SQLite's own lock would make writers poll.
        self._is_sqlite = self._url.get_backend_name() == "sqlite"
        is_file = self._is_sqlite and self._url.database not in (None, "", ":memory:")
        if not is_file and self._url.get_backend_name() != "postgresql":
            raise RecreoError(_("El servidor funciona con un archivo de SQLite o con PostgreSQL."))
        if is_file:
            require_local_disk(Path(str(self._url.database)))
        self._engine = self._create_engine()
        self._migrate()
        if self._is_sqlite:
            with self.reading() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """Yields a connection for reading. A failure of the database becomes a refusal with 503."""
        try:
            with self._engine.connect() as connection:
                yield connection
                if not self._is_sqlite:  # After a rollback, psycopg prepares every query again.
                    connection.commit()
            return
        except SQLAlchemyError as error:
            problem = describe_failure(error, self._url)
            if self._own_file and is_damage(error):
                problem = str(DamagedDatabase(self._own_file))
        # This is outside the `except`, so that the driver's error, which may quote the password, is
        # not chained to it.
        raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, problem)

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """Yields a connection in a transaction, which is on disk when the block ends.

        Only one such transaction runs at a time, among all the processes that share the database.
        """
        with self._write_lock, self.reading() as connection, self._transaction(connection):
            yield connection
            connection.execute(_ADD_RECEIPT, {"id": uuid4()})

    @contextmanager
    def snapshot(self) -> Iterator[sa.Connection]:
        """Yields a connection whose queries all see the database as it was at the first of them."""
        with self.reading() as connection:
            if not self._is_sqlite:
                connection.execution_options(isolation_level="REPEATABLE READ")
            with connection.begin():
                if self._is_sqlite:
                    connection.exec_driver_sql("BEGIN")
                yield connection

    def close(self) -> None:
        """Closes the connections, leaving a SQLite database as one file that can be copied."""
        if self._is_sqlite:
            with suppress(Refusal), self.reading() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
        self._engine.dispose()

    @contextmanager
    def _transaction(self, connection: sa.Connection) -> Iterator[None]:
        with connection.begin():
            connection.exec_driver_sql(
                "BEGIN IMMEDIATE"
                if self._is_sqlite
                else f"SELECT pg_advisory_xact_lock({_POSTGRESQL_LOCK})"
            )
            yield

    def _migrate(self) -> None:
        with self.reading() as connection:
            if self._is_sqlite:
                # SQLite alters a table by copying and dropping it, and the drop would cascade.
                with connection.begin():
                    connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
            with self._transaction(connection):
                stored = _format_of(connection)
                if stored > tables.FORMAT:
                    raise too_new(self._url.database)
                if stored < tables.FORMAT:
                    upgrade(connection, MIGRATIONS)
        self._engine.dispose()  # The next connections check foreign keys again.

    def _create_engine(self) -> sa.Engine:
        if self._is_sqlite:
            arguments = {"isolation_level": None, "timeout": LOCK_SECONDS}
            engine = sa.create_engine(self._url, connect_args=arguments, pool_size=15)
            sa.event.listen(engine, "connect", _set_up_sqlite)
            return engine
        try:
            return sa.create_engine(
                self._url, connect_args=connect_args(self._url), pool_pre_ping=True
            )
        except ImportError as error:
            raise RecreoError(missing_driver(error, self._url)) from error


def _format_of(connection: sa.Connection) -> int:
    if not sa.inspect(connection).has_table(tables.classroom.name):
        return 0
    return connection.scalar(sa.select(tables.classroom.c.format)) or 0


def _set_up_sqlite(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
