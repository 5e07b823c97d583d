"""Stores and removes the versions of the Máquinas stages that are shared with the class.

It runs on the server, or on the teacher's computer if there is none. A stage keeps all its
versions, since a pupil's machine for an earlier one may arrive late. A `sender` of None is a
teacher, who may change anybody's stage.
"""

from datetime import UTC, datetime
from http import HTTPStatus
from uuid import UUID

from sqlalchemy import Connection

from recreo.core.blobs import store_blobs
from recreo.core.edits import Row
from recreo.core.i18n import _
from recreo.core.replicated_table import rows_of
from recreo.maquinas.checks import Inspection
from recreo.maquinas.class_stages import ClassStage, read_class_stages
from recreo.maquinas.tables import CLASS_STAGES, class_stages
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.identity import Player
from recreo.pupils.players import read_pupils
from recreo.replication.catalogue import blobs_named_by, delete_unused_blobs
from recreo.replication.errors import Refusal


def store_version(connection: Connection, found: Inspection, sender: Player | None) -> ClassStage:
    """Stores an uploaded stage that has passed its checks as the version that the class plays.

    It returns the shared stage. If only the name, the hint or the picture has changed, the version
    stays the same, and so keeps its ranking of pupils' machines.
    """
    id, version = found.identity
    versions = _versions_of(connection, id)
    present = _own_versions(connection, sender, versions)
    same = next((row for row in present if row["version"] == version), {})
    thumbnail, bundle = store_blobs(connection, [found.thumbnail, found.bundle])
    row = {
        "stage_id": id,
        "version": version,
        "upload": max((stored["upload"] for stored in versions), default=0) + 1,
        "number": same.get("number", len(present) + 1),
        "name": found.name,
        "author_id": present[0]["author_id"] if present else sender and sender.id,
        "author": present[0]["author"] if present else sender.caption if sender else "",
        # The same version is still as solvable as it was proven to be.
        "par": same.get("par") if found.par is None else found.par,
        "uploaded_at": datetime.now(UTC),
        "thumbnail": thumbnail,
        "bundle": bundle,
    }
    CLASS_STAGES.edit(connection, [row])
    delete_unused_blobs(connection, blobs_named_by(CLASS_STAGES, present))
    owners = owners_by_id(read_pupils(connection))
    shown = (stage for stage in read_class_stages(connection, owners) if stage.id == id)
    if (stage := next(shown, None)) is None:
        message = _("Ese escenario es de alguien que ya no está en la clase.")
        raise Refusal(HTTPStatus.FORBIDDEN, message)
    return stage


def remove_versions(connection: Connection, id: UUID, sender: Player | None) -> None:
    if not (present := _own_versions(connection, sender, _versions_of(connection, id))):
        raise Refusal(HTTPStatus.NOT_FOUND, _("Ese escenario no está en el servidor."))
    CLASS_STAGES.edit(connection, ({**row, "thumbnail": "", "bundle": ""} for row in present))
    delete_unused_blobs(connection, blobs_named_by(CLASS_STAGES, present))


def _own_versions(connection: Connection, sender: Player | None, versions: list[Row]) -> list[Row]:
    """Returns a stage's versions that have not been removed, if the sender may change the stage.

    Raises Refusal if the sender is a pupil and somebody else is the author.
    """
    present = [row for row in versions if row["bundle"]]
    if present and sender and present[0]["author_id"] not in sender.ids:
        author = owners_by_id(read_pupils(connection)).get(present[0]["author_id"])
        message = _("Ese escenario es de {name}: solo esa persona o tu docente pueden cambiarlo.")
        name = author.caption if author else _("Docente")
        raise Refusal(HTTPStatus.FORBIDDEN, message.format(name=name))
    return present


def _versions_of(connection: Connection, id: UUID) -> list[Row]:
    return list(rows_of(connection, CLASS_STAGES.select().where(class_stages.c.stage_id == id)))
