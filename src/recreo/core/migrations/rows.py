"""Reads and writes rows inside a migration, through the tables as the database has them then."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

UNEDITED: dict[str, Any] = {"changed_at": datetime(1900, 1, 1), "edits": "{}"}  # noqa: DTZ001


def reflected(name: str) -> sa.Table:
    """Returns the table with its UUIDs typed as such, which SQLite stores as 32 characters."""
    table = sa.Table(name, sa.MetaData(), autoload_with=op.get_bind(), resolve_fks=False)
    for column in table.columns:
        if isinstance(column.type, sa.CHAR) and column.type.length == 32:
            column.type = sa.Uuid()
    return table


def insert_missing(name: str, rows: Iterable[dict[str, Any]]) -> None:
    """Inserts the rows whose keys the table lacks. They must all have the same columns."""
    if not (rows := list(rows)):
        return
    table = reflected(name)
    taken = set(map(tuple, op.get_bind().execute(sa.select(*table.primary_key))))
    by_key = {tuple(row[column.name] for column in table.primary_key): row for row in rows}
    if new := [row for key, row in by_key.items() if key not in taken]:
        op.get_bind().execute(table.insert(), new)
