"""The winner, loser and date of a fight between two characters, saved as a JSON or XML file."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from os import PathLike
from pathlib import Path
from uuid import uuid4
from xml.etree import ElementTree

from recreo.core.files import data_path, write_atomically
from recreo.core.text import printable

FORMAT = 1


@dataclass(frozen=True)
class ResultadoCombate:
    ganador: str
    perdedor: str
    fecha: datetime = field(default_factory=lambda: datetime.now().astimezone())

    def guardar(self, ruta: str | PathLike[str] | None = None) -> Path:
        """Saves the result to a file, and returns its path.

        A path that ends in .xml gets XML, and any other gets JSON. With no path, it creates a file
        in the data folder's combates/.
        """
        if ruta is None:
            ruta = data_path("combates", f"{self.fecha:%Y%m%d-%H%M%S}-{uuid4().hex[:8]}.json")
        path = Path(ruta)
        fields = {
            "Ganador": printable(self.ganador),
            "Perdedor": printable(self.perdedor),
            "Fecha": self.fecha.astimezone(self.fecha.tzinfo).isoformat(),
        }
        content = _as_xml(fields) if path.suffix.lower() == ".xml" else _as_json(fields)
        write_atomically(path, content)
        return path


def _as_json(fields: dict[str, str]) -> bytes:
    return json.dumps({"format": FORMAT, **fields}, indent=2, ensure_ascii=False).encode() + b"\n"


def _as_xml(fields: dict[str, str]) -> bytes:
    root = ElementTree.Element("ResultadoCombate", format=str(FORMAT))
    for name, value in fields.items():
        ElementTree.SubElement(root, name).text = value
    ElementTree.indent(root)
    content: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return content + b"\n"
