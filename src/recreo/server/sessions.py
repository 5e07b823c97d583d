"""Issues and checks the tokens that say whether a caller is a teacher, a pupil or a guest.

A guest is anybody who has given the class code. A token travels in a header or in a cookie. A
teacher's is random and stored as a hash. The others are signed with the class's secret and not
stored, so they still work after a backup is restored.
"""

import hashlib
import hmac
import secrets
import time
from enum import StrEnum
from typing import Any, NamedTuple
from uuid import UUID

import sqlalchemy as sa

from recreo.pupils.identity import Player
from recreo.server.tables import classroom, tokens

# A computer proves the pupil's pictures again for each sync, so this is short.
_PUPILS_SECONDS = 5 * 60
_THE_CLASS = sa.select(classroom)


class Kind(StrEnum):
    """Who a request to the classroom server may come from, from the fewest rights to the most."""

    GUEST = "guest"  # A joined computer, or a browser in which the code was typed.
    PUPIL = "pupil"
    TEACHER = "teacher"


class Session(NamedTuple):
    """The caller of a request, as their token proves it."""

    kind: Kind
    pupil_id: UUID | None = None

    def may_act_as(self, kind: Kind) -> bool:
        """Says whether the caller has at least the rights of `kind`: guest, pupil or teacher."""
        return list(Kind).index(self.kind) >= list(Kind).index(kind)


def session_of(connection: sa.Connection, token: str) -> Session | None:
    """Returns the session that the token proves, or None if it is unknown, forged or expired."""
    if "." not in token:
        is_teachers = connection.scalar(
            sa.select(tokens.c.is_teachers).filter_by(hash=_hashed(token))
        )
        return None if is_teachers is None else Session(Kind.TEACHER if is_teachers else Kind.GUEST)
    row, claim = the_class(connection), token.rpartition(".")[0]
    if not is_same_secret(token, _with_signature(row.salt, claim)):
        return None
    match claim.split("."):
        case ["computer", generation] if int(generation) >= row.generation:
            return Session(Kind.GUEST)
        case ["browser", code] if code == row.code:
            return Session(Kind.GUEST)
        case ["pupil", id, until] if time.time() < int(until):
            return Session(Kind.PUPIL, UUID(id))
    return None


def computers_token(connection: sa.Connection) -> str:
    """Returns the token that a computer gets for joining with the class code.

    It identifies no pupil or teacher. It stays valid when the class code changes, until the teacher
    disconnects the computers.
    """
    row = the_class(connection)
    return _with_signature(row.salt, f"computer.{row.generation}")


def browsers_token(connection: sa.Connection) -> str:
    """Returns the token that a browser gets for typing the class code.

    It identifies no pupil or teacher, and is valid until the class code changes.
    """
    row = the_class(connection)
    return _with_signature(row.salt, f"browser.{row.code}")


def pupils_token(connection: sa.Connection, pupil: Player) -> str:
    claim = f"pupil.{pupil.id}.{int(time.time()) + _PUPILS_SECONDS}"
    return _with_signature(the_class(connection).salt, claim)


def new_teachers_token(connection: sa.Connection) -> str:
    token = secrets.token_hex(16)
    connection.execute(tokens.insert().values(hash=_hashed(token), is_teachers=True))
    return token


def the_class(connection: sa.Connection) -> sa.Row[Any]:
    """Returns the only row of the `classroom` table, which has the class's code and secret."""
    return connection.execute(_THE_CLASS).one()


def signed_by_class(connection: sa.Connection, text: str) -> str:
    """Signs a text with the server's secret key, so that the server can later detect a forgery.

    The signature is an HMAC, in hexadecimal.
    """
    return signed(the_class(connection).salt, text)


def is_a_browsers(token: str) -> bool:
    return token.startswith("browser.")


def is_same_secret(given: str, expected: str) -> bool:
    """Compares two secrets in constant time."""
    return hmac.compare_digest(given.encode(), expected.encode())


def _with_signature(secret: str, claim: str) -> str:
    return f"{claim}.{signed(secret, f'session {claim}')}"


def signed(secret: str, text: str) -> str:
    return hmac.new(secret.encode(), text.encode(), "sha256").hexdigest()


def _hashed(token: str) -> str:
    """Returns the hash under which a token is stored. Tokens are too long to need a salt."""
    return hashlib.sha256(token.encode()).hexdigest()
