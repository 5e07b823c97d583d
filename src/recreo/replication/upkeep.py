"""Fills in what pupils need from the teacher's computer, before it sends them its data.

That is any missing passwords and recordings, their marks, and histograms of machines' costs.
"""

from recreo.assignments.results import update_released_results
from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.maquinas.group_costs import publish_histograms
from recreo.pupils.passwords import issue_missing_passwords
from recreo.pupils.players import read_pupils

# The migration sets this where the server may hold passwords that pupils chose. A sync clears it.
AWAITS_PASSWORDS_STATE = "awaits chosen passwords"


def prepare_to_hand_out(database: Database) -> None:
    """Completes a teacher's data before it is sent to pupils' computers.

    It makes any missing passwords and recordings for spoken tests, and recomputes the test results
    and the histograms of machines' costs that pupils are shown.
    """
    Assignments(database).record_missing_voices()
    with database.transaction() as connection:
        issue_missing_passwords(connection, read_pupils(connection))
    update_what_follows_results(database)


def update_what_follows_results(database: Database) -> None:
    """Recomputes the figures that pupils are shown from the results on the teacher's computer.

    They are each pupil's mark and mistakes in the tests that she has released, and the histograms
    with which pupils compare their machines' costs with their group's.
    """
    update_released_results(database)
    publish_histograms(database)
