"""The exception for problems that a user can fix, and helpers that word its messages."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from recreo.core.i18n import N_, _


class RecreoError(Exception):
    """An error for the user, whose translated message is shown as it is, with no traceback."""


def too_new(path: object) -> RecreoError:
    message = _("«{path}» es de una versión más nueva de Recreo. Actualiza el programa.")
    return RecreoError(message.format(path=path))


def newer_format() -> RecreoError:
    """Returns the error for data from a newer Recreo.

    Unlike `too_new`, it does not name the file.
    """
    return RecreoError(_("Su «format» es de una versión más nueva de Recreo."))


_CAUSES = {
    errno.ENOENT: N_("no existe el archivo o su carpeta"),
    errno.EACCES: N_("no hay permiso"),
    errno.EPERM: N_("no hay permiso"),
    errno.EROFS: N_("el disco es de solo lectura"),
    errno.ENOSPC: N_("el disco está lleno"),
    errno.EFBIG: N_("el archivo no cabe en el disco"),
    errno.EISDIR: N_("es una carpeta, no un archivo"),
    errno.ENOTDIR: N_("una parte de la ruta no es una carpeta"),
    errno.EEXIST: N_("una parte de la ruta no es una carpeta"),
    errno.ENAMETOOLONG: N_("el nombre es demasiado largo"),
}


@contextmanager
def _translating_os_errors(message: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = _(_CAUSES[error.errno]) if error.errno in _CAUSES else error.strerror or error
        if error.errno == errno.EACCES and sys.platform == "win32":  # Excel locks what it opens.
            cause = _("no hay permiso, o está abierto en otro programa")
        raise RecreoError(message.format(path=path, cause=cause)) from error


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns an `OSError` in the block into a `RecreoError` that says why `path` is unreadable."""
    with _translating_os_errors(_("No se pudo leer «{path}»: {cause}."), path):
        yield


@contextmanager
def writing(path: Path) -> Iterator[None]:
    with _translating_os_errors(_("No se pudo guardar «{path}»: {cause}."), path):
        yield


@contextmanager
def opening(source: object) -> Iterator[None]:
    """Adds the name of the file being opened to any `RecreoError` raised inside the block.

    The error keeps its class, so that a window can still tell one for which it has a remedy.
    """
    try:
        yield
    except RecreoError as error:
        error.args = (_("No se pudo abrir «{path}». {cause}").format(path=source, cause=error),)
        raise


@contextmanager
def on_line(line: int) -> Iterator[None]:
    """Adds a line number to the message of any `RecreoError` raised inside the block."""
    try:
        yield
    except RecreoError as error:
        raise RecreoError(_("Línea {line}: {cause}").format(line=line, cause=error)) from error
