"""Declares the tables whose rows are copied between computers, by USB stick or through the server.

A table of results only gains rows, so two copies merge into their union. A table with
`edit_columns` can be edited, and its rows merge by the rule in `edits.py`. Each table also declares
who may write and read it, and `replication/` enforces that for both sticks and the server.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any

from sqlalchemy import Column, Connection, Insert, Select, String, Table, Update, bindparam, select

from recreo.core import edits
from recreo.core.bulk import in_batches
from recreo.core.database import UtcDateTime, Whole, metadata
from recreo.core.edits import UNEDITED, Row
from recreo.core.table_access import Readers, Writer

Key = tuple[object, ...]
KEYS_PER_QUERY = 400  # An older SQLite takes 999 parameters.


class Origin(IntEnum):
    """Where a database row on a pupil's computer came from: made there, or received from the
    teacher or the server.

    It decides which rows stay if the computer is disconnected from its class.
    """

    HERE = 0  # Made on this computer. Computers in other roles mark every row this way.
    CLASS = 1
    BOTH = 2  # Made on this computer, and the class has it too.
    UNKNOWN = 3  # Stored before computers had roles, and no class has claimed it yet.
    FORMER_CLASS = 4  # A pupil of a class that this computer left, whose results are still here.
    OLD_COPY = 5  # Stored before computers had roles, and the class has it too.


class Delivery(IntEnum):
    """How far a row's latest version has got on its way to other computers: still waiting, saved to
    a file for a USB stick, or received by the server.
    """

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
# These are built once, since every write runs them.
_IS_WANTED = sequences.c.table_name == bindparam("wanted")
_READ_LAST = select(sequences.c.last).where(_IS_WANTED)
_UPDATE_LAST = sequences.update().where(_IS_WANTED)


def table_that_travels(name: str, *columns: Column[Any]) -> Table:
    """Declares a SQLAlchemy table whose rows are copied between computers.

    It adds three bookkeeping columns, which are never copied: `origin`, `delivery` and `sequence`.
    `sequence` numbers the rows in the order in which this database last wrote them, so a client can
    ask the server for the rows after the last number that it saw.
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
    """Returns SQLAlchemy's `info` for a column that older .recreo files lack.

    Those files carry rows between computers. `file_format` is the first version of their format
    that has the column, and rows read from older files get `value_before` in it.
    """
    return {"since": file_format, "value_before": value_before}


def edit_columns() -> list[Column[Any]]:
    """Returns the extra columns for a table whose rows may be edited on several computers.

    They hold a timestamp and a count of each field's edits, which decide whose value wins when two
    copies of a row are merged.
    """
    return [
        Column("changed_at", UtcDateTime, nullable=False),
        Column("edits", String, nullable=False, server_default="{}", info=added_in(2, "{}")),
    ]


def _unchanged(row: Row) -> Row:
    return row


@dataclass(frozen=True, eq=False)
class ReplicatedTable:
    """A database table whose rows are copied between computers, by USB stick or through the server.

    It says who may read and write the rows, and its methods write them so that copies can be
    merged.
    """

    table: Table
    writer: Writer
    readers: Readers
    since: int = 1  # The first version of the .recreo format that has the table.
    together: Sequence[tuple[str, ...]] = ()  # Groups of columns that are merged as one field.
    # Names the fields of a row in which teachers must be told of a clash, as `edits.py` defines it.
    # A deleted row has none.
    watched: Callable[[Row], Sequence[str]] | None = None
    # Validates a row from another computer, and raises if Recreo could not use it.
    check: Callable[[Row], object] | None = None
    # Returns a row without what pupils must not see. The sender and the receiver both apply it.
    without_secrets: Callable[[Row], Row] = _unchanged
    # Returns a row without its dates that have passed. Only the sender's clock is trusted for that.
    without_past_dates: Callable[[Row], Row] = _unchanged
    # A pupil's computer calls it with the rows that it has just received and stored.
    on_reaching_pupils: Callable[[Connection, Iterable[Row]], None] | None = None
    # Corrects or drops rows received from a pupil's computer, which is not fully trusted.
    from_pupils: Callable[[Connection, Sequence[Row]], Sequence[Row]] | None = None
    # The columns that hold blobs' digests, separated by spaces. A pupil's computer fetches the
    # blobs of `large_blob_columns` only when it needs them.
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
        """The columns whose values are copied to other computers.

        That is all but those in which each computer tracks the copying: `origin`, `delivery` and
        `sequence`.
        """
        return [column for column in self.table.columns if column.name not in _BOOKKEEPING]

    @cached_property
    def key_names(self) -> list[str]:
        return self.table.primary_key.columns.keys()

    @cached_property
    def fields(self) -> edits.Fields:
        others = {*self.key_names, *UNEDITED, *(name for group in self.together for name in group)}
        single = [(column.name,) for column in self.columns if column.name not in others]
        return {columns[0]: columns for columns in (*self.together, *single)}

    def select(self) -> Select[*tuple[Any, ...]]:
        return self._select

    @cached_property
    def _select(self) -> Select[*tuple[Any, ...]]:
        return select(*self.columns)

    @cached_property
    def _insert(self) -> Insert:
        return self.table.insert()

    @cached_property
    def _update(self) -> Update:
        has_key = (self.table.c[name] == bindparam(f"key_{name}") for name in self.key_names)
        return self.table.update().where(*has_key)

    def key_of(self, row: Row) -> Key:
        return tuple([row[name] for name in self.key_names])

    def for_pupils(self, row: Row) -> Row:
        """Returns a row as it is sent to pupils' computers."""
        return self.without_secrets(self.without_past_dates(row))

    def merged(self, ours: Row, theirs: Row) -> Row:
        return edits.merged(ours, theirs, self.fields) if self.is_editable else ours

    def rank(self, row: Row, field: str) -> tuple[object, ...]:
        return edits.rank(row, self.fields[field])

    def add(self, connection: Connection, rows: Iterable[Row]) -> None:
        """Inserts the given rows, skipping those whose primary key is already stored.

        In a table whose rows can be edited, use it for initial values that are the same on every
        computer. They count as never edited, so a later `edit` wins over them when two computers'
        copies are merged.
        """
        new = {self.key_of(row): {**UNEDITED, **row} if self.is_editable else row for row in rows}
        stored = self.stored(connection, list(new.values()))
        self.write(connection, [row for key, row in new.items() if key not in stored], {})

    def edit(
        self, connection: Connection, changes: Iterable[Row], defaults: Row | None = None
    ) -> None:
        """Updates rows, and counts the edits for later merging.

        Each change has a row's primary key and the columns to set. A row that does not exist is
        created, with `defaults` for the columns that the change leaves out.
        """
        changes = list(changes)
        before = self.stored(connection, changes)
        after = dict(before)
        for change in changes:
            if (key := self.key_of(change)) in after:
                after[key] = self._edited(after[key], change)
            else:
                after[key] = {**(defaults or {}), **change, **UNEDITED}
        changed = [{**row, **_MADE_HERE} for key, row in after.items() if row != before.get(key)]
        self.write(connection, changed, before)

    def reaffirm(self, connection: Connection, keys: Sequence[Row], field: str) -> None:
        """Marks these rows' values of `field` as being in use, so that a merge keeps them.

        Each then wins over a value that another computer created and never used or edited.
        """
        before = self.stored(connection, keys)
        unedited = (row for row in before.values() if not edits.count_of(row, self.fields[field]))
        after = [edits.reaffirmed(row, self.fields[field]) | _MADE_HERE for row in unedited]
        self.write(connection, after, before)

    def _edited(self, row: Row, change: Row) -> Row:
        before, after = (self.watched(r) if self.watched else () for r in (row, row | change))
        deletes = bool(before and not after)
        return edits.edited(row, change, self.fields, after or before, deletes=deletes)

    def inherit(self, connection: Connection, rows: Iterable[Row]) -> None:
        """Saves rows that were copied from other rows under a new primary key, with their edit
        counts.

        It is used to carry data over from a pupil's duplicate before editing it. The value that was
        edited most often wins a merge, so the next edit of the copy wins over the original. A row
        whose key is already stored is merged with the stored one.
        """
        rows = list(rows)
        stored = self.stored(connection, rows)
        after = (self.merged(stored.get(self.key_of(row), row), row) for row in rows)
        changed = (row for row in after if row != stored.get(self.key_of(row)))
        self.write(connection, [{**row, **_MADE_HERE} for row in changed], stored)

    def stored(self, connection: Connection, wanted: Sequence[Row]) -> dict[Key, Row]:
        """Looks up the database's present version of each `wanted` row, and returns
        them by primary key.

        For a table whose rows never change, only the key columns are read, since it is enough to
        know that a row exists.
        """
        found = {}
        for batch in in_batches(wanted, KEYS_PER_QUERY):
            values = {name: list({row[name] for row in batch}) for name in self.key_names}
            if rows := list(rows_of(connection, self._with_keys, values)):
                keys = set(map(self.key_of, batch))
                found.update({key: row for row in rows if (key := self.key_of(row)) in keys})
        return found

    @cached_property
    def _with_keys(self) -> Select[*tuple[Any, ...]]:
        """The query that selects rows by a list of values for each primary key column.

        It may match extra combinations, which the caller drops. A condition on whole keys would be
        exact, but SQLite would not use the index for it.
        """
        key = self.table.primary_key
        query = select(*(self.table.columns if self.is_editable else key))
        return query.where(*(column.in_(bindparam(column.name, expanding=True)) for column in key))

    def write(self, connection: Connection, rows: Sequence[Row], stored: dict[Key, Row]) -> None:
        """Saves rows as they are: updates those whose key is in `stored`, and inserts the rest.

        Each gets the table's next sequence number, by which a sync finds the rows written since the
        previous one.
        """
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
            connection.execute(self._insert, new)
        if changed:
            connection.execute(self._update, changed)

    def _reserve_sequences(self, connection: Connection, count: int) -> int:
        """Reserves `count` consecutive numbers for rows about to be written, and returns the first.

        Rows are numbered in the order of writing, so that a sync can ask for those after the last
        number that it saw.
        """
        last = connection.scalar(_READ_LAST, {"wanted": self.name})
        if last is None:
            connection.execute(sequences.insert(), {"table_name": self.name, "last": count})
        else:
            connection.execute(_UPDATE_LAST, {"wanted": self.name, "last": last + count})
        return int(last or 0) + 1


def rows_of(
    connection: Connection, query: Select[*tuple[Any, ...]], values: Row | None = None
) -> Iterator[Row]:
    result = connection.execute(query, values)
    names = list(result.keys())
    return (dict(zip(names, row, strict=True)) for row in result)
