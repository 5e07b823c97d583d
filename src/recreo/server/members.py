"""Who is in the class: its code, joining, and tokens."""

import hashlib
import hmac
import secrets
from datetime import UTC, datetime, timedelta
from http import HTTPStatus
from typing import Any, NamedTuple
from uuid import UUID, uuid4

import sqlalchemy as sa

from recreo.classroom import wire
from recreo.classroom.errors import Refusal
from recreo.core.i18n import _
from recreo.core.text import checked_name, fold
from recreo.server.store import Store
from recreo.server.tables import FORMAT, classroom, members, tokens, wrong_codes

WRONG_CODES_PER_MINUTE = 10
MAX_PLAYERS = 2000
TEACHER_NAME = "Docente"
_CODE_SIGNS = "ACDEFHJKMNPRTUVWXY3479"  # none that looks like another from the back row
_CODE_LENGTH = 6
_READER_PREFIX = "reader-"

_BY_TOKEN = (
    sa.select(members.c.id, members.c.name, members.c.is_teacher)
    .join(tokens)
    .where(tokens.c.hash == sa.bindparam("hash"))
)
_CLASS = sa.select(classroom)


class Member(NamedTuple):
    """With no id, it is a computer or a projector that knows the code and may only read."""

    id: UUID | None
    name: str = ""
    is_teacher: bool = False


class Members:
    def __init__(self, store: Store) -> None:
        self._store = store

    def found_class(self) -> bool:
        """Says whether the class is new."""
        with self._store.writing() as connection:
            if connection.execute(_CLASS).first():
                return False
            row = {"id": uuid4(), "code": _new_code(), "salt": secrets.token_hex(16)}
            connection.execute(classroom.insert().values(format=FORMAT, **row))
            _add_member(connection, TEACHER_NAME, is_teacher=True)
            return True

    def issue_teacher_token(self, *, revoke_others: bool) -> str:
        token = secrets.token_hex(16)
        with self._store.writing() as connection:
            teacher = connection.scalar(sa.select(members.c.id).where(members.c.is_teacher))
            if revoke_others:
                connection.execute(tokens.delete().filter_by(member_id=teacher))
            connection.execute(tokens.insert().values(hash=_hashed(token), member_id=teacher))
        return token

    def class_info(self) -> wire.ClassInfo:
        with self._store.reading() as connection:
            return wire.ClassInfo(**connection.execute(_CLASS).one()._mapping)

    def renew_code(self) -> wire.ClassInfo:
        with self._store.writing() as connection:
            connection.execute(classroom.update().values(code=_new_code()))
        return self.class_info()

    def identify(self, token: str) -> Member | None:
        with self._store.reading() as connection:
            if token.startswith(_READER_PREFIX):
                expected = _reader_token(connection.execute(_CLASS).one())
                return Member(None) if _same(token, expected) else None
            row = connection.execute(_BY_TOKEN, {"hash": _hashed(token)}).first()
        return row and Member(*row)

    def join(self, joining: wire.Joining, address: str) -> wire.Joined:
        # In one turn, so that guesses made at once cannot slip past the count.
        with self._store.writing() as connection:
            row = connection.execute(_CLASS).one()
            if _admits(connection, row.code, joining.code, address):
                token = (
                    _reader_token(row)
                    if joining.name is None
                    else _enrol(connection, checked_name(joining.name), joining.device)
                )
                return wire.Joined(class_id=row.id, token=token)
        raise Refusal(HTTPStatus.UNAUTHORIZED, _("Ese no es el código de la clase."))

    def players(self) -> list[wire.PlayerInfo]:
        query = sa.select(members).where(~members.c.is_teacher).order_by(members.c.folded_name)
        with self._store.reading() as connection:
            return [wire.PlayerInfo(**row._mapping) for row in connection.execute(query)]

    def open_name(self, player: UUID) -> None:
        self._change(members.update().values(is_open=True), player)

    def remove(self, player: UUID) -> None:
        """With their tokens, stages and wins."""
        self._change(members.delete(), player)

    def _change(self, statement: sa.Update | sa.Delete, player: UUID) -> None:
        with self._store.writing() as connection:
            if not connection.execute(statement.filter_by(id=player, is_teacher=False)).rowcount:
                raise Refusal(HTTPStatus.NOT_FOUND, _("Esa persona ya no está en la clase."))


def _admits(connection: sa.Connection, code: str, typed: str, address: str) -> bool:
    now = datetime.now(UTC)
    is_recent = wrong_codes.c.tried_at > now - timedelta(minutes=1)
    tries = sa.select(sa.func.count()).where(wrong_codes.c.address == address, is_recent)
    if connection.execute(tries).scalar_one() >= WRONG_CODES_PER_MINUTE:
        message = _("Demasiados códigos equivocados. Espera un minuto e inténtalo otra vez.")
        raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, message)
    if _same("".join(filter(str.isalnum, typed)).upper(), code):
        return True
    connection.execute(wrong_codes.delete().where(~is_recent))
    connection.execute(wrong_codes.insert().values(address=address, tried_at=now))
    return False


def _enrol(connection: sa.Connection, name: str, device: str | None) -> str:
    known = connection.execute(sa.select(members).filter_by(folded_name=fold(name))).first()
    id = known.id if known else _add_member(connection, name)
    token = _signed(device or secrets.token_hex(16), str(id))
    if connection.execute(_BY_TOKEN, {"hash": _hashed(token)}).first():
        return token
    if known and not known.is_open:
        message = _(
            "«{name}» ya entró a la clase desde otro equipo. "
            "Si eres tú, pide a tu docente que te permita usar este. "
            "Si es otra persona, entra con tu nombre y tu apellido."
        )
        raise Refusal(HTTPStatus.CONFLICT, message.format(name=name))
    connection.execute(tokens.insert().values(hash=_hashed(token), member_id=id))
    connection.execute(members.update().filter_by(id=id).values(is_open=False))
    return token


def _add_member(connection: sa.Connection, name: str, *, is_teacher: bool = False) -> UUID:
    if connection.execute(sa.select(sa.func.count(members.c.id))).scalar_one() > MAX_PLAYERS:
        raise Refusal(HTTPStatus.CONFLICT, _("La clase está llena."))
    id = uuid4()
    row = {"id": id, "name": name, "folded_name": fold(name), "is_teacher": is_teacher}
    connection.execute(members.insert().values(is_open=False, **row))
    return id


def _new_code() -> str:
    return "".join(secrets.choice(_CODE_SIGNS) for _sign in range(_CODE_LENGTH))


def _reader_token(class_row: sa.Row[Any]) -> str:
    """Worked out instead of stored, so a new code ends it."""
    return _READER_PREFIX + _signed(class_row.salt, class_row.code)


def _signed(secret: str, text: str) -> str:
    return hmac.new(secret.encode(), text.encode(), "sha256").hexdigest()


def _hashed(token: str) -> str:
    """Tokens are too long to guess, so a quick hash with no salt is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


def _same(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(), other.encode())
