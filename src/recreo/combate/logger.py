"""The required logger."""

from os import PathLike
from pathlib import Path

from recreo.core.log import append_entry


class Logger:
    def __init__(self, ruta: str | PathLike[str]) -> None:
        self._ruta = Path(ruta)

    def guardar_log(self, texto: str) -> None:
        """Appends the text and a line end."""
        append_entry(self._ruta, texto)
