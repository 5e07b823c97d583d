"""The optional PIN that keeps pupils out of the teacher's area. It does not protect the files."""

import hashlib
import hmac
import os

from recreo.core.errors import RecreoError, writing
from recreo.core.files import data_folder, read_versioned, write_versioned
from recreo.core.i18n import _

FORMAT = 1
MIN_LENGTH = 4
_FILE_NAME = "teacher-pin.json"


def _hashed(pin: str, salt: str) -> str:
    return hashlib.scrypt(_encoded(pin), salt=_encoded(salt), n=2**14, r=8, p=1).hex()


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogatepass")  # A damaged file may hold any text.


def has_pin() -> bool:
    return (data_folder() / _FILE_NAME).exists()


def require_pin(pin: str) -> None:
    stored = read_versioned(data_folder() / _FILE_NAME, FORMAT)
    typed = _hashed(pin, str(stored.get("salt")))
    if not hmac.compare_digest(_encoded(typed), _encoded(str(stored.get("hash")))):
        raise RecreoError(
            _("Ese no es el PIN. Si lo olvidaste, la guía docente explica cómo quitarlo.")
        )


def set_pin(pin: str) -> None:
    if len(pin) < MIN_LENGTH:
        raise RecreoError(
            _("El PIN debe tener al menos {count} caracteres.").format(count=MIN_LENGTH)
        )
    salt = os.urandom(16).hex()
    write_versioned(data_folder() / _FILE_NAME, FORMAT, {"salt": salt, "hash": _hashed(pin, salt)})


def remove_pin() -> None:
    path = data_folder() / _FILE_NAME
    with writing(path):
        path.unlink(missing_ok=True)
