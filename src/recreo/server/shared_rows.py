"""Keeps the rows that computers send, and gives each caller those that they may read."""

import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from http import HTTPStatus
from typing import Any, NamedTuple
from uuid import UUID, uuid4

import sqlalchemy as sa

from recreo.classroom import wire
from recreo.classroom.errors import Refusal
from recreo.core.bulk import in_batches
from recreo.core.i18n import _
from recreo.core.replicated_table import KEYS_PER_QUERY, ReplicatedTable, Row
from recreo.server.pupil_records import records_of_same_pupils
from recreo.server.quota import charge_for_rows
from recreo.server.store import Store
from recreo.server.tables import members, receipts, shared_rows
from recreo.server.tokens import Member
from recreo.sync.progress_format import FORMAT
from recreo.sync.shared_tables import FOR_EVERYONE, OF_PUPILS, UNUSABLE, decoded, encoded

# These own the rows that are no pupil's.
_EVERYONE, _TEACHERS = UUID(int=0), UUID(int=1)


class Incoming(NamedTuple):
    merged: ReplicatedTable
    row: Row

    @property
    def owner_id(self) -> UUID:
        return _EVERYONE if self.merged in FOR_EVERYONE else self.row.get("player_id") or _TEACHERS

    @property
    def key(self) -> str:
        """Returns a hash that includes the owner, so that nobody's row can replace another's."""
        parts = (self.merged.table.name, self.owner_id, *map(self.row.get, self.merged.key_names))
        return wire.digest(repr(parts).encode())


class SharedRows:
    def __init__(self, store: Store) -> None:
        self._store = store

    def sync(self, member: Member, request: wire.Sync) -> wire.Synced:
        with self._store.reading() as connection:
            known = sa.select(receipts).filter_by(id=request.receipt)
            if request.receipt and not connection.scalar(known):
                return wire.Synced(has_lost_rows=True)
            owners = _owners_read_by(connection, member)
        receipt = self._take(member, owners, request.rows) if request.rows else None
        with self._store.reading() as connection:
            answer = _news(connection, owners, request.cursor, request.rows)
        answer.receipt = receipt
        return answer

    def _take(self, member: Member, owners: list[UUID] | None, rows: list[wire.SharedRow]) -> UUID:
        incoming = _usable(rows)
        if owners is not None and not all(
            member.id and each.merged in OF_PUPILS and each.owner_id in owners for each in incoming
        ):
            raise Refusal(HTTPStatus.FORBIDDEN, _("Cada quien envía solo sus propios resultados."))
        receipt = uuid4()
        with self._store.writing() as connection:
            charge_for_rows(connection, member, store_rows(connection, incoming))
            connection.execute(receipts.insert().values(id=receipt))
        return receipt


def store_rows(connection: sa.Connection, incoming: Sequence[Incoming]) -> int:
    """Merges them by the rule of their tables, and returns by how many bytes the store grew."""
    keys = [each.key for each in incoming]
    stored = {
        row.key: _shared(row)
        for batch in in_batches(keys, KEYS_PER_QUERY)
        for row in connection.execute(sa.select(shared_rows).where(shared_rows.c.key.in_(batch)))
    }
    # Starting from the clock keeps the numbers growing after an older copy has been restored.
    last = connection.scalar(sa.select(sa.func.max(shared_rows.c.sequence))) or 0
    sequence, growth = max(last, time.time_ns() // 1000), 0
    changed: dict[str, dict[str, object]] = {}
    for key, each in zip(keys, incoming, strict=True):
        merged, row = each
        if earlier := stored.get(key):
            ours = decoded(earlier)[1]
            if not merged.is_editable or (row := merged.merged(ours, row)) == ours:
                continue
            connection.execute(shared_rows.delete().filter_by(key=key))
        stored[key] = shared = encoded(merged, row)
        sequence += 1
        growth += len(shared.values) - (len(earlier.values) if earlier else 0)
        changed[key] = {
            "key": key,
            "owner_id": each.owner_id,
            "sequence": sequence,
            "table_name": shared.table,
            "format": shared.format,
            "content": shared.values,
        }
    if changed:
        connection.execute(shared_rows.insert(), list(changed.values()))
    return growth


def _usable(rows: Iterable[wire.SharedRow]) -> list[Incoming]:
    """Leaves out a row that no game could use, which would otherwise be sent for ever."""
    usable = []
    for shared in rows:
        if shared.format > FORMAT:
            message = _("El servidor usa una versión anterior de Recreo. Pide que lo actualicen.")
            raise Refusal(HTTPStatus.UPGRADE_REQUIRED, message)
        with suppress(*UNUSABLE):
            usable.append(Incoming(*decoded(shared)))
    return usable


def _owners_read_by(connection: sa.Connection, member: Member) -> list[UUID] | None:
    """Returns None for the teacher, who reads everything."""
    if member.is_teacher:
        return None
    if member.id is None:
        return [_EVERYONE]
    own = sa.select(members.c.id).filter_by(pupil_id=member.pupil_id).order_by(members.c.id)
    return [id for id in connection.scalars(own) if id not in (_EVERYONE, _TEACHERS)]


def _news(
    connection: sa.Connection, owners: list[UUID] | None, cursor: str, sent: list[wire.SharedRow]
) -> wire.Synced:
    """Starts again if the cursor was for other owners, since a joined record has older rows."""
    scope = wire.digest(repr(owners).encode())
    earlier_scope, _space, number = cursor.partition(" ")
    after = int(number) if earlier_scope == scope else 0
    query = sa.select(shared_rows).where(shared_rows.c.sequence > after)
    if owners is not None:
        query = query.where(shared_rows.c.owner_id.in_(owners))
    found = connection.execute(query.order_by("sequence").limit(wire.ROWS_AT_ONCE)).all()
    just_sent = {each.values for each in sent}
    has_more = len(found) == wire.ROWS_AT_ONCE
    rows, owner_ids, size = [], set(), 0
    for row in found:
        if size > wire.BYTES_AT_ONCE:
            has_more = True
            break
        after = row.sequence
        if row.content not in just_sent:
            rows.append(_shared(row))
            owner_ids.add(row.owner_id)
            size += len(row.content)
    records = wire.write_records(records_of_same_pupils(connection, owner_ids) if rows else ())
    return wire.Synced(rows=rows, records=records, cursor=f"{scope} {after}", has_more=has_more)


def _shared(row: sa.Row[Any]) -> wire.SharedRow:
    return wire.SharedRow(table=row.table_name, format=row.format, values=row.content)
