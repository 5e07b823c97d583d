"""The types with which a replicated table declares who may write it and who may read it.

Teachers read every table. For pupils, each table has a function that takes an *audience* (the
pupils whom a sync or a handout is for) and returns a *scope* (the rows that they may read).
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
    """The pupils whom a sync or a handout is for, which decides the rows that may be sent.

    A pupil who has several linked records appears with the ids of all of them.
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
    """Returns the scope in which signed-in pupils may read only their own rows."""
    return {"player_id": audience.signed_in_ids}


def with_the_roll(pupil_column: str) -> Readers:
    """Returns a read rule that sends a row to every computer that gets its pupil's name.

    `pupil_column` holds the pupil's id. A computer that syncs with the server gets every row, since
    any pupil may sit at it. A handout on a USB stick gets only the rows of its own pupils.
    """
    return lambda _connection, audience: (
        {pupil_column: audience.pupil_ids} if audience.is_by_stick else None
    )
