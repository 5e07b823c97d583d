"""Gathers what is printed on the pupils' password cards."""

from collections.abc import Sequence

from recreo.assignments.home.roll import issue_list_numbers
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.local_state import read_state
from recreo.paper.password_cards import Card
from recreo.pupils.identity import Player
from recreo.pupils.passwords import (
    Password,
    issue_missing_passwords,
    note_as_given_out,
    passwords_of,
)
from recreo.replication.link import read_link
from recreo.replication.syncing import sync_if_possible
from recreo.replication.upkeep import AWAITS_PASSWORDS_STATE


def cards_for(database: Database, pupils: Sequence[Player]) -> list[Card]:
    """Returns a password card for each of the pupils who has a password.

    Pupils on the roll who lack a password get one. No existing password changes. The cards have
    a QR code only if this computer has a server for it to lead to.
    """
    sync_if_possible(database)
    with database.transaction() as connection:
        link = read_link(connection)
        if link and read_state(connection, AWAITS_PASSWORDS_STATE):
            raise RecreoError(
                _(
                    "Antes de imprimir, conecta este equipo una vez con el servidor de la clase: "
                    "allí están las claves que tus estudiantes ya eligieron."
                )
            )
        issue_missing_passwords(connection, pupils)
        known, numbers = passwords_of(connection, pupils), issue_list_numbers(connection)
        note_as_given_out(connection, known.values())
    if not known:
        raise RecreoError(_("Aún no hay estudiantes."))
    return [
        Card(
            pupil.marked_name,
            pupil.group,
            password.pictures,
            password.printed_marks_code,
            f"{link.shown_url or link.url}/#card={_code(password)}" if link else "",
            numbers.get(pupil),
        )
        for pupil, password in known.items()
    ]


def _code(password: Password) -> str:
    """Returns the end of the link in a card's QR code, which says whose card it is.

    A browser's history keeps the link, so nothing in it may depend on the pupil's pictures.
    """
    return f"{password.pupil_id.hex}.{password.card_tag}"
