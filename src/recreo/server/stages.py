"""Stores the stages that pupils and teachers upload, once a worker has checked them."""

from datetime import UTC, datetime
from http import HTTPStatus
from uuid import UUID

import sqlalchemy as sa

from recreo.core.blobs import store_blobs
from recreo.core.edits import Row
from recreo.core.i18n import _
from recreo.core.replicated_table import rows_of
from recreo.maquinas.class_stages import ClassStage, read_class_stages
from recreo.maquinas.tables import CLASS_STAGES, class_stages
from recreo.pupils.identity import Player
from recreo.replication.catalogue import blobs_named_by, delete_unused_blobs
from recreo.replication.errors import Refusal
from recreo.server.jobs import Inspection
from recreo.server.quota import require_room_for_stage
from recreo.server.roll import Roll
from recreo.server.sessions import Kind, Session
from recreo.server.store import Store


class Stages:
    """A stage keeps all its versions, since a machine may come late for an earlier one."""

    def __init__(self, store: Store, roll: Roll) -> None:
        self._store, self._roll = store, roll

    def save(self, session: Session, found: Inspection) -> ClassStage:
        """Keeps the version, and so its ranking, if only the name, hint or picture is new."""
        id, version = found.identity
        with self._store.writing() as connection:
            author, every = self._sender(connection, session), _versions_of(connection, id)
            present = self._own_versions(connection, author, every)
            if author:
                require_room_for_stage(connection, author, len(found.bundle))
            same = next((row for row in present if row["version"] == version), {})
            thumbnail, bundle = store_blobs(connection, [found.thumbnail, found.bundle])
            row = {
                "stage_id": id,
                "version": version,
                "upload": max((each["upload"] for each in every), default=0) + 1,
                "number": same.get("number", len(present) + 1),
                "name": found.name,
                "author_id": present[0]["author_id"] if present else author and author.id,
                "author": present[0]["author"] if present else author.caption if author else "",
                # The same version is still as solvable as it was proven to be.
                "par": same.get("par") if found.par is None else found.par,
                "uploaded_at": datetime.now(UTC),
                "thumbnail": thumbnail,
                "bundle": bundle,
            }
            CLASS_STAGES.edit(connection, [row])
            delete_unused_blobs(connection, blobs_named_by(CLASS_STAGES, present))
            owners = self._roll.owners(connection)
            shown = (each for each in read_class_stages(connection, owners) if each.id == id)
            if (stage := next(shown, None)) is None:
                raise Refusal(
                    HTTPStatus.FORBIDDEN,
                    _("Ese escenario es de alguien que ya no está en la clase."),
                )
            return stage

    def remove(self, session: Session, id: UUID) -> None:
        with self._store.writing() as connection:
            author = self._sender(connection, session)
            if not (
                present := self._own_versions(connection, author, _versions_of(connection, id))
            ):
                raise Refusal(HTTPStatus.NOT_FOUND, _("Ese escenario no está en el servidor."))
            CLASS_STAGES.edit(
                connection, ({**row, "thumbnail": "", "bundle": ""} for row in present)
            )
            delete_unused_blobs(connection, blobs_named_by(CLASS_STAGES, present))

    def _sender(self, connection: sa.Connection, session: Session) -> Player | None:
        """Returns None for a teacher."""
        return (
            None if session.kind is Kind.TEACHER else self._roll.pupil(connection, session.pupil_id)
        )

    def _own_versions(
        self, connection: sa.Connection, sender: Player | None, versions: list[Row]
    ) -> list[Row]:
        """Returns those that have not been removed, and refuses them if they are someone else's."""
        present = [row for row in versions if row["bundle"]]
        if present and sender and present[0]["author_id"] not in sender.ids:
            author = self._roll.owners(connection).get(present[0]["author_id"])
            message = _(
                "Ese escenario es de {name}: solo esa persona o tu docente pueden cambiarlo."
            )
            name = author.caption if author else _("Docente")
            raise Refusal(HTTPStatus.FORBIDDEN, message.format(name=name))
        return present


def _versions_of(connection: sa.Connection, id: UUID) -> list[Row]:
    return list(rows_of(connection, CLASS_STAGES.select().where(class_stages.c.stage_id == id)))
