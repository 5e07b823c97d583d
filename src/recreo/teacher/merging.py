"""Carries progress and lists from one computer to another.

Files are first read and checked into a scratch database on disk, while games go on playing. One
short transaction then adds what is new, by the rule in `core/merged_table.py`.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from uuid import UUID

from sqlalchemy import Column, Connection, MetaData, Table, exists, func, select, tuple_

from recreo.core.database import Database, write_transaction
from recreo.core.errors import opening
from recreo.core.merged_table import MergedTable, Row
from recreo.core.player_table import PLAYERS
from recreo.core.players import Players
from recreo.core.progress import Report, unreported
from recreo.teacher.merge_summary import MergeSummary, summarise
from recreo.teacher.progress_file import damaged, read_progress, write_progress
from recreo.teacher.progress_format import TABLES

_ROWS_AT_ONCE = 5000
_CACHE_KILOBYTES = 64_000


def export_progress(database: Database, path: Path, report: Report = unreported) -> Path:
    with database.reading() as connection:
        counts = (select(func.count()).select_from(merged.table) for merged in TABLES.values())
        total = sum(connection.execute(count).scalar_one() for count in counts)
    written = 0

    def rows_of(merged: MergedTable) -> Iterator[list[Row]]:
        nonlocal written
        for rows in _pages_of(database, merged.table):
            report(min(1, written / max(1, total)))
            written += len(rows)
            yield rows

    write_progress(path, rows_of)
    return path


def _pages_of(database: Database, table: Table) -> Iterator[list[Row]]:
    """Reads each page by itself, since an open read would keep games from saving."""
    key = list(table.primary_key)
    first_page = query = select(table).order_by(*key).limit(_ROWS_AT_ONCE)
    while True:
        with database.reading() as connection:
            rows = list(map(dict, connection.execute(query).mappings()))
        if not rows:
            return
        yield rows
        query = first_page.where(tuple_(*key) > tuple(rows[-1][column.name] for column in key))


def merge_progress(
    database: Database, paths: Sequence[Path], report: Report = unreported
) -> MergeSummary:
    """Merges all the files or none."""

    def report_file(done: int, share: float) -> None:
        report((done + share) / len(paths))

    before = Players(database).with_removed()
    with database.connect() as connection:
        incoming = _Incoming(connection)
        for done, path in enumerate(paths):
            incoming.read(path, partial(report_file, done))
        report(1)  # This is the last moment to cancel.
        with write_transaction(connection):
            edits = incoming.merge_edits()
            results = incoming.add_results()
    return summarise(before, Players(database).with_removed(), results, edits)


class _Incoming:
    """The files' rows, in a database that SQLite deletes when the connection ends."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        scratch = MetaData(schema="incoming")
        self._copies = {merged: _copy_of(merged, scratch) for merged in TABLES.values()}
        with connection.begin():
            connection.exec_driver_sql("ATTACH DATABASE '' AS incoming")
            connection.exec_driver_sql(f"PRAGMA main.cache_size = -{_CACHE_KILOBYTES}")
            scratch.create_all(connection, checkfirst=False)

    def read(self, path: Path, report: Report) -> None:
        players: set[UUID | None] = {None}
        owners: set[UUID | None] = set()
        for merged, rows in read_progress(path, report):
            if merged is PLAYERS:
                players.update(row["id"] for row in rows)
            owners.update(row.get("player_id") for row in rows)
            with self._connection.begin():
                self._connection.exec_driver_sql("BEGIN")
                self._connection.execute(
                    self._copies[merged].insert().prefix_with("OR IGNORE"), rows
                )
        if not owners <= players:
            with opening(path):
                raise damaged()

    def merge_edits(self) -> int:
        """Counts the rows that changed."""
        changed = 0
        for merged, copy in self._copies.items():
            if merged.is_editable:
                query = select(copy).order_by(*copy.c[tuple(merged.key_names)])
                rows = map(dict, self._connection.execute(query).mappings())
                changed += merged.merge(self._connection, rows)
        return changed

    def add_results(self) -> Counter[UUID | None]:
        """Counts the new results of each record of a pupil."""
        added = Counter[UUID | None]()
        for merged, copy in self._copies.items():
            if not merged.is_editable:
                table = merged.table
                is_new = ~exists().where(table.c.id == copy.c.id)
                owners = select(copy.c.player_id, func.count()).where(is_new)
                for owner, count in self._connection.execute(owners.group_by(copy.c.player_id)):
                    added[owner] += count
                insert = table.insert().from_select(copy.c.keys(), select(copy))
                self._connection.execute(insert.prefix_with("OR IGNORE"))
        return added


def _copy_of(merged: MergedTable, scratch: MetaData) -> Table:
    """Keeps every version of an editable row, and each result once, in the order of the key."""
    columns = [
        Column(each.name, each.type, primary_key=each.primary_key and not merged.is_editable)
        for each in merged.table.columns
    ]
    name = f"incoming_{merged.table.name}"
    return Table(name, scratch, *columns, sqlite_with_rowid=merged.is_editable)
