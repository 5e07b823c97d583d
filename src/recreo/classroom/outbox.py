"""Winning machines on their way to the server: a file each, until the server has answered."""

import json
import time
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple
from uuid import UUID, uuid4

from recreo.classroom.errors import Refusal
from recreo.classroom.link import Link
from recreo.core.errors import RecreoError, writing
from recreo.core.files import read_json, read_versioned, write_versioned
from recreo.core.i18n import _

FORMAT = 1
_MOST_CRASHES = 3
# Verdicts on the machine itself. Anything else may pass, so the machine keeps waiting.
_FINAL = (404, 413, 422)


class Rejection(NamedTuple):
    player: str
    stage: UUID | None  # None if it holds back all of that player's machines
    cause: str


class Outbox:
    """The server counts an id once, so a file is simply sent until its answer arrives."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._folder = link.folder / "outbox"

    def add(
        self, player: str, stage: UUID, version: str, machine: bytes, build_seconds: float | None
    ) -> Path:
        id = uuid4()
        submission = {"id": str(id), "machine": json.loads(machine), "build_seconds": build_seconds}
        content = {"player": player, "stage": str(stage), "version": version}
        path = self._folder / f"{time.time_ns()}-{id}.json"
        write_versioned(path, FORMAT, {**content, "submission": submission})
        return path

    def waiting(self, player: str | None = None) -> list[Path]:
        paths = sorted(self._folder.glob("*.json"))
        return [path for path in paths if player in (None, read_json(path).get("player"))]

    def send(self, player: str | None = None) -> list[Rejection]:
        """Says why some were not taken. After Unreachable, the rest go on waiting."""
        from recreo.classroom.wire import Submission

        rejections = []
        held_back = set()
        for path in self.waiting(player):
            letter = read_versioned(path, FORMAT)
            try:
                name, version = str(letter["player"]), str(letter["version"])
                stage, submission = UUID(str(letter["stage"])), Submission(**letter["submission"])
            except (KeyError, TypeError, ValueError):
                if path.exists():  # or else another copy of Recreo has just sent it
                    cause = _("«{path}» está dañado.").format(path=self._set_aside(path))
                    rejections.append(Rejection("", None, cause))
                continue
            if name in held_back:
                continue
            try:
                self._link.player(name).submit(stage, version, submission)
            except Refusal as refusal:
                if not self._gives_up(path, letter, refusal):
                    held_back.add(name)
                rejections.append(
                    Rejection(name, None if name in held_back else stage, str(refusal))
                )
            else:
                with writing(path):
                    path.unlink(missing_ok=True)
        return rejections

    def _gives_up(self, path: Path, letter: dict[str, Any], refusal: Refusal) -> bool:
        has_crashed = refusal.status == HTTPStatus.INTERNAL_SERVER_ERROR
        if not has_crashed and refusal.status not in _FINAL:
            return False
        crashes = letter.get("crashes", 0) + has_crashed
        with suppress(RecreoError):
            write_versioned(path, FORMAT, {**letter, "crashes": crashes, "reason": str(refusal)})
        if has_crashed and crashes < _MOST_CRASHES:
            return False
        self._set_aside(path)
        return True

    def _set_aside(self, path: Path) -> Path:
        kept = self._folder / "refused" / path.name
        with writing(kept), suppress(FileNotFoundError):
            kept.parent.mkdir(exist_ok=True)
            path.replace(kept)
        return kept
