"""The files beside a stage's XML: its background and its solution."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Protocol

from recreo.core.errors import RecreoError, reading, writing
from recreo.core.files import read_limited, write_atomically
from recreo.core.i18n import _
from recreo.core.text import is_portable_name
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.serialization.model.stage import MAX_SOLUTION_SIZE
from recreo.maquinas.serialization.service import background

CLASSIC_XML = "level.xml"
CLASSIC_IMAGE = "background.img"


class Source(Protocol):
    """A folder or a .zip from which a stage's files can be read by name."""

    def read(self, name: PurePosixPath, limit: int) -> bytes | None: ...


class Folder:
    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self, name: PurePosixPath, limit: int) -> bytes | None:
        path = self._path / name
        with reading(path):
            if not path.is_file():
                return None
            if not path.resolve().is_relative_to(self._path.resolve()):
                raise _leads_outside(str(name))
        return read_limited(path, limit)


def inner_path(name: str) -> PurePosixPath:
    """Returns the file name as a relative path, and raises if it leaves the stage's folder."""
    path = PureWindowsPath(name)  # It takes both kinds of slash.
    if path.anchor or ".." in path.parts:
        raise _leads_outside(name)
    return PurePosixPath(*path.parts)


def _leads_outside(name: str) -> RecreoError:
    message = _("La ruta «{name}» sale de la carpeta del escenario. Pon el archivo junto al XML.")
    return RecreoError(message.format(name=name))


def solution_name(xml_name: str) -> str:
    return f"{PurePosixPath(xml_name).stem}.solution.json"


def choose_xml(names: Sequence[str], place: str) -> str:
    """Returns which of the XML files in a folder or a .zip is the stage.

    That is level.xml, or else the only one. Otherwise it raises an error that names `place`.
    """
    classic = [name for name in names if PurePosixPath(name).name.lower() == CLASSIC_XML]
    if len(classic or names) != 1:
        message = _("«{place}» debe contener un solo escenario .xml, y contiene {count}.")
        raise RecreoError(message.format(place=place, count=len(names)))
    return (classic or names)[0]


def attach(stage: Stage, xml_name: str, source: Source) -> Stage:
    """Returns the stage with its background image and its solution read from `source`."""
    name = CLASSIC_IMAGE if stage.background is None else stage.background
    image = source.read(inner_path(name), background.MAX_SIZE) if name else None
    is_named = image is not None or stage.background
    return replace(
        stage,
        background=name if is_named else None,
        image=image if image and background.is_image(image, name) else None,
        solution=source.read(PurePosixPath(solution_name(xml_name)), MAX_SOLUTION_SIZE),
    )


def store_image(stage: Stage, xml: Path) -> Stage:
    """Writes the stage's image beside `xml`, and returns the stage with that file's name set.

    If a different file has the image's name, it chooses another.
    """
    if stage.image is None:
        with writing(xml):
            would_inherit = not stage.background and (xml.parent / CLASSIC_IMAGE).exists()
        return replace(stage, background="") if would_inherit else stage
    own = PureWindowsPath(stage.background or CLASSIC_IMAGE).name
    extension = background.extension_of(stage.image)
    digest = hashlib.sha256(stage.image).hexdigest()
    names = (own, xml.stem + extension, f"{xml.stem}-{digest[:8]}{extension}", digest + extension)
    for name in filter(is_portable_name, dict.fromkeys(names)):
        path = xml.parent / name
        with writing(path):
            if path.is_symlink() or name == xml.name:
                continue
            if path.exists():
                if path.is_file() and path.read_bytes() == stage.image:
                    return replace(stage, background=name)
                continue
        if name != CLASSIC_IMAGE:  # Every stage in the folder that names no image would take it.
            write_atomically(path, stage.image)
            return replace(stage, background=name)
    raise RecreoError(_("No se pudo copiar la imagen de fondo junto a «{path}».").format(path=xml))
