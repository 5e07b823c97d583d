"""Opens users' ZIP files, which documents, workbooks and decks also are."""

import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from recreo.core.errors import RecreoError
from recreo.core.files import check_size
from recreo.core.i18n import _

# RuntimeError is for a password, and the others are for one kind of damage or another.
ZIP_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
)


@contextmanager
def refusing_damage() -> Iterator[None]:
    """Wraps a library's parsing, which has no one error for a damaged file."""
    try:
        yield
    except (RecreoError, MemoryError):
        raise
    except Exception as error:
        message = _("Está dañado. Ábrelo con el programa que lo creó y guárdalo otra vez.")
        raise RecreoError(message) from error


def names_in(data: bytes) -> list[str]:
    with refusing_damage(), zipfile.ZipFile(BytesIO(data)) as archive:
        return archive.namelist()


def check_unpacked_size(data: bytes, limit: int, endings: tuple[str, ...] = ("",)) -> None:
    """Adds up the sizes that the parts with those endings declare. Unpacking stops at them."""
    with refusing_damage(), zipfile.ZipFile(BytesIO(data)) as archive:
        size = sum(each.file_size for each in archive.infolist() if each.filename.endswith(endings))
    check_size(_("El contenido descomprimido"), size, limit)
