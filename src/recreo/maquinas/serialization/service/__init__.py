"""The service layer: it creates, validates, opens and saves stages with their other files."""

from pathlib import Path
from typing import Protocol

from PIL.Image import Image

from recreo.maquinas.serialization.model import Problem, Stage, StageIdentity
from recreo.maquinas.serialization.persistence import RepositoryFactory
from recreo.maquinas.serialization.service.stage_service import StageServiceImpl


class StageService(Protocol):
    def create(self) -> Stage: ...

    def create_project(self) -> Stage: ...

    def locate(self, path: Path) -> Path: ...

    def open(self, path: Path) -> Stage: ...

    def save(self, stage: Stage, path: Path, *, draft: bool) -> None: ...

    def pack(self, stage: Stage) -> bytes: ...

    def unpack(self, data: bytes, source: str) -> Stage: ...

    def require_valid(self, stage: Stage) -> None: ...

    def validate(self, stage: Stage) -> list[Problem]: ...

    def digest(self, path: Path) -> str | None: ...

    def identify(self, stage: Stage) -> StageIdentity: ...

    def with_background(self, stage: Stage, path: Path) -> Stage: ...

    def picture(self, image: bytes) -> Image | None: ...


class ServiceLocator:
    """Creates the service that opens, validates and saves stages with their images and solutions.

    BusinessDelegate gets it here, so that it need not know which class implements it.
    """

    @staticmethod
    def stage_service() -> StageService:
        return StageServiceImpl(RepositoryFactory.stage_repository())
