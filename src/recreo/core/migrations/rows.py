"""Reads and writes rows during a migration, using the schema as it is at that step."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.engine.interfaces import ReflectedColumn

UNEDITED: dict[str, Any] = {"changed_at": datetime(1900, 1, 1), "edits": "{}"}  # noqa: DTZ001


def reflected(name: str) -> sa.Table:
    """Returns a table's columns and primary key, as the database being migrated now defines them.

    Columns of 32 characters, which is how SQLite stores UUIDs, get the UUID type. Indexes and
    foreign keys are left out, since they are slow to look up and no query needs them.
    """
    inspector = sa.inspect(op.get_bind())
    columns = (sa.Column(each["name"], _type_of(each)) for each in inspector.get_columns(name))
    key = sa.PrimaryKeyConstraint(*inspector.get_pk_constraint(name)["constrained_columns"])
    return sa.Table(name, sa.MetaData(), *columns, key)


def _type_of(column: ReflectedColumn) -> sa.types.TypeEngine[Any]:
    stored = column["type"]
    return sa.Uuid() if isinstance(stored, sa.CHAR) and stored.length == 32 else stored


def insert_missing(name: str, rows: Iterable[dict[str, Any]]) -> None:
    """Inserts rows into the named table, skipping those whose primary key is already there.

    All the rows must have the same columns.
    """
    if not (rows := list(rows)):
        return
    table = reflected(name)
    taken = set(map(tuple, op.get_bind().execute(sa.select(*table.primary_key))))
    by_key = {tuple(row[column.name] for column in table.primary_key): row for row in rows}
    if new := [row for key, row in by_key.items() if key not in taken]:
        op.get_bind().execute(table.insert(), new)
