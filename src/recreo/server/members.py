"""The class: its code, its teacher, and joining it."""

import secrets
from http import HTTPStatus
from uuid import uuid4

import sqlalchemy as sa

from recreo.classroom import wire
from recreo.classroom.errors import Refusal
from recreo.core.i18n import _
from recreo.core.text import fold
from recreo.server.admission import TEACHER_NAME, admit, admit_by_name
from recreo.server.codes import code_in, count_wrong_code, new_code, require_tries_left
from recreo.server.passwords import counting_wrong_pictures
from recreo.server.pupil_records import regroup
from recreo.server.store import Store
from recreo.server.tables import FORMAT, classroom, members, tokens
from recreo.server.tokens import Member, holder_of, is_same_secret, issue_random_token, reader_token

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
            row = {"id": uuid4(), "code": new_code(), "salt": secrets.token_hex(16)}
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
            connection.execute(classroom.update().values(code=new_code()))
        return self.class_info()

    def identify(self, token: str) -> Member | None:
        with self._store.reading() as connection:
            return holder_of(connection, token)

    def join(self, joining: wire.Joining, address: str) -> wire.Joined:
        device = joining.device or secrets.token_hex(16)
        # It is one transaction, so that guesses made at once cannot slip past the count.
        with counting_wrong_pictures(self._store) as connection:
            row = connection.execute(_CLASS).one()
            if _check_code(connection, row.code, joining.code, address):
                if joining.records:
                    records = wire.read_records(joining.records)
                    token = admit(connection, records, device, joining.pictures)
                elif joining.name is not None:
                    token = admit_by_name(connection, joining.name, device)
                else:
                    token = reader_token(row)
                return wire.Joined(class_id=row.id, token=token)
        raise Refusal(HTTPStatus.UNAUTHORIZED, _("Ese no es el código de la clase."))

    def update_pupil(self, sender: Member, update: wire.PupilUpdate) -> wire.Joined:
        with counting_wrong_pictures(self._store) as connection:
            records = wire.read_records(update.records)
            token = admit(connection, records, update.device, update.pictures, sender)
            return wire.Joined(class_id=connection.execute(_CLASS).one().id, token=token)


def _check_code(connection: sa.Connection, code: str, typed: str, address: str) -> bool:
    """Says whether it is right. It counts a wrong one, and refuses an address with too many."""
    require_tries_left(connection, address)
    if is_same_secret(code_in(typed), code):
        return True
    count_wrong_code(connection, address)
    return False
