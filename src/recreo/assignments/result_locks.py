"""Encrypts a pupil's mark and mistakes with the *marks code* that is printed on their card."""

import base64
import hashlib
import hmac
from contextlib import suppress
from functools import lru_cache
from uuid import UUID

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

_NONCE_SIZE = 12


def encrypted(plain: bytes, key: bytes) -> str:
    """Encrypts a pupil's result, always to the same text, so that two teachers' copies agree."""
    nonce = hmac.digest(key, plain, "sha256")[:_NONCE_SIZE]
    return base64.b64encode(nonce + ChaCha20Poly1305(key).encrypt(nonce, plain, None)).decode()


def decrypted(text: str, key: bytes) -> bytes:
    """Decrypts a pupil's stored result. It gives no bytes for a wrong key or a damaged text."""
    with suppress(InvalidTag, ValueError):
        data = base64.b64decode(text)
        return ChaCha20Poly1305(key).decrypt(data[:_NONCE_SIZE], data[_NONCE_SIZE:], None)
    return b""


@lru_cache(2000)
def key_from(marks_code: str, pupil_id: UUID) -> bytes:
    """Derives the key of a pupil's results from the code on their card.

    There are 10¹² codes, and trying one takes about 10 ms.
    """
    return hashlib.scrypt(marks_code.encode(), salt=pupil_id.bytes, n=2**12, r=8, p=1, dklen=32)
