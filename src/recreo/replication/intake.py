"""Decides which database rows from another computer may be stored here, and stores them.

All such rows pass through here, from a file or over the network. Only teachers may change the roll,
the assignments and the marks. From a pupil's computer it takes only results, and the names of the
pupils who own them and are not on the roll.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, select

from recreo.assignments.finished_answers import after_storing, as_readable
from recreo.assignments.tables import ASSIGNMENTS
from recreo.core.edits import Row
from recreo.core.replicated_table import Delivery, Key, Origin, ReplicatedTable
from recreo.core.table_access import Writer
from recreo.pupils.player_table import PLAYERS, as_a_guest, players
from recreo.pupils.roles import Role, role_in
from recreo.replication.catalogue import blobs_named_by, delete_unused_blobs


class Sender(StrEnum):
    """Who some incoming rows are from, which decides the tables that they may change."""

    PUPIL = "pupil"  # This is anybody who has not proven to be a teacher.
    TEACHER = "teacher"
    OLD_HANDOUT = "old handout"  # It is taken for a teacher's, but has no way to prove it.
    SERVER = "server"


class Changes(NamedTuple):
    """The stored and the new versions of the rows that another computer's data would change.

    Both are keyed by primary key. `before` has the rows as they are stored now, and `after` has
    those that would be added or changed.
    """

    before: dict[Key, Row]
    after: dict[Key, Row]  # These are only the rows that would be added or changed.


class Accepted(NamedTuple):
    added: list[Row]
    changed_count: int  # It counts the added rows too.
    refused: set[Key]


def accept(
    connection: Connection, table: ReplicatedTable, rows: Sequence[Row], sender: Sender
) -> Accepted:
    """Stores the incoming rows that are new or changed, if the sender may write that table.

    A row is refused if its table is closed to the sender, or if it belongs to an unknown pupil.
    """
    if not may_write(sender, table):
        return Accepted([], 0, set(map(table.key_of, rows)))
    orphans = _with_unknown_owners(connection, table, rows)
    if orphans:
        rows = [row for row in rows if table.key_of(row) not in orphans]
    before, after = changes_from(connection, table, as_readable(connection, table, rows), sender)
    table.write(connection, list(after.values()), before)
    after_storing(connection, table, after.values())
    if table.on_reaching_pupils and role_in(connection) is Role.PUPIL:
        table.on_reaching_pupils(connection, after.values())
    replaced = blobs_named_by(table, (before[key] for key in after if key in before))
    delete_unused_blobs(connection, replaced - blobs_named_by(table, after.values()))
    return Accepted([row for key, row in after.items() if key not in before], len(after), orphans)


def may_write(sender: Sender, table: ReplicatedTable) -> bool:
    return sender is not Sender.PUPIL or table.writer is Writer.ITS_PUPIL or table is PLAYERS


def changes_from(
    connection: Connection, table: ReplicatedTable, rows: Sequence[Row], sender: Sender
) -> Changes:
    """Works out what storing the incoming rows would add or change, and stores nothing."""
    is_pupils = role_in(connection) is Role.PUPIL
    before, after = table.stored(connection, rows), dict[Key, Row]()
    as_new = {
        "origin": Origin.CLASS if is_pupils else Origin.HERE,
        "delivery": Delivery.DELIVERED if sender is Sender.SERVER else Delivery.WAITING,
    }
    if sender is Sender.PUPIL and table.from_pupils:
        rows = table.from_pupils(connection, rows)
    for row in map(table.without_secrets, rows) if is_pupils else rows:
        key = table.key_of(row)
        if (ours := after.get(key) or before.get(key)) is None:
            after[key] = {**row, **as_new}
        elif table.is_editable and not (sender is Sender.PUPIL and table is PLAYERS):
            is_from_class = is_pupils and table.writer is Writer.TEACHERS
            kept = (
                _on_pupils(table, ours, row, sender) if is_from_class else table.merged(ours, row)
            )
            if kept != ours:
                is_as_sent = all(kept[name] == value for name, value in row.items())
                delivery = as_new["delivery"] if is_as_sent else Delivery.WAITING
                after[key] = {**kept, "delivery": delivery}
    return Changes(before, after)


def _on_pupils(table: ReplicatedTable, ours: Row, theirs: Row, sender: Sender) -> Row:
    """Returns the version that a pupil's computer keeps of a row that only teachers may write.

    `ours` is the stored version and `theirs` the incoming one. The incoming one replaces a row that
    was written on this computer, however often that was edited. Otherwise a pupil could turn off a
    classmate's password before joining. Two versions that both came from a teacher are merged.
    """
    if ours["origin"] in (Origin.CLASS, Origin.BOTH) or sender is Sender.OLD_HANDOUT:
        return table.merged(ours, theirs)
    if ours["origin"] != Origin.HERE:
        return {**ours, **theirs, "origin": Origin.CLASS}
    if table is PLAYERS and {**ours, **theirs} == as_a_guest(ours):
        return ours  # It is this computer's own guest, coming back.
    if table is ASSIGNMENTS:  # It may have been set here, so its answers must not be lost.
        theirs = {**theirs, "content": theirs["content"] or ours["content"]}
    return {**ours, **theirs, "origin": Origin.BOTH}


def _with_unknown_owners(
    connection: Connection, table: ReplicatedTable, rows: Sequence[Row]
) -> set[Key]:
    """Returns the keys of the rows that belong to a pupil whom this database does not have."""
    if "player_id" not in table.table.c:
        return set()
    owners = {row["player_id"] for row in rows} - {None}
    owners.difference_update(
        connection.scalars(select(players.c.id).where(players.c.id.in_(owners)))
    )
    return {table.key_of(row) for row in rows if row["player_id"] in owners} if owners else set()
