"""The rows of progress files on their way into the database."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from uuid import UUID

from sqlalchemy import Column, Connection, MetaData, Table, func, select

from recreo.core.database import write_transaction
from recreo.core.errors import opening
from recreo.core.progress import Report
from recreo.core.replicated_table import ReplicatedTable, rows_of
from recreo.pupils.player_table import PLAYERS
from recreo.teacher.progress_file import damaged, read_progress

_CACHE_KILOBYTES = 64_000


class IncomingRows:
    """A scratch database on disk for the rows, which SQLite deletes when the connection ends."""

    def __init__(self, connection: Connection, tables: Iterable[ReplicatedTable]) -> None:
        self._connection = connection
        scratch = MetaData(schema="incoming")
        self._copies = {merged: _copy_of(merged, scratch) for merged in tables}
        with connection.begin():
            connection.exec_driver_sql("ATTACH DATABASE '' AS incoming")
            connection.exec_driver_sql(f"PRAGMA main.cache_size = -{_CACHE_KILOBYTES}")
            scratch.create_all(connection, checkfirst=False)

    def read(self, path: Path, report: Report) -> None:
        """Keeps only the rows that are news, so that storing them holds up the games less."""
        players: set[UUID | None] = {None}  # Some rows belong to nobody.
        owners: set[UUID | None] = set()
        for merged, rows in read_progress(path, report):
            if merged is PLAYERS:
                players.update(row["id"] for row in rows)
            owners.update(row.get("player_id") for row in rows)
            if merged not in self._copies:
                continue
            with self._connection.begin():
                if news := merged.news_among(self._connection, rows):
                    self._connection.exec_driver_sql("BEGIN")
                    insert = self._copies[merged].insert().prefix_with("OR IGNORE")
                    self._connection.execute(insert, news)
        if not owners <= players:
            with opening(path):
                raise damaged()

    def count_results(self) -> Counter[UUID | None]:
        """Counts the new results of each record of a pupil."""
        counts = Counter[UUID | None]()
        with self._connection.begin():
            for merged, copy in self._copies.items():
                if not merged.is_editable:
                    query = select(copy.c.player_id, func.count()).group_by(copy.c.player_id)
                    for owner, count in self._connection.execute(query):
                        counts[owner] += count
        return counts

    def store(self) -> int:
        """Stores all or nothing, and counts the editable rows that changed."""
        changed = 0
        with write_transaction(self._connection):
            for merged, copy in self._copies.items():
                if merged.is_editable:
                    query = select(copy).order_by(*copy.c[tuple(merged.key_names)])
                    changed += merged.merge(self._connection, rows_of(self._connection, query))
                else:
                    insert = merged.table.insert().from_select(copy.c.keys(), select(copy))
                    self._connection.execute(insert.prefix_with("OR IGNORE"))
        return changed


def _copy_of(merged: ReplicatedTable, scratch: MetaData) -> Table:
    """Keeps every version of an editable row, and each result once, in the order of the key."""
    columns = [
        Column(each.name, each.type, primary_key=each.primary_key and not merged.is_editable)
        for each in merged.table.columns
    ]
    name = f"incoming_{merged.table.name}"
    return Table(name, scratch, *columns, sqlite_with_rowid=merged.is_editable)
