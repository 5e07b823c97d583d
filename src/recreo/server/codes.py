"""Makes the short codes that pupils type to join a class or live game, and limits wrong guesses."""

from datetime import UTC, datetime, timedelta
from http import HTTPStatus

import sqlalchemy as sa

from recreo.core.i18n import _
from recreo.core.typed_codes import random_code
from recreo.replication.errors import Refusal
from recreo.server.tables import wrong_codes

WRONG_CODES_PER_MINUTE = 10


def new_code() -> str:
    return random_code(6)


def require_tries_left(connection: sa.Connection, guesser: str) -> None:
    """Refuses with 429 if this address or browser has typed too many wrong codes in a minute."""
    tries = sa.select(sa.func.count()).where(wrong_codes.c.address == guesser, _is_recent())
    if connection.execute(tries).scalar_one() >= WRONG_CODES_PER_MINUTE:
        message = _("Demasiados códigos equivocados. Espera un minuto e inténtalo otra vez.")
        raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, message)


def count_wrong_code(connection: sa.Connection, guesser: str) -> None:
    connection.execute(wrong_codes.delete().where(~_is_recent()))
    connection.execute(wrong_codes.insert().values(address=guesser, tried_at=datetime.now(UTC)))


def _is_recent() -> sa.ColumnElement[bool]:
    return wrong_codes.c.tried_at > datetime.now(UTC) - timedelta(minutes=1)
