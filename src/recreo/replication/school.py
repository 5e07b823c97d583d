"""The school's secret keys, with which a file proves that one of its teachers wrote it.

Only teachers' computers and the server hold a key. Its public half is the school's id, which
pupils' computers learn from their first handout or from the server. Teachers who started apart
each made a key, and pool them when they meet at a server, so all their files stay good.
"""

import re
import secrets
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Annotated

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from pydantic import Field
from sqlalchemy import Connection

from recreo.core.local_state import read_state, write_state

KEYS_STATE, SCHOOL_STATE = "keys", "school"
MOST_KEYS = 200

HexKey = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


def secret_keys(connection: Connection) -> list[str]:
    return _keys_in(read_state(connection, KEYS_STATE))


def add_secret_keys(connection: Connection, keys: Iterable[str]) -> None:
    write_state(connection, KEYS_STATE, " ".join(sorted({*secret_keys(connection), *keys})))


def ensure_a_key(connection: Connection) -> None:
    if not secret_keys(connection):
        add_secret_keys(connection, [secrets.token_hex(32)])


def own_school(connection: Connection) -> set[str]:
    """Returns the public halves of the keys with which this computer signs a teacher's files."""
    return {_id_of(_private(key)) for key in secret_keys(connection)}


def attended_school(connection: Connection) -> set[str]:
    """Returns the public keys whose signed files of assignments this pupil's computer accepts.

    They are its school's. The set is empty until the first such file, or the server, has given
    them.
    """
    return set(_keys_in(read_state(connection, SCHOOL_STATE)))


def learn_school(connection: Connection, ids: Iterable[str]) -> None:
    """Makes this pupil's computer trust files of assignments that are signed with these keys.

    `ids` are the public halves of the school's signing keys. Those already trusted are kept.
    """
    write_state(connection, SCHOOL_STATE, " ".join(sorted(attended_school(connection).union(ids))))


def signatures_for(message: bytes, keys: Iterable[str]) -> dict[str, str]:
    """Signs the message with each secret key, and returns the signatures by public key, in hex."""
    return {_id_of(key): key.sign(message).hex() for key in map(_private, keys)}


def signers_of(message: bytes, signatures: Mapping[str, str]) -> set[str]:
    """Returns the public keys, in hexadecimal, whose signature of the message is valid.

    `signatures` maps each public key to the signature that is said to be made with it.
    """
    signers = set()
    for id, signature in signatures.items():
        with suppress(InvalidSignature, ValueError):
            key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(id))
            key.verify(bytes.fromhex(signature), message)
            signers.add(id)
    return signers


def _keys_in(text: str) -> list[str]:
    """Returns the hexadecimal keys in a stored text, and skips any that are damaged."""
    return re.findall(r"\b[0-9a-f]{64}\b", text)


def _private(key: str) -> Ed25519PrivateKey:
    return Ed25519PrivateKey.from_private_bytes(bytes.fromhex(key))


def _id_of(key: Ed25519PrivateKey) -> str:
    return key.public_key().public_bytes_raw().hex()
