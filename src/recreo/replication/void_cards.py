"""Tells a teacher which password cards no longer work, because a colleague issued others at once.

If two teachers' computers each give a pupil a password before they meet, only one stays. The
computer whose password lost remembers that, until its teacher prints the card again.
"""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, select

from recreo.core.database import Database
from recreo.core.edits import Row, count_of, loser_of_clash
from recreo.core.i18n import _
from recreo.core.local_state import forget_state, local_state, write_state
from recreo.core.text import some_of
from recreo.pupils.identity import Player
from recreo.pupils.passwords import PASSWORDS, passwords_of
from recreo.pupils.players import Players
from recreo.pupils.roles import Role, role_in

# In `local_state`, a pupil's id follows this, and the value is the salt of the password that won.
_PREFIX = "void card "


def note_void_cards(connection: Connection, incoming: Sequence[Row]) -> None:
    """Notes the pupils whose password is about to lose to one that was issued without seeing it."""
    if role_in(connection) is Role.PUPIL:
        return
    stored, columns = PASSWORDS.stored(connection, incoming), PASSWORDS.fields["fingerprint"]
    for theirs in incoming:
        ours = stored.get(PASSWORDS.key_of(theirs))
        # A password that counts no edit was never printed or shown.
        may_be_lost = ours and ours["salt"] != theirs["salt"] and count_of(ours, columns)
        if ours and may_be_lost and loser_of_clash(ours, theirs, columns) is ours:
            write_state(connection, f"{_PREFIX}{theirs['pupil_id']}", theirs["salt"])


def pupils_with_void_cards(database: Database) -> list[Player]:
    """Returns the pupils whose card must be printed again, in the roll's order."""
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
