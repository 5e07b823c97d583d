"""Sends the outbox's machines. The server counts an id once, so repeating one is harmless."""

import json
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from uuid import UUID, uuid5

from pydantic import BaseModel

from recreo.classroom.errors import Busy, Refusal
from recreo.classroom.link import Link
from recreo.classroom.outbox import FORMAT, Outbox, Rejection
from recreo.classroom.signing_in import sign_in
from recreo.classroom.wire import Digest, Submission
from recreo.core.database import Database
from recreo.core.errors import RecreoError, writing
from recreo.core.files import read_versioned, write_versioned
from recreo.core.i18n import _
from recreo.pupils.identity import PupilRecord, resolve
from recreo.pupils.name_search import called
from recreo.pupils.players import Player, Players
from recreo.pupils.pupil_details import Details

_MOST_CRASHES = 3
# These judge the machine itself. Any other refusal may pass, so the machine keeps waiting.
_FINAL = (
    HTTPStatus.NOT_FOUND,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    HTTPStatus.UNPROCESSABLE_ENTITY,
)


class _Entry(BaseModel):
    """A file of the outbox."""

    player: str  # This is the pupil's caption.
    pupil: str = ""  # This is their id, which the first release did not store.
    stage: UUID
    version: Digest
    submission: Submission
    crashes: int = 0


def send_waiting(link: Link) -> list[Rejection]:
    """Says why some machines were not taken. If it raises Unreachable, the rest keep waiting."""
    outbox, everyone = Outbox(link), Players(Database()).with_removed()
    rejections = []
    held_back = set()
    for path in outbox.waiting():
        stored = read_versioned(path, FORMAT)
        try:
            entry = _Entry.model_validate_json(json.dumps(stored))
        except ValueError:
            if path.exists():  # Otherwise another copy of Recreo has just sent it.
                cause = _("«{path}» está dañado.").format(path=outbox.set_aside(path))
                rejections.append(Rejection(None, None, cause))
            continue
        if (pupil := _pupil_in(entry, everyone, link)) in held_back:
            continue
        client = None
        try:
            client = sign_in(link, pupil)
            client.submit(entry.stage, entry.version, entry.submission)
        except Refusal as refusal:
            if client and _note_refusal(path, entry, refusal):
                outbox.set_aside(path)
                rejections.append(Rejection(pupil, entry.stage, str(refusal)))
            else:
                held_back.add(pupil)
                rejections.append(Rejection(pupil, None, str(refusal), isinstance(refusal, Busy)))
        else:
            with writing(path):
                path.unlink(missing_ok=True)
    return rejections


def _pupil_in(entry: _Entry, everyone: list[Player], link: Link) -> Player:
    """Goes by the caption where the file has no id, or the database has lost it."""
    by_id = [each for each in everyone if entry.pupil in map(str, each.ids)]
    found = by_id or called(entry.player, everyone)
    if len(found) == 1:
        return found[0]
    id = uuid5(UUID(link.class_id), f"{link.device} {entry.player}")
    return resolve([PupilRecord(id, Details.from_caption(entry.player))])[0]


def _note_refusal(path: Path, entry: _Entry, refusal: Refusal) -> bool:
    """Writes a verdict or a crash in the file, and says whether to give the machine up."""
    has_crashed = refusal.status == HTTPStatus.INTERNAL_SERVER_ERROR
    if not has_crashed and refusal.status not in _FINAL:
        return False
    crashes = entry.crashes + has_crashed
    content = entry.model_dump(mode="json", exclude_unset=True)
    with suppress(RecreoError):
        write_versioned(path, FORMAT, {**content, "crashes": crashes, "reason": str(refusal)})
    return not has_crashed or crashes >= _MOST_CRASHES
