"""Tables whose rows travel between computers, and the rule by which they merge.

A table of results only gains rows, so its merge is a union. In a table that can be edited, each
row counts the edits of each field, and the value with the higher count stays. An edit made after
seeing another has a higher count, and edits to different fields never meet. No clock is asked:
of two equal counts, the greater value stays. So order and repetition never matter.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from sqlalchemy import Column, Connection, Select, String, Table, select

from recreo.core.bulk import in_batches
from recreo.core.database import UtcDateTime

Row = dict[str, Any]

# The first release dated whole rows. Those dates still rank the fields that have no edits, and
# rows made since then carry this one, so that they never undo a dated edit.
UNDATED = datetime(1900, 1, 1, tzinfo=UTC)
KEYS_PER_QUERY = 400  # An older SQLite takes 999 parameters.


def added_in(progress_format: int, value_before: object = None) -> dict[str, Any]:
    """Returns the `info` of a column that older progress files lack."""
    return {"since": progress_format, "value_before": value_before}


def edit_columns() -> list[Column[Any]]:
    """Returns the columns that make a table editable."""
    return [
        Column("changed_at", UtcDateTime, nullable=False),
        Column("edits", String, nullable=False, server_default="{}", info=added_in(2, "{}")),
    ]


@dataclass(frozen=True, eq=False)
class ReplicatedTable:
    table: Table
    since: int = 1  # This is the first progress format that has the table.
    together: tuple[str, ...] = ()  # These columns are one field: they make no sense apart.
    # This raises for a row from a file that the game could not use.
    check: Callable[[Row], object] | None = None

    @property
    def is_editable(self) -> bool:
        return "edits" in self.table.columns

    @cached_property
    def key_names(self) -> list[str]:
        return self.table.primary_key.columns.keys()

    @cached_property
    def fields(self) -> dict[str, tuple[str, ...]]:
        """Maps each field to its columns. Several columns go by the name of the first."""
        others = {*self.key_names, *self.together, "changed_at", "edits"}
        fields = [(column.name,) for column in self.table.columns if column.name not in others]
        return {columns[0]: columns for columns in (self.together, *fields) if columns}

    def edit(
        self, connection: Connection, changes: Iterable[Row], defaults: Row | None = None
    ) -> None:
        """Stores each change, which has a row's key and any of its other columns.

        A row that is not there yet is created, with `defaults` for what the change leaves out.
        """
        for batch in in_batches(changes, KEYS_PER_QUERY):
            rows = self._stored(connection, batch)
            for change in batch:
                key = self._key_of(change)
                if key in rows:
                    rows[key] = self._edited(rows[key], change)
                else:
                    rows[key] = {**(defaults or {}), **change, "changed_at": UNDATED, "edits": "{}"}
            self._write(connection, rows.values())

    def create_missing(self, connection: Connection, rows: Iterable[Row]) -> None:
        """Stores rows that every computer starts from, so that changing one counts as an edit."""
        unedited = [{**row, "changed_at": UNDATED, "edits": "{}"} for row in rows]
        if unedited:
            connection.execute(self.table.insert().prefix_with("OR IGNORE"), unedited)

    def news_among(self, connection: Connection, incoming: Iterable[Row]) -> list[Row]:
        """Drops the rows that a merge would not notice. No later edit here can make them matter."""
        news = []
        for batch in in_batches(incoming, KEYS_PER_QUERY):
            stored = self._stored(connection, batch)
            for row in batch:
                ours = stored.get(self._key_of(row))
                if ours is None or (self.is_editable and self.merged(ours, row) != ours):
                    news.append(row)
        return news

    def merge(self, connection: Connection, incoming: Iterable[Row]) -> int:
        """Merges another computer's rows into an editable table, and counts those that changed."""
        changed = 0
        for batch in in_batches(incoming, KEYS_PER_QUERY):
            before = self._stored(connection, batch)
            after = dict(before)
            for row in batch:
                key = self._key_of(row)
                after[key] = self.merged(after.get(key, row), row)
            new = [row for key, row in after.items() if row != before.get(key)]
            self._write(connection, new)
            changed += len(new)
        return changed

    def merged(self, ours: Row, theirs: Row) -> Row:
        row = {**ours, "changed_at": max(ours["changed_at"], theirs["changed_at"])}
        counts = {}
        for name, columns in self.fields.items():
            winner = max(ours, theirs, key=lambda version: self.rank(version, name))
            row.update((column, winner[column]) for column in columns)
            counts[name] = _edit_counts(winner).get(name, 0)
        return {**row, "edits": _encoded(counts)}

    def rank(self, row: Row, field: str) -> tuple[object, ...]:
        """Orders the versions of a field: the one that stays is the greatest."""
        count = _edit_counts(row).get(field, 0)
        values = [(row[column] is not None, row[column]) for column in self.fields[field]]
        return count, UNDATED if count else row["changed_at"], values

    def _edited(self, row: Row, change: Row) -> Row:
        edited, counts = {**row, **change}, dict(_edit_counts(row))
        for name, columns in self.fields.items():
            if any(edited[column] != row[column] for column in columns):
                counts[name] = counts.get(name, 0) + 1
        return {**edited, "edits": _encoded(counts)}

    def _key_of(self, row: Row) -> tuple[object, ...]:
        return tuple(row[name] for name in self.key_names)

    def _stored(self, connection: Connection, wanted: list[Row]) -> dict[tuple[object, ...], Row]:
        # A condition on each column lets SQLite use the key's index, where one on pairs does not.
        conditions = (
            self.table.c[name].in_({row[name] for row in wanted}) for name in self.key_names
        )
        columns = self.table.columns if self.is_editable else self.table.primary_key
        keys = set(map(self._key_of, wanted))
        rows = rows_of(connection, select(*columns).where(*conditions))
        return {key: row for row in rows if (key := self._key_of(row)) in keys}

    def _write(self, connection: Connection, rows: Iterable[Row]) -> None:
        if rows := list(rows):
            connection.execute(self.table.insert().prefix_with("OR REPLACE"), rows)


def rows_of(connection: Connection, query: Select[*tuple[Any, ...]]) -> Iterator[Row]:
    result = connection.execute(query)
    names = list(result.keys())
    return (dict(zip(names, row, strict=True)) for row in result)


def _edit_counts(row: Mapping[str, Any]) -> Mapping[str, int]:
    return {} if row["edits"] == "{}" else json.loads(row["edits"])


def _encoded(counts: Mapping[str, int]) -> str:
    return json.dumps({name: count for name, count in counts.items() if count}, sort_keys=True)
