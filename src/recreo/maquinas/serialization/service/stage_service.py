"""Opens and saves a stage as a whole: its XML file, its background image and its solution."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from uuid import NAMESPACE_URL, UUID, uuid5

from PIL.Image import Image

from recreo.core.errors import RecreoError, reading
from recreo.core.files import read_limited, write_atomically
from recreo.core.i18n import _
from recreo.maquinas.serialization.model import Problem, Stage, StageIdentity
from recreo.maquinas.serialization.model.problem import MOST_ERRORS_LISTED
from recreo.maquinas.serialization.persistence import StageXmlRepository
from recreo.maquinas.serialization.service import background, bundle, sidecar_files, validation
from recreo.maquinas.serialization.service.template import new_project, new_stage


class StageServiceImpl:
    def __init__(self, repository: StageXmlRepository) -> None:
        self._repository = repository

    def create(self) -> Stage:
        return new_stage()

    def create_project(self) -> Stage:
        return new_project()

    def locate(self, path: Path) -> Path:
        with reading(path):
            if not path.is_dir():
                return path
            found = [file for file in path.iterdir() if file.suffix.lower() == ".xml"]
        return path / sidecar_files.choose_xml([file.name for file in found], str(path))

    def open(self, path: Path) -> Stage:
        path = self.locate(path)
        if bundle.is_bundle(path):
            return self.unpack(read_limited(path, bundle.MAX_SIZE), str(path))
        return sidecar_files.attach(
            self._repository.load(path), path.name, sidecar_files.Folder(path.parent)
        )

    def save(self, stage: Stage, path: Path, *, draft: bool) -> None:
        if not draft:
            self.require_valid(stage)
        if bundle.is_bundle(path):
            write_atomically(path, bundle.pack(stage, path.stem, self._repository))
            return
        # The image goes first, so that the XML never names a file that is not there.
        self._repository.save(sidecar_files.store_image(stage, path), path)
        if stage.solution is not None:
            write_atomically(path.with_name(sidecar_files.solution_name(path.name)), stage.solution)

    def pack(self, stage: Stage) -> bytes:
        return bundle.pack(stage, "stage", self._repository)

    def unpack(self, data: bytes, source: str) -> Stage:
        return bundle.unpack(data, source, self._repository)

    def require_valid(self, stage: Stage) -> None:
        errors = [problem.text for problem in self.validate(stage) if problem.is_error]
        if errors:
            raise RecreoError(
                " ".join([_("El escenario no es válido."), *errors[:MOST_ERRORS_LISTED]])
            )

    def validate(self, stage: Stage) -> list[Problem]:
        return validation.problems_of(stage)

    def digest(self, path: Path) -> str | None:
        own = _digest_of(path)
        if own is None:
            return None
        return f"{own} {_digest_of(path.with_name(sidecar_files.solution_name(path.name)))}"

    def identify(self, stage: Stage) -> StageIdentity:
        version = self._repository.fingerprint(stage)
        try:
            return StageIdentity(UUID(stage.id or version), version)
        except ValueError:  # The id was typed by hand.
            return StageIdentity(uuid5(NAMESPACE_URL, str(stage.id)), version)

    def with_background(self, stage: Stage, path: Path) -> Stage:
        image = read_limited(path, background.MAX_SIZE)
        if not background.is_image(image, str(path)) or background.decode(image) is None:
            message = _("«{path}» está dañado o no es una imagen PNG, JPEG, WebP, BMP o GIF.")
            raise RecreoError(message.format(path=path))
        return replace(stage, background=path.name, image=image)

    def picture(self, image: bytes) -> Image | None:
        return background.decode(image)


def _digest_of(path: Path) -> str | None:
    """Returns the file's SHA-256, or None if it cannot be read."""
    with suppress(OSError), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
    return None
