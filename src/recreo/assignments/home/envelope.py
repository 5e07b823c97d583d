"""Opens a code, which only the school's teachers can read.

There are 1,728 passwords, so a proof that the class's chat could read would give the pictures away
in a moment. So the file has the public half of a teachers' key, and a code is encrypted to it:
X25519 with a key made for that one code, then HMAC-SHA256 as a stream and as a tag. Pages opened
from a phone's downloads may have no `crypto.subtle`, and these are small enough to carry.

    work (4 bytes) | the code's public key (32) | encrypted(proof (6) | contents) | tag (6)

`web/code.js` is the other half.
"""

import hmac
import re
import secrets
from collections.abc import Sequence
from itertools import product
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple
from uuid import UUID

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from sqlalchemy import Connection, select

from recreo.assignments.school_settings import SCHOOL_SETTINGS, school_settings
from recreo.pupils.passwords import Password
from recreo.pupils.pictures import PASSWORD_LENGTH, PICTURES

WORK_LENGTH, _KEY_LENGTH, _TAG_LENGTH = 4, 32, 6
_SETTING = "home key "  # Teachers who started apart each made one, and all stay good.
_VALUES = {sign: value for value, sign in enumerate(digits + ascii_uppercase + ascii_lowercase)}
_BYTES_IN = {2: 1, 3: 2, 5: 3, 6: 4, 7: 5}  # A group of so many signs stands for so many bytes.


class Letter(NamedTuple):
    """What was inside a code."""

    proof: bytes
    contents: bytes

    def is_proved_by(self, pictures: Sequence[int], work: UUID, number: int) -> bool:
        """With no pictures, it says whether the pupil gave none."""
        key = " ".join(map(str, pictures)).encode()
        message = f"{work.hex} {number} ".encode() + self.contents
        return hmac.compare_digest(self.proof, _hmac(key, message)[:_TAG_LENGTH])


def secret_keys(connection: Connection) -> list[X25519PrivateKey]:
    name = school_settings.c.name
    query = select(school_settings.c.value).where(name.startswith(_SETTING)).order_by(name)
    sound = (each for each in connection.scalars(query) if re.fullmatch("[0-9a-f]{64}", each))
    return [X25519PrivateKey.from_private_bytes(bytes.fromhex(each)) for each in sound]


def public_key(connection: Connection) -> bytes:
    """Returns the key that goes in a file. The first time, it makes and stores the secret one."""
    if not secret_keys(connection):
        row = {"name": _SETTING + secrets.token_hex(8), "value": secrets.token_hex(_KEY_LENGTH)}
        SCHOOL_SETTINGS.add(connection, [row])
    return secret_keys(connection)[0].public_key().public_bytes_raw()


def bytes_of(body: str) -> bytes:
    """Reads a code's letters and digits. Any that no page writes raise ValueError."""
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


def opened(data: bytes, keys: Sequence[X25519PrivateKey]) -> Letter | None:
    """Returns None if it is for none of those keys. What is no envelope raises ValueError."""
    head = WORK_LENGTH + _KEY_LENGTH
    sender = X25519PublicKey.from_public_bytes(data[WORK_LENGTH:head])
    signed, tag = data[:-_TAG_LENGTH], data[-_TAG_LENGTH:]
    for key in keys:
        secret = _hmac(key.exchange(sender), b"recreo home" + data[:head])
        if hmac.compare_digest(tag, _hmac(secret, b"tag" + signed)[:_TAG_LENGTH]):
            hidden = signed[head:]
            blocks = (_hmac(secret, b"stream %d" % n) for n in range(len(hidden) // 32 + 1))
            plain = bytes(a ^ b for a, b in zip(hidden, b"".join(blocks), strict=False))
            return Letter(plain[:_TAG_LENGTH], plain[_TAG_LENGTH:])
    return None


def pictures_of(password: Password) -> Sequence[int] | None:
    """Also finds those that a pupil chose in secret."""
    every = product(range(len(PICTURES)), repeat=PASSWORD_LENGTH)
    fitting = (each for each in every if password.accepts(password.proof_from(each)))
    return password.pictures or next(fitting, None)


def _hmac(key: bytes, message: bytes) -> bytes:
    return hmac.digest(key, message, "sha256")
