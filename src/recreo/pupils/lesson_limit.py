"""Lets a teacher limit a group's computers to the set work, for the length of a lesson.

The limit ends by itself, since a computer may never hear that she has lifted it. One whose clock is
slow counts the lesson from when it first saw the limit.
"""

import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from uuid import UUID

from sqlalchemy import select

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.local_state import read_state, write_state
from recreo.pupils.groups import GROUPS, groups
from recreo.pupils.identity import Player
from recreo.pupils.players import Players
from recreo.pupils.recent_pupils import recent_pupils
from recreo.pupils.roles import Role, role_of

LESSON = timedelta(hours=1)


def set_limit(database: Database, group_id: UUID, *, is_limited: bool) -> None:
    until = (datetime.now(UTC) + LESSON).isoformat() if is_limited else None
    with database.transaction() as connection:
        GROUPS.edit(connection, [{"id": group_id, "limited_until": until}])


def limit_of(database: Database, group_id: UUID | None) -> datetime | None:
    """Returns when the group's limit ends, if it has one now."""
    with database.reading() as connection:
        stored = connection.scalar(select(groups.c.limited_until).filter_by(id=group_id))
    until = datetime.fromisoformat(stored) if stored else None
    return until if until and until > datetime.now(UTC) else None


def is_limited_here(database: Database, pupil: Player) -> bool:
    """A name with no group, which anybody can type, has the limit of those who played before it."""
    if role_of(database) is not Role.PUPIL:
        return False
    group_id = pupil.group_id
    if not pupil.details.on_roll:
        owners = {str(id): each for each in Players(database).all() for id in each.ids}
        earlier = (owners[each.id] for each in recent_pupils() if each.id in owners)
        group_id = next((each.group_id for each in earlier if each.details.on_roll), None)
    if (until := limit_of(database, group_id)) is None:
        return False
    name = f"limit {group_id}"
    with database.reading() as connection:
        seen, _space, seen_at = read_state(connection, name).partition(" ")
    if seen == until.isoformat() and seen_at.isdecimal():
        return abs(time.time() - int(seen_at)) < LESSON.total_seconds()
    with suppress(RecreoError), database.transaction() as connection:
        write_state(connection, name, f"{until.isoformat()} {int(time.time())}")
    return True
