"""Stores pupils' records, and beside each the pupil whom `core.identity` says that it is of."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from http import HTTPStatus
from typing import Any
from uuid import UUID

import sqlalchemy as sa

from recreo.classroom import wire
from recreo.classroom.errors import Refusal
from recreo.core.i18n import _
from recreo.pupils.identity import Player, PupilRecord, resolve
from recreo.pupils.player_table import columns_of, details_in
from recreo.server.tables import members

MAX_PLAYERS = 2000
_OF_PUPILS = sa.select(members).where(~members.c.is_teacher)
_UPDATE = members.update().where(members.c.id == sa.bindparam("key"))


def read_pupils(connection: sa.Connection) -> list[Player]:
    return resolve(map(_record_in, connection.execute(_OF_PUPILS)))


def rows_of_same_pupils(connection: sa.Connection, ids: Iterable[UUID]) -> Sequence[sa.Row[Any]]:
    """Returns the rows of those records, and of the others of their pupils."""
    pupils = sa.select(members.c.pupil_id).where(members.c.id.in_(set(ids)))
    return connection.execute(sa.select(members).where(members.c.pupil_id.in_(pupils))).all()


def records_of_same_pupils(connection: sa.Connection, ids: Iterable[UUID]) -> list[PupilRecord]:
    return [_record_in(row) for row in rows_of_same_pupils(connection, ids) if not row.is_teacher]


def store_records(
    connection: sa.Connection, records: Iterable[PupilRecord], *, from_teacher: bool
) -> None:
    """Adds and updates them. What the teacher has sent, only the teacher can change."""
    flags = connection.execute(sa.select(*members.c["id", "is_teacher", "from_teacher"]))
    may_change = {
        row.id: not row.is_teacher and (from_teacher or not row.from_teacher) for row in flags
    }
    added, changed = [], []
    for id, record in {record.id: record for record in records}.items():
        row = {**_columns_of(record), "from_teacher": from_teacher}
        if id not in may_change:
            added.append({**row, "id": id, "pupil_id": id, "name": record.details.name})
        elif may_change[id]:
            changed.append({**row, "key": id})
    if added and len(may_change) + len(added) > wire.MAX_RECORDS:
        raise _class_is_full()
    if added:
        connection.execute(members.insert(), added)
    if changed:
        connection.execute(_UPDATE, changed)


def regroup(connection: sa.Connection) -> list[Player]:
    """Works out who is who again, and stores it so that a ranking is one query."""
    rows = {row.id: row for row in connection.execute(_OF_PUPILS)}
    pupils = resolve(map(_record_in, rows.values()))
    changed = [
        {"key": id, "pupil_id": pupil.id, "name": pupil.caption}
        for pupil in pupils
        for id in pupil.ids
        if (rows[id].pupil_id, rows[id].name) != (pupil.id, pupil.caption)
    ]
    if changed:
        connection.execute(_UPDATE, changed)
    return pupils


def require_places(before: Sequence[Player], after: Sequence[Player]) -> None:
    present = sum(not pupil.is_removed for pupil in after)
    if len(after) > len(before) and present > MAX_PLAYERS:
        raise _class_is_full()


def record_ids(connection: sa.Connection, pupil_ids: Iterable[UUID]) -> dict[UUID, list[UUID]]:
    """Lists the records of each pupil, since a computer may know them by any one."""
    query = sa.select(members.c.pupil_id, members.c.id).order_by(members.c.id)
    found = defaultdict(list)
    for pupil_id, id in connection.execute(query.where(members.c.pupil_id.in_(set(pupil_ids)))):
        found[pupil_id].append(id)
    return found


def _record_in(row: sa.Row[Any]) -> PupilRecord:
    details = details_in(row._mapping, "given_names")
    return PupilRecord(row.id, details, row.joined_to, row.is_removed)


def _columns_of(record: PupilRecord) -> dict[str, object]:
    details = columns_of(record.details.checked(), "given_names")
    return {**details, "joined_to": record.joined_to, "is_removed": record.is_removed}


def not_in_class(status: HTTPStatus = HTTPStatus.NOT_FOUND) -> Refusal:
    return Refusal(status, _("Esa persona ya no está en la clase."))


def _class_is_full() -> Refusal:
    return Refusal(HTTPStatus.CONFLICT, _("La clase está llena."))
