"""Keeps one pupil from filling the server's disk."""

from http import HTTPStatus

import sqlalchemy as sa

from recreo.classroom.errors import Refusal
from recreo.core.files import MEGABYTE
from recreo.core.i18n import _
from recreo.server.pupil_records import not_in_class
from recreo.server.tables import members, stages, versions, wins
from recreo.server.tokens import Member

MEGABYTES_PER_PUPIL = 200


def require_room(connection: sa.Connection, member: Member, size: int) -> None:
    if not connection.scalar(sa.select(members.c.id).filter_by(id=member.id)):
        # The pupil was removed while the request was waiting.
        raise not_in_class(HTTPStatus.UNAUTHORIZED)
    own = sa.select(members.c.id).filter_by(pupil_id=member.pupil_id)
    sums = (
        sa.select(sa.func.sum(sa.func.length(versions.c.bundle)))
        .join(stages)
        .where(stages.c.author_id.in_(own)),
        sa.select(sa.func.sum(sa.func.length(wins.c.machine))).where(wins.c.member_id.in_(own)),
    )
    used = sum(connection.scalar(query) or 0 for query in sums)
    if not member.is_teacher and used + size > MEGABYTES_PER_PUPIL * MEGABYTE:
        message = _("Ya usaste tus {limit} MB del servidor. Quita alguno de tus escenarios.")
        raise Refusal(HTTPStatus.INSUFFICIENT_STORAGE, message.format(limit=MEGABYTES_PER_PUPIL))


def charge_for_rows(connection: sa.Connection, member: Member, size: int) -> None:
    """Keeps a running total, since adding up a pupil's rows would cost more as they grow."""
    own = members.update().filter_by(id=member.id).returning(members.c.shared_bytes)
    used = connection.scalar(own.values(shared_bytes=members.c.shared_bytes + size))
    if used is None:
        raise not_in_class(HTTPStatus.UNAUTHORIZED)
    if not member.is_teacher and used > MEGABYTES_PER_PUPIL * MEGABYTE:
        message = _("Tus resultados ya ocupan los {limit} MB que da el servidor.")
        raise Refusal(HTTPStatus.INSUFFICIENT_STORAGE, message.format(limit=MEGABYTES_PER_PUPIL))
