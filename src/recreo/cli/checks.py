"""Checks the numbers and file names that are given to commands."""

import math
from pathlib import Path

from recreo.cli.parsing import UsageError
from recreo.core.errors import RecreoError
from recreo.core.i18n import _


def require_within(flag: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        message = _("{flag} debe estar entre {least} y {limit}.")
        raise UsageError(message.format(flag=flag, least=least, limit=most))


def require_seconds(build_time: float) -> None:
    if not 0 <= build_time < math.inf:
        raise UsageError(_("--build-time debe ser un número de segundos, de 0 en adelante."))


def require_stage_name(path: Path) -> None:
    if path.suffix.lower() not in (".xml", ".zip"):
        raise RecreoError(_("«{path}» debe terminar en .xml o en .zip.").format(path=path))


def require_positive(flag: str, value: float | None) -> None:
    if value is not None and not 0 < value < math.inf:
        raise UsageError(_("{flag} debe ser un número mayor que 0.").format(flag=flag))


def require_machine_name(path: Path) -> None:
    """Raises unless the path names a .json file in a folder that exists.

    Checking before the search saves a long wait, and keeps a slip from overwriting the stage.
    """
    if path.suffix.lower() != ".json":
        raise RecreoError(_("«{path}» debe terminar en .json.").format(path=path))
    if not path.parent.is_dir():
        raise RecreoError(_("No existe la carpeta «{path}».").format(path=path.parent))
