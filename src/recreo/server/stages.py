"""Stores and removes the Máquinas stages that pupils and teachers share with the class.

An uploaded stage has already been validated when it arrives here.
"""

from uuid import UUID

import sqlalchemy as sa

from recreo.maquinas.checks import Inspection
from recreo.maquinas.class_stages import ClassStage
from recreo.pupils.identity import Player
from recreo.replication.stage_versions import remove_versions, store_version
from recreo.server.quota import require_room_for_stage
from recreo.server.services import Services
from recreo.server.sessions import Kind, Session


def save_stage(server: Services, session: Session, found: Inspection) -> ClassStage:
    with server.store.writing() as connection:
        if author := _sender(server, connection, session):
            require_room_for_stage(connection, author, len(found.bundle))
        return store_version(connection, found, author)


def remove_stage(server: Services, session: Session, id: UUID) -> None:
    with server.store.writing() as connection:
        remove_versions(connection, id, _sender(server, connection, session))


def _sender(server: Services, connection: sa.Connection, session: Session) -> Player | None:
    """Returns the pupil who is making the request, or None if it is a teacher."""
    return None if session.kind is Kind.TEACHER else server.roll.pupil(connection, session.pupil_id)
