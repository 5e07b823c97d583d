"""The data folder, bounded reads and atomic writes."""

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
    """Returns a path in the data folder, and creates its parent."""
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
    """Reads a small file that Recreo can do without: a missing or damaged one counts as empty."""
    try:
        content = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return content if isinstance(content, dict) else {}


def read_versioned(path: Path, version: int) -> dict[str, Any]:
    """Reads like `read_json`, but refuses a file whose "format" is past `version`."""
    content = read_json(path)
    if isinstance(stored := content.get("format"), int) and stored > version:
        raise too_new(path)
    return content


def write_versioned(path: Path, version: int, content: Mapping[str, object]) -> None:
    """Writes JSON with its "format", but never over a newer version's file."""
    read_versioned(path, version)
    write_with_folders(path, json.dumps({**content, "format": version}, indent=1).encode())


def size_of(path: Path) -> int | None:
    """Returns the size in bytes, or None if the file is missing or out of reach."""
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
    """Writes so that a failure or a power cut leaves all of the old content or all of the new."""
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
    """Writes one of Recreo's own files, with its folders. A user's folder is never created."""
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)


def saved_to(path: Path) -> str:
    return _("Se guardó «{path}».").format(path=path)


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """Yields an unused name on the same disk as `path`, and removes whatever is left there."""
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
