"""The `Logger` class, which appends reports of errors in a fight to a text file."""

from os import PathLike
from pathlib import Path


class Logger:
    def __init__(self, ruta: str | PathLike[str]) -> None:
        self._ruta = Path(ruta)

    def guardar_log(self, texto: str) -> None:
        """Appends the text to the log file as a new line, creating the file if needed."""
        self._ruta.parent.mkdir(parents=True, exist_ok=True)
        with self._ruta.open("a", encoding="utf-8", errors="replace") as file:
            file.write(texto + "\n")
