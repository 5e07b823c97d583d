"""Encrypts a pupil's answer to a test, so that only somebody who can mark that test can read it.

Each test has a pair of keys. Pupils' computers get the public one with its questions, and the
secret one stays beside its right answers. The encryption is HPKE (RFC 9180).
"""

import base64
import secrets
from contextlib import suppress
from uuid import UUID

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives import hpke
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey

from recreo.exercises.answers import LOCKED

SUITE = hpke.Suite(hpke.KEM.X25519, hpke.KDF.HKDF_SHA256, hpke.AEAD.CHACHA20_POLY1305)


def new_keys() -> dict[str, str]:
    """Returns the `public_key` and the `secret_key` for a new test, in hexadecimal."""
    secret = secrets.token_bytes(32)
    public = X25519PrivateKey.from_private_bytes(secret).public_key().public_bytes_raw()
    return {"public_key": public.hex(), "secret_key": secret.hex()}


def locked(text: str, row_id: UUID, public_key: str, size: int) -> str:
    """Encrypts a pupil's answer with its test's public key, for storing on a shared computer.

    The text is first padded to `size` bytes, since its length could tell which answer it is. The
    result opens only in the database row that has `row_id`.
    """
    key = X25519PublicKey.from_public_bytes(bytes.fromhex(public_key))
    data = SUITE.encrypt(text.encode().ljust(size, b"\0"), key, row_id.bytes)
    return LOCKED + base64.b64encode(data).decode()


def unlocked(text: str, row_id: UUID, secret_key: str) -> str | None:
    """Decrypts a pupil's answer with its test's secret key, so that it can be marked.

    It returns None if the text is damaged, or was encrypted for another test or another row.
    """
    with suppress(InvalidTag, ValueError):
        key = X25519PrivateKey.from_private_bytes(bytes.fromhex(secret_key))
        data = base64.b64decode(text.removeprefix(LOCKED))
        return SUITE.decrypt(data, key, row_id.bytes).rstrip(b"\0").decode()
    return None
