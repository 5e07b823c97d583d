"""Carries progress and lists from one computer to another.

Files are first read and checked into a scratch database on disk, while games go on playing. One
short transaction then adds what is new, by the rule in `core/replicated_table.py`.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from pathlib import Path

from sqlalchemy import Table, func, select, tuple_

from recreo.core.database import Database
from recreo.core.progress import Report, unreported
from recreo.core.replicated_table import ReplicatedTable
from recreo.pupils.players import Players
from recreo.sync.progress_format import TABLES
from recreo.teacher.incoming_rows import IncomingRows
from recreo.teacher.merge_summary import MergeSummary, summarise
from recreo.teacher.progress_file import Page, write_progress

_ROWS_AT_ONCE = 5000


def export_progress(database: Database, path: Path, report: Report = unreported) -> Path:
    """Writes everything, results included. `handout.py` writes what pupils may be given."""
    with database.reading() as connection:
        counts = (select(func.count()).select_from(merged.table) for merged in TABLES.values())
        total = sum(connection.execute(count).scalar_one() for count in counts)
    written = 0

    def rows_of(merged: ReplicatedTable) -> Iterator[Page]:
        nonlocal written
        for rows in _pages_of(database, merged.table):
            report(min(1, written / max(1, total)))
            written += len(rows)
            yield rows

    write_progress(path, rows_of)
    return path


def _pages_of(database: Database, table: Table) -> Iterator[Page]:
    """Reads each page by itself, since an open read would keep games from saving."""
    key = list(table.primary_key)
    first_page = query = select(table).order_by(*key).limit(_ROWS_AT_ONCE)
    while True:
        with database.reading() as connection:
            rows = connection.execute(query).all()
        if not rows:
            return
        yield rows
        query = first_page.where(tuple_(*key) > tuple(rows[-1]._mapping[each] for each in key))


def merge_progress(
    database: Database,
    paths: Sequence[Path],
    report: Report = unreported,
    tables: Collection[ReplicatedTable] = TABLES.values(),
) -> MergeSummary:
    """Merges all the files or none."""

    def report_file(done: int, share: float) -> None:
        report((done + share) / len(paths))

    before = Players(database).with_removed()
    with database.connect() as connection:
        incoming = IncomingRows(connection, tables)
        for done, path in enumerate(paths):
            incoming.read(path, partial(report_file, done))
        report(1)  # This is the last moment to cancel.
        results = incoming.count_results()
        edits = incoming.store()
    return summarise(before, Players(database).with_removed(), results, edits)
