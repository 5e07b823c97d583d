"""The one entry point through which the editor and the game create, open, check and save stages."""

from os import PathLike
from pathlib import Path

from PIL.Image import Image

from recreo.maquinas.serialization.model import Problem, Stage, StageIdentity
from recreo.maquinas.serialization.service import ServiceLocator

AnyPath = str | PathLike[str]


class BusinessDelegate:
    """Creates, opens, validates and saves stages.

    When an operation fails, it raises a RecreoError that names the file and the cause.
    """

    def __init__(self) -> None:
        self._service = ServiceLocator.stage_service()

    def new_stage(self) -> Stage:
        return self._service.create()

    def new_project(self) -> Stage:
        """Returns a starting stage for the editor, in which a lorry must cross a gorge.

        It has fixed points to build a bridge from, and is already valid.
        """
        return self._service.create_project()

    def stage_file(self, path: AnyPath) -> Path:
        """Returns the file that opening `path` reads, which for a folder is the XML inside it."""
        return self._service.locate(Path(path))

    def open_stage(self, path: AnyPath) -> Stage:
        """Opens an .xml, a .zip bundle or a stage's folder, even if the stage is not valid."""
        return self._service.open(Path(path))

    def save_stage(self, stage: Stage, path: AnyPath, *, draft: bool = False) -> None:
        """Saves the stage as a bundle if `path` is a .zip, and otherwise as XML.

        The image and the solution are written beside the XML. An invalid stage is refused unless it
        is a `draft`.
        """
        self._service.save(stage, Path(path), draft=draft)

    def pack(self, stage: Stage) -> bytes:
        """Returns the bytes of a .zip with the stage's XML, image and solution."""
        return self._service.pack(stage)

    def unpack(self, bundle: bytes, source: str) -> Stage:
        """Reads a stage from the bytes of a .zip. `source` names them in error messages."""
        return self._service.unpack(bundle, source)

    def require_valid(self, stage: Stage) -> None:
        self._service.require_valid(stage)

    def validate(self, stage: Stage) -> list[Problem]:
        """Returns the stage's problems: first the errors, and then the warnings."""
        return self._service.validate(stage)

    def digest(self, path: AnyPath) -> str | None:
        """Returns a hash of the stage's file and its solution, or None if there is no file."""
        return self._service.digest(Path(path))

    def identify(self, stage: Stage) -> StageIdentity:
        return self._service.identify(stage)

    def with_background(self, stage: Stage, image: AnyPath) -> Stage:
        return self._service.with_background(stage, Path(image))

    def background_picture(self, stage: Stage) -> Image | None:
        """Returns the stage's background, if any, upright, in RGBA and scaled down for display."""
        return self._service.picture(stage.image) if stage.image else None
