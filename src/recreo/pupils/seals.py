"""Lets the teacher's computer check that a pupil gave their picture password to sit a test.

The word of a pupil's computer is not enough: a Recreo at home can load the teacher's file of
assignments, act as the teacher, and issue a classmate a new password. So the id of each signed-in
attempt at a test is *sealed*. Its first half is random, and its second half is an HMAC keyed with
the *proof*, a hash that only someone who gave the right pictures can work out. A puzzle stage that
a pupil offers to the class by USB stick is sealed in the same way.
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
    """Makes an id for a record, such as an attempt at a test, that doubles as a signature: it can
    only be made with the pupil's picture password.

    `proof` is the hash of that password, and an empty proof fits no password. `subject` is what the
    record is about, such as the test. The id's first half is random, unless `first_half` is given
    so that two computers make the same id.
    """
    return _sealed(first_half or os.urandom(_HALF), subject, proof)


def sealed_id_named(name: str, subject: UUID, proof: str) -> UUID:
    """Makes a repeatable id for a record, such as an attempt at a test, that doubles as a
    signature: it can only be made with the pupil's picture password.

    `proof` is the hash of that password, and `subject` is what the record is about, such as the
    test. The same arguments always give the same id. The server needs that for an attempt in a
    browser, which it rebuilds for every request.
    """
    return _sealed(hashlib.sha256(name.encode()).digest()[:_HALF], subject, proof)


def is_sealed_by(connection: Connection, pupil: Player, id: UUID, subject: UUID) -> bool:
    """Says whether a row was made by someone who knew the pupil's picture password.

    The id of such a row holds a signature, made with that password, of `subject`: the thing that
    the row is about. It is always true for a pupil who is not asked for a password.
    """
    if (password := asked_password(connection, pupil)) is None:
        return True
    proof = password.right_proof()
    return bool(proof and id == _sealed(id.bytes[:_HALF], subject, proof))


def truly_signed_in(connection: Connection, sittings: Sequence[Row]) -> set[UUID]:
    """Returns the ids of the attempts at a test (`sittings`) that were really made with their
    pupil's picture password.

    A pupil's computer could set `is_signed_in` falsely, so this checks the signature in each id,
    which can only be made with that password.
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
    """Returns the picture password of the pupil to whom each id belongs, by that id.

    Most passwords are stored under that same id. A pupil who was merged from duplicates has several
    ids, so the whole list of pupils is read only for the ids that have no password of their own.
    """
    found = passwords_by_id(connection, record_ids)
    if others := record_ids - found.keys():
        owners = owners_by_id(read_pupils(connection))
        known = passwords_of(connection, [owners[id] for id in others if id in owners])
        found |= {id: known[owners[id]] for id in others if owners.get(id) in known}
    return found
