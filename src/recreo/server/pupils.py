"""What the teacher does with the server's pupils."""

from collections import defaultdict
from collections.abc import Iterable
from uuid import UUID

import sqlalchemy as sa

from recreo.classroom import wire
from recreo.core.text import spanish_order
from recreo.pupils.identity import PupilRecord, find_doubts
from recreo.server import passwords
from recreo.server.pupil_records import (
    not_in_class,
    read_pupils,
    records_of_same_pupils,
    regroup,
    rows_of_same_pupils,
    store_records,
)
from recreo.server.store import Store
from recreo.server.tables import members, shared_rows, stages, tokens, wins


class ClassPupils:
    def __init__(self, store: Store) -> None:
        self._store = store

    def joined(self) -> list[wire.PlayerInfo]:
        with_tokens = sa.select(members.c.pupil_id).join(tokens).where(~members.c.is_teacher)
        by_pupil = defaultdict(list)
        with self._store.reading() as connection:
            for row in connection.execute(
                sa.select(members).where(members.c.pupil_id.in_(with_tokens))
            ):
                by_pupil[row.pupil_id].append(row)
        found = (
            wire.PlayerInfo(
                id=id,
                name=rows[0].name,
                is_open=any(row.is_open for row in rows),
                password=passwords.state_of(rows),
            )
            for id, rows in by_pupil.items()
        )
        return sorted(found, key=lambda each: spanish_order(each.name))

    def password_of(self, record: UUID) -> wire.Password:
        with self._store.reading() as connection:
            return passwords.state_of(rows_of_same_pupils(connection, [record]))

    def reset_passwords(self, reset: wire.PasswordReset) -> None:
        with self._store.writing() as connection:
            for player in reset.players:
                ids = _records_of(connection, player)
                passwords.reset(connection, ids, is_asked=reset.is_asked)

    def publish_roll(self, records: Iterable[PupilRecord]) -> None:
        with self._store.writing() as connection:
            store_records(connection, records, from_teacher=True)
            regroup(connection)

    def doubtful_records(self) -> list[PupilRecord]:
        """Returns those that the teacher has not seen, and that may be somebody's on the roll."""
        with self._store.reading() as connection:
            pupils = [each for each in read_pupils(connection) if not each.is_removed]
            seen = set(connection.scalars(sa.select(members.c.id).where(members.c.from_teacher)))
        doubts = find_doubts(pupils, among=(each for each in pupils if each.id not in seen))
        return [record for doubt in doubts for record in doubt.pupil.records]

    def open_to_another_computer(self, player: UUID) -> None:
        with self._store.writing() as connection:
            own = members.c.id.in_(_records_of(connection, player))
            connection.execute(members.update().where(own).values(is_open=True))

    def remove(self, player: UUID) -> None:
        """Deletes their tokens, password, stages and results. The teacher's roll keeps them."""
        with self._store.writing() as connection:
            ids = _records_of(connection, player)
            for owner in (
                tokens.c.member_id,
                stages.c.author_id,
                wins.c.member_id,
                shared_rows.c.owner_id,
            ):
                connection.execute(owner.table.delete().where(owner.in_(ids)))
            own = members.c.id.in_(ids)
            connection.execute(members.delete().where(own, ~members.c.from_teacher))
            passwords.reset(connection, ids, is_asked=True)
            connection.execute(members.update().where(own).values(is_open=False, shared_bytes=0))
            regroup(connection)


def _records_of(connection: sa.Connection, player: UUID) -> list[UUID]:
    """Accepts the id of any of the pupil's records."""
    ids = [record.id for record in records_of_same_pupils(connection, [player])]
    if not ids:
        raise not_in_class()
    return ids
