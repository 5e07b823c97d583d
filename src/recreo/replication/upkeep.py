"""What a teacher's computer completes before its rows go out, where older versions left gaps."""

from recreo.assignments.assignment import Assignments
from recreo.core.database import Database
from recreo.pupils.passwords import issue_missing_passwords
from recreo.pupils.players import read_pupils

# The migration sets this where the server may hold passwords that pupils chose. A sync clears it.
AWAITS_PASSWORDS_STATE = "awaits chosen passwords"


def prepare_to_hand_out(database: Database) -> None:
    Assignments(database).record_missing_voices()
    with database.transaction() as connection:
        issue_missing_passwords(connection, read_pupils(connection))
