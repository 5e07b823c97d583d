"""The class's stages. Each keeps all its versions, and shows the one last uploaded."""

from datetime import UTC, datetime
from http import HTTPStatus
from typing import Any
from uuid import UUID

import sqlalchemy as sa

from recreo.classroom import wire
from recreo.classroom.errors import Refusal
from recreo.core.i18n import _
from recreo.server.jobs import Inspection
from recreo.server.pupil_records import record_ids
from recreo.server.quota import require_room
from recreo.server.store import Store
from recreo.server.tables import members, stages, versions
from recreo.server.tokens import Member

_CURRENT = (
    sa.select(
        stages.c.id,
        members.c.name.label("author"),
        members.c.pupil_id,
        *versions.c["version", "digest", "number", "name", "par", "uploaded_at"],
    )
    .select_from(stages.join(members).join(versions))
    .where(versions.c.version == stages.c.current_version)
    .order_by(versions.c.uploaded_at.desc())
)


class Stages:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[wire.StageInfo]:
        with self._store.reading() as connection:
            return _described(connection, _CURRENT)

    def bundle(self, stage: UUID, version: str) -> bytes:
        with self._store.reading() as connection:
            return bytes(stored_version(connection, stage, version, versions.c.bundle))

    def thumbnail(self, stage: UUID, version: str) -> bytes:
        with self._store.reading() as connection:
            return bytes(stored_version(connection, stage, version, versions.c.thumbnail))

    def save(self, member: Member, found: Inspection) -> wire.StageInfo:
        """Keeps the version, and so its ranking, if only the name, hint or picture is new."""
        id, version = found.identity
        values = {
            "digest": wire.digest(found.bundle),
            "name": found.name,
            # The same version is still as solvable as it was proven to be.
            **({} if found.par is None else {"par": found.par}),
            "uploaded_at": datetime.now(UTC),
            "thumbnail": found.thumbnail,
            "bundle": found.bundle,
        }
        key = {"stage_id": id, "version": version}
        with self._store.writing() as connection:
            require_room(connection, member, len(found.bundle))
            if _check_author(connection, member, id):
                connection.execute(stages.update().filter_by(id=id).values(current_version=version))
            else:
                new = {"id": id, "author_id": member.id, "current_version": version}
                connection.execute(stages.insert().values(new))
            if not connection.execute(versions.update().filter_by(**key).values(values)).rowcount:
                earlier = sa.select(sa.func.count()).where(versions.c.stage_id == id)
                number = connection.execute(earlier).scalar_one() + 1
                connection.execute(versions.insert().values(**key, **values, number=number))
            return _described(connection, _CURRENT.where(stages.c.id == id))[0]

    def remove(self, member: Member, stage: UUID) -> None:
        with self._store.writing() as connection:
            if not _check_author(connection, member, stage):
                raise _missing()
            connection.execute(stages.delete().filter_by(id=stage))


def _described(connection: sa.Connection, query: sa.Executable) -> list[wire.StageInfo]:
    rows = connection.execute(query).all()
    ids = record_ids(connection, (row.pupil_id for row in rows))
    return [wire.StageInfo(**row._mapping, author_ids=ids[row.pupil_id]) for row in rows]


def stored_version(
    connection: sa.Connection, stage: UUID, version: str, column: sa.Column[Any] = versions.c.number
) -> Any:
    """Returns that column, and refuses a version that is not there."""
    value = connection.scalar(sa.select(column).filter_by(stage_id=stage, version=version))
    if value is None:
        raise _missing()
    return value


def _check_author(connection: sa.Connection, member: Member, stage: UUID) -> bool:
    """Says whether the stage exists, and refuses someone else's."""
    query = sa.select(members.c.pupil_id, members.c.name).join(stages).where(stages.c.id == stage)
    author = connection.execute(query).first()
    if author and author.pupil_id != member.pupil_id and not member.is_teacher:
        message = _("Ese escenario es de {name}: solo esa persona o tu docente pueden cambiarlo.")
        raise Refusal(HTTPStatus.FORBIDDEN, message.format(name=author.name))
    return author is not None


def _missing() -> Refusal:
    return Refusal(HTTPStatus.NOT_FOUND, _("Ese escenario no está en el servidor."))
