"""Inspects ZIP files that users bring. Word documents, workbooks and Anki decks are ZIPs too."""

import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from recreo.core.errors import RecreoError
from recreo.core.files import check_size
from recreo.core.i18n import _

# zipfile raises RuntimeError for a file with a password, and the other errors for damage.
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
    """Turns any exception inside the block into a `RecreoError` that says the file is damaged.

    Parsing libraries raise many kinds of exception for a damaged file, so all are caught. A
    `RecreoError` or a `MemoryError` passes through unchanged.
    """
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
    """Raises `RecreoError` if a ZIP would unpack to more than `limit` bytes.

    Only the members whose names have one of the `endings` count. The sizes that the ZIP declares
    can be trusted, because `zipfile` never unpacks more than the declared size.
    """
    with refusing_damage(), zipfile.ZipFile(BytesIO(data)) as archive:
        size = sum(
            member.file_size for member in archive.infolist() if member.filename.endswith(endings)
        )
    check_size(_("El contenido descomprimido"), size, limit)
