"""The class: its code, its teacher, and joining it."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from http import HTTPStatus
from uuid import uuid4

import sqlalchemy as sa

from recreo.classroom import wire
from recreo.classroom.errors import Refusal
from recreo.core.i18n import _
from recreo.core.text import fold
from recreo.server.admission import TEACHER_NAME, admit, admit_by_name
from recreo.server.passwords import WrongPictures, count_wrong_guess
from recreo.server.pupil_records import regroup
from recreo.server.store import Store
from recreo.server.tables import FORMAT, classroom, members, tokens, wrong_codes
from recreo.server.tokens import Member, holder_of, is_same_secret, issue_random_token, reader_token

WRONG_CODES_PER_MINUTE = 10
_CODE_SIGNS = "ACDEFHJKMNPRTUVWXY3479"  # None of them looks like another from the back row.
_CODE_LENGTH = 6
_CLASS = sa.select(classroom)


class Members:
    def __init__(self, store: Store) -> None:
        self._store = store

    def open_class(self) -> bool:
        """Creates the class if the database has none, and says whether it did."""
        with self._store.writing() as connection:
            if connection.execute(_CLASS).first():
                regroup(connection)  # A migration leaves each record as a pupil of its own.
                return False
            row = {"id": uuid4(), "code": _new_code(), "salt": secrets.token_hex(16)}
            connection.execute(classroom.insert().values(format=FORMAT, **row))
            id = uuid4()
            names = {"name": TEACHER_NAME, "folded_name": fold(TEACHER_NAME)}
            connection.execute(
                members.insert().values(id=id, pupil_id=id, is_teacher=True, **names)
            )
            return True

    def issue_teacher_token(self, *, revoke_others: bool) -> str:
        with self._store.writing() as connection:
            teacher = connection.scalars(sa.select(members.c.id).where(members.c.is_teacher)).one()
            if revoke_others:
                connection.execute(tokens.delete().filter_by(member_id=teacher))
            return issue_random_token(connection, teacher)

    def class_info(self) -> wire.ClassInfo:
        with self._store.reading() as connection:
            return wire.ClassInfo(**connection.execute(_CLASS).one()._mapping)

    def renew_code(self) -> wire.ClassInfo:
        with self._store.writing() as connection:
            connection.execute(classroom.update().values(code=_new_code()))
        return self.class_info()

    def identify(self, token: str) -> Member | None:
        with self._store.reading() as connection:
            return holder_of(connection, token)

    def join(self, joining: wire.Joining, address: str) -> wire.Joined:
        device = joining.device or secrets.token_hex(16)
        # It is one transaction, so that guesses made at once cannot slip past the count.
        with self._admitting() as connection:
            row = connection.execute(_CLASS).one()
            if _check_code(connection, row.code, joining.code, address):
                if joining.records:
                    token = admit(
                        connection,
                        wire.read_records(joining.records),
                        device,
                        None,
                        joining.pictures,
                    )
                elif joining.name is not None:
                    token = admit_by_name(connection, joining.name, device)
                else:
                    token = reader_token(row)
                return wire.Joined(class_id=row.id, token=token)
        raise Refusal(HTTPStatus.UNAUTHORIZED, _("Ese no es el código de la clase."))

    def update_pupil(self, sender: Member, update: wire.PupilUpdate) -> wire.Joined:
        with self._admitting() as connection:
            records = wire.read_records(update.records)
            token = admit(connection, records, update.device, sender, update.pictures)
            return wire.Joined(class_id=connection.execute(_CLASS).one().id, token=token)

    @contextmanager
    def _admitting(self) -> Iterator[sa.Connection]:
        """After wrong pictures, undoes all but the count of the guess."""
        with self._store.writing() as connection:
            try:
                with connection.begin_nested():
                    yield connection
                return
            except WrongPictures as wrong:
                count_wrong_guess(connection, wrong.ids)
                refusal = wrong
        raise refusal


def _check_code(connection: sa.Connection, code: str, typed: str, address: str) -> bool:
    """Says whether it is right. It counts a wrong one, and refuses an address with too many."""
    now = datetime.now(UTC)
    is_recent = wrong_codes.c.tried_at > now - timedelta(minutes=1)
    tries = sa.select(sa.func.count()).where(wrong_codes.c.address == address, is_recent)
    if connection.execute(tries).scalar_one() >= WRONG_CODES_PER_MINUTE:
        message = _("Demasiados códigos equivocados. Espera un minuto e inténtalo otra vez.")
        raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, message)
    if is_same_secret("".join(filter(str.isalnum, typed)).upper(), code):
        return True
    connection.execute(wrong_codes.delete().where(~is_recent))
    connection.execute(wrong_codes.insert().values(address=address, tried_at=now))
    return False


def _new_code() -> str:
    return "".join(secrets.choice(_CODE_SIGNS) for _sign in range(_CODE_LENGTH))
