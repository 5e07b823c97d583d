"""Lets the teacher's computer check that a pupil gave their picture password to sit a test.

The word of a pupil's computer is not enough: a Recreo at home can take a handout as its own, and
issue a classmate a new password. So the id of a signed-in sitting is *sealed*. Its first half is
random, and its second half is an HMAC keyed with the *proof*, a hash that only someone who gave the
right pictures can work out. A stage that a pupil offers to the class by USB stick is sealed in the
same way.
"""

import hashlib
import hmac
import os
from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import Connection

from recreo.core.edits import Row
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.identity import Player
from recreo.pupils.passwords import Password, asked_password, passwords_by_id, passwords_of
from recreo.pupils.players import read_pupils

_HALF = 8


def new_sealed_id(subject: UUID, proof: str, first_half: bytes = b"") -> UUID:
    """Makes a row id that shows that its maker knew a pupil's picture password.

    `proof` is the hash of that password, and an empty proof fits no password. `subject` is what the
    row is about, such as a test. The id's first half is random, unless `first_half` is given so
    that two computers make the same id.
    """
    return _sealed(first_half or os.urandom(_HALF), subject, proof)


def sealed_id_named(name: str, subject: UUID, proof: str) -> UUID:
    """Makes a row id that shows that its maker knew a pupil's password, and is fixed by `name`.

    It is like `new_sealed_id`, but the same arguments always give the same id. The server needs
    that for a browser's sitting, which it rebuilds for every request.
    """
    return _sealed(hashlib.sha256(name.encode()).digest()[:_HALF], subject, proof)


def is_sealed_by(connection: Connection, pupil: Player, id: UUID, subject: UUID) -> bool:
    """Says whether a row's id was made with the pupil's picture password, for that `subject`.

    It is always true for a pupil who is not asked for a password.
    """
    if (password := asked_password(connection, pupil)) is None:
        return True
    proof = password.right_proof()
    return bool(proof and id == _sealed(id.bytes[:_HALF], subject, proof))


def truly_signed_in(connection: Connection, sittings: Sequence[Row]) -> set[UUID]:
    """Returns the ids of the sittings that were really made with their pupil's picture password.

    A sitting's `is_signed_in` is only a claim, so this checks the seal in its id.
    """
    claims = [sitting for sitting in sittings if sitting["is_signed_in"]]
    passwords = _passwords_for(connection, {sitting["player_id"] for sitting in claims})
    return {
        sitting["id"]
        for sitting in claims
        if (password := passwords.get(sitting["player_id"]))
        and (proof := password.right_proof())
        and sitting["id"] == _sealed(sitting["id"].bytes[:_HALF], sitting["assignment_id"], proof)
    }


def _sealed(random_half: bytes, subject: UUID, proof: str) -> UUID:
    code = hmac.digest(proof.encode(), random_half + subject.bytes, "sha256")
    return UUID(bytes=random_half + code[:_HALF])


def _passwords_for(connection: Connection, record_ids: set[UUID]) -> dict[UUID, Password]:
    """Returns the password of the pupil who owns each record, by the record's id.

    Most passwords are stored under that same id. The whole roll is read only for the others, whose
    record may have been joined to the one that has the password.
    """
    found = passwords_by_id(connection, record_ids)
    if others := record_ids - found.keys():
        owners = owners_by_id(read_pupils(connection))
        known = passwords_of(connection, [owners[id] for id in others if id in owners])
        found |= {id: known[owners[id]] for id in others if owners.get(id) in known}
    return found
