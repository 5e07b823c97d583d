"""Checks a pupil's picture password, and makes them wait or locks them out after too many wrong
guesses, on a computer or on the server.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import UTC, datetime, timedelta

from sqlalchemy import Column, Connection, String, Table, select

from recreo.core.database import UtcDateTime, Whole, metadata
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.pupils.passwords import Password

GUESSES_BEFORE_WAITING, GUESSES_BEFORE_LOCKING = 5, 10
_WAIT = timedelta(minutes=1)

# Each database counts its own. A new or unlocked password has another key, and so starts afresh.
wrong_guesses = Table(
    "wrong_guesses",
    metadata,
    Column("password", String, primary_key=True),
    Column("count", Whole, nullable=False),
    Column("last_at", UtcDateTime, nullable=False),
)


class WrongPictures(RecreoError):
    pass


class MustWait(RecreoError):
    pass


class LockedOut(RecreoError):
    pass


def require_proof(
    transaction: Callable[[], AbstractContextManager[Connection]], password: Password, proof: str
) -> None:
    """Checks a pupil's attempt at their picture password, and limits the number of wrong guesses.

    `proof` is the hash of the pictures that they gave. Raises WrongPictures if it is wrong, and
    MustWait or LockedOut after too many failures. It opens its own transaction, so that the error
    does not roll back the count of failures.
    """
    key, now = f"{password.fingerprint} {password.unlockings}", datetime.now(UTC)
    with transaction() as connection:
        query = select(*wrong_guesses.c["count", "last_at"]).filter_by(password=key)
        count, last_at = connection.execute(query).first() or (0, now)
        if count >= GUESSES_BEFORE_LOCKING:
            raise LockedOut(_("Hubo demasiados intentos. Pide a tu docente que te desbloquee."))
        if count >= GUESSES_BEFORE_WAITING and abs(now - last_at) < _WAIT:
            raise MustWait(
                _("Hubo demasiados intentos. Espera un minuto, o pide ayuda a tu docente.")
            )
        connection.execute(wrong_guesses.delete().filter_by(password=key))
        if password.accepts(proof):
            return
        wrong = {"password": key, "count": count + 1, "last_at": now}
        connection.execute(wrong_guesses.insert(), wrong)
    raise WrongPictures(_("Esos no son tus dibujos. Prueba otra vez."))
