"""The school's groups. Pupils and work name a group by its id, so renaming it changes nothing."""

from collections import Counter
from collections.abc import Iterable, Sequence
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
    """A handout also has the closed groups, so that its computers put last year's work away."""
    if not audience.is_by_stick:
        return None
    closed = (each.id for each in read_groups(connection).values() if each.is_closed)
    return {"id": {*audience.group_ids, *closed}}


def _check(row: Row) -> None:
    checked_name(row["name"])
    list(map(UUID, (row["last_members"] or "").split()))
    if row["limited_until"] and not datetime.fromisoformat(row["limited_until"]).tzinfo:
        raise ValueError(row["limited_until"])
    if row["year"] is not None and row["year"] not in range(1, 10_000):
        raise ValueError(row["year"])


def _without_a_past_limit(row: Row) -> Row:
    """Keeps a computer whose clock is slow from taking yesterday's lesson for today's."""
    until = row["limited_until"]
    is_past = until and datetime.fromisoformat(until) < datetime.now(UTC)
    return {**row, "limited_until": None} if is_past else row


GROUPS = ReplicatedTable(
    groups, Writer.TEACHERS, _with_the_roll, since=4, check=_check, for_pupils=_without_a_past_limit
)


class Group(NamedTuple):
    id: UUID
    name: str  # A closed group's ends in its year, as 5A-2026, so that a new 5A can begin.
    year: int
    last_members: str | None = None

    @property
    def is_closed(self) -> bool:
        return self.last_members is not None


def read_groups(connection: Connection) -> dict[UUID, Group]:
    found = {}
    query = select(*groups.c[Group._fields]).order_by("id")
    for id, name, year, members in connection.execute(query):
        year = year or today().year
        name = name if members is None else f"{name[: MAX_NAME_LENGTH - 5]}-{year}"
        found[id] = Group(id, name, year, members)
    return found


def closed_groups(database: Database) -> list[Group]:
    """Lists the groups of earlier years, with the latest year first."""
    with database.reading() as connection:
        closed = [each for each in read_groups(connection).values() if each.last_members]
    return sorted(closed, key=lambda each: (-each.year, spanish_order(each.name)))


def members_of(group: Group, everyone: Sequence[Player]) -> list[Player]:
    """Returns a group's pupils in roll order. A closed one keeps those whom it had."""
    present = [each for each in everyone if each.group_id == group.id and not each.is_removed]
    owners = {id.hex: pupil for pupil in everyone for id in pupil.ids}
    ids = (group.last_members or "").split()
    return list(dict.fromkeys([*(owners[id] for id in ids if id in owners), *present]))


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
    if group.is_closed:
        raise year_is_closed(group)
    name = checked_name(name)
    others = (each for each in groups_of(database, pupils) if each.id != group.id)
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
    """Returns their group if they are all of it and the name is new: that move is a renaming."""
    sizes, moved = groups_of(database, pupils), list(moving)
    if not name.strip() or any(group_key(each.name) == group_key(name) for each in sizes):
        return None
    counts = groups_of(database, moved).items()
    whole = (group for group, count in counts if count == len(moved) == sizes[group])
    return next((group for group in whole if not group.is_closed), None)


def add_group(connection: Connection, name: str) -> UUID:
    """Derives the id from the name, so that one roll gives the same groups on every computer."""
    taken, key = read_groups(connection), "-".join(group_key(name))
    ids = (uuid5(NAMESPACE_URL, f"recreo:group:{key}:{number}") for number in count(1))
    id = next(each for each in ids if each not in taken)  # A renamed group keeps the id it had.
    # Next year's roll may come in December.
    year = max([today().year, *(each.year + 1 for each in taken.values() if each.is_closed)])
    GROUPS.add(connection, [{"id": id, "name": name, "year": year}])
    return id
