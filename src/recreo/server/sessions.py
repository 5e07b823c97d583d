"""Who is asking: a teacher, a pupil who has given their pictures, or a guest with the class code.

A session is carried as a token, in a header or in a cookie. A teacher's is random and stored as a
hash. The others are signed with the class's secret and not stored, so they outlast a restore.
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
    GUEST = "guest"  # This is a joined computer, or a browser in which the code was typed.
    PUPIL = "pupil"
    TEACHER = "teacher"


class Session(NamedTuple):
    kind: Kind
    pupil_id: UUID | None = None

    def may_act_as(self, kind: Kind) -> bool:
        return list(Kind).index(self.kind) >= list(Kind).index(kind)


def session_of(connection: sa.Connection, token: str) -> Session | None:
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
    """Returns a token that outlasts a new code, until the teacher disconnects the computers."""
    row = the_class(connection)
    return _with_signature(row.salt, f"computer.{row.generation}")


def browsers_token(connection: sa.Connection) -> str:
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
    return connection.execute(_THE_CLASS).one()


def signed_by_class(connection: sa.Connection, text: str) -> str:
    return signed(the_class(connection).salt, text)


def is_a_browsers(token: str) -> bool:
    return token.startswith("browser.")


def is_same_secret(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(), other.encode())


def _with_signature(secret: str, claim: str) -> str:
    return f"{claim}.{signed(secret, f'session {claim}')}"


def signed(secret: str, text: str) -> str:
    return hmac.new(secret.encode(), text.encode(), "sha256").hexdigest()


def _hashed(token: str) -> str:
    """Uses a quick hash with no salt, since tokens are too long to guess."""
    return hashlib.sha256(token.encode()).hexdigest()
