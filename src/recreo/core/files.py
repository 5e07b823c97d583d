"""Locates the data folder, reads files with a size limit, and writes files atomically."""

import errno
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from platformdirs import user_data_path

from recreo.core.chosen_folder import chosen_folder
from recreo.core.errors import RecreoError, reading, too_new, writing
from recreo.core.i18n import _, format_moment, format_number
from recreo.core.program import portable_folder

MEGABYTE = 1024 * 1024


def data_folder() -> Path:
    if chosen := os.environ.get("RECREO_HOME"):
        return Path(chosen).expanduser()
    if (portable := portable_folder()) and (portable / "datos").is_dir():
        return portable / "datos"
    usual = user_data_path("recreo", appauthor=False)
    return (portable and chosen_folder(portable, usual)) or usual


def data_path(*parts: str) -> Path:
    """Returns a path inside the data folder, after creating the folder that will contain it."""
    path = data_folder().joinpath(*parts)
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    return path


def read_limited(path: Path, limit: int) -> bytes:
    with reading(path), path.open("rb") as file:
        data = file.read(limit + 1)
    check_size(str(path), len(data), limit)
    return data


def read_json(path: Path) -> dict[str, Any]:
    """Reads a small JSON object from a file. Returns {} if the file is missing or damaged."""
    try:
        content = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return content if isinstance(content, dict) else {}


def read_versioned(path: Path, version: int) -> dict[str, Any]:
    """Reads a JSON object from a file, and raises if its "format" is newer than `version`.

    A missing or damaged file gives {}.
    """
    content = read_json(path)
    if isinstance(stored := content.get("format"), int) and stored > version:
        raise too_new(path)
    return content


def write_versioned(path: Path, version: int, content: Mapping[str, object]) -> None:
    """Writes `content` to a JSON file, with `version` under the key "format".

    Raises `RecreoError` instead of overwriting a file that has a newer format.
    """
    read_versioned(path, version)
    write_with_folders(path, json.dumps({**content, "format": version}, indent=1).encode())


def size_of(path: Path) -> int | None:
    """Returns a file's size in bytes, or None if the file is missing or inaccessible."""
    with suppress(OSError):
        return path.stat().st_size
    return None


def time_saved(path: Path) -> str:
    return format_moment(path.stat().st_mtime)


def check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        message = _("«{name}» es demasiado grande: el límite es de {limit} MB.")
        raise RecreoError(message.format(name=name, limit=format_number(limit / MEGABYTE)))


def write_atomically(path: Path, data: bytes) -> None:
    with atomic_file(path) as file:
        file.write(data)


@contextmanager
def atomic_file(path: Path) -> Iterator[BinaryIO]:
    """Yields a temporary file to write to, which replaces `path` when the block ends.

    After an error or a power cut, `path` has either all of its old content or all of the new.
    """
    with writing(path):
        target = Path(os.path.realpath(path))  # This writes through a link, which is kept.
        if target.exists() and not os.access(target, os.W_OK):  # A rename would ignore the mode.
            raise PermissionError(errno.EACCES, "read-only file")
        with scratch_beside(target) as scratch:
            with scratch.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):  # A new file has no mode to keep, and FAT has no modes.
                scratch.chmod(target.stat().st_mode)
            scratch.replace(target)
        _flush_folder(target.parent)


def write_with_folders(path: Path, data: bytes) -> None:
    """Writes a file atomically, first creating any missing folders above it.

    Use it only for Recreo's own files. A missing folder in a path that a user typed is an error.
    """
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)


def saved_to(path: Path) -> str:
    return _("Se guardó «{path}».").format(path=path)


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """Yields an unused path for a temporary file in `path`'s folder, and deletes the file
    afterwards.
    """
    scratch = path.parent / f".recreo-{os.urandom(8).hex()}.tmp"
    try:
        yield scratch
    finally:
        with suppress(OSError):
            scratch.unlink()


def _flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and has no need to.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
