"""The SQLite database that all games share."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import (
    URL,
    Connection,
    DateTime,
    Dialect,
    MetaData,
    NullPool,
    Table,
    TypeDecorator,
    create_engine,
    func,
    inspect,
    select,
    text,
)
from sqlalchemy.exc import DatabaseError

from recreo.core.backups import (
    LOCK_SECONDS,
    SHARED_FILE,
    DamagedDatabase,
    is_damage,
    require_content,
)
from recreo.core.errors import RecreoError, too_new
from recreo.core.files import data_path
from recreo.core.i18n import _

# The newest revision in migrations/. Knowing it here spares Alembic's import on most starts.
SCHEMA_REVISION = "0004"
MIGRATIONS = Path(__file__).parent / "migrations"

metadata = MetaData()


class UtcDateTime(TypeDecorator[datetime]):
    """SQLite forgets offsets, so times are stored in UTC and get their zone back when read."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def time_of_change(connection: Connection, table: Table) -> datetime:
    """Now, unless the table holds a later time: an edit must beat what it replaces in a merge,
    and old computers' clocks are often wrong."""
    latest: datetime | None = connection.scalar(select(func.max(table.c.changed_at)))
    now = datetime.now(UTC)
    return max(now, latest + timedelta(microseconds=1)) if latest else now


class Database:
    """Opens the file, by default the data folder's, and brings its schema up to date."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_path(SHARED_FILE)
        # With no pool there is nothing to close, and any thread may start a transaction.
        self._engine = create_engine(
            URL.create("sqlite", database=str(self.path)),
            poolclass=NullPool,
            connect_args={"isolation_level": None, "timeout": LOCK_SECONDS},
        )
        with self.transaction() as connection:
            self._migrate(connection)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """All or nothing, schema changes included. Other copies of Recreo wait their turn."""
        require_content(self.path)
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql("PRAGMA foreign_keys = ON")
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
        except DatabaseError as error:
            if is_damage(error):
                raise DamagedDatabase(self.path) from error
            message = _(
                "No se pudo usar la base de datos «{path}» ({cause}). "
                "Revisa que el disco tenga espacio y que la carpeta permita escribir."
            )
            raise RecreoError(message.format(path=self.path, cause=error.orig)) from error
        except UnicodeDecodeError as error:  # SQLite's complaint quotes a garbled schema
            raise DamagedDatabase(self.path) from error

    def _migrate(self, connection: Connection) -> None:
        revision = ""
        if inspect(connection).has_table("alembic_version"):
            revision = connection.scalar(text("SELECT version_num FROM alembic_version")) or ""
        if revision > SCHEMA_REVISION:
            raise too_new(self.path)
        if revision < SCHEMA_REVISION:
            from alembic import command, config

            settings = config.Config(attributes={"connection": connection})
            settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(settings, "head")
