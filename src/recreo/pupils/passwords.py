"""Pupils' passwords: three pictures in order, which the teacher issues and prints on cards.

Only teachers and the server have the pictures. A pupil's computer gets a salted *fingerprint* of
them, so that it can check a password with the server off. There are only 1,728 passwords, so no
slower hash would stop a program that tries them all against that fingerprint.

So the pictures alone never open a mark. The card also has a *marks code*, which is too long to
guess, and of which pupils' computers hold nothing.
"""

import hashlib
import hmac
import secrets
import textwrap
from collections.abc import Collection, Iterable, Sequence
from itertools import product
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import Boolean, Column, Connection, String, Uuid, select

from recreo.core.database import Whole
from recreo.core.edits import Row
from recreo.core.replicated_table import (
    Origin,
    ReplicatedTable,
    edit_columns,
    rows_of,
    table_that_travels,
)
from recreo.core.table_access import Writer, with_the_roll
from recreo.core.typed_codes import random_code
from recreo.pupils.identity import Player
from recreo.pupils.pictures import PASSWORD_LENGTH, PICTURES
from recreo.pupils.roles import Role, role_in

_MARKS_CODE_LENGTH = 9

passwords = table_that_travels(
    "passwords",
    Column("pupil_id", Uuid, primary_key=True),
    Column("fingerprint", String, nullable=False),
    Column("salt", String, nullable=False),
    # These are places in PICTURES, as "3 0 11". It is empty if the pupil chose them in secret.
    Column("pictures", String, nullable=False),
    Column("marks_code", String, nullable=False),
    Column("is_asked", Boolean, nullable=False),
    Column("unlockings", Whole, nullable=False),  # Each one forgives the wrong guesses so far.
    *edit_columns(),
)


class Password(NamedTuple):
    pupil_id: UUID
    fingerprint: str
    salt: str
    pictures: list[int] | None
    marks_code: str
    is_asked: bool
    unlockings: int

    def proof_from(self, pictures: Sequence[int]) -> str:
        """Hashes the pictures that a pupil entered as their password, with this password's salt.

        The hash, called the *proof*, is what a sign-in keeps and shows to the server, so the
        pictures themselves are not kept.
        """
        return _proof(self.salt, pictures)

    def accepts(self, proof: str) -> bool:
        """Says whether a pupil entered this password, given `proof`, the hash of the
        pictures they picked.
        """
        return hmac.compare_digest(_fingerprint(proof).encode(), self.fingerprint.encode())

    @property
    def card_tag(self) -> str:
        """Returns the text by which the server recognises the QR code on this pupil's card.

        The pupil's id is not enough for that, since anybody can work it out from their name. The
        tag comes from the salt alone, so it says nothing about the pictures, and a new password
        changes it.
        """
        return hmac.digest(self.salt.encode(), b"card" + self.pupil_id.bytes, "sha256")[:8].hex()

    @property
    def printed_marks_code(self) -> str:
        """Returns the marks code in groups of three signs, which are easier to copy."""
        return " ".join(textwrap.wrap(self.marks_code, 3))

    def right_proof(self) -> str | None:
        """Returns the hash that a pupil produces by entering this picture password correctly.

        Where the pictures are not stored, as when the pupil chose them, it tries every combination
        against the stored `fingerprint`, and returns None if none fits.
        """
        if self.pictures:
            return self.proof_from(self.pictures)
        every = product(range(len(PICTURES)), repeat=PASSWORD_LENGTH)
        return next(filter(self.accepts, map(self.proof_from, every)), None)


def passwords_of(connection: Connection, pupils: Sequence[Player]) -> dict[Player, Password]:
    """Returns the picture password of each of the pupils who has one.

    A pupil who is not on the teacher's class list has none, unless the teacher has issued one.
    """
    stored = passwords_by_id(connection, pupils[0].ids if len(pupils) == 1 else None)
    found = {}
    for pupil in pupils:
        if own := [stored[record.id] for record in pupil.records if record.id in stored]:
            found[pupil] = own[0]
    return found


def passwords_by_id(connection: Connection, ids: Collection[UUID] | None) -> dict[UUID, Password]:
    """Returns the picture passwords stored under the given pupil ids, or all of them if
    `ids` is None.
    """
    query = select(*passwords.c[Password._fields])
    if ids is not None:
        query = query.where(passwords.c.pupil_id.in_(ids))
    if role_in(connection) is Role.PUPIL:  # One made on this computer was not the teacher's.
        query = query.where(passwords.c.origin != Origin.HERE)
    return {row["pupil_id"]: _password_in(row) for row in rows_of(connection, query)}


def asked_password(connection: Connection, pupil: Player) -> Password | None:
    """Returns the pupil's password, or None if they have none or the teacher has turned it off."""
    password = passwords_of(connection, [pupil]).get(pupil)
    return password if password and password.is_asked else None


def issue_missing_passwords(connection: Connection, pupils: Sequence[Player]) -> None:
    """Gives a random picture password to each of the pupils who is on the teacher's class list and
    has none.
    """
    known = passwords_of(connection, pupils)
    lacking = (pupil for pupil in pupils if pupil.details.on_roll and pupil not in known)
    PASSWORDS.add(connection, ({**_new_password(pupil.id), "unlockings": 0} for pupil in lacking))


def issue_new_passwords(connection: Connection, pupils: Sequence[Player]) -> None:
    """Gives the pupils new random passwords. Any who were excused from giving one are
    asked again.
    """
    PASSWORDS.edit(connection, map(_new_password, _ids_with_rows(connection, pupils)))


def note_as_given_out(connection: Connection, shown: Iterable[Password]) -> None:
    """Records that the teacher has printed or read these passwords, so pupils may be using them.

    Each then wins over one that a colleague's computer made for the same pupil and nobody has seen.
    """
    keys = [{"pupil_id": password.pupil_id} for password in shown]
    PASSWORDS.reaffirm(connection, keys, "fingerprint")


def set_asked(connection: Connection, pupils: Sequence[Player], is_asked: bool) -> None:
    """Sets whether these pupils must give their picture password to sign in."""
    ids = _ids_with_rows(connection, pupils)
    PASSWORDS.edit(connection, ({"pupil_id": id, "is_asked": is_asked} for id in ids))


def unlock(connection: Connection, pupils: Sequence[Player]) -> None:
    """Lets the pupils try again on every computer where too many wrong guesses locked them out."""
    changes = (
        {"pupil_id": password.pupil_id, "unlockings": password.unlockings + 1}
        for password in passwords_of(connection, pupils).values()
    )
    PASSWORDS.edit(connection, changes)


def _ids_with_rows(connection: Connection, pupils: Sequence[Player]) -> list[UUID]:
    """Makes sure that each pupil has a password, and returns the pupil id that each is
    stored under.

    For a pupil who was merged from duplicates, that may not be their main id.
    """
    known = passwords_of(connection, pupils)
    ids = [known[pupil].pupil_id if pupil in known else pupil.id for pupil in pupils]
    PASSWORDS.add(connection, ({**_new_password(id), "unlockings": 0} for id in ids))
    return ids


def _new_password(pupil_id: UUID) -> Row:
    """Returns the row of a random password.

    Its three pictures all differ, so a double tap is never part of a password.
    """
    pictures = secrets.SystemRandom().sample(range(len(PICTURES)), PASSWORD_LENGTH)
    salt = secrets.token_hex(8)
    return {
        "pupil_id": pupil_id,
        "fingerprint": _fingerprint(_proof(salt, pictures)),
        "salt": salt,
        "pictures": _as_text(pictures),
        "marks_code": random_code(_MARKS_CODE_LENGTH),
        "is_asked": True,
    }


def _as_text(pictures: Iterable[int]) -> str:
    return " ".join(map(str, pictures))


def _proof(salt: str, pictures: Sequence[int]) -> str:
    return hmac.new(salt.encode(), _as_text(pictures).encode(), "sha256").hexdigest()


def _fingerprint(proof: str) -> str:
    return hashlib.sha256(proof.encode()).hexdigest()[:32]


def _password_in(row: Row) -> Password:
    return Password(**{**row, "pictures": list(map(int, row["pictures"].split())) or None})


def _check(row: Row) -> None:
    places = list(map(int, row["pictures"].split()))
    is_usable = len(places) in (0, PASSWORD_LENGTH) and set(places) <= set(range(len(PICTURES)))
    if not is_usable or row["unlockings"] not in range(2**31):
        raise ValueError(row["pupil_id"])


PASSWORDS = ReplicatedTable(
    passwords,
    Writer.TEACHERS,
    with_the_roll("pupil_id"),
    since=4,
    together=[("fingerprint", "salt", "pictures", "marks_code")],
    watched=lambda _row: ["fingerprint"],
    check=_check,
    without_secrets=lambda row: {**row, "pictures": "", "marks_code": ""},
)
