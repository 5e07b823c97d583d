"""Tells a teacher which password cards no longer work, because a colleague's replaced them.

If two teachers' computers each give a pupil a password before they meet, only one stays. The
computer whose password lost remembers that, until its teacher prints the card again.
"""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, select

from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.i18n import _
from recreo.core.local_state import forget_state, local_state, write_state
from recreo.core.text import some_of
from recreo.pupils.identity import Player
from recreo.pupils.passwords import PASSWORDS, passwords_of
from recreo.pupils.players import Players
from recreo.pupils.roles import Role, role_in

# In `local_state`, a pupil's id follows this, and the value is the salt of the password that won.
_PREFIX = "void card "


def note_void_card(connection: Connection, lost: Row) -> None:
    """Records that the teacher must print a pupil's sign-in card again.

    It is called after a colleague's password has replaced `lost`, the one that was on the card.
    """
    (present,) = PASSWORDS.stored(connection, [lost]).values()
    write_state(connection, f"{_PREFIX}{lost['pupil_id']}", present["salt"])


def pupils_with_void_cards(database: Database) -> list[Player]:
    """Returns the pupils whose password card no longer works, since a colleague issued another."""
    query = select(local_state.c.value).where(local_state.c.name.startswith(_PREFIX))
    with database.reading() as connection:
        salts = set(connection.scalars(query))
        if not salts or role_in(connection) is Role.PUPIL:
            return []
        known = passwords_of(connection, Players(database).all())
    return [pupil for pupil, password in known.items() if password.salt in salts]


def forget_void_cards(database: Database, pupils: Iterable[Player]) -> None:
    with database.transaction() as connection:
        forget_state(connection, *(f"{_PREFIX}{id}" for pupil in pupils for id in pupil.ids))


def describe_void_cards(pupils: Sequence[Player]) -> str:
    """Returns the sentence that names the pupils whose card no longer works, or "" for none."""
    text = _("Otro equipo docente dio otra clave a: {names}. Sus tarjetas de aquí ya no sirven.")
    return text.format(names=some_of([pupil.caption for pupil in pupils], 4)) if pupils else ""
