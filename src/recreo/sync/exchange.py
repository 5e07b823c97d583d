"""One party's exchange with the server: it sends what is new here, and takes what is new there."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from uuid import UUID

from sqlalchemy import Connection, select

from recreo.classroom import wire
from recreo.classroom.client import Client
from recreo.core.database import Database
from recreo.core.errors import newer_format
from recreo.core.replicated_table import ReplicatedTable, Row, rows_of
from recreo.pupils.player_table import add_missing_records, players
from recreo.sync.progress_format import FORMAT
from recreo.sync.shared_tables import SHARED, UNUSABLE, decoded, encoded
from recreo.sync.state import State


class Exchange:
    """An exchange that sends the rows of `tables`: those of `owners`, or else all."""

    def __init__(
        self,
        database: Database,
        class_id: str,
        party: str,
        tables: Sequence[ReplicatedTable] = (),
        owners: Collection[UUID] | None = None,
    ) -> None:
        self._database, self._key = database, (class_id, party)
        self._tables, self._owners = tables, owners
        with database.reading() as connection:
            self._state = State.read(connection, *self._key)

    def has_unsent(self) -> bool:
        with self._database.reading() as connection:
            return any(self._has_unsent(connection, merged) for merged in self._tables)

    def run(self, client: Client) -> int:
        """Returns how many rows came. A row is sent again until the server acknowledges it."""
        received = 0
        while True:
            rows, sent_until = self._next_batch()
            state = self._state
            answer = client.sync(wire.Sync(rows=rows, cursor=state.cursor, receipt=state.receipt))
            if answer.has_lost_rows:
                self._state = State()
                continue
            if not (rows or answer.rows):
                return received
            self._state = State(
                sent_until=state.sent_until | sent_until,
                cursor=answer.cursor,
                receipt=answer.receipt or state.receipt,
            )
            received += self._store(answer)
            if not (answer.has_more or self.has_unsent()):
                return received

    def _has_unsent(self, connection: Connection, merged: ReplicatedTable) -> bool:
        return connection.scalar(self._state.unsent(merged, self._owners).limit(1)) is not None

    def _next_batch(self) -> tuple[list[wire.SharedRow], dict[str, int]]:
        batch: list[wire.SharedRow] = []
        sent_until, size = dict[str, int](), 0
        with self._database.reading() as connection:
            for merged in self._tables:
                query = self._state.unsent(merged, self._owners).limit(wire.ROWS_AT_ONCE)
                for row in list(rows_of(connection, query)):
                    if len(batch) == wire.ROWS_AT_ONCE or size > wire.BYTES_AT_ONCE:
                        return batch, sent_until
                    sent_until[merged.table.name] = row.pop("rowid")
                    batch.append(encoded(merged, row))
                    size += len(batch[-1].values)
        return batch, sent_until

    def _store(self, answer: wire.Synced) -> int:
        incoming = defaultdict[ReplicatedTable, list[Row]](list)
        for shared in answer.rows:
            if shared.format > FORMAT:
                raise newer_format()
            with suppress(*UNUSABLE):  # One such row must not hold back all that follow it.
                merged, row = decoded(shared)
                incoming[merged].append(row)
        changed = 0
        with self._database.transaction() as connection:
            # What has just come need not go back, unless it lies behind rows that must.
            all_sent = [each for each in self._tables if not self._has_unsent(connection, each)]
            add_missing_records(connection, wire.read_records(answer.records))
            for merged in SHARED.values():
                changed += _merge(connection, merged, incoming[merged])
            for merged in all_sent:
                self._state.count_as_sent(connection, merged)
            self._state.store(connection, *self._key)
        return changed


def _merge(connection: Connection, merged: ReplicatedTable, rows: list[Row]) -> int:
    if rows and "player_id" in merged.table.c:
        owners = {row["player_id"] for row in rows}
        known = set(connection.scalars(select(players.c.id).where(players.c.id.in_(owners))))
        rows = [row for row in rows if row["player_id"] in known]
    if not rows:
        return 0
    if merged.is_editable:
        return merged.merge(connection, rows)
    return connection.execute(merged.table.insert().prefix_with("OR IGNORE"), rows).rowcount
