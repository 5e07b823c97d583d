"""Connects to the database that holds the PERSONAJES table of characters.

By default it is COMBATE_DB, a SQLite file in the data folder. A URL may name any other database.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from recreo.core.backups import DamagedDatabase, is_damage, require_content
from recreo.core.database_files import COMBATE
from recreo.core.database_url import connect_args, describe_failure, missing_driver, parse_url
from recreo.core.errors import RecreoError, too_new
from recreo.core.files import data_path
from recreo.core.i18n import _

FORMAT = COMBATE.newest_version
LARGEST_ID = 2**31 - 1

# The name is unquoted, so each server changes its letter case as it would for the SQL script in the
# requirements.
PERSONAJES = sa.Table(
    "PERSONAJES",
    sa.MetaData(),
    sa.Column("id", sa.Integer, nullable=False, autoincrement=False),
    sa.Column("nombre", sa.String(150), nullable=False),
    sa.Column("nivel", sa.SmallInteger, nullable=False),
    sa.Column("clase", sa.SmallInteger, nullable=False),
    sa.Column("titulo", sa.String(500)),
    sa.PrimaryKeyConstraint("id", name="PK_PERSONAJES"),
    quote=False,
)
FIRST_ROWS = [
    {"id": 1, "nombre": "Falcorn", "nivel": 1, "clase": 1, "titulo": "Defender of the Alliance"},
    {"id": 2, "nombre": "NWBZPWNR", "nivel": 1, "clase": 2, "titulo": None},
]


@contextmanager
def open_table(url: str | None) -> Iterator[tuple[sa.Connection, sa.Table]]:
    """Opens a transaction on the characters' database, and yields it with the PERSONAJES table.

    The table's columns have lower-case keys, however the database spells them. Raises `RecreoError`
    if the table or one of its columns is missing.
    """
    with _connect(url, may_create=False) as connection:
        table = _find_table(connection)
        if table is None:
            raise RecreoError(
                _(
                    "La base de datos no tiene la tabla PERSONAJES. Créala con «recreo combate "
                    "init»."
                )
            )
        if missing := [
            column.name for column in PERSONAJES.columns if column.name not in table.columns
        ]:
            message = _("A la tabla PERSONAJES le faltan columnas: {names}.")
            raise RecreoError(message.format(names=", ".join(missing)))
        yield connection, table


def initialise(url: str | None) -> bool:
    """Creates the PERSONAJES table with its first two characters, unless the table exists.

    Returns whether it was created.
    """
    with _connect(url, may_create=True) as connection:
        return _create_table(connection)


def select_all(table: sa.Table) -> sa.Select[*tuple[Any, ...]]:
    return sa.select(*(table.c[column.name] for column in PERSONAJES.columns))


def select_by_id(table: sa.Table, id: int) -> sa.Select[*tuple[Any, ...]]:
    return select_all(table).where(table.c.id == id)


@contextmanager
def _connect(address: str | None, *, may_create: bool) -> Iterator[sa.Connection]:
    address = address or os.environ.get("RECREO_COMBATE_DB")
    if address:
        url = parse_url(address)
    else:
        own_file = data_path(COMBATE.name)
        require_content(own_file)
        url = sa.URL.create("sqlite", database=str(own_file))
    is_sqlite = url.get_backend_name() == "sqlite"
    if address and is_sqlite and not may_create and not Path(url.database or "").is_file():
        # Connecting would leave an empty file behind.
        raise RecreoError(_("No existe la base de datos «{path}».").format(path=url.database))
    try:
        engine = sa.create_engine(url, poolclass=sa.NullPool, connect_args=connect_args(url))
        with engine.begin() as connection:
            if not address:
                _prepare_own_file(connection)
            yield connection
        return
    except ImportError as error:
        problem = missing_driver(error, url)
    except SQLAlchemyError as error:
        if not address and is_damage(error):
            raise DamagedDatabase(own_file) from error
        problem = describe_failure(error, url)
    # Raised outside `except`, the error has no cause attached. The driver's error may quote the
    # password.
    raise RecreoError(problem)


def _prepare_own_file(connection: sa.Connection) -> None:
    version = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
    if version > FORMAT:
        raise too_new(connection.engine.url.database)
    if version == 0 and _create_table(connection):
        connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")


def _create_table(connection: sa.Connection) -> bool:
    if connection.dialect.name == "sqlite" and _find_table(connection) is None:
        # Otherwise SQLite's driver would commit the table without its rows.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    if _find_table(connection) is not None:
        return False
    PERSONAJES.create(connection)
    connection.execute(PERSONAJES.insert(), FIRST_ROWS)
    return True


def _find_table(connection: sa.Connection) -> sa.Table | None:
    """Returns the PERSONAJES table, or None if the database has none.

    It accepts the name in any letter case, in the default schema or in SQL Server's dbo.
    """
    inspector = sa.inspect(connection)
    schemas = [None, "dbo"] if "dbo" in inspector.get_schema_names() else [None]
    for schema in schemas:
        for name in inspector.get_table_names(schema):
            if name.upper() == PERSONAJES.name:
                columns = (
                    sa.Column(column["name"], column["type"], key=column["name"].lower())
                    for column in inspector.get_columns(name, schema)
                )
                return sa.Table(name, sa.MetaData(), *columns, schema=schema)
    return None
