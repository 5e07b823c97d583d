"""Times a lesson limit on a pupil's computer, whose clock may be wrong.

A lesson limit (see `lesson_limit.py`) restricts a group to its assignments for an hour. When one
arrives, the computer stores when to end it by its own clock.
"""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from uuid import UUID

from sqlalchemy import Connection

from recreo.core.edits import Row
from recreo.core.local_state import read_state, write_state

LESSON = timedelta(hours=1)


def time_arriving_limits(connection: Connection, group_rows: Iterable[Row]) -> None:
    """Notes when, by the clock of this pupil's computer, each newly received lesson limit ends.

    A limit is only sent while it lasts. If this clock puts its end outside the coming hour, the
    clock is wrong or the limit has waited on a USB stick, and the hour is counted from now.
    """
    now = datetime.now(UTC)
    for row in group_rows:
        name, until = _state_name(row["id"]), row["limited_until"]
        if until and not read_state(connection, name).startswith(until):
            end = datetime.fromisoformat(until)
            end = end if _is_within_a_lesson(end) else now + LESSON
            write_state(connection, name, f"{until} {end.isoformat()}")


def is_still_running(connection: Connection, group_id: UUID | None, until: str | None) -> bool:
    """Says whether a group's pupils are still restricted to their assignments on this computer.

    `until` is when the restriction ends by the teacher's clock.
    """
    timed, _space, end = read_state(connection, _state_name(group_id)).rpartition(" ")
    return timed == until and _is_within_a_lesson(datetime.fromisoformat(end))


def _is_within_a_lesson(end: datetime) -> bool:
    return timedelta() < end - datetime.now(UTC) <= LESSON


def _state_name(group_id: UUID | None) -> str:
    return f"limit {group_id}"
