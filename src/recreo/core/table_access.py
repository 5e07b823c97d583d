"""The words in which a replicated table says who writes it and who reads it.

Teachers read every table. What pupils may read is a *scope*, which the table works out for an
*audience*: the pupils whom a sync or a handout is for.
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
    """The pupils for whom rows are being read. Each pupil appears with all their records' ids."""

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
    """Lets a pupil read their own rows, once they have signed in."""
    return {"player_id": audience.signed_in_ids}


def with_the_roll(pupil_column: str) -> Readers:
    """Sends a row wherever the name of the pupil in that column goes.

    Anybody may sit at a joined computer, so it gets the whole roll. A handout has only its pupils.
    """
    return lambda _connection, audience: (
        {pupil_column: audience.pupil_ids} if audience.is_by_stick else None
    )
