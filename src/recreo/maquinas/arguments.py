"""Checks on the arguments that several commands take."""

import math
from pathlib import Path

import typer

from recreo.core.errors import RecreoError
from recreo.core.i18n import _


def require_seconds(build_time: float) -> None:
    if not 0 <= build_time < math.inf:
        raise typer.BadParameter(
            _("--build-time debe ser un número de segundos, de 0 en adelante.")
        )


def require_stage_name(path: Path) -> None:
    if path.suffix.lower() not in (".xml", ".zip"):
        raise RecreoError(_("«{path}» debe terminar en .xml o en .zip.").format(path=path))
