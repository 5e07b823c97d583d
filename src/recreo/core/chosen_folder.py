"""Finds the folder that a school's administrator chose for Recreo's data instead of the usual one.

That is needed where drive C is wiped at every restart. The Windows installer's /DATA switch writes
the folder's path in a text file beside the program.
"""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path

from recreo.core.errors import RecreoError, opening, reading
from recreo.core.i18n import _

POINTER_FILE = "data-folder.txt"


@cache
def chosen_folder(program_folder: Path, usual_folder: Path) -> Path | None:
    """Returns this account's data folder inside the chosen one, or None if none was chosen.

    Each account gets its own folder, so that a pupil's account never opens the teacher's data.
    The first call creates it, with a copy of whatever the account had in `usual_folder`.
    """
    if not (chosen := _read_pointer(program_folder / POINTER_FILE)):
        return None
    folder = program_folder / chosen / Path.home().name
    with suppress(OSError):  # The first write then fails too, and tells the user why.
        if not folder.exists():
            _create(folder, usual_folder)
    return folder


def _read_pointer(path: Path) -> str | None:
    """Reads the text file that says where Recreo must keep its data, and returns that path.

    Returns None if there is no such file. One that is there but cannot be understood raises
    `RecreoError`, since results saved in any other folder could be wiped at the next restart.
    """
    with reading(path):
        try:
            data = path.read_bytes()
        except FileNotFoundError:
            return None
    from recreo.core.decoding import UnclearEncoding, decode  # Most computers start without it.

    with opening(path):
        try:
            folder = decode(data).strip().strip('"')
        except UnclearEncoding as error:
            message = _("No está claro cómo leer sus tildes. Guárdalo como UTF-8.")
            raise RecreoError(message) from error
        if len(folder.splitlines()) != 1:
            raise RecreoError(_("Debe tener una sola línea, con la carpeta de los datos."))
    return folder


def _create(folder: Path, usual_folder: Path) -> None:
    """Creates an account's new data folder, with a copy of any data that it had in `usual_folder`.

    It is built under another name and then renamed, so it is never seen half copied.
    """
    import shutil

    scratch = folder.with_name(f".recreo-{os.urandom(8).hex()}.tmp")
    # On Windows too, this mode keeps other accounts out, except those of administrators.
    scratch.mkdir(mode=0o700, parents=True)
    try:
        if usual_folder.is_dir():
            shutil.copytree(usual_folder, scratch, dirs_exist_ok=True)
            scratch.chmod(0o700)
        scratch.rename(folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
