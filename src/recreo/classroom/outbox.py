"""Winning machines on their way to the server: a file each, until the server has answered."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from uuid import UUID, uuid4

from recreo.classroom.link import Link
from recreo.core.errors import writing
from recreo.core.files import read_json, write_versioned
from recreo.pupils.identity import Player

FORMAT = 1


class Rejection(NamedTuple):
    player: Player | None
    stage: UUID | None  # With none, it holds back all of that player's machines.
    cause: str
    is_busy: bool = False  # Nothing is wrong, and a later try will do.


class Outbox:
    def __init__(self, link: Link) -> None:
        self._folder = link.folder / "outbox"

    def add(
        self, player: Player, stage: UUID, version: str, machine: bytes, build_seconds: float | None
    ) -> Path:
        id = uuid4()
        submission = {"id": str(id), "machine": json.loads(machine), "build_seconds": build_seconds}
        content = {
            "player": player.caption,
            "pupil": str(player.id),
            "stage": str(stage),
            "version": version,
        }
        path = self._folder / f"{time.time_ns()}-{id}.json"
        write_versioned(path, FORMAT, {**content, "submission": submission})
        return path

    def waiting(self, player: Player | None = None) -> list[Path]:
        paths = sorted(self._folder.glob("*.json"))
        return [path for path in paths if player is None or _is_of(player, read_json(path))]

    def set_aside(self, path: Path) -> Path:
        kept = self._folder / "refused" / path.name
        with writing(kept), suppress(FileNotFoundError):
            kept.parent.mkdir(exist_ok=True)
            path.replace(kept)
        return kept


def _is_of(player: Player, entry: dict[str, Any]) -> bool:
    if "pupil" in entry:
        return entry["pupil"] in map(str, player.ids)
    return entry.get("player") == player.caption
