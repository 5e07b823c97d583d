"""Picture passwords. There are few of them, so what protects one is the limit on guesses."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from http import HTTPStatus
from typing import Any
from uuid import UUID

import sqlalchemy as sa

from recreo.classroom.errors import Refusal
from recreo.classroom.wire import Password
from recreo.core.i18n import _
from recreo.server.store import Store
from recreo.server.tables import members
from recreo.server.tokens import is_same_secret, signed_by_class

GUESSES_BEFORE_WAITING, GUESSES_BEFORE_LOCKING = 5, 10
_WAIT = timedelta(minutes=1)


class WrongPictures(Refusal):
    def __init__(self, ids: Collection[UUID]) -> None:
        super().__init__(HTTPStatus.FORBIDDEN, _("Esos no son tus dibujos. Prueba otra vez."))
        self.ids = ids


def state_of(rows: Sequence[sa.Row[Any]]) -> Password:
    """Returns the state of a pupil's password, given the rows of all their records."""
    if not all(row.needs_pictures for row in rows):
        return Password.OFF
    if any(row.wrong_pictures >= GUESSES_BEFORE_LOCKING for row in rows):
        return Password.LOCKED
    return Password.SET if any(row.pictures_hash for row in rows) else Password.UNSET


def is_proven(connection: sa.Connection, ids: Collection[UUID], pictures: list[int] | None) -> bool:
    """Says whether the caller may be that pupil unaided, and raises for wrong pictures."""
    rows = connection.execute(sa.select(members).where(members.c.id.in_(ids))).all()
    state = state_of(rows)
    if pictures is None or state in (Password.OFF, Password.UNSET):
        return state is Password.OFF
    if state is Password.LOCKED:
        message = _("Hubo demasiados intentos. Pide a tu docente que borre tu clave.")
        raise Refusal(HTTPStatus.LOCKED, message)
    for row in rows:
        is_recent = row.wrong_pictures and abs(datetime.now(UTC) - row.wrong_pictures_at) < _WAIT
        if is_recent and row.wrong_pictures >= GUESSES_BEFORE_WAITING:
            message = _("Hubo demasiados intentos. Espera un minuto, o pide ayuda a tu docente.")
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, message)
    given = _hashed(connection, pictures)
    if not any(is_same_secret(given, row.pictures_hash or "") for row in rows):
        raise WrongPictures(ids)
    connection.execute(members.update().where(members.c.id.in_(ids)).values(wrong_pictures=0))
    return True


@contextmanager
def counting_wrong_pictures(store: Store) -> Iterator[sa.Connection]:
    """Writes as `Store.writing` does. After wrong pictures, it undoes all but their count."""
    with store.writing() as connection:
        try:
            with connection.begin_nested():
                yield connection
            return
        except WrongPictures as wrong:
            _count_wrong_guess(connection, wrong.ids)
            refusal = wrong
    raise refusal


def _count_wrong_guess(connection: sa.Connection, ids: Collection[UUID]) -> None:
    counted = {
        "wrong_pictures": members.c.wrong_pictures + 1,
        "wrong_pictures_at": datetime.now(UTC),
    }
    connection.execute(members.update().where(members.c.id.in_(ids)).values(counted))


def set_password(connection: sa.Connection, id: UUID, pictures: list[int]) -> None:
    """Also ends the permission that a reset gives, which would let any computer in."""
    pupil = connection.scalar(sa.select(members.c.pupil_id).filter_by(id=id))
    own = members.update().filter_by(pupil_id=pupil)
    connection.execute(own.values(pictures_hash=_hashed(connection, pictures), is_open=False))


def reset(connection: sa.Connection, ids: Collection[UUID], *, is_asked: bool) -> None:
    """Lets the pupil choose new pictures, at any computer."""
    values = {"pictures_hash": None, "wrong_pictures": 0, "needs_pictures": is_asked}
    own = members.update().where(members.c.id.in_(ids))
    connection.execute(own.values(**values, is_open=is_asked))


def _hashed(connection: sa.Connection, pictures: list[int]) -> str:
    return signed_by_class(connection, f"pictures {pictures}")
