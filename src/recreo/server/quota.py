"""Keeps pupils' computers from filling the server's disk."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from http import HTTPStatus
from uuid import UUID

import sqlalchemy as sa

from recreo.core.blobs import blobs
from recreo.core.edits import UNEDITED, Row
from recreo.core.files import MEGABYTE
from recreo.core.i18n import _
from recreo.maquinas.tables import class_stages
from recreo.pupils.identity import Player
from recreo.pupils.player_table import PLAYERS, players
from recreo.replication import wire
from recreo.replication.errors import Refusal
from recreo.replication.intake import Sender, accept
from recreo.replication.pages import size_of
from recreo.server.tables import result_sizes

MEGABYTES_PER_PUPIL = 200
_NOBODY = UUID(int=0)  # Results that have no pupil are charged to this id.
# A guest can send a record that is already removed, but only a teacher can edit one.
_REMOVED_BY_A_TEACHER = players.c.deleted & (players.c.edits != UNEDITED["edits"])
_SIZES = sa.select(result_sizes).where(
    result_sizes.c.player_id.in_(sa.bindparam("ids", expanding=True))
)
_CHARGE = (
    result_sizes.update()
    .where(result_sizes.c.player_id == sa.bindparam("owner"))
    .values(size=result_sizes.c.size + sa.bindparam("added"))
)


def accept_guests(connection: sa.Connection, records: Sequence[Row]) -> bool:
    """Stores the unknown pupils among `records` as guests, who are not on the teacher's roll.

    If the class has no room for them all, it stores none and returns False.
    """
    known = PLAYERS.stored(connection, records)
    if not (new := [row for row in records if PLAYERS.key_of(row) not in known]):
        return True
    count = connection.scalar(sa.select(sa.func.count()).where(~_REMOVED_BY_A_TEACHER)) or 0
    if has_room := count + len(new) <= wire.MOST_RECORDS:
        accept(connection, PLAYERS, new, Sender.PUPIL)
    return has_room


def class_is_full() -> str:
    return _("La clase está llena.")


def require_room_for_stage(connection: sa.Connection, author: Player, size: int) -> None:
    own = sa.select(class_stages.c.bundle).where(class_stages.c.author_id.in_(author.ids))
    sizes = sa.select(sa.func.sum(sa.func.length(blobs.c.data))).where(blobs.c.digest.in_(own))
    if (connection.scalar(sizes) or 0) + size > MEGABYTES_PER_PUPIL * MEGABYTE:
        message = _("Ya usaste tus {limit} MB del servidor. Quita alguno de tus escenarios.")
        raise Refusal(HTTPStatus.INSUFFICIENT_STORAGE, message.format(limit=MEGABYTES_PER_PUPIL))


def may_anybody_be_full(connection: sa.Connection) -> bool:
    """Says whether all the results together exceed one pupil's quota.

    If they do not, no pupil can be over the quota, and the exact check can be skipped.
    """
    total = connection.scalar(sa.select(sa.func.sum(result_sizes.c.size))) or 0
    return bool(total > MEGABYTES_PER_PUPIL * MEGABYTE)


def ids_with_no_room(
    connection: sa.Connection, owners: Mapping[UUID, Player], results: Iterable[Row]
) -> set[UUID | None]:
    """Finds which of these incoming results belong to pupils who have used up their disk quota.

    It returns their `player_id` values. `owners` maps record ids to pupils, so that a pupil's
    several records share one quota.
    """
    records = {
        id: owners[id].ids if id in owners else {id or _NOBODY}
        for id in {row["player_id"] for row in results}
    }
    rows = connection.execute(_SIZES, {"ids": list(set[UUID]().union(*records.values()))})
    sizes = {row.player_id: row.size for row in rows}
    limit = MEGABYTES_PER_PUPIL * MEGABYTE
    return {
        id for id, own in records.items() if sum(sizes.get(record, 0) for record in own) > limit
    }


def no_room_for_results() -> str:
    message = _("Tus resultados ya ocupan los {limit} MB que da el servidor.")
    return message.format(limit=MEGABYTES_PER_PUPIL)


def charge_for(connection: sa.Connection, results: Iterable[Row]) -> None:
    """Adds the size of each result to the space that its pupil has used."""
    sizes = Counter[UUID]()
    for row in results:
        sizes[row["player_id"] or _NOBODY] += size_of(row)
    for id, size in sizes.items():
        if not connection.execute(_CHARGE, {"owner": id, "added": size}).rowcount:
            connection.execute(result_sizes.insert().values(player_id=id, size=size))
