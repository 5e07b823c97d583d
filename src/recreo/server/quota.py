"""Keeps pupils' computers from filling the server's disk."""

from collections import Counter
from collections.abc import Iterable, Sequence
from http import HTTPStatus
from uuid import UUID

import sqlalchemy as sa

from recreo.core.blobs import blobs
from recreo.core.edits import Row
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


def accept_guests(connection: sa.Connection, records: Sequence[Row]) -> None:
    """Adds the records that are new, while the class has room for them."""
    count = connection.scalar(sa.select(sa.func.count()).select_from(players)) or 0
    if count < wire.MOST_RECORDS:
        accept(connection, PLAYERS, records, Sender.PUPIL)


def require_room_for_stage(connection: sa.Connection, author: Player, size: int) -> None:
    own = sa.select(class_stages.c.bundle).where(class_stages.c.author_id.in_(author.ids))
    sizes = sa.select(sa.func.sum(sa.func.length(blobs.c.data))).where(blobs.c.digest.in_(own))
    if (connection.scalar(sizes) or 0) + size > MEGABYTES_PER_PUPIL * MEGABYTE:
        message = _("Ya usaste tus {limit} MB del servidor. Quita alguno de tus escenarios.")
        raise Refusal(HTTPStatus.INSUFFICIENT_STORAGE, message.format(limit=MEGABYTES_PER_PUPIL))


def ids_with_no_room(connection: sa.Connection) -> set[UUID]:
    is_full = result_sizes.c.size > MEGABYTES_PER_PUPIL * MEGABYTE
    return set(connection.scalars(sa.select(result_sizes.c.player_id).where(is_full)))


def no_room_for_results() -> str:
    message = _("Tus resultados ya ocupan los {limit} MB que da el servidor.")
    return message.format(limit=MEGABYTES_PER_PUPIL)


def charge_for(connection: sa.Connection, results: Iterable[Row]) -> None:
    sizes = Counter[UUID]()
    for row in results:
        sizes[row["player_id"] or UUID(int=0)] += size_of(row)
    for id, size in sizes.items():
        own = result_sizes.update().filter_by(player_id=id)
        if not connection.execute(own.values(size=result_sizes.c.size + size)).rowcount:
            connection.execute(result_sizes.insert().values(player_id=id, size=size))
