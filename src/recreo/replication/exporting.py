"""Exports data to .recreo files: assignments for pupils, results for the teacher, or a backup."""

import os
import platform
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from sqlalchemy import Select, tuple_

from recreo.assignments.assignment import Assignment
from recreo.assignments.setting import Assignments
from recreo.assignments.tables import DRAFT
from recreo.assignments.texts import describe_held_back
from recreo.core.blobs import BLOBS, blobs
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.progress import Report, unreported
from recreo.core.replicated_table import Delivery, ReplicatedTable
from recreo.core.text import file_name
from recreo.pupils.groups import group_named
from recreo.pupils.player_table import PLAYERS
from recreo.pupils.players import Players
from recreo.pupils.roles import Role, role_of
from recreo.replication import old_rows, outflow
from recreo.replication.archive import ROWS_AT_ONCE, Archive, Kind, Rows, writing_archive
from recreo.replication.catalogue import PUPILS_TABLES, TABLES, TEACHERS_TABLES, blobs_named_by
from recreo.replication.membership import become_teacher
from recreo.replication.school import ensure_a_key, secret_keys
from recreo.replication.stages_by_stick import check_what_came_by_stick
from recreo.replication.upkeep import prepare_to_hand_out


def export_handout(
    database: Database, path: Path, group: str = "", only: Assignment | None = None
) -> Path:
    """Writes a handout, the file that takes the roll and assignments to pupils' computers.

    It has what the group's pupils may read, or with no group everybody's, and no results. With
    `only`, it is for that assignment's pupils and has no other work. Handing out work makes this
    computer a teacher's. It returns the file's path.
    """
    everyone = Players(database).with_removed()
    if only:
        if only.opens_on == DRAFT:
            message = _("«{name}» no se puede repartir: es un borrador, o se hace en papel.")
            raise RecreoError(message.format(name=only.name))
        if only.is_test_for_later:
            raise RecreoError(describe_held_back([only]))
        group_id, works = only.group_id, [only]
    else:
        group_id = group_named(database, group, everyone).id if group else None
        works = [each for each in Assignments(database).all() if each.group_id == group_id]
    # Those who have left the group go too, so that its computers learn of that.
    pupils = [
        pupil
        for pupil in everyone
        if group_id in (None, pupil.group_id) or any(work.is_for(pupil) for work in works)
    ]
    audience = outflow.audience_of(pupils)._replace(
        is_by_stick=True, only_assignment=only.id if only else None
    )
    if group_id:
        audience = audience._replace(group_ids=frozenset([group_id]))
    path = sparing_others(database, path, Kind.HANDOUT)
    check_what_came_by_stick(database)
    prepare_to_hand_out(database)
    keys = become_teacher(database)
    with database.reading() as connection:
        inventory = old_rows.inventory_of(connection)
    with writing_archive(path, Kind.HANDOUT, keys, inventory) as add:
        digests = set[str]()
        for table in TEACHERS_TABLES:
            with database.reading() as connection:
                readable = outflow.in_scope(table, table.readers(connection, audience))
            for page in _pages_of(database, table, table.select().where(readable)):
                add(Rows(table, list(map(table.for_pupils, page))))
                digests |= blobs_named_by(table, page)
        for page in _pages_of(database, BLOBS, BLOBS.select().where(blobs.c.digest.in_(digests))):
            add(Rows(BLOBS, page))
    return path


def notice_of_held_back(database: Database, group: str = "") -> str:
    """Names the tests that the group's handout lacks because they open on a later day."""
    group_id = group_named(database, group, Players(database).with_removed()).id if group else None
    every = Assignments(database).all()
    return describe_held_back(
        work for work in every if not group_id or work.group_id in (None, group_id)
    )


def export_results(database: Database, path: Path) -> Path:
    """Writes a file with the pupils' results from this computer, and their names.

    Returns the file's path, which is numbered if the given one would have replaced other results.
    """
    path = sparing_others(database, path, Kind.RESULTS)
    written: list[Rows] = []
    with writing_archive(path, Kind.RESULTS) as add:
        for table in PUPILS_TABLES:
            for page in _pages_of(database, table, outflow.own_rows(table)):
                add(Rows(table, page))
                kept = {*table.key_names, "player_id", "sequence"}
                written.append(Rows(table, [{key: row[key] for key in kept} for row in page]))
        with database.reading() as connection:
            owners = outflow.owners_of(connection, (row for page in written for row in page.rows))
        add(Rows(PLAYERS, owners))
    for table, rows, _sender in written:
        with database.transaction() as connection:
            outflow.mark_as(connection, table, rows, Delivery.SAVED_TO_FILE)
    return path


def export_progress(database: Database, path: Path, report: Report = unreported) -> Path:
    """Writes a backup of everything, or only the results if this is a pupil's computer.

    Returns the file's path, which is numbered if the given one would have replaced other results.
    """
    if role_of(database) is Role.PUPIL:
        return export_results(database, path)
    path = sparing_others(database, path, Kind.BACKUP)
    _ensure_a_key_for_a_class(database)
    with database.reading() as connection:
        keys = secret_keys(connection)
        total = sum(outflow.count_rows(connection, table.select()) for table in TABLES.values())
    written = 0
    with writing_archive(path, Kind.BACKUP, keys) as add:
        # Games may save meanwhile. In reverse order, a row is read before the rows that it refers
        # to, so the file never lacks them.
        for table in reversed(TABLES.values()):
            for page in _pages_of(database, table, table.select()):
                report(min(1, written / max(1, total)))
                add(Rows(table, page))
                written += len(page)
    return path


def _ensure_a_key_for_a_class(database: Database) -> None:
    """Makes the key that signs the school's files, if there is a roll or assignment but no key.

    That way, even a backup made before any file has gone to pupils has the key that will sign them.
    """
    has_roll = any(pupil.details.on_roll for pupil in Players(database).all())
    if has_roll or Assignments(database).all(limit=1):
        with suppress(RecreoError), database.transaction() as connection:  # The disk may be full.
            ensure_a_key(connection)


def results_file_name() -> str:
    """Suggests a name for a file of results, with this computer's name, the date and a random part.

    The random part keeps apart computers that were cloned from one disk.
    """
    computer = file_name(platform.node())
    return "-".join((_("resultados"), computer, today().isoformat(), os.urandom(3).hex()))


def sparing_others(database: Database, path: Path, kind: Kind) -> Path:
    """Returns the path at which to write a .recreo file without destroying another's data.

    That is `path` itself if it is safe to replace, or else a numbered name such as "notas
    (2).recreo".
    """
    others = (path.with_stem(f"{path.stem} ({number})") for number in count(2))
    while _would_be_lost(database, path, kind):
        path = next(others)
    return path


def _would_be_lost(database: Database, path: Path, replacement: Kind) -> bool:
    """Says whether replacing the file at `path` would lose data.

    It would if the file has results that this computer lacks, or if a file of results or of themes
    is about to replace a file of another kind.
    """
    with suppress(RecreoError):  # It is missing, or not a file of Recreo's.
        archive = Archive(path)
        if replacement in (Kind.RESULTS, Kind.THEMES) and archive.kind is not replacement:
            return True
        for table, rows, _sender in archive.pages():
            if table in PUPILS_TABLES:
                with database.reading() as connection:
                    if len(table.stored(connection, rows)) < len(rows):
                        return True
    return False


def _pages_of(
    database: Database, table: ReplicatedTable, query: Select[*tuple[Any, ...]]
) -> Iterator[list[Row]]:
    """Yields the query's rows in batches, in the order of the table's key.

    Each batch is read in its own transaction, since one long read would keep games from saving.
    """
    key = list(table.table.primary_key)
    first_page = query = _in_key_order(table, query)
    while True:
        with database.reading() as connection:
            page = outflow.first_page(connection, query, ROWS_AT_ONCE)
        if not page:
            return
        yield page
        query = first_page.where(tuple_(*key) > table.key_of(page[-1]))


@lru_cache(128)
def _in_key_order(
    table: ReplicatedTable, query: Select[*tuple[Any, ...]]
) -> Select[*tuple[Any, ...]]:
    return query.order_by(*table.table.primary_key)
