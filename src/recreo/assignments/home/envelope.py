"""Decrypts the answers that a pupil sends from home as a text code, which only teachers can read.

There are only 1,728 passwords, so anybody who could read the proof of a pupil's pictures could find
the pictures by trying them all. So the page encrypts each code to the teachers' public key, with
HPKE (RFC 9180) in its base mode: X25519, HKDF-SHA256 and ChaCha20-Poly1305. A code's bytes are:

    assignment (4) | HPKE's public key (32) | encrypted(proof (6) | day (2) | contents) | tag (16)

HPKE's `info` holds the assignment's whole id. `web/code.js` writes these bytes.
"""

import hmac
import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import product
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple
from uuid import UUID

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
from sqlalchemy import Connection, select

from recreo.assignments.answer_locks import SUITE
from recreo.assignments.school_settings import SCHOOL_SETTINGS, school_settings
from recreo.pupils.passwords import Password
from recreo.pupils.pictures import PASSWORD_LENGTH, PICTURES

ASSIGNMENT_LENGTH, _KEY_LENGTH, _PROOF_LENGTH, _DAY_LENGTH = 4, 32, 6, 2
# Teachers who started on separate computers each have a key, and every key stays valid.
_SETTING = "home key "
_VALUES = {sign: value for value, sign in enumerate(digits + ascii_uppercase + ascii_lowercase)}
_BYTES_IN = {2: 1, 3: 2, 5: 3, 6: 4, 7: 5}  # The bytes in a group of signs, by its length.


class Decrypted(NamedTuple):
    """The decrypted contents of the text code in which a pupil sends answers from home.

    Besides the answers, it has its date and a proof of who sent it.
    """

    proof: bytes
    day: bytes  # When the code was made by the phone's clock, in days since 1970.
    contents: bytes  # The answers, as `answers.py` reads them.

    @property
    def made_on(self) -> date:
        return date(1970, 1, 1) + timedelta(days=int.from_bytes(self.day))

    def is_proved_by(self, pictures: Sequence[int], assignment_id: UUID, number: int) -> bool:
        """Says whether these answers from home were signed with that picture password.

        The signature also covers the assignment and the pupil's number on the class list. Empty
        `pictures` match answers that were sent without a password.
        """
        key = " ".join(map(str, pictures)).encode()
        message = f"{assignment_id.hex} {number} ".encode() + self.day + self.contents
        return hmac.compare_digest(self.proof, hmac.digest(key, message, "sha256")[:_PROOF_LENGTH])


def secret_keys(connection: Connection) -> list[X25519PrivateKey]:
    """Returns the school's secret keys, which decrypt the answers that pupils send from home.

    There is usually only one.
    """
    name = school_settings.c.name
    query = select(school_settings.c.value).where(name.startswith(_SETTING)).order_by(name)
    well_formed = (key for key in connection.scalars(query) if re.fullmatch("[0-9a-f]{64}", key))
    return [X25519PrivateKey.from_private_bytes(bytes.fromhex(key)) for key in well_formed]


def public_key(connection: Connection) -> bytes:
    """Returns the public key with which an assignment's HTML page encrypts answers given at home.

    The school's key pair is created if there is none.
    """
    if not secret_keys(connection):
        row = {"name": _SETTING + secrets.token_hex(8), "value": secrets.token_hex(_KEY_LENGTH)}
        SCHOOL_SETTINGS.add(connection, [row])
    return secret_keys(connection)[0].public_key().public_bytes_raw()


def bytes_of(body: str) -> bytes:
    """Decodes the base-62 text in which a pupil's encrypted answers are sent from home.

    Raises ValueError if the text is not a valid encoding of any bytes.
    """
    data = bytearray()
    for start in range(0, len(body), 7):
        value, group = 0, body[start : start + 7]
        for sign in group:
            value = value * len(_VALUES) + _VALUES[sign]
        try:
            data += value.to_bytes(_BYTES_IN[len(group)])
        except (KeyError, OverflowError) as error:
            raise ValueError(group) from error
    return bytes(data)


def decrypted(
    data: bytes, assignment_id: UUID, keys: Sequence[X25519PrivateKey]
) -> Decrypted | None:
    """Decrypts the answers that a pupil sent from home as a text code.

    It tries each of the school's secret `keys`, and returns None if none fits.
    """
    info, day_end = f"recreo home {assignment_id.hex}".encode(), _PROOF_LENGTH + _DAY_LENGTH
    for key in keys:
        with suppress(InvalidTag, ValueError):
            plain = SUITE.decrypt(data[ASSIGNMENT_LENGTH:], key, info)
            return Decrypted(plain[:_PROOF_LENGTH], plain[_PROOF_LENGTH:day_end], plain[day_end:])
    return None


def pictures_of(password: Password) -> Sequence[int] | None:
    """Returns the three pictures that make up a pupil's password, or None if none fit.

    If the pupil chose them in secret, only a hash is stored, so it tries every combination.
    """
    every = product(range(len(PICTURES)), repeat=PASSWORD_LENGTH)
    fitting = (pictures for pictures in every if password.accepts(password.proof_from(pictures)))
    return password.pictures or next(fitting, None)
