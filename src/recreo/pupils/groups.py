"""The school's groups. Pupils and assignments refer to a group by id, so it can be renamed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import count
from typing import NamedTuple
from uuid import NAMESPACE_URL, UUID, uuid5

from sqlalchemy import Column, Connection, String, Uuid, select

from recreo.core.clock import today
from recreo.core.database import Database, Whole
from recreo.core.edits import Row
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.replicated_table import ReplicatedTable, edit_columns, table_that_travels
from recreo.core.table_access import Audience, Scope, Writer
from recreo.core.text import MAX_NAME_LENGTH, checked_name, spanish_order
from recreo.pupils.identity import Player
from recreo.pupils.limit_timing import time_arriving_limits
from recreo.pupils.pupil_details import group_key

groups = table_that_travels(
    "groups",
    Column("id", Uuid, primary_key=True),
    Column("name", String, nullable=False),
    Column("year", Whole),  # This is the year in which it began. Older files do not say.
    # Once its year is closed, these are the ids of the pupils that it had then, in roll order.
    Column("last_members", String),
    # Until this moment, its pupils' computers offer only the work that is set.
    Column("limited_until", String),
    *edit_columns(),
)


def _with_the_roll(connection: Connection, audience: Audience) -> Scope:
    """Returns a filter for the groups that may be sent to pupils' computers, or None for all.

    The server sends all. A USB stick gets the groups that it is for, and those of past school
    years, which pupils' computers need in order to put last year's assignments away.
    """
    if not audience.is_by_stick:
        return None
    closed = (group.id for group in read_groups(connection).values() if group.is_closed)
    return {"id": {*audience.group_ids, *closed}}


def _check(row: Row) -> None:
    checked_name(row["name"])
    list(map(UUID, (row["last_members"] or "").split()))
    if row["limited_until"] and not datetime.fromisoformat(row["limited_until"]).tzinfo:
        raise ValueError(row["limited_until"])
    if row["year"] is not None and row["year"] not in range(1, 10_000):
        raise ValueError(row["year"])


def _without_a_past_limit(row: Row) -> Row:
    """Returns a group's row to send to pupils' computers, clearing `limited_until` if
    it has passed.

    Until that time, the group's pupils may open only their assignments. A computer whose clock is
    slow would otherwise apply yesterday's restriction today.
    """
    until = row["limited_until"]
    is_past = until and datetime.fromisoformat(until) < datetime.now(UTC)
    return {**row, "limited_until": None} if is_past else row


GROUPS = ReplicatedTable(
    groups,
    Writer.TEACHERS,
    _with_the_roll,
    since=4,
    check=_check,
    without_past_dates=_without_a_past_limit,
    on_reaching_pupils=time_arriving_limits,
)


class Group(NamedTuple):
    id: UUID
    name: str  # A closed group's ends in its year, as 5A-2026, so that a new 5A can begin.
    year: int
    last_members: str | None = None

    @property
    def is_closed(self) -> bool:
        return self.last_members is not None


_EVERY_GROUP = select(*groups.c[Group._fields]).order_by("id")


def read_groups(connection: Connection) -> dict[UUID, Group]:
    found = {}
    for id, name, year, members in connection.execute(_EVERY_GROUP):
        year = year or today().year
        name = name if members is None else f"{name[: MAX_NAME_LENGTH - 5]}-{year}"
        found[id] = Group(id, name, year, members)
    return found


def closed_groups(database: Database) -> list[Group]:
    """Lists the groups of earlier years, with the latest year first."""
    with database.reading() as connection:
        closed = [group for group in read_groups(connection).values() if group.last_members]
    return sorted(closed, key=lambda group: (-group.year, spanish_order(group.name)))


def members_of(group: Group, everyone: Sequence[Player]) -> list[Player]:
    """Returns a group's pupils, in the order of the class list.

    A group of a past school year has the pupils who were in it when that year ended.
    """
    present = [pupil for pupil in everyone if pupil.group_id == group.id and not pupil.is_removed]
    owners = {id.hex: pupil for pupil in everyone for id in pupil.ids}
    ids = (group.last_members or "").split()
    return list(dict.fromkeys([*(owners[id] for id in ids if id in owners), *present]))


def groups_of(database: Database, pupils: Iterable[Player]) -> Counter[Group]:
    """Returns the groups that the pupils are in, each with how many of them it has."""
    with database.reading() as connection:
        known = read_groups(connection)
    return Counter(known[pupil.group_id] for pupil in pupils if pupil.group_id in known)


def group_named(database: Database, typed: str, pupils: Iterable[Player]) -> Group:
    """Returns the group with the typed name among these pupils' groups, or raises RecreoError."""
    for group in groups_of(database, pupils):
        if group_key(group.name) == group_key(typed):
            return group
    message = _("No hay nadie en el grupo «{name}». Mira «recreo players».")
    raise RecreoError(message.format(name=typed))


def rename_group(database: Database, group: Group, name: str, pupils: Iterable[Player]) -> None:
    if group.is_closed:
        raise year_is_closed(group)
    name = checked_name(name)
    others = (other for other in groups_of(database, pupils) if other.id != group.id)
    if any(group_key(other.name) == group_key(name) for other in others):
        message = _("Ya hay un grupo «{name}». Cámbiale el nombre a ese primero.")
        raise RecreoError(message.format(name=name))
    with database.transaction() as connection:
        GROUPS.edit(connection, [{"id": group.id, "name": name}])


def year_is_closed(group: Group) -> RecreoError:
    message = _("«{name}» es de un año cerrado. Importa la lista del año nuevo.")
    return RecreoError(message.format(name=group.name))


def group_moving_whole(
    database: Database, moving: Iterable[Player], name: str, pupils: Iterable[Player]
) -> Group | None:
    """Returns the group to rename, if moving some pupils to the group `name` amounts to renaming.

    It does when `moving` is all the pupils of one open group, and no group has that name yet.
    Otherwise the result is None.
    """
    sizes, moved = groups_of(database, pupils), list(moving)
    if not name.strip() or any(group_key(group.name) == group_key(name) for group in sizes):
        return None
    counts = groups_of(database, moved).items()
    whole = (group for group, count in counts if count == len(moved) == sizes[group])
    return next((group for group in whole if not group.is_closed), None)


def ids_for_group(name: str) -> Iterator[UUID]:
    """Yields the ids that groups created with this name get, year after year, without end."""
    key = "-".join(group_key(name))
    return (uuid5(NAMESPACE_URL, f"recreo:group:{key}:{number}") for number in count(1))


def add_group(connection: Connection, name: str) -> UUID:
    """Creates a group, and returns its id.

    The id is derived from the name, so that one roll gives the same groups on every computer.
    """
    taken = read_groups(connection)
    id = next(id for id in ids_for_group(name) if id not in taken)  # A renamed group keeps its id.
    # Next year's roll may come in December.
    year = max([today().year, *(group.year + 1 for group in taken.values() if group.is_closed)])
    GROUPS.add(connection, [{"id": id, "name": name, "year": year}])
    return id
