"""Stores the rows of imported .recreo files from a scratch file, while games go on saving.

Each page has a transaction of its own. Storing a page twice changes nothing, so a merge that was
cut short is finished by starting over, and the file is deleted only at the end.
"""

import os
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from uuid import UUID

from sqlalchemy import Connection, func, select

from recreo.ahorcado.tables import WORD_RESULTS
from recreo.assignments.counting import adopt_old_answers, rank_new_sittings
from recreo.assignments.tables import HAND_INS, RELEASED_RESULTS, SITTING_RANKS, SITTINGS
from recreo.core.bulk import in_batches, in_bulk
from recreo.core.clock import today
from recreo.core.database import Database, write_transaction
from recreo.core.database_files import PENDING_MERGE
from recreo.core.errors import RecreoError, writing
from recreo.core.i18n import _
from recreo.exercises.answers import TYPED_ANSWERS, typed_answers
from recreo.replication import school
from recreo.replication.archive import Archive, Rows
from recreo.replication.catalogue import PUPILS_TABLES
from recreo.replication.clashes import accept_noting_clashes
from recreo.replication.intake import Sender

_CACHE_KILOBYTES = 64_000  # A page changes its indexes all over, and SQLite's usual 2 MB thrash.
_BUSY_SECONDS, _PAUSE_SECONDS = 0.2, 0.12
_ROWS_AT_ONCE, _PAGES_TO_SORT = 2500, 8
_SORTED_BY = {WORD_RESULTS: "round_id", TYPED_ANSWERS: "assignment_id"}


class LostMerge(RecreoError):
    """Raised when an interrupted import cannot be finished, as its scratch file is unreadable.

    That file has been moved to the "damaged" folder, and the user must import the files again.
    """


def pending_path(database: Database) -> Path:
    return database.path.with_name(PENDING_MERGE)


@in_bulk()
def store_pending(database: Database) -> tuple[Counter[UUID | None], int]:
    """Stores the imported rows that wait in a scratch file, if there is one, and deletes it.

    Returns the number of new results under each pupil's id, and the number of other rows that
    changed.
    """
    results, edits = Counter[UUID | None](), 0
    if not (path := pending_path(database)).exists():
        return results, edits
    is_signed_in = None
    with _taking_turns(database) as turns:
        with _setting_aside_if_damaged(path):
            pending = Archive(path)
        with turns.next() as connection:
            school.add_secret_keys(connection, pending.keys)
        for table, rows, sender in _in_index_order(_pages_of(pending)):
            with turns.next() as connection:
                accepted = accept_noting_clashes(connection, table, rows, sender)
            if table is TYPED_ANSWERS and sender is not Sender.TEACHER:
                is_signed_in = False
            if table.is_editable and table not in (SITTING_RANKS, RELEASED_RESULTS):
                edits += accepted.changed_count
            elif table in PUPILS_TABLES and table not in (SITTINGS, HAND_INS):
                results.update(row["player_id"] for row in accepted.added)
    give_answers_sittings(database, is_signed_in)
    with writing(path):
        path.unlink()
    return results, edits


def give_answers_sittings(database: Database, is_signed_in: bool | None = None) -> None:
    """Groups test answers from Recreo 0.1.0 into sittings, each of which is one stay at a test.

    That version stored no sittings. It then numbers all new sittings in order of arrival, which
    decides the answers that count. `is_signed_in` is stored in each sitting made here, and says
    whether the pupil gave their password. It takes a few tests in each transaction, so that games
    can save meanwhile.
    """
    test = typed_answers.c.assignment_id
    query = select(test, func.count()).where(typed_answers.c.sitting_id.is_(None)).group_by(test)
    with database.reading() as connection:
        counts = connection.execute(query).all()
    with _taking_turns(database) as turns:
        tests, answers = [], 0
        for id, count in counts:
            tests.append(id)
            if (answers := answers + count) >= _ROWS_AT_ONCE:
                with turns.next() as connection:
                    adopt_old_answers(connection, is_signed_in, tests)
                tests, answers = [], 0
        with turns.next() as connection:
            adopt_old_answers(connection, is_signed_in)
            rank_new_sittings(connection)


class _Turns:
    """Opens one write transaction after another, and pauses now and then so that others can write.

    SQLite keeps no queue of writers. A waiting program tries again at least every 0.1 s, so without
    a pause of that length it might find the database locked every time.
    """

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._began_at = self._ended_at = time.monotonic()

    @contextmanager
    def next(self) -> Iterator[Connection]:
        if self._ended_at - self._began_at > _BUSY_SECONDS:
            time.sleep(max(0, self._ended_at + _PAUSE_SECONDS - time.monotonic()))
            self._began_at = time.monotonic()
        with write_transaction(self._connection):
            yield self._connection
        self._ended_at = time.monotonic()


@contextmanager
def _taking_turns(database: Database) -> Iterator[_Turns]:
    with database.connect() as connection:
        with connection.begin():
            connection.exec_driver_sql(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")
        yield _Turns(connection)


def _in_index_order(pages: Iterable[Rows]) -> Iterator[Rows]:
    """Yields the same rows, with the results of a few pages at a time sorted by round or test.

    Results arrive in the order of their random ids. Storing them in that order would touch most of
    the index of rounds or tests in every transaction, and SQLite would write that index again each
    time.
    """
    for (table, sender), same in groupby(pages, lambda page: (page.table, page.sender)):
        if (name := _SORTED_BY.get(table)) is None:
            yield from same
            continue
        for batch in in_batches(same, _PAGES_TO_SORT):
            rows = [row for page in batch for row in page.rows]
            rows.sort(key=lambda row: row[name].int)
            yield from (Rows(table, page, sender) for page in in_batches(rows, _ROWS_AT_ONCE))
            del batch, rows


def _pages_of(pending: Archive) -> Iterator[Rows]:
    with _setting_aside_if_damaged(pending.path):
        yield from pending.pages()


@contextmanager
def _setting_aside_if_damaged(path: Path) -> Iterator[None]:
    """Raises LostMerge if the block cannot read `path`, the rows of an unfinished import.

    It first moves that file to the "damaged" folder. Left in place, it would stop every later
    import.
    """
    try:
        yield
    except RecreoError as error:
        folder = path.with_name("damaged") / f"{today()}-{os.urandom(3).hex()}"
        with writing(folder):
            folder.mkdir(parents=True)
            path.replace(folder / path.name)
        message = _(
            "Una unión de archivos quedó a medias y no se pudo terminar. "
            "Une otra vez esos archivos: nada se cuenta dos veces."
        )
        raise LostMerge(message) from error
