"""Loads and saves a stage's XML with the lxml library. It implements StageXmlRepository."""

from pathlib import Path

from recreo.core.errors import opening
from recreo.core.files import MEGABYTE, check_size, read_limited, write_atomically
from recreo.core.xml import parse_xml
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.serialization.persistence.fingerprint import fingerprint_of
from recreo.maquinas.serialization.persistence.reader import read_stage
from recreo.maquinas.serialization.persistence.writer import write_stage

MAX_XML_SIZE = 5 * MEGABYTE


class StageXmlRepositoryLxml:
    def load(self, path: Path) -> Stage:
        return self.decode(read_limited(path, MAX_XML_SIZE), str(path))

    def save(self, stage: Stage, path: Path) -> None:
        write_atomically(path, self.encode(stage))

    def decode(self, data: bytes, source: str) -> Stage:
        check_size(source, len(data), MAX_XML_SIZE)
        with opening(source):
            return read_stage(parse_xml(data))

    def encode(self, stage: Stage) -> bytes:
        return write_stage(stage)

    def fingerprint(self, stage: Stage) -> str:
        return fingerprint_of(stage)
