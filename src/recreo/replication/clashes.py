"""Keeps what a merge drops when two teachers changed the same thing, so that they can choose.

Two edits *clash* if neither teacher had seen the other's. Every computer keeps the same one, by the
rule in `core/edits.py`. A teacher's computer that meets both also keeps the other, for itself
alone, until the teacher there says which stays.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, select

from recreo.assignments.tables import SITTING_RANKS, TYPED_MARKS, assignments, sittings, typed_marks
from recreo.core import edits
from recreo.core.blobs import BLOBS, blobs, digest_of
from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.errors import RecreoError
from recreo.core.i18n import _, ngettext
from recreo.core.local_state import local_state, read_state, write_state
from recreo.core.replicated_table import ReplicatedTable, rows_of
from recreo.core.text import fold
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.groups import read_groups
from recreo.pupils.passwords import PASSWORDS
from recreo.pupils.player_table import PLAYERS, details_in, players
from recreo.pupils.players import read_pupils
from recreo.pupils.roles import Role, role_in
from recreo.questions.tables import THEME_WORDS
from recreo.replication.catalogue import TABLES, blobs_named_by
from recreo.replication.intake import Accepted, Sender, accept
from recreo.replication.pages import UNUSABLE, Page
from recreo.replication.void_cards import note_void_card

# In `local_state`, a clash is named "clash FIELD DIGEST". Its value is the row that lost, and later
# _SETTLED, so that merging the same file again does not ask again.
_PREFIX, _SETTLED = "clash ", "settled"
_QUESTION_FIELDS = ("text", "hint", "picture", "level")


class Clash(NamedTuple):
    """One field of one row, to which two teachers gave different values."""

    table: ReplicatedTable
    field: str
    kept: Row  # The row as it is now.
    other: Row  # The same row, with the value that the merge dropped.
    name: str  # Its name in `local_state`.
    is_from_a_join: bool = False  # Two records of one pupil each had a typed mark.


def accept_noting_clashes(
    connection: Connection, table: ReplicatedTable, rows: Sequence[Row], sender: Sender
) -> Accepted:
    """Stores rows from a file or from the server as `accept` does, and keeps what loses a clash.

    If two teachers chose differently between a pupil's sittings, the grid simply asks again. If
    both gave a pupil a password, the teacher is told to print that card again.
    """
    lost = list(new_clashes(connection, table, rows, sender))
    is_named = blobs.c.digest.in_(blobs_named_by(table, (row for _name, row in lost)))
    media = list(rows_of(connection, BLOBS.select().where(is_named))) if lost else []
    accepted = accept(connection, table, rows, sender)
    BLOBS.add(connection, media)  # The version that lost keeps its photos and recordings.
    for name, row in lost:
        if table is SITTING_RANKS:
            table.edit(connection, [{"sitting_id": row["sitting_id"], "is_reviewed": False}])
            write_state(connection, name, _SETTLED)
        elif table is PASSWORDS:
            note_void_card(connection, row)
        else:
            write_state(connection, name, Page.of(table, [row]).model_dump_json())
    if table.watched and accepted.changed_count:
        for clash in _recorded(connection):
            if clash.other == clash.kept:  # A colleague has chosen the version that had lost.
                write_state(connection, clash.name, _SETTLED)
    return accepted


def new_clashes(
    connection: Connection, table: ReplicatedTable, rows: Sequence[Row], sender: Sender
) -> Iterator[tuple[str, Row]]:
    """Yields the name and the losing row of each clash that storing `rows` would reveal."""
    is_between_teachers = sender is not Sender.PUPIL and role_in(connection) is not Role.PUPIL
    if not (table.watched and is_between_teachers):
        return
    stored = table.stored(connection, rows)
    for theirs in rows:
        ours = stored.get(table.key_of(theirs), theirs)
        for field in {*table.watched(ours), *table.watched(theirs)}:
            loser = _loser_in(connection, table, ours, theirs, field)
            if loser and field in table.watched(loser):
                name = _name_for(table, loser, field)
                if not read_state(connection, name):
                    yield name, loser


def _loser_in(
    connection: Connection, table: ReplicatedTable, ours: Row, theirs: Row, field: str
) -> Row | None:
    """Finds out if a merge would silently discard a teacher's change, such as a mark she typed.

    `ours` is this computer's copy of a row, and `theirs` is a colleague's that has just arrived. It
    returns the copy whose value of `field` would be dropped, or None if there is nothing to tell.
    """
    if table is THEME_WORDS and table.merged(ours, theirs)["deleted"]:
        edited, deleted = sorted((ours, theirs), key=lambda row: row["deleted"])
        fields = {name: table.fields[name] for name in _QUESTION_FIELDS}
        return edited if edits.was_deleted_unseen(edited, deleted, fields) else None
    if table is PLAYERS and field == "deleted":
        # Nothing says if the colleague knew of these marks, which must not leave the book unseen.
        is_removal = not ours["deleted"] and table.merged(ours, theirs)["deleted"]
        return ours if is_removal and _has_marks_this_year(connection, ours) else None
    if table is PLAYERS and fold(details_in(ours).name) == fold(details_in(theirs).name):
        return None  # Two rolls often differ only in capitals and accents.
    loser = edits.loser_of_clash(ours, theirs, table.fields[field])
    if table is PASSWORDS:  # A password that counts no edit was never printed or shown.
        was_given_out = edits.count_of(ours, table.fields[field])
        return ours if loser is ours and was_given_out and ours["salt"] != theirs["salt"] else None
    return loser


def _has_marks_this_year(connection: Connection, pupil: Row) -> bool:
    # A sync brings the closing of a year's groups first, and that of its assignments later.
    if (group := read_groups(connection).get(pupil["group_id"])) and group.is_closed:
        return False
    this_years = select(assignments.c.id).filter_by(closed_year=None, deleted=False)
    queries = (
        select(table.c.player_id).where(
            table.c.player_id == pupil["id"], table.c.assignment_id.in_(this_years)
        )
        for table in (typed_marks, sittings)
    )
    return any(connection.scalar(query.limit(1)) for query in queries)


def _fields_with(table: ReplicatedTable, field: str) -> Sequence[str]:
    """Returns the fields that are restored when the teacher picks the other version of `field`.

    That is usually `field` alone. But a question's hint and answer make sense only as one teacher
    wrote them both, and choosing them brings the question back if it was deleted.
    """
    return (*_QUESTION_FIELDS, "deleted") if table is THEME_WORDS else (field,)


def _columns_with(table: ReplicatedTable, field: str) -> list[str]:
    return [column for name in _fields_with(table, field) for column in table.fields[name]]


def _name_for(table: ReplicatedTable, loser: Row, field: str) -> str:
    fields = _fields_with(table, field)
    identity = repr((table.name, table.key_of(loser), [table.rank(loser, name) for name in fields]))
    return f"{_PREFIX}{fields[0]} {digest_of(identity.encode())}"


def open_clashes(database: Database) -> list[Clash]:
    """Returns the clashes that the teacher has yet to settle on this computer."""
    with database.reading() as connection:
        if role_in(connection) is Role.PUPIL:  # It may have been a teacher's before.
            return []
        differing = (clash for clash in _recorded(connection) if clash.other != clash.kept)
        return [*differing, *_marks_hidden_by_joins(connection)]


def _recorded(connection: Connection) -> Iterator[Clash]:
    """Yields the unsettled clashes in `local_state`, skipping any that is damaged or outdated."""
    query = select(local_state).where(
        local_state.c.name.startswith(_PREFIX), local_state.c.value != _SETTLED
    )
    for name, text in connection.execute(query.order_by(local_state.c.value)).all():
        with suppress(*UNUSABLE):
            page, field = Page.parse(text.encode()), name.split()[1]
            table, (lost,) = TABLES[page.table], page.read()
            (kept,) = table.stored(connection, [lost]).values()
            other = kept | {column: lost[column] for column in _columns_with(table, field)}
            if table.watched and field in table.watched(other):
                yield Clash(table, field, kept, other, name)


def _marks_hidden_by_joins(connection: Connection) -> Iterator[Clash]:
    """Finds the marks that a teacher typed and that stopped counting when she joined two pupils.

    If both had a mark in one assignment, only one counts, so she is shown both to choose.
    """
    joined = select(players.c.id).where(players.c.joined_to.is_not(None))
    query = TYPED_MARKS.select().where(
        typed_marks.c.player_id.in_(joined), typed_marks.c.mark != ""
    )
    rows = list(rows_of(connection, query))
    owners = owners_by_id(read_pupils(connection)) if rows else {}
    for row in (row for row in rows if row["player_id"] in owners):
        main = {**row, "player_id": owners[row["player_id"]].id}
        name = _name_for(TYPED_MARKS, row, "mark")
        for kept in TYPED_MARKS.stored(connection, [main]).values():
            if kept["mark"] != row["mark"] and not read_state(connection, name):
                yield Clash(TYPED_MARKS, "mark", kept, main, name, is_from_a_join=True)


def keep_as_they_are(database: Database, clashes: Sequence[Clash]) -> None:
    with database.transaction() as connection:
        for clash in clashes:
            write_state(connection, clash.name, _SETTLED)


def take_the_other(database: Database, clash: Clash) -> None:
    """Settles a clash by editing the field to the value that the merge had dropped."""
    table, columns = clash.table, _columns_with(clash.table, clash.field)
    change = {name: clash.other[name] for name in (*table.key_names, *columns)}
    with database.transaction() as connection:
        needed = blobs_named_by(table, [clash.other])
        here = connection.scalars(select(blobs.c.digest).where(blobs.c.digest.in_(needed)))
        if needed.difference(here):
            raise RecreoError(_("La imagen o el sonido de esa versión no están en este equipo."))
        table.edit(connection, [change])
        write_state(connection, clash.name, _SETTLED)


def describe_clashes(count: int) -> str:
    """Returns the sentence that tells the teacher of open clashes, or "" if there is none."""
    text = ngettext(
        "Una nota u otro dato tiene dos versiones, y solo cuenta una.",
        "{count} notas u otros datos tienen dos versiones, y solo cuenta una de cada uno.",
        count,
    )
    return text.format(count=count) if count else ""
