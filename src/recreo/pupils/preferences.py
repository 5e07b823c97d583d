"""Stores each pupil's preferences, such as their avatar, as pairs of a name and a text.

They are copied between computers along with the pupil's results.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from sqlalchemy import Column, Connection, ForeignKey, String, Uuid, select

from recreo.core.avatar import OLD_FACE_PREFERENCE, PREFERENCE_OF, Avatar
from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.replicated_table import ReplicatedTable, edit_columns, rows_of, table_that_travels
from recreo.core.table_access import (
    Writer,
    its_pupil,
)
from recreo.pupils.identity import Player
from recreo.pupils.player_table import players

preferences = table_that_travels(
    "preferences",
    Column("player_id", Uuid, ForeignKey(players.c.id), primary_key=True),
    Column("name", String, primary_key=True),
    Column("value", String, nullable=False),
    *edit_columns(),
)
PREFERENCES = ReplicatedTable(preferences, Writer.ITS_PUPIL, its_pupil, since=3)


def preferences_of(database: Database, pupil: Player) -> dict[str, str]:
    with database.reading() as connection:
        return {name: row["value"] for name, row in _own_rows(connection, pupil).items()}


def store_preferences(database: Database, pupil: Player, values: Mapping[str, str]) -> None:
    with database.transaction() as connection:
        # Starting from a joined record's values makes these outrank them.
        inherited = _own_rows(connection, pupil).values()
        PREFERENCES.inherit(connection, ({**row, "player_id": pupil.id} for row in inherited))
        changes = (
            {"player_id": pupil.id, "name": name, "value": value} for name, value in values.items()
        )
        PREFERENCES.edit(connection, changes)


def avatar_of(connection: Connection, pupil: Player) -> Avatar:
    rows = _own_rows(connection, pupil)
    return Avatar.from_preferences({name: row["value"] for name, row in rows.items()})


def avatars_of(database: Database, pupils: Iterable[Player]) -> dict[Player, str]:
    """Returns each pupil's avatar as a short text, such as "fox.teal.cap", omitting
    those with none.
    """
    owners = {id: pupil for pupil in pupils for id in pupil.ids}
    is_worn = preferences.c.name.in_([*PREFERENCE_OF.values(), OLD_FACE_PREFERENCE])
    chosen = defaultdict[Player, dict[str, str]](dict)
    with database.reading() as connection:
        for row in _ranked(rows_of(connection, select(preferences).where(is_worn))):
            if pupil := owners.get(row["player_id"]):
                chosen[pupil][row["name"]] = row["value"]
    avatars = {pupil: Avatar.from_preferences(own) for pupil, own in chosen.items()}
    return {pupil: avatar.code for pupil, avatar in avatars.items() if avatar.face}


def _own_rows(connection: Connection, pupil: Player) -> dict[str, Row]:
    query = select(preferences).where(preferences.c.player_id.in_(pupil.ids))
    return {row["name"]: row for row in _ranked(rows_of(connection, query))}


def _ranked(rows: Iterable[Row]) -> list[Row]:
    """Sorts rows of pupils' preferences so that, of several values for one, the one to
    use comes last.

    That is the one edited most often. A pupil who was merged from duplicates may have a value from
    each.
    """
    return sorted(rows, key=lambda row: PREFERENCES.rank(row, "value"))
