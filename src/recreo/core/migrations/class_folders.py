"""Imports into recreo.db the files that earlier releases kept in the data folder's `classes/`.

They hold the server's address and tokens (which also tell whether this is a teacher's computer),
the machines that were waiting to be sent, and copies of the class's word lists and stages. Damaged
files are skipped, and no file is deleted.
"""

import json
import re
import sqlite3
from contextlib import closing, suppress
from datetime import UTC
from pathlib import Path
from uuid import UUID, uuid5

import sqlalchemy as sa
from alembic import op
from pydantic import ValidationError

from recreo.core.files import read_json
from recreo.core.migrations import class_files
from recreo.core.migrations.format_4 import digest_of, folded, group_id_for
from recreo.core.migrations.old_server import import_list, import_passwords
from recreo.core.migrations.rows import UNEDITED, insert_missing, reflected

_DAMAGE = (AttributeError, KeyError, OSError, OverflowError, TypeError, ValueError)
_UNKNOWN_ORIGIN, _OLD_COPY = 3, 5
_LONGEST_NAME = 60


def import_class_folders(data_folder: Path) -> None:
    for path in sorted(data_folder.glob("classes/*/outbox/*.json")):
        with suppress(*_DAMAGE):
            entry = class_files.WaitingMachine.model_validate(read_json(path))
            _import_machine(entry, UUID(path.parents[1].name))
    try:
        class_id = UUID(read_json(data_folder / "classes" / "current.json")["class"])
        link = _link_in(folder := data_folder / "classes" / str(class_id))
    except _DAMAGE:  # With no way to tell whose computer this is, it stays alone.
        _forget_origins()
        return
    _import_link(link, class_id)
    if not _import_own_servers_passwords(data_folder / "classroom-server.db", class_id):
        _store_state("awaits chosen passwords", "yes")
    if link.teacher_token:
        with suppress(*_DAMAGE):
            game = class_files.LastLiveGame.model_validate(read_json(folder / "live.json"))
            _store_state("live game", f"{int(game.opened_at)} {game.path}")
    else:
        _import_pupils_copies(folder)


def _link_in(folder: Path) -> class_files.Link:
    """Reads the class server's address and access tokens from an earlier release's `link.json`.

    Damaged fields are ignored. Only a damaged teacher's token raises, because that token tells
    whether this is a teacher's computer.
    """
    stored = read_json(folder / "link.json")
    try:
        return class_files.Link.model_validate(stored)
    except ValidationError as error:
        damaged = {problem["loc"][0] for problem in error.errors() if problem["loc"]}
    return class_files.Link.model_validate({key: stored[key] for key in stored.keys() - damaged})


def _import_link(old: class_files.Link, class_id: UUID) -> None:
    _store_state("role", "teacher" if old.teacher_token else "pupil")
    # Any pupil's token serves as the computer's own, and unlike the code it was never changed.
    token = next(filter(None, (old.teacher_token, *old.player_tokens.values())), "")
    if old.url:
        link = {"class_id": str(class_id), "url": old.url, "code": old.code, "token": token}
        _store_state("link", json.dumps(link))


def _store_state(name: str, value: str) -> None:
    insert_missing("local_state", [{"name": name, "value": value}])


def _forget_origins() -> None:
    """Records that it is unknown whether the existing groups, themes, assignments and listed pupils
    were made on this computer or received from the teacher.

    That decides whether a row stays if the computer leaves the class, but earlier releases did not
    store it.
    """
    work = ("assignments", "allowed_tries", "accepted_answers")
    for name in ("groups", "themes", "theme_words", *work):
        op.execute(reflected(name).update().values(origin=_UNKNOWN_ORIGIN))
    op.execute(reflected("players").update().filter_by(on_roll=True).values(origin=_UNKNOWN_ORIGIN))


def _import_pupils_copies(folder: Path) -> None:
    _forget_origins()
    op.execute(reflected("publications").delete())
    with suppress(*_DAMAGE):
        for id, listed in read_json(folder / "lists.json")["lists"].items():
            with suppress(*_DAMAGE):
                word_list = class_files.WordList.model_validate(listed)
                import_list(UUID(id), word_list.model_dump(), _OLD_COPY)
    with suppress(*_DAMAGE):
        for stage in read_json(folder / "stages.json")["stages"]:
            with suppress(*_DAMAGE):
                _import_stage(folder / "stages", class_files.Stage.model_validate(stage))


def _import_stage(folder: Path, stage: class_files.Stage) -> None:
    def blob(suffix: str) -> str:
        if not (path := folder / f"{stage.id}_{stage.digest}{suffix}").is_file():
            return ""
        row = {"digest": digest_of(data := path.read_bytes()), "data": data}
        insert_missing("blobs", [{**row, "origin": _OLD_COPY}])
        return digest_of(data)

    row = {
        "stage_id": stage.id,
        **stage.model_dump(include={"version", "name", "author", "number", "par"}),
        "upload": 0,
        "author_id": next(iter(stage.author_ids), stage.id),
        "uploaded_at": stage.uploaded_at.astimezone(UTC),
        "thumbnail": blob(".jpg"),
        "bundle": blob(".zip") or stage.digest,
    }
    insert_missing("class_stages", [{**row, **UNEDITED, "origin": _OLD_COPY}])


def _import_machine(entry: class_files.WaitingMachine, class_id: UUID) -> None:
    row = {
        "id": entry.submission.id,
        "player_id": _sender_of(entry, class_id),
        "stage_id": entry.stage,
        "version": entry.version,
        "machine": entry.submission.machine.model_dump_json(by_alias=True).encode(),
        "build_seconds": entry.submission.build_seconds,
    }
    insert_missing("submissions", [row])


def _sender_of(entry: class_files.WaitingMachine, class_id: UUID) -> UUID:
    """Returns the id of the pupil who built a machine (a puzzle's solution) that an earlier release
    had queued to send to the server.

    The pupil is found by id, or else by the stored "Name (group)" text. If neither matches, a new
    pupil who is not on the roll is created.
    """
    records = op.get_bind().execute(sa.select(reflected("players"))).all()
    found = re.fullmatch(r"(.+)\(([^()]*\w[^()]*)\)", entry.player)
    name, group = (found[1].strip(), found[2]) if found else (entry.player, "")
    by_id = [record.id for record in records if str(record.id) == entry.pupil]
    by_caption = [
        record.id
        for record in records
        if (folded(f"{record.name} {record.surnames}"), record.group_id)
        == (folded(name), group_id_for(group))
    ]
    if known := by_id or by_caption:
        return UUID(str(known[0]))
    if not (_is_a_name(name) and (not group or _is_a_name(group))):
        raise ValueError(entry.player)
    id = uuid5(class_id, entry.player)
    guest = {"id": id, "name": name, "group_name": group, "group_id": group_id_for(group)}
    insert_missing("players", [{**guest, "deleted": False, **UNEDITED}])
    return id


def _is_a_name(text: str) -> bool:
    return len(text) <= _LONGEST_NAME and any(map(str.isalnum, text))


def _import_own_servers_passwords(path: Path, class_id: UUID) -> bool:
    """Imports pupils' passwords from the database of an earlier release's server on this computer.

    Returns whether that database, at `path`, holds the class `class_id`, which means that this
    computer hosts the class. If it does not, nothing is imported.
    """
    with suppress(sqlite3.Error, *_DAMAGE):
        if path.stat().st_size:
            with closing(sqlite3.connect(path)) as server:
                query = "SELECT format, salt FROM classroom WHERE id = ?"
                version, salt = server.execute(query, [class_id.hex]).fetchone()
                if version >= 3:  # Earlier servers had no passwords.
                    rows = server.execute("SELECT id, pictures_hash, needs_pictures FROM members")
                    import_passwords(salt, [(UUID(id), old, asked) for id, old, asked in rows])
                return True
    return False
