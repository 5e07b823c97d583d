"""The pass that a pupil's page carries once they have signed in.

It opens the routes under /pupil for that pupil, and no other route knows it. It is signed and not
stored. The signature takes in the pupil's password, so a new password ends every pass.
"""

import time
from http import HTTPStatus
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import Connection

from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.passwords import Password, passwords_of
from recreo.pupils.sign_in import IDLE_SECONDS, SignIn
from recreo.replication.errors import Refusal
from recreo.server.roll import Roll
from recreo.server.sessions import is_same_secret, signed, the_class

PASS_HEADER = "Recreo-Pupil"  # A request brings the pass in it, and the answer a renewed one.
LONGEST_SECONDS = 12 * 60 * 60


class Holder(NamedTuple):
    """A pupil who has signed in, with what their passes are made from."""

    pupil: Player
    password: Password | None
    secret: str
    generation: int  # It grows when the teacher disconnects the computers.
    since: int

    @classmethod
    def of(cls, connection: Connection, pupil: Player, since: int | None = None) -> "Holder":
        password, row = passwords_of(connection, [pupil]).get(pupil), the_class(connection)
        return cls(pupil, password, row.salt, row.generation, since or int(time.time()))

    def new_pass(self) -> str:
        until = min(int(time.time()) + IDLE_SECONDS, self.since + LONGEST_SECONDS)
        claim = f"{self.pupil.id.hex}.{self.since}.{until}"
        return f"{claim}.{self.signature_of(claim)}"

    def signature_of(self, claim: str) -> str:
        password = self.password and (self.password.fingerprint, self.password.is_asked)
        return signed(self.secret, f"pass {claim} {password} {self.generation}")


class PassSignIn(SignIn):
    """Stands for a computer's sign-in. The server knows the proof, so no page has to keep it."""

    def __init__(self, holder: Holder) -> None:
        self._password = holder.password

    def proof_of(self, pupil: Player) -> str | None:
        return self._password.right_proof() if self._password and self._password.is_asked else ""

    def require(self, pupil: Player) -> None:
        """The pass has been checked."""


def holder_of(connection: Connection, roll: Roll, given: str) -> Holder:
    """Finds whose the pass is, or refuses."""
    ended = Refusal(HTTPStatus.UNAUTHORIZED, _("Tu sesión terminó. Entra otra vez."))
    claim, _dot, signature = given.rpartition(".")
    try:
        id, since, until = claim.split(".")
        holder = Holder.of(connection, roll.pupil(connection, UUID(id)), int(since))
        is_current = time.time() < int(until)
    except (ValueError, Refusal):  # The second is for a pupil who has been taken off the roll.
        raise ended from None
    if not (is_current and is_same_secret(signature, holder.signature_of(claim))):
        raise ended
    return holder
