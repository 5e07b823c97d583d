"""Tells a class's work from this computer's own, among the rows that Recreo 0.1.0 stored.

That version did not note where a row came from. So the class lists what it has, in an *inventory*
that a handout carries and that the server gives on request. An old row that the class has is given
up when the computer leaves, and any other was made here and stays.

Old rows that are given up are only set aside, since a teacher may have worked on them here. They
come back if the computer joins that class again, as a pupil's or with her token.
"""

from collections.abc import Collection, Iterable
from uuid import UUID

from pydantic import TypeAdapter
from sqlalchemy import Connection, select

from recreo.assignments.tables import ACCEPTED_ANSWERS, ALLOWED_TRIES, ASSIGNMENTS
from recreo.core.blobs import digest_of
from recreo.core.local_state import forget_state, read_state, write_state
from recreo.core.replicated_table import Origin, rows_of
from recreo.pupils.groups import GROUPS
from recreo.pupils.player_table import PLAYERS
from recreo.questions.tables import THEME_WORDS, THEMES
from recreo.questions.vocabulary import built_in_themes
from recreo.replication.catalogue import TABLES
from recreo.replication.pages import Page

OLD_ORIGINS = (Origin.UNKNOWN, Origin.OLD_COPY)
_LISTED = (GROUPS, PLAYERS, THEMES, ASSIGNMENTS)
# Each of these tables has a column that names a row of a listed one.
_COLUMNS = dict.fromkeys(_LISTED, "id") | {
    THEME_WORDS: "theme_id",
    ALLOWED_TRIES: "assignment_id",
    ACCEPTED_ANSWERS: "assignment_id",
}
_PAGES = TypeAdapter(list[Page])


def inventory_of(connection: Connection) -> list[str]:
    """Returns the hashed id of every group, pupil, teacher's theme and assignment in the database.

    A pupil's computer uses the list to tell which of its rows from Recreo 0.1.0 came from the
    teacher. The hashes reveal nothing about rows that it lacks.
    """
    ids = {id for table in _LISTED for id in connection.scalars(select(table.table.c.id))}
    return sorted(map(_digest_of, ids.difference(theme.id for theme in built_in_themes())))


def has_unknown_rows(connection: Connection) -> bool:
    """Says whether any rows are not yet known to have come from the teacher or been made here.

    Recreo 0.1.0 did not record that, and it decides what a computer keeps on leaving its class.
    """
    queries = (select(table.table.c.id).filter_by(origin=Origin.UNKNOWN) for table in _LISTED)
    return any(connection.scalar(query.limit(1)) for query in queries)


def settle_origins(connection: Connection, inventory: Iterable[str]) -> None:
    """Records whether each row stored by Recreo 0.1.0 came from the teacher or was made here.

    That version did not note it. `inventory` has the hashed ids of all that the teacher's class
    holds, and a row that is not in it was made here.
    """
    of_the_class = set(inventory)
    for table, name in _COLUMNS.items():
        unknown = select(table.table.c[name]).filter_by(origin=Origin.UNKNOWN).distinct()
        for id in connection.scalars(unknown).all():
            origin = Origin.OLD_COPY if _digest_of(id) in of_the_class else Origin.HERE
            rows = table.table.update().filter_by(origin=Origin.UNKNOWN, **{name: id})
            connection.execute(rows.values(origin=origin))


def set_aside(connection: Connection, class_id: str) -> None:
    """Saves a hidden copy of the class's rows from Recreo 0.1.0, before the computer leaves it.

    No screen, command or exported file shows the copy. `bring_back` restores it.
    """
    pages: list[Page] = []
    for table in _COLUMNS:
        old = table.select().where(table.table.c.origin.in_(OLD_ORIGINS))
        pages += (Page.of(table, [row]) for row in rows_of(connection, old))
    if pages:
        write_state(connection, _state_name(class_id), _PAGES.dump_json(pages).decode())


def bring_back(connection: Connection, class_ids: Collection[str]) -> None:
    """Restores the data from Recreo 0.1.0 that was hidden when this computer left a class.

    It is called on joining that class again. `set_aside` made the hidden copy.
    """
    for name in map(_state_name, class_ids):
        for page in _PAGES.validate_json(read_state(connection, name) or "[]"):
            rows = ({**row, "origin": Origin.UNKNOWN} for row in page.read_usable().values())
            TABLES[page.table].add(connection, rows)
        forget_state(connection, name)


def _digest_of(id: UUID) -> str:
    return digest_of(id.bytes)[:12]


def _state_name(class_id: str) -> str:
    return f"set aside {class_id}"
