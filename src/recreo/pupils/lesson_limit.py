"""Lets a teacher allow a group's pupils to open only their assignments, for a one-hour lesson.

The limit ends by itself, since a computer may never hear that she has lifted it. `limit_timing.py`
times it on pupils' computers.
"""

from datetime import UTC, datetime
from uuid import UUID

from sqlalchemy import select

from recreo.core.database import Database
from recreo.pupils.groups import GROUPS, groups
from recreo.pupils.identity import Player
from recreo.pupils.limit_timing import LESSON, is_still_running
from recreo.pupils.players import Players
from recreo.pupils.recent_pupils import recent_pupils
from recreo.pupils.roles import Role, role_of


def set_limit(database: Database, group_id: UUID, *, is_limited: bool) -> None:
    """Restricts a group's pupils to their assignments for the next hour, or lifts the
    restriction.
    """
    until = (datetime.now(UTC) + LESSON).isoformat() if is_limited else None
    with database.transaction() as connection:
        GROUPS.edit(connection, [{"id": group_id, "limited_until": until}])


def limit_of(database: Database, group_id: UUID | None) -> datetime | None:
    """Returns until when a group's pupils may open only their assignments, or None if
    they are not restricted now.

    This trusts the clock, so it is for the teacher's computer and the server.
    """
    with database.reading() as connection:
        stored = connection.scalar(select(groups.c.limited_until).filter_by(id=group_id))
    until = datetime.fromisoformat(stored) if stored else None
    return until if until and until > datetime.now(UTC) else None


def is_limited_here(database: Database, pupil: Player) -> bool:
    """Says whether the teacher has restricted this pupil to their assignments for the
    present lesson.

    It applies only on pupils' computers. Anybody can type a new name, so someone who is not on the
    class list is restricted like the last listed pupil who played here.
    """
    if role_of(database) is not Role.PUPIL:
        return False
    group_id = pupil.group_id
    if not pupil.details.on_roll:
        owners = {str(id): owner for owner in Players(database).all() for id in owner.ids}
        earlier = (owners[recent.id] for recent in recent_pupils() if recent.id in owners)
        group_id = next((owner.group_id for owner in earlier if owner.details.on_roll), None)
    with database.reading() as connection:
        until = connection.scalar(select(groups.c.limited_until).filter_by(id=group_id))
        return is_still_running(connection, group_id, until)
