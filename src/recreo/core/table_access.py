"""Access rules for the tables that are copied between computers: who may write and read each.

Teachers read every table. For pupils, each table has a function that takes an *audience* (the
pupils for whom rows are being sent, by the server or on a USB stick) and returns a *scope* (a
filter for the rows that they may read).
"""

from collections.abc import Callable, Collection, Mapping
from enum import Enum, auto
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import Connection


class Writer(Enum):
    TEACHERS = auto()  # The server counts as a teacher, for what it has checked itself.
    ITS_PUPIL = auto()  # The pupil whom the row's `player_id` names. These rows are the results.


class Audience(NamedTuple):
    """The pupils for whom data is being sent, by the server or on a USB stick.

    Each table uses it to decide which of its rows may be sent. A pupil who is stored under several
    ids, as when two computers each added them, appears with all of those ids.
    """

    pupil_ids: frozenset[UUID] = frozenset()  # They use the computer, or the handout is for them.
    group_ids: frozenset[UUID] = frozenset()
    signed_in_ids: frozenset[UUID] = frozenset()  # This pupil has proven who they are.
    only_assignment: UUID | None = None
    is_by_stick: bool = False


# A row is in scope if any of these columns has one of its values. None takes in every row.
# A column's name with EXCEPT before it takes out the rows that have one of its values.
EXCEPT = "except "
Scope = Mapping[str, Collection[object]] | None
Readers = Callable[[Connection, Audience], Scope]


def teachers_only(_connection: Connection, _audience: Audience) -> Scope:
    return {}


def everybody(_connection: Connection, _audience: Audience) -> Scope:
    return None


def its_pupil(_connection: Connection, audience: Audience) -> Scope:
    """Returns a filter that lets a pupil's computer receive a table's rows only if they belong to a
    pupil who has signed in there.

    It is the access rule for private data, such as answers to tests.
    """
    return {"player_id": audience.signed_in_ids}


def with_the_roll(pupil_column: str) -> Readers:
    """Returns the access rule for a table of pupils' data that is sent to every computer that
    receives the pupil's name, with no sign-in needed.

    `pupil_column` holds the pupil's id. A computer that syncs with the server gets every row, since
    any pupil may sit at it. A file for a USB stick gets only the rows of the pupils whom it is for.
    """
    return lambda _connection, audience: (
        {pupil_column: audience.pupil_ids} if audience.is_by_stick else None
    )
