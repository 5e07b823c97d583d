"""The school's groups. Pupils and work name a group by its id, so renaming it changes nothing."""

from collections import Counter
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple
from uuid import NAMESPACE_URL, UUID, uuid5

from sqlalchemy import Column, Connection, String, Uuid, select

from recreo.core.clock import today
from recreo.core.database import Database, Whole
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.replicated_table import ReplicatedTable, edit_columns, table_that_travels
from recreo.core.table_access import Audience, Scope, Writer
from recreo.core.text import checked_name
from recreo.pupils.identity import Player
from recreo.pupils.pupil_details import group_key

groups = table_that_travels(
    "groups",
    Column("id", Uuid, primary_key=True),
    Column("name", String, nullable=False),
    Column("year", Whole),  # This is the year in which it began. Older files do not say.
    *edit_columns(),
)


def _with_the_roll(_connection: Connection, audience: Audience) -> Scope:
    return None if audience.knows_whole_roll else {"id": audience.group_ids}


GROUPS = ReplicatedTable(
    groups, Writer.TEACHERS, _with_the_roll, since=4, check=lambda row: checked_name(row["name"])
)


class Group(NamedTuple):
    id: UUID
    name: str
    year: int


def read_groups(connection: Connection) -> dict[UUID, Group]:
    rows = connection.execute(select(*groups.c["id", "name", "year"]).order_by("id"))
    return {id: Group(id, name, year or today().year) for id, name, year in rows}


def groups_of(database: Database, pupils: Iterable[Player]) -> Counter[Group]:
    """Counts those pupils in each group, with the groups in the pupils' order."""
    with database.reading() as connection:
        known = read_groups(connection)
    return Counter(known[pupil.group_id] for pupil in pupils if pupil.group_id in known)


def group_named(database: Database, typed: str, pupils: Iterable[Player]) -> Group:
    for group in groups_of(database, pupils):
        if group_key(group.name) == group_key(typed):
            return group
    message = _("No hay nadie en el grupo «{name}». Mira «recreo players».")
    raise RecreoError(message.format(name=typed))


def rename_group(database: Database, group: Group, name: str, pupils: Iterable[Player]) -> None:
    name = checked_name(name)
    others = (each for each in groups_of(database, pupils) if each.id != group.id)
    if any(group_key(other.name) == group_key(name) for other in others):
        message = _("Ya hay un grupo «{name}». Cámbiale el nombre a ese primero.")
        raise RecreoError(message.format(name=name))
    with database.transaction() as connection:
        GROUPS.edit(connection, [{"id": group.id, "name": name}])


def group_moving_whole(
    database: Database, moving: Iterable[Player], name: str, pupils: Iterable[Player]
) -> Group | None:
    """Returns their group if they are all of it and the name is new: that move is a renaming."""
    sizes, moved = groups_of(database, pupils), list(moving)
    if not name.strip() or any(group_key(each.name) == group_key(name) for each in sizes):
        return None
    counts = groups_of(database, moved).items()
    return next((group for group, count in counts if count == len(moved) == sizes[group]), None)


def add_group(connection: Connection, name: str) -> UUID:
    """Derives the id from the name, so that one roll gives the same groups on every computer."""
    taken, key = read_groups(connection), "-".join(group_key(name))
    ids = (uuid5(NAMESPACE_URL, f"recreo:group:{key}:{number}") for number in count(1))
    id = next(each for each in ids if each not in taken)  # A renamed group keeps the id it had.
    GROUPS.add(connection, [{"id": id, "name": name, "year": today().year}])
    return id
