"""Packs and unpacks a bundle: one .zip with a stage's XML, its image and its solution."""

import zipfile
from dataclasses import replace
from io import BytesIO
from pathlib import Path, PurePosixPath

from recreo.core.archives import ZIP_ERRORS
from recreo.core.errors import RecreoError
from recreo.core.files import MEGABYTE, check_size
from recreo.core.i18n import _
from recreo.core.text import tidy
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.serialization.persistence import StageXmlRepository
from recreo.maquinas.serialization.service import background, sidecar_files

MAX_SIZE = 40 * MEGABYTE  # The limit applies both to the .zip and to its unpacked files.


def is_bundle(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def pack(stage: Stage, name: str, repository: StageXmlRepository) -> bytes:
    files = {}
    if stage.image is not None:
        image_name = name + background.extension_of(stage.image)
        files[image_name] = stage.image
        stage = replace(stage, background=image_name)
    files[f"{name}.xml"] = repository.encode(stage)
    if stage.solution is not None:
        files[sidecar_files.solution_name(f"{name}.xml")] = stage.solution
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for entry, data in files.items():
            archive.writestr(entry, data)
    return buffer.getvalue()


def unpack(data: bytes, source: str, repository: StageXmlRepository) -> Stage:
    """Reads a stage from the bytes of a .zip. `source` names them in error messages.

    It works in memory, so no name inside the .zip can make it write to the disk.
    """
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            entries = _Entries(archive, source)
            xml = entries.enter_stage_folder()
            stage = repository.decode(entries.read(xml, MAX_SIZE) or b"", f"{source}/{xml}")
            return sidecar_files.attach(stage, xml.name, entries)
    except ZIP_ERRORS as error:
        message = _("«{path}» está dañado, tiene contraseña o no es un archivo .zip.")
        raise RecreoError(message.format(path=source)) from error


class _Entries:
    def __init__(self, archive: zipfile.ZipFile, source: str) -> None:
        check_size(source, sum(entry.file_size for entry in archive.infolist()), MAX_SIZE)
        self._archive = archive
        self._source = source
        self._folder = PurePosixPath()
        self._entries = {
            sidecar_files.inner_path(tidy(entry.filename)): entry for entry in archive.infolist()
        }

    def enter_stage_folder(self) -> PurePosixPath:
        """Finds the stage's XML file inside the .zip, and returns its name without the folder.

        From then on `read` looks in that folder, where the stage's image and solution are too.
        """
        # macOS adds a hidden "._" file for every file that it zips.
        names = [
            str(path)
            for path in self._entries
            if path.suffix.lower() == ".xml" and not path.name.startswith("._")
        ]
        xml = PurePosixPath(sidecar_files.choose_xml(names, self._source))
        self._folder = xml.parent
        return PurePosixPath(xml.name)

    def read(self, name: PurePosixPath, limit: int) -> bytes | None:
        entry = self._entries.get(self._folder / tidy(str(name)))
        if entry is None:
            return None
        check_size(f"{self._source}/{name}", entry.file_size, limit)
        with self._archive.open(entry) as file:
            return file.read(entry.file_size)  # The read is bounded, even if the header lies.
