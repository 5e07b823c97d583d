"""Keeps one pupil from filling the server's disk."""

from http import HTTPStatus

import sqlalchemy as sa

from recreo.classroom.errors import Refusal
from recreo.core.files import MEGABYTE
from recreo.core.i18n import _
from recreo.server.members import Member
from recreo.server.tables import members, stages, versions, wins

MEGABYTES_PER_PUPIL = 200


def require_room(connection: sa.Connection, member: Member, size: int) -> None:
    if not connection.scalar(sa.select(members.c.id).filter_by(id=member.id)):
        # Removed while the request was waiting.
        raise Refusal(HTTPStatus.UNAUTHORIZED, _("Esa persona ya no está en la clase."))
    sums = (
        sa.select(sa.func.sum(sa.func.length(versions.c.bundle)))
        .join(stages)
        .where(stages.c.author_id == member.id),
        sa.select(sa.func.sum(sa.func.length(wins.c.machine))).where(wins.c.member_id == member.id),
    )
    used = sum(connection.scalar(query) or 0 for query in sums)
    if not member.is_teacher and used + size > MEGABYTES_PER_PUPIL * MEGABYTE:
        message = _("Ya usaste tus {limit} MB del servidor. Quita alguno de tus escenarios.")
        raise Refusal(HTTPStatus.INSUFFICIENT_STORAGE, message.format(limit=MEGABYTES_PER_PUPIL))
