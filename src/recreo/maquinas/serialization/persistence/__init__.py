"""Stages as XML."""

from pathlib import Path
from typing import Protocol

from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.serialization.persistence.lxml_repository import StageXmlRepositoryLxml


class StageXmlRepository(Protocol):
    """A store of the XML alone: the image and the solution are the service's business."""

    def load(self, path: Path) -> Stage: ...

    def save(self, stage: Stage, path: Path) -> None: ...

    def decode(self, data: bytes, source: str) -> Stage:
        """Reads a stage from its XML. `source` names the data in a refusal."""

    def encode(self, stage: Stage) -> bytes: ...


def create_repository() -> StageXmlRepository:
    """Serves as the repository factory."""
    return StageXmlRepositoryLxml()
