"""Moves into recreo.db what earlier releases kept in the data folder's `classes/`.

That is the way to the server, which also tells the computer's role, the machines that were waiting,
and its copies of the class's lists and stages. A damaged file is skipped, and none is deleted.
"""

import json
import re
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from uuid import UUID, uuid5

import sqlalchemy as sa
from alembic import op

from recreo.core.files import read_json
from recreo.core.migrations.format_4 import digest_of, folded, group_id_for
from recreo.core.migrations.old_server import import_list, import_passwords
from recreo.core.migrations.rows import UNEDITED, insert_missing, reflected

_DAMAGE = (AttributeError, KeyError, OSError, OverflowError, TypeError, ValueError)
_UNKNOWN_ORIGIN = 3


def import_them(data_folder: Path) -> None:
    for path in sorted(data_folder.glob("classes/*/outbox/*.json")):
        with suppress(*_DAMAGE):
            _import_machine(read_json(path), UUID(path.parents[1].name))
    with suppress(*_DAMAGE):
        class_id = UUID(read_json(data_folder / "classes" / "current.json")["class"])
        _import_class(data_folder / "classes" / str(class_id), class_id)
        if not _import_own_servers_passwords(data_folder / "classroom-server.db", class_id):
            insert_missing("local_state", [{"name": "awaits chosen passwords", "value": "yes"}])


def _import_class(folder: Path, class_id: UUID) -> None:
    old = read_json(folder / "link.json")
    is_teachers = bool(old.get("teacher_token"))
    # Any pupil's token serves as the computer's own, and unlike the code it was never changed.
    tokens = [old.get("teacher_token"), *dict(old.get("player_tokens") or {}).values()]
    link = {"class_id": str(class_id), "url": str(old["url"]), "code": str(old.get("code", ""))}
    link["token"] = str(next(filter(None, tokens), ""))
    state = {"role": "teacher" if is_teachers else "pupil", "link": json.dumps(link)}
    insert_missing("local_state", [{"name": name, "value": state[name]} for name in state])
    if is_teachers:
        return
    for name in ("groups", "assignments", "allowed_tries", "accepted_answers"):
        op.execute(reflected(name).update().values(origin=_UNKNOWN_ORIGIN))
    op.execute(reflected("players").update().filter_by(on_roll=True).values(origin=_UNKNOWN_ORIGIN))
    op.execute(reflected("publications").delete())
    with suppress(*_DAMAGE):
        for id, listed in read_json(folder / "lists.json")["lists"].items():
            import_list(UUID(id), listed, _UNKNOWN_ORIGIN)
    with suppress(*_DAMAGE):
        for stage in read_json(folder / "stages.json")["stages"]:
            _import_stage(folder / "stages", stage)


def _import_stage(folder: Path, stage: dict[str, Any]) -> None:
    def blob(suffix: str) -> str:
        path = folder / f"{UUID(stage['id'])}_{int(stage['digest'], 16):032x}{suffix}"
        if not path.is_file():
            return ""
        row = {"digest": digest_of(data := path.read_bytes()), "data": data}
        insert_missing("blobs", [{**row, "origin": _UNKNOWN_ORIGIN}])
        return digest_of(data)

    row = {
        "stage_id": UUID(stage["id"]),
        **{key: str(stage[key]) for key in ("version", "name", "author")},
        "upload": 0,
        "number": int(stage["number"]),
        "author_id": UUID((stage.get("author_ids") or [stage["id"]])[0]),
        "par": stage["par"] and int(stage["par"]),
        "uploaded_at": datetime.fromisoformat(stage["uploaded_at"]).astimezone(UTC),
        "thumbnail": blob(".jpg"),
        "bundle": blob(".zip") or stage["digest"],
    }
    insert_missing("class_stages", [{**row, **UNEDITED, "origin": _UNKNOWN_ORIGIN}])


def _import_machine(entry: dict[str, Any], class_id: UUID) -> None:
    submission, seconds = entry["submission"], entry["submission"].get("build_seconds")
    row = {
        "id": UUID(submission["id"]),
        "stage_id": UUID(entry["stage"]),
        "version": str(entry["version"]),
        "machine": json.dumps(dict(submission["machine"])).encode(),
        "build_seconds": None if seconds is None else float(seconds),
    }
    insert_missing("submissions", [{**row, "player_id": _sender_of(entry, class_id)}])


def _sender_of(entry: dict[str, Any], class_id: UUID) -> UUID:
    """Goes by the pupil's id, or by the caption, which is all that the first release stored."""
    records = op.get_bind().execute(sa.select(reflected("players"))).all()
    found = re.fullmatch(r"(.*\w.*?)\s*\(([^()]*\w[^()]*)\)", entry["player"])
    name, group = found.groups() if found else (entry["player"], "")
    by_id = [each.id for each in records if str(each.id) == entry.get("pupil")]
    by_caption = [
        each.id
        for each in records
        if (folded(f"{each.name} {each.surnames}"), each.group_id)
        == (folded(name), group_id_for(group))
    ]
    id: UUID = next(iter(by_id or by_caption), uuid5(class_id, entry["player"]))
    guest = {"id": id, "name": name, "group_name": group, "group_id": group_id_for(group)}
    insert_missing("players", [{**guest, "deleted": False, **UNEDITED}])
    return id


def _import_own_servers_passwords(path: Path, class_id: UUID) -> bool:
    """Reads the passwords that pupils chose, if this computer hosts the class, and says if so."""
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
