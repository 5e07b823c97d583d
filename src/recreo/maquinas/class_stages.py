"""The stages that the class has shared, read from the rows that this database has of them."""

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
    """The class has a stage with that id, and only its author or a teacher may change it."""


class ClassStage(NamedTuple):
    """The current version of a shared stage."""

    id: UUID
    version: str  # It changes with anything that could change a run or a score.
    digest: str  # It names the bundle's blob, and so changes with the name and the picture too.
    number: int
    name: str
    author: str
    author_ids: list[UUID]
    par: int | None  # This is the cost of its proven solution, if it has one.
    uploaded_at: datetime
    thumbnail: str


def read_class_stages(connection: Connection, owners: dict[UUID, Player]) -> list[ClassStage]:
    """Lists the newest first, without those whose author has been removed from the roll."""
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
    with database.reading() as connection:
        bundle = read_blob(connection, digest)
    if bundle is None:
        raise RecreoError(_("«{name}» aún no ha llegado a este equipo.").format(name=name))
    return replace(BusinessDelegate().unpack(bundle, name), par=par)


def bundle_to_upload(stage: Stage) -> bytes:
    """Packs it with its solution, which the server proves and gives to nobody."""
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
