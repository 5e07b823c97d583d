"""Reads the rows of one table that a syncing computer may have and has not yet had.

A *scope* says which of a table's rows the computer may read, and a *feed* is those rows in the
order in which they were written. A *cursor* says how far the computer has read a feed. It holds a
digest of its scope, so a computer whose scope has changed, as when it gains a group, reads that
table again from the start.
"""

from functools import lru_cache

import sqlalchemy as sa

from recreo.core.blobs import BLOBS, digest_of
from recreo.core.edits import Row
from recreo.core.replicated_table import ReplicatedTable
from recreo.core.table_access import Scope
from recreo.replication import outflow, wire

BLOBS_AT_ONCE = 8  # PostgreSQL's driver reads all that a query selects.

_HashableScope = tuple[tuple[str, frozenset[object]], ...] | None


class Feed:
    def __init__(self, table: ReplicatedTable, scope: Scope) -> None:
        self._name = table.name
        described = scope and {name: sorted(map(str, values)) for name, values in scope.items()}
        self._digest = digest_of(repr(described).encode())
        self.most_rows = BLOBS_AT_ONCE if table is BLOBS else wire.ROWS_AT_ONCE
        sequence = table.table.c.sequence
        self._query = (
            sa.select(*table.columns, sequence)
            .where(sequence > sa.bindparam("position"), outflow.in_scope(table, scope))
            .order_by(sequence)
        )

    def position_in(self, cursors: wire.Cursors) -> int:
        """Returns the sequence number of the last row that a computer has read, or 0 if none."""
        digest, _space, position = cursors.get(self._name, "").partition(" ")
        return int(position) if digest == self._digest else 0

    def cursor_at(self, position: int) -> str:
        return f"{self._digest} {position}"

    def rows_after(self, connection: sa.Connection, position: int) -> list[Row]:
        """Returns the next rows, up to `most_rows` or the size of one page."""
        return outflow.first_page(connection, self._query, self.most_rows, {"position": position})


def feed_of(table: ReplicatedTable, scope: Scope) -> Feed:
    """Returns the feed of a table's rows in that scope.

    Feeds are kept, since a whole class asks for the same few, and building a query takes longer
    than running it.
    """
    parts = None if scope is None else tuple((name, frozenset(scope[name])) for name in scope)
    return _kept_feed(table, parts)


@lru_cache(256)
def _kept_feed(table: ReplicatedTable, parts: _HashableScope) -> Feed:
    return Feed(table, None if parts is None else dict(parts))
