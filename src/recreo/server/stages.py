"""Stores the stages that pupils and teachers upload, once a worker has checked them."""

from uuid import UUID

import sqlalchemy as sa

from recreo.maquinas.checks import Inspection
from recreo.maquinas.class_stages import ClassStage
from recreo.pupils.identity import Player
from recreo.replication.stage_versions import remove_versions, store_version
from recreo.server.quota import require_room_for_stage
from recreo.server.roll import Roll
from recreo.server.sessions import Kind, Session
from recreo.server.store import Store


class Stages:
    def __init__(self, store: Store, roll: Roll) -> None:
        self._store, self._roll = store, roll

    def save(self, session: Session, found: Inspection) -> ClassStage:
        with self._store.writing() as connection:
            if author := self._sender(connection, session):
                require_room_for_stage(connection, author, len(found.bundle))
            return store_version(connection, found, author)

    def remove(self, session: Session, id: UUID) -> None:
        with self._store.writing() as connection:
            remove_versions(connection, id, self._sender(connection, session))

    def _sender(self, connection: sa.Connection, session: Session) -> Player | None:
        """Returns the pupil who is making the request, or None if it is a teacher."""
        return (
            None if session.kind is Kind.TEACHER else self._roll.pupil(connection, session.pupil_id)
        )
