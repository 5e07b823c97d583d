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
from recreo.server.members import Member
from recreo.server.quota import require_room
from recreo.server.store import Store
from recreo.server.tables import members, stages, versions

_CURRENT = (
    sa.select(
        stages.c.id,
        members.c.name.label("author"),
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
            return [wire.StageInfo(**row._mapping) for row in connection.execute(_CURRENT)]

    def bundle(self, stage: UUID, version: str) -> bytes:
        with self._store.reading() as connection:
            return bytes(stored_version(connection, stage, version, versions.c.bundle))

    def thumbnail(self, stage: UUID, version: str) -> bytes:
        with self._store.reading() as connection:
            return bytes(stored_version(connection, stage, version, versions.c.thumbnail))

    def keep(self, member: Member, found: Inspection) -> wire.StageInfo:
        """A new name, hint or picture leaves the version, and so its ranking, as it was."""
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
            if _may_change(connection, member, id):
                connection.execute(stages.update().filter_by(id=id).values(current_version=version))
            else:
                new = {"id": id, "author_id": member.id, "current_version": version}
                connection.execute(stages.insert().values(new))
            if not connection.execute(versions.update().filter_by(**key).values(values)).rowcount:
                earlier = sa.select(sa.func.count()).where(versions.c.stage_id == id)
                number = connection.execute(earlier).scalar_one() + 1
                connection.execute(versions.insert().values(**key, **values, number=number))
            row = connection.execute(_CURRENT.where(stages.c.id == id)).one()
        return wire.StageInfo(**row._mapping)

    def remove(self, member: Member, stage: UUID) -> None:
        with self._store.writing() as connection:
            if not _may_change(connection, member, stage):
                raise _missing()
            connection.execute(stages.delete().filter_by(id=stage))


def stored_version(
    connection: sa.Connection, stage: UUID, version: str, column: sa.Column[Any] = versions.c.number
) -> Any:
    """Refuses a version that is not there."""
    value = connection.scalar(sa.select(column).filter_by(stage_id=stage, version=version))
    if value is None:
        raise _missing()
    return value


def _may_change(connection: sa.Connection, member: Member, stage: UUID) -> bool:
    """False if there is no such stage. Someone else's is refused."""
    query = sa.select(members.c.id, members.c.name).join(stages).where(stages.c.id == stage)
    author = connection.execute(query).first()
    if author and author.id != member.id and not member.is_teacher:
        message = _("Ese escenario es de {name}: solo esa persona o tu docente pueden cambiarlo.")
        raise Refusal(HTTPStatus.FORBIDDEN, message.format(name=author.name))
    return author is not None


def _missing() -> Refusal:
    return Refusal(HTTPStatus.NOT_FOUND, _("Ese escenario no está en el servidor."))
