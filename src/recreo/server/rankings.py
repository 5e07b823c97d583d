"""The wins that the server has checked, and their rankings."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from http import HTTPStatus
from typing import Any
from uuid import UUID

import sqlalchemy as sa

from recreo.classroom import wire
from recreo.classroom.errors import Refusal
from recreo.core.i18n import _
from recreo.server.jobs import CheckedWin
from recreo.server.pupil_records import record_ids
from recreo.server.quota import require_room
from recreo.server.stages import stored_version
from recreo.server.store import Store
from recreo.server.tables import members, wins
from recreo.server.tokens import Member

_WINS = sa.select(
    members.c.name.label("player"),
    members.c.pupil_id,
    *wins.c["id", "score", "cost", "run_seconds"],
).select_from(wins.join(members))


class Rankings:
    def __init__(self, store: Store) -> None:
        self._store = store

    def of(self, stage: UUID, version: str, by: wire.Order) -> list[wire.Win]:
        with self._store.reading() as connection:
            rows = connection.execute(_ranking(by), {"stage": stage, "version": version}).all()
            if not rows:
                stored_version(connection, stage, version)
            return _described(connection, rows)

    def already_counted(self, member: Member, id: UUID) -> wire.Win | None:
        with self._store.reading() as connection:
            return _counted(connection, member, id)

    def count(
        self, member: Member, stage: UUID, version: str, id: UUID, win: CheckedWin
    ) -> wire.Win:
        with self._store.writing() as connection:
            if first := _counted(connection, member, id):  # A repeat was checked at the same time.
                return first
            require_room(connection, member, len(win.machine))
            stored_version(connection, stage, version)
            key = {"id": id, "member_id": member.id, "stage_id": stage, "version": version}
            connection.execute(
                wins.insert().values(**key, **win._asdict(), won_at=datetime.now(UTC))
            )
            return _described(connection, connection.execute(_WINS.where(wins.c.id == id)).all())[0]

    def machine(self, member: Member, id: UUID) -> bytes:
        with self._store.reading() as connection:
            win = connection.execute(sa.select(wins).filter_by(id=id)).first()
            if win is None:
                raise Refusal(HTTPStatus.NOT_FOUND, _("Esa máquina no está en el servidor."))
            own = _WINS.where(
                members.c.pupil_id == member.pupil_id,
                wins.c.stage_id == win.stage_id,
                wins.c.version == win.version,
            )
            if not member.is_teacher and not connection.execute(own).first():
                message = _("Gana este escenario y podrás ver las máquinas de los demás.")
                raise Refusal(HTTPStatus.FORBIDDEN, message)
        return bytes(win.machine)


def _counted(connection: sa.Connection, member: Member, id: UUID) -> wire.Win | None:
    row = connection.execute(_WINS.where(wins.c.id == id)).first()
    if row and row.pupil_id != member.pupil_id:
        raise Refusal(HTTPStatus.CONFLICT, _("Ese envío es de otra persona."))
    return _described(connection, [row])[0] if row else None


def _described(connection: sa.Connection, rows: Sequence[sa.Row[Any]]) -> list[wire.Win]:
    ids = record_ids(connection, (row.pupil_id for row in rows))
    return [wire.Win(**row._mapping, player_ids=ids[row.pupil_id]) for row in rows]


@cache
def _ranking(by: wire.Order) -> sa.Select[*tuple[Any, ...]]:
    """Selects each pupil's best. Of two equal wins, the earlier goes first."""
    merit = {
        wire.Order.SCORE: -wins.c.score,
        wire.Order.COST: wins.c.cost,
        wire.Order.TIME: wins.c.run_seconds,
    }[by]
    order = (merit, wins.c.won_at)
    place = sa.func.row_number().over(partition_by=members.c.pupil_id, order_by=order)
    own_places = (
        sa.select(wins.c.id, place.label("place"))
        .select_from(wins.join(members))
        .where(wins.c.stage_id == sa.bindparam("stage"), wins.c.version == sa.bindparam("version"))
        .where(merit.is_not(None))
        .subquery()
    )
    is_best = sa.and_(own_places.c.id == wins.c.id, own_places.c.place == 1)
    return _WINS.join(own_places, is_best).order_by(*order)
