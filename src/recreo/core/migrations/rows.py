"""Reads and writes rows during a migration, using the schema as it is at that step."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

UNEDITED: dict[str, Any] = {"changed_at": datetime(1900, 1, 1), "edits": "{}"}  # noqa: DTZ001


def reflected(name: str) -> sa.Table:
    """Returns a table as the database being migrated now defines it.

    Columns of 32 characters, which is how SQLite stores UUIDs, get the UUID type.
    """
    table = sa.Table(name, sa.MetaData(), autoload_with=op.get_bind(), resolve_fks=False)
    for column in table.columns:
        if isinstance(column.type, sa.CHAR) and column.type.length == 32:
            column.type = sa.Uuid()
    return table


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
