"""Tables whose rows travel between computers, by USB stick or through the server.

A table of results only gains rows, so two copies merge into their union. A table with
`edit_columns` can be edited, and its rows merge by the rule in `edits.py`. Each table also declares
who writes and reads it, which `replication/` enforces for both carriers.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any

from sqlalchemy import Column, Connection, Select, String, Table, bindparam, select

from recreo.core import edits
from recreo.core.bulk import in_batches
from recreo.core.database import UtcDateTime, Whole, metadata
from recreo.core.edits import UNEDITED, Row
from recreo.core.table_access import Readers, Writer

Key = tuple[object, ...]
KEYS_PER_QUERY = 400  # An older SQLite takes 999 parameters.


class Origin(IntEnum):
    """Where a pupil's computer got a row, which decides what it keeps when it leaves the class."""

    HERE = 0  # Other computers mark all their rows so.
    CLASS = 1
    BOTH = 2  # It was made here, and the class has it too.
    UNKNOWN = 3  # It was here before computers had roles, and no class has said if it is theirs.
    FORMER_CLASS = 4  # This is a pupil of a class that was left, whose results are here.
    OLD_COPY = 5  # It was here before computers had roles, and the class has it too.


class Delivery(IntEnum):
    """How far the present version of a row has got on its way out of this computer."""

    WAITING = 0
    SAVED_TO_FILE = 1
    DELIVERED = 2  # The server has it.


_MADE_HERE = {"origin": Origin.HERE, "delivery": Delivery.WAITING}
_BOOKKEEPING = ("origin", "delivery", "sequence")

# Holds the last `sequence` that each table has given out.
sequences = Table(
    "sequences",
    metadata,
    Column("table_name", String, primary_key=True),
    Column("last", Whole, nullable=False),
)


def table_that_travels(name: str, *columns: Column[Any]) -> Table:
    """Declares a table with those columns, and with the three that each database keeps for itself.

    `sequence` numbers the rows in the order in which this database stored their present versions,
    so a reader of the server can ask for what follows the last number that it saw.
    """
    return Table(
        name,
        metadata,
        *columns,
        Column("origin", Whole, nullable=False, server_default="0"),
        Column("delivery", Whole, nullable=False, server_default="0", index=True),
        Column("sequence", Whole),
    )


def added_in(file_format: int, value_before: object = None) -> dict[str, Any]:
    """Returns the `info` of a column that older .recreo files lack."""
    return {"since": file_format, "value_before": value_before}


def edit_columns() -> list[Column[Any]]:
    """Returns the columns that make a table editable."""
    return [
        Column("changed_at", UtcDateTime, nullable=False),
        Column("edits", String, nullable=False, server_default="{}", info=added_in(2, "{}")),
    ]


def _unchanged(row: Row) -> Row:
    return row


@dataclass(frozen=True, eq=False)
class ReplicatedTable:
    table: Table
    writer: Writer
    readers: Readers
    since: int = 1  # This is the first format of the .recreo file that has the table.
    together: Sequence[tuple[str, ...]] = ()  # Each of these sets of columns is one field.
    # Raises for a row from outside that Recreo could not use.
    check: Callable[[Row], object] | None = None
    # Returns a row as pupils may see it.
    for_pupils: Callable[[Row], Row] = _unchanged
    # Returns rows as they are taken from a pupil's computer, whose word is not enough for them.
    from_pupils: Callable[[Connection, Sequence[Row]], Sequence[Row]] | None = None
    # These columns name blobs, by their digests with spaces between. Those of the second kind are
    # large, so a pupil's computer fetches each only when it is needed.
    blob_columns: tuple[str, ...] = ()
    large_blob_columns: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.table.name

    @cached_property
    def is_editable(self) -> bool:
        return "edits" in self.table.columns

    @cached_property
    def columns(self) -> list[Column[Any]]:
        """Lists the columns that travel."""
        return [column for column in self.table.columns if column.name not in _BOOKKEEPING]

    @cached_property
    def key_names(self) -> list[str]:
        return self.table.primary_key.columns.keys()

    @cached_property
    def _fields(self) -> edits.Fields:
        others = {*self.key_names, *UNEDITED, *(name for each in self.together for name in each)}
        single = [(column.name,) for column in self.columns if column.name not in others]
        return {columns[0]: columns for columns in (*self.together, *single)}

    def select(self) -> Select[*tuple[Any, ...]]:
        return select(*self.columns)

    def key_of(self, row: Row) -> Key:
        return tuple([row[name] for name in self.key_names])

    def merged(self, ours: Row, theirs: Row) -> Row:
        return edits.merged(ours, theirs, self._fields) if self.is_editable else ours

    def rank(self, row: Row, field: str) -> tuple[object, ...]:
        return edits.rank(row, self._fields[field])

    def add(self, connection: Connection, rows: Iterable[Row]) -> None:
        """Stores those of the rows that are not here yet.

        In an editable table, that suits rows which every computer starts from: changing one
        afterwards counts as an edit.
        """
        new = {self.key_of(row): {**UNEDITED, **row} if self.is_editable else row for row in rows}
        stored = self.stored(connection, list(new.values()))
        self.write(connection, [row for key, row in new.items() if key not in stored], {})

    def edit(
        self, connection: Connection, changes: Iterable[Row], defaults: Row | None = None
    ) -> None:
        """Stores each change, which has a row's key and any of its other columns.

        A row that is not there yet is created, with `defaults` for what the change leaves out.
        """
        changes = list(changes)
        before = self.stored(connection, changes)
        after = dict(before)
        for change in changes:
            if (key := self.key_of(change)) in after:
                after[key] = edits.edited(after[key], change, self._fields)
            else:
                after[key] = {**(defaults or {}), **change, **UNEDITED}
        changed = [{**row, **_MADE_HERE} for key, row in after.items() if row != before.get(key)]
        self.write(connection, changed, before)

    def inherit(self, connection: Connection, rows: Iterable[Row]) -> None:
        """Merges in rows of this database under other keys, so that the next edit outranks them."""
        rows = list(rows)
        stored = self.stored(connection, rows)
        after = (self.merged(stored.get(self.key_of(row), row), row) for row in rows)
        changed = (row for row in after if row != stored.get(self.key_of(row)))
        self.write(connection, [{**row, **_MADE_HERE} for row in changed], stored)

    def stored(self, connection: Connection, wanted: Sequence[Row]) -> dict[Key, Row]:
        """Finds the rows that have those keys. Of a result, it reads only the key."""
        found = {}
        for batch in in_batches(wanted, KEYS_PER_QUERY):
            values = {name: list({row[name] for row in batch}) for name in self.key_names}
            if rows := list(rows_of(connection, self._with_keys, values)):
                keys = set(map(self.key_of, batch))
                found.update({key: row for row in rows if (key := self.key_of(row)) in keys})
        return found

    @cached_property
    def _with_keys(self) -> Select[*tuple[Any, ...]]:
        """A condition on each column lets SQLite use the key's index. One on pairs does not."""
        key = self.table.primary_key
        query = select(*(self.table.columns if self.is_editable else key))
        return query.where(*(each.in_(bindparam(each.name, expanding=True)) for each in key))

    def write(self, connection: Connection, rows: Sequence[Row], stored: dict[Key, Row]) -> None:
        """Stores the rows under new sequence numbers. It updates those whose key is in `stored`."""
        if not rows:
            return
        new, changed = [], []
        for sequence, row in enumerate(rows, self._reserve_sequences(connection, len(rows))):
            if stored and self.key_of(row) in stored:
                values = {f"key_{k}" if k in self.key_names else k: v for k, v in row.items()}
                changed.append({**values, "sequence": sequence})
            else:
                new.append({**row, "sequence": sequence})
        if new:
            connection.execute(self.table.insert(), new)
        if changed:
            has_key = (self.table.c[name] == bindparam(f"key_{name}") for name in self.key_names)
            connection.execute(self.table.update().where(*has_key), changed)

    def _reserve_sequences(self, connection: Connection, count: int) -> int:
        """Returns the first of `count` unused numbers."""
        last = connection.scalar(select(sequences.c.last).filter_by(table_name=self.name))
        if last is None:
            connection.execute(sequences.insert(), {"table_name": self.name, "last": count})
        else:
            own = sequences.update().filter_by(table_name=self.name)
            connection.execute(own, {"last": last + count})
        return int(last or 0) + 1


def rows_of(
    connection: Connection, query: Select[*tuple[Any, ...]], values: Row | None = None
) -> Iterator[Row]:
    result = connection.execute(query, values)
    names = list(result.keys())
    return (dict(zip(names, row, strict=True)) for row in result)
