"""The class that this server holds: its code, its teachers' tokens, joining and signing in."""

import secrets
from collections.abc import Callable
from http import HTTPStatus
from uuid import uuid4

import sqlalchemy as sa

from recreo.core.i18n import _
from recreo.core.typed_codes import code_in
from recreo.pupils.guesses import require_proof
from recreo.pupils.passwords import asked_password
from recreo.pupils.player_table import PLAYERS
from recreo.replication import school, wire
from recreo.replication.errors import Refusal
from recreo.server import sessions
from recreo.server.codes import count_wrong_code, new_code, require_tries_left
from recreo.server.quota import accept_guests, class_is_full
from recreo.server.roll import Roll, not_in_class
from recreo.server.sessions import Kind, Session, the_class
from recreo.server.store import Store
from recreo.server.tables import FORMAT, classroom, tokens


class Classroom:
    def __init__(self, store: Store, roll: Roll) -> None:
        self._store, self._roll = store, roll
        self.host = self.url = ""  # `serve` sets these once it is listening.

    def open(self) -> bool:
        """Creates the class if the database has none yet, and returns whether it did."""
        with self._store.writing() as connection:
            if connection.execute(sa.select(classroom)).first():
                return False
            row = {"id": uuid4(), "code": new_code(), "salt": secrets.token_hex(16)}
            connection.execute(classroom.insert().values(format=FORMAT, **row))
            return True

    def issue_teachers_token(self, *, revoke_others: bool) -> str:
        with self._store.writing() as connection:
            if revoke_others:
                connection.execute(tokens.delete().filter_by(is_teachers=True))
            return sessions.new_teachers_token(connection)

    def tls_seed(self) -> bytes:
        """Returns the 32 secret bytes from which the server's TLS key is made."""
        with self._store.reading() as connection:
            return bytes.fromhex(sessions.signed_by_class(connection, "tls"))

    def info(self, session: Session) -> wire.ClassInfo:
        with self._store.reading() as connection:
            return self.info_in(connection, session)

    def info_in(self, connection: sa.Connection, session: Session) -> wire.ClassInfo:
        row = the_class(connection)
        info = wire.ClassInfo(
            id=row.id, host=self.host, url=self.url, school=sorted(school.own_school(connection))
        )
        if session.kind is Kind.TEACHER:
            info.code, info.keys = row.code, school.secret_keys(connection)
        return info

    def renew_code(self, *, disconnects: bool) -> None:
        with self._store.writing() as connection:
            generation = classroom.c.generation + int(disconnects)
            connection.execute(classroom.update().values(code=new_code(), generation=generation))
            if disconnects:
                connection.execute(tokens.delete().filter_by(is_teachers=False))

    def identify(self, token: str) -> Session | None:
        """Returns the session that the token proves, or None if the token is not valid."""
        with self._store.reading() as connection:
            return sessions.session_of(connection, token)

    def join(self, typed: str, address: str, issue: Callable[[sa.Connection], str]) -> str:
        """Checks a typed class code, and returns the token that `issue` makes.

        A wrong code is refused, and counted against the network address that it came from.
        """
        # It is one transaction, so that guesses made at once cannot slip past the count.
        with self._store.writing() as connection:
            require_tries_left(connection, address)
            if sessions.is_same_secret(code_in(typed), the_class(connection).code):
                return issue(connection)
            count_wrong_code(connection, address)
        raise Refusal(HTTPStatus.UNAUTHORIZED, _("Ese no es el código de la clase."))

    def sign_in(self, request: wire.SigningIn, session: Session) -> str:
        """Signs a pupil in at the server, and returns a token for that pupil's private requests.

        It checks the hash of their picture password, unless they need none or a teacher is calling.
        A pupil whom the server does not know yet is added as a guest, who is not on the teacher's
        roll.
        """
        is_of_players = request.records.table == PLAYERS.name
        if not (records := list(request.records.read_usable().values()) if is_of_players else []):
            raise not_in_class()
        with self._store.reading() as connection:
            is_known = self._roll.owners(connection).keys() >= {record["id"] for record in records}
        if not is_known:
            with self._store.writing() as connection:
                if not accept_guests(connection, records):
                    raise Refusal(HTTPStatus.CONFLICT, class_is_full())
        with self._store.reading() as connection:
            pupil = self._roll.pupil(connection, records[0]["id"])
            password = asked_password(connection, pupil)
            token = sessions.pupils_token(connection, pupil)
        if password and session.kind is not Kind.TEACHER:
            require_proof(self._store.writing, password, request.proof)
        return token
