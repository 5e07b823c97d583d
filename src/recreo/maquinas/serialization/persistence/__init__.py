"""Reads and writes a stage's XML."""

from pathlib import Path
from typing import Protocol

from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.serialization.persistence.lxml_repository import StageXmlRepositoryLxml


class StageXmlRepository(Protocol):
    """Loads and saves a stage's XML. The service layer handles its image and its solution."""

    def load(self, path: Path) -> Stage: ...

    def save(self, stage: Stage, path: Path) -> None: ...

    def decode(self, data: bytes, source: str) -> Stage:
        """Reads a stage from its XML. `source` names the data in error messages."""

    def encode(self, stage: Stage) -> bytes: ...

    def fingerprint(self, stage: Stage) -> str:
        """Returns a hash of everything in the stage that can alter a run or a score."""


class RepositoryFactory:
    """Creates the object that reads and writes stages' XML, so callers need not know its class."""

    @staticmethod
    def stage_repository() -> StageXmlRepository:
        return StageXmlRepositoryLxml()
