"""Lets the teacher's side check that a sitting was really made with its pupil's pictures.

A pupil's computer only says so, and anybody can make one that says so: a Recreo at home can take
a handout as its own, and issue a classmate a new password. So the id of a signed-in sitting is
*sealed*. Its first half is random, and its second half is a code that only someone who gave the
right pictures could work out. A stage that is offered to the class by stick is sealed likewise.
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
    """Makes an id for a row about `subject`, sealed with a pupil's proof.

    An empty proof fits no password. `first_half` is for a row that two computers may both make.
    """
    return _sealed(first_half or os.urandom(_HALF), subject, proof)


def sealed_id_named(name: str, subject: UUID, proof: str) -> UUID:
    """Gives the same id for the same name, for a client that keeps nothing between answers."""
    return _sealed(hashlib.sha256(name.encode()).digest()[:_HALF], subject, proof)


def is_sealed_by(connection: Connection, pupil: Player, id: UUID, subject: UUID) -> bool:
    """Says whether the id was made with the pupil's pictures, or that pupil is asked for none."""
    if (password := asked_password(connection, pupil)) is None:
        return True
    proof = password.right_proof()
    return bool(proof and id == _sealed(id.bytes[:_HALF], subject, proof))


def truly_signed_in(connection: Connection, sittings: Sequence[Row]) -> set[UUID]:
    """Returns the ids of the sittings whose claim to be signed in fits their pupil's password."""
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
    """Finds the password of each record's pupil.

    It reads the whole roll only for a record whose password is under one that it was joined to.
    """
    found = passwords_by_id(connection, record_ids)
    if others := record_ids - found.keys():
        owners = owners_by_id(read_pupils(connection))
        known = passwords_of(connection, [owners[id] for id in others if id in owners])
        found |= {id: known[owners[id]] for id in others if owners.get(id) in known}
    return found
