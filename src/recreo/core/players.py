"""The one list of players that all games share."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from uuid import UUID, uuid4

from sqlalchemy import Boolean, Column, Connection, String, Table, Uuid, select

from recreo.core.database import Database, UtcDateTime, metadata, time_of_change
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import checked_name, fold

players = Table(
    "players",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("name", String, nullable=False),
    Column("changed_at", UtcDateTime, nullable=False),
    # A marker instead of a missing row, so that merging another computer's data can honour it.
    Column("deleted", Boolean, nullable=False),
    Column("group_name", String, nullable=False, server_default=""),
)


@dataclass(frozen=True)
class Player:
    """`ids` has one for each computer on which the pupil was first entered; `id` is the least."""

    id: UUID
    name: str
    group: str = ""
    ids: frozenset[UUID] = field(default=frozenset(), compare=False)

    @property
    def caption(self) -> str:
        return f"{self.name} ({self.group})" if self.group else self.name


class Players:
    """The same name in the same group, ignoring case and accents, is the same pupil.

    That is worked out when the rows are read, so a merge never has to rewrite anyone's results.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Player]:
        with self._database.transaction() as connection:
            return _present(connection)

    def find_or_add(self, name: str) -> Player:
        """For a pupil who types a name: it matches in any group, or as "Ana (5A)"."""
        with self._database.transaction() as connection:
            present = _present(connection)
            found = [
                each for each in present if fold(name) in (fold(each.name), fold(each.caption))
            ]
            if len(found) > 1:
                message = _("Hay varias personas con ese nombre. Elige una: {names}.")
                raise RecreoError(message.format(names=", ".join(each.caption for each in found)))
            return found[0] if found else _add(connection, checked_name(name), "")

    def enrol(self, pupils: Iterable[tuple[str, str]]) -> int:
        """Adds each name and group that is new, all or none, and says how many were."""
        with self._database.transaction() as connection:
            known = {(fold(each.name), fold(each.group)) for each in _present(connection)}
            before = len(known)
            for name, group in pupils:
                if (fold(name), fold(group)) not in known:
                    known.add((fold(name), fold(group)))
                    _add(connection, checked_name(name), _checked_group(group))
            return len(known) - before

    def namesake(self, player: Player, name: str, group: str) -> Player | None:
        """The other pupil whom `player` would become one with, under that name and group."""
        wanted = (fold(name), fold(group))
        others = (each for each in self.all() if each.id != player.id)
        return next(
            (each for each in others if (fold(each.name), fold(each.group)) == wanted), None
        )

    def rename(self, player: Player, name: str) -> None:
        self._change([player], name=checked_name(name))

    def move(self, pupils: Iterable[Player], group: str) -> None:
        self._change(pupils, group_name=_checked_group(group))

    def remove(self, pupils: Iterable[Player]) -> None:
        self._change(pupils, deleted=True)

    def _change(self, pupils: Iterable[Player], **values: object) -> None:
        update = players.update().where(
            players.c.id.in_([id for each in pupils for id in each.ids])
        )
        with self._database.transaction() as connection:
            connection.execute(
                update.values(changed_at=time_of_change(connection, players), **values)
            )


def _checked_group(group: str) -> str:
    return checked_name(group) if group.strip() else ""


def _add(connection: Connection, name: str, group: str) -> Player:
    id, now = uuid4(), time_of_change(connection, players)
    connection.execute(
        players.insert().values(id=id, name=name, group_name=group, changed_at=now, deleted=False)
    )
    return Player(id, name, group, frozenset({id}))


def _present(connection: Connection) -> list[Player]:
    rows = defaultdict(list)
    for row in connection.execute(select(players).where(~players.c.deleted).order_by(players.c.id)):
        rows[fold(row.group_name), fold(row.name)].append(row)
    groups: dict[str, str] = {}  # one spelling for each
    return [
        Player(
            same[0].id,
            same[0].name,
            groups.setdefault(group, same[0].group_name),
            frozenset(row.id for row in same),
        )
        for (group, _name), same in sorted(rows.items())
    ]
