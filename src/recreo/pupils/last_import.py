"""Remembers what the last import of a class list changed, so that the teacher can undo it.

`players.py` imports this module only when it needs it, since Pydantic would delay every game's
first screen by a sixth.
"""

from contextlib import suppress
from uuid import UUID

from pydantic import BaseModel, TypeAdapter
from sqlalchemy import Connection, select

from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.local_state import forget_state, read_state, write_state
from recreo.pupils.player_table import PLAYERS, players

_STATE = "last roll"


class _Columns(BaseModel):
    """The columns of a pupil's row that importing a class list may change, saved for undoing it."""

    name: str
    surnames: str
    group_name: str
    group_id: UUID | None
    list_number: int | None
    code: str | None
    on_roll: bool
    joined_to: UUID | None
    deleted: bool


Records = dict[UUID, Row]
_CHANGES = TypeAdapter(dict[UUID, tuple[_Columns, _Columns]])


def records_now(connection: Connection) -> Records:
    """Takes a snapshot of the pupils' rows by id, so that the import of a class list can be undone.

    It has only the columns that an import may change.
    """
    rows = connection.execute(select(*players.c["id", *_Columns.model_fields])).mappings()
    return {row["id"]: {name: row[name] for name in _Columns.model_fields} for row in rows}


def remember_import(connection: Connection, before: Records) -> None:
    """Stores what importing a class list has just changed in the table of pupils, so that it can be
    undone. `before` is a snapshot from before the import.

    If the import changed nothing, the previous import remains the one to undo.
    """
    changes = {
        id: (before.get(id, {**after, "deleted": True, "on_roll": False}), after)
        for id, after in records_now(connection).items()
        if after != before.get(id)
    }
    if changes:
        stored = _CHANGES.dump_json(_CHANGES.validate_python(changes))
        write_state(connection, _STATE, stored.decode())


def can_undo_import(database: Database) -> bool:
    with database.reading() as connection:
        return bool(read_state(connection, _STATE))


def undo_import(database: Database) -> None:
    """Undoes the last import of a class list, except for pupils' details that were edited since.

    The pupils whom the import added are removed from the list, and keep their results.
    """
    if not can_undo_import(database):
        raise RecreoError(_("No hay ninguna importación que deshacer."))
    with database.transaction() as connection:
        now, undoing = records_now(connection), []
        with suppress(ValueError):
            for id, versions in _CHANGES.validate_json(read_state(connection, _STATE)).items():
                before, after = map(dict, versions)
                if id in now:
                    untouched = (name for name in before if now[id][name] == after[name])
                    undoing.append({"id": id, **{name: before[name] for name in untouched}})
        PLAYERS.edit(connection, undoing)
        forget_last_import(connection)


def forget_last_import(connection: Connection) -> None:
    forget_state(connection, _STATE)
