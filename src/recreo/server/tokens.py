"""Makes and checks tokens. The database keeps only their hashes."""

import hashlib
import hmac
import secrets
from collections.abc import Collection
from typing import Any, NamedTuple
from uuid import UUID

import sqlalchemy as sa

from recreo.server.tables import classroom, members, tokens

_READER_PREFIX = "reader-"
_BY_HASH = (
    sa.select(*members.c["id", "pupil_id", "is_teacher"])
    .join(tokens)
    .where(tokens.c.hash == sa.bindparam("hash"))
)


class Member(NamedTuple):
    """A token's holder. With no id, it knows only the class code, and may only read."""

    id: UUID | None = None  # Stages and wins are stored under this record.
    pupil_id: UUID | None = None  # All the records of one pupil share it.
    is_teacher: bool = False


def holder_of(connection: sa.Connection, token: str) -> Member | None:
    if token.startswith(_READER_PREFIX):
        expected = reader_token(connection.execute(sa.select(classroom)).one())
        return Member() if is_same_secret(token, expected) else None
    row = connection.execute(_BY_HASH, {"hash": _hashed(token)}).first()
    return Member(*row) if row else None


def reader_token(class_row: sa.Row[Any]) -> str:
    """Derives it from the code instead of storing it, so that a new code ends it."""
    return _READER_PREFIX + _signed(class_row.salt, class_row.code)


def issue_random_token(connection: sa.Connection, member_id: UUID) -> str:
    return _stored(connection, secrets.token_hex(16), member_id)


def issue_device_token(connection: sa.Connection, member_id: UUID, device: str) -> str:
    """Gives the same token each time, so that a lost answer does not lock a computer out."""
    return _stored(connection, _signed(device, str(member_id)), member_id)


def is_held_by_other_device(connection: sa.Connection, ids: Collection[UUID], device: str) -> bool:
    """Says whether those records have tokens, and none of them is this device's."""
    issued = set(connection.scalars(sa.select(tokens.c.hash).where(tokens.c.member_id.in_(ids))))
    return bool(issued) and issued.isdisjoint(_hashed(_signed(device, str(id))) for id in ids)


def is_same_secret(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(), other.encode())


def _stored(connection: sa.Connection, token: str, member_id: UUID) -> str:
    if not holder_of(connection, token):
        connection.execute(tokens.insert().values(hash=_hashed(token), member_id=member_id))
    return token


def signed_by_class(connection: sa.Connection, text: str) -> str:
    return _signed(connection.scalars(sa.select(classroom.c.salt)).one(), text)


def _signed(secret: str, text: str) -> str:
    return hmac.new(secret.encode(), text.encode(), "sha256").hexdigest()


def _hashed(token: str) -> str:
    """Uses a quick hash with no salt, since tokens are too long to guess."""
    return hashlib.sha256(token.encode()).hexdigest()
