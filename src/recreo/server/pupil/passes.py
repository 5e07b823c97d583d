"""The pass: the signed text with which a browser proves which pupil has signed in there.

A pass opens that pupil's routes under /pupil, and no other route accepts it. Each response renews
it. All the passes that follow from one sign-in share a *session* id. The server stores no passes,
only the ids of the sessions that have been signed out. The signature covers the pupil's password,
so a new password ends every pass.
"""

import secrets
import time
from http import HTTPStatus
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import Connection

from recreo.core.i18n import _
from recreo.core.local_state import local_state, read_state, write_state
from recreo.pupils.identity import Player
from recreo.pupils.passwords import Password
from recreo.pupils.sign_in import IDLE_SECONDS, SignIn
from recreo.replication.errors import Refusal
from recreo.server.roll import Roll
from recreo.server.sessions import is_same_secret, signed, the_class

PASS_HEADER = "Recreo-Pupil"  # A request carries the pass in it, and the response a renewed one.
LONGEST_SECONDS = 12 * 60 * 60
_SIGNED_OUT = "signed out "  # In `local_state`, this prefix and a session id name an ended session.


class Holder(NamedTuple):
    """A pupil who is signed in at a browser, with the values for making their sign-in tokens."""

    pupil: Player
    password: Password | None
    secret: str  # The class's secret, which signs the passes.
    generation: int  # Grows when the teacher disconnects the computers, which ends every pass.
    session: str
    since: int  # The time of signing in, in seconds since 1970.

    @classmethod
    def of(cls, connection: Connection, roll: Roll, pupil_id: UUID) -> "Holder":
        """Signs a pupil in at a browser with a new session id.

        The caller must check their password.
        """
        (pupil, password), row = roll.with_password(connection, pupil_id), the_class(connection)
        return cls(
            pupil, password, row.salt, row.generation, secrets.token_hex(8), int(time.time())
        )

    def new_pass(self) -> str:
        """Returns a fresh pass, the signed token that keeps this pupil signed in at a browser.

        It lasts `IDLE_SECONDS`, but never beyond `LONGEST_SECONDS` after the pupil signed in.
        """
        until = min(int(time.time()) + IDLE_SECONDS, self.since + LONGEST_SECONDS)
        claim = f"{self.pupil.id.hex}.{self.session}.{self.since}.{until}"
        return f"{claim}.{self.signature_of(claim)}"

    def signature_of(self, claim: str) -> str:
        password = self.password and (self.password.fingerprint, self.password.is_asked)
        return signed(self.secret, f"pass {claim} {password} {self.generation}")

    def sign_out_token(self) -> str:
        """Returns a token that can sign this pupil out of their browser, and do nothing else.

        A tablet that is offline when its pupil signs out forgets the sign-in token at once, and
        keeps only this one until it can tell the server.
        """
        return _sign_out_token(self.secret, self.session)


class PassSignIn(SignIn):
    """Tells code that was written for the desktop that a browser's pupil has given their password.

    It stands in for `SignIn` on the server. The server works out the hash of the pupil's picture
    password itself, so no page has to keep it.
    """

    def __init__(self, holder: Holder) -> None:
        self._password = holder.password

    def proof_of(self, pupil: Player) -> str | None:
        return self._password.right_proof() if self._password and self._password.is_asked else ""

    def require(self, pupil: Player) -> None:
        """Skips the check that the pupil has signed in, since the request's token has proved it."""


def holder_of(connection: Connection, roll: Roll, given: str) -> Holder:
    """Returns the signed-in pupil whom a browser's pass, its signed sign-in token, identifies.

    Refuses with 401 if the pass is forged, has expired or has been signed out, or if its pupil is
    no longer on the roll.
    """
    ended = Refusal(HTTPStatus.UNAUTHORIZED, _("Tu sesión terminó. Entra otra vez."))
    claim, _dot, signature = given.rpartition(".")
    try:
        id, session, since, until = claim.split(".")
        holder = Holder.of(connection, roll, UUID(id))
        holder = holder._replace(session=session, since=int(since))
        is_current = time.time() < int(until)
    except (ValueError, Refusal):
        raise ended from None
    is_genuine = is_same_secret(signature, holder.signature_of(claim))
    if not (is_current and is_genuine) or read_state(connection, _SIGNED_OUT + session):
        raise ended
    return holder


def end_session(connection: Connection, sign_out_token: str) -> None:
    """Signs a pupil out of a browser, so that every sign-in token from that session stops working.

    A forged `sign_out_token` is refused with 403. It also forgets the sessions that ended so long
    ago that all their tokens have expired.
    """
    session, now = sign_out_token.partition(".")[0], int(time.time())
    if not is_same_secret(sign_out_token, _sign_out_token(the_class(connection).salt, session)):
        raise Refusal(HTTPStatus.FORBIDDEN, _("Esa sesión no es de este servidor."))
    is_expired = local_state.c.value < f"{now - LONGEST_SECONDS:012}"
    is_session = local_state.c.name.startswith(_SIGNED_OUT)
    connection.execute(local_state.delete().where(is_session, is_expired))
    write_state(connection, _SIGNED_OUT + session, f"{now:012}")


def _sign_out_token(secret: str, session: str) -> str:
    return f"{session}.{signed(secret, f'sign out {session}')}"
