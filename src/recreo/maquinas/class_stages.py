"""Reads the stages that are shared with the class, and packs a stage for sharing."""

from dataclasses import replace
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import Connection

from recreo.core.blobs import read_blob
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.files import MEGABYTE, check_size
from recreo.core.i18n import _
from recreo.core.replicated_table import rows_of
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.tables import CLASS_STAGES, class_stages
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.identity import Player
from recreo.pupils.players import read_pupils

MAX_STAGE_SIZE = 16 * MEGABYTE
_AS_STORED = ("version", "number", "name", "par", "uploaded_at", "thumbnail")


class SomeoneElsesStage(RecreoError):
    """Raised when a pupil tries to change a shared stage that another person uploaded."""


class ClassStage(NamedTuple):
    """The details of a stage that a teacher or a pupil has shared with the class, as last sent."""

    id: UUID
    version: str  # It changes with anything that could change a run or a score.
    digest: str  # This is the key of the stage's .zip, which any edit of the stage changes.
    number: int
    name: str
    author: str
    author_ids: list[UUID]
    par: int | None  # This is the cost of its proven solution, if it has one.
    uploaded_at: datetime
    thumbnail: str


def read_class_stages(connection: Connection, owners: dict[UUID, Player]) -> list[ClassStage]:
    """Returns the latest version of each stage shared with the class, the newest first.

    A stage whose author has been removed from the list of pupils is left out. `owners` maps each
    player id in the database to its pupil, who may have several ids.
    """
    query = CLASS_STAGES.select().where(class_stages.c.bundle != "").order_by("upload")
    stages = []
    for row in {row["stage_id"]: row for row in rows_of(connection, query)}.values():
        author = owners.get(row["author_id"])
        if not (author and author.is_removed):
            name = author.caption if author else row["author"] if row["author_id"] else _("Docente")
            stages.append(
                ClassStage(
                    id=row["stage_id"],
                    digest=row["bundle"],
                    author=name,
                    author_ids=sorted(author.ids) if author else [],
                    **{key: row[key] for key in _AS_STORED},
                )
            )
    return sorted(stages, key=lambda stage: stage.uploaded_at, reverse=True)


def shared_stages(database: Database) -> list[ClassStage]:
    with database.reading() as connection:
        return read_class_stages(connection, owners_by_id(read_pupils(connection)))


def open_bundle(database: Database, digest: str, name: str, par: int | None) -> Stage:
    """Opens a stage that was sent to the class, from the .zip stored under the hash `digest`.

    Such a stage comes without its solution, so `par` gives the highest cost that earns three stars.
    It raises if the .zip has not reached this computer yet.
    """
    with database.reading() as connection:
        bundle = read_blob(connection, digest)
    if bundle is None:
        raise RecreoError(_("«{name}» aún no ha llegado a este equipo.").format(name=name))
    return replace(BusinessDelegate().unpack(bundle, name), par=par)


def bundle_to_upload(stage: Stage) -> bytes:
    """Returns the stage as a .zip for the server, and raises if it is invalid or too large.

    The .zip includes the solution, which the server checks and gives to nobody.
    """
    delegate = BusinessDelegate()
    delegate.require_valid(stage)
    bundle = delegate.pack(stage)
    check_size(stage.name or _("Escenario sin nombre"), len(bundle), MAX_STAGE_SIZE)
    return bundle


def describe_upload(stage: ClassStage) -> str:
    done = _("Se subió «{name}», en su versión {number}.")
    if stage.number > 1:
        done += " " + _("Cada versión tiene su propia clasificación.")
    proof = (
        _("No lleva la marca de solución comprobada: para eso, guarda una solución que gane.")
        if stage.par is None
        else _("El servidor comprobó su solución, y no se la mostrará a nadie.")
    )
    return f"{done.format(name=stage.name, number=stage.number)} {proof}"
