"""The teacher's own words on the families' pages: her name, and a comment on each pupil."""

from collections.abc import Sequence

from sqlalchemy import select

from recreo.assignments.tables import FAMILY_COMMENTS, family_comments
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.local_state import read_state, write_state
from recreo.core.text import printable, tidy
from recreo.pupils.identity import Player
from recreo.pupils.pupil_details import checked_if_given

MAX_COMMENT_LENGTH = 800
_NAME_STATE = "teacher's name"  # It stays on her computer, since a school has many teachers.


def teachers_name(database: Database) -> str:
    with database.reading() as connection:
        return read_state(connection, _NAME_STATE)


def set_teachers_name(database: Database, name: str) -> None:
    with database.transaction() as connection:
        write_state(connection, _NAME_STATE, checked_if_given(name))


def comments_on(database: Database, pupils: Sequence[Player]) -> dict[Player, str]:
    """Returns the teacher's comment for the family of each of the pupils who has one.

    A comment that was written while the pupil was in another group, such as last year's, is left
    out.
    """
    query = select(*family_comments.c["player_id", "group_id", "text"])
    with database.reading() as connection:
        stored = {(id, group_id): text for id, group_id, text in connection.execute(query)}
    keys = {pupil: (pupil.id, pupil.group_id) for pupil in pupils}
    return {pupil: stored[key] for pupil, key in keys.items() if key in stored}


def comment_on(database: Database, pupil: Player, text: str) -> None:
    if len(text := printable(tidy(text))) > MAX_COMMENT_LENGTH:
        message = _("Un comentario puede tener hasta {limit} caracteres.")
        raise RecreoError(message.format(limit=MAX_COMMENT_LENGTH))
    change = {"player_id": pupil.id, "group_id": pupil.group_id, "text": text}
    with database.transaction() as connection:
        FAMILY_COMMENTS.edit(connection, [change])
