"""The optional PIN of the teacher's area. It keeps pupils out of the window, not off the disk."""

import hashlib
import hmac
import json
import os

from recreo.core.errors import RecreoError, writing
from recreo.core.files import data_folder, data_path, read_json, write_atomically
from recreo.core.i18n import _

FORMAT = 1
SHORTEST = 4
_FILE_NAME = "teacher-pin.json"


def _hashed(pin: str, salt: str) -> str:
    return hashlib.scrypt(pin.encode(), salt=salt.encode(), n=2**14, r=8, p=1).hex()


def has_pin() -> bool:
    return (data_folder() / _FILE_NAME).exists()


def is_right_pin(pin: str) -> bool:
    stored = read_json(data_folder() / _FILE_NAME)
    return hmac.compare_digest(
        _hashed(pin, str(stored.get("salt"))).encode(), str(stored.get("hash")).encode()
    )


def set_pin(pin: str) -> None:
    if len(pin) < SHORTEST:
        raise RecreoError(
            _("El PIN debe tener al menos {count} caracteres.").format(count=SHORTEST)
        )
    salt = os.urandom(16).hex()
    content = {"format": FORMAT, "salt": salt, "hash": _hashed(pin, salt)}
    write_atomically(data_path(_FILE_NAME), json.dumps(content).encode())


def remove_pin() -> None:
    path = data_folder() / _FILE_NAME
    with writing(path):
        path.unlink(missing_ok=True)
