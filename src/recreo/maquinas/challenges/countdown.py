"""A pupil's time in a challenge, which runs from when they start and never stops.

It is measured by the computer's uptime, which nobody can set. While Recreo is closed, the date
counts too, since it covers any time with the computer off. Only differences between readings are
used, so the date may be wrong. That is why the readings stay on this computer.
"""

import time
from contextlib import suppress

from recreo.core.database import Database
from recreo.core.local_state import read_state, write_state
from recreo.core.uptime import uptime
from recreo.maquinas.challenges.challenge import Challenge
from recreo.pupils.identity import Player


class Countdown:
    """Counts down one pupil's time. `has_begun` says whether they have started on this computer."""

    def __init__(self, database: Database, pupil: Player, challenge: Challenge) -> None:
        self._database, self._limit = database, challenge.seconds
        self._names = [f"countdown {challenge.id} {id}" for id in (pupil.id, *pupil.ids)]
        self._spent_before, self._read_at = 0.0, uptime()
        self.has_begun = False
        with database.reading() as connection:
            for name in self._names:
                with suppress(ValueError):  # It was never opened under that record.
                    spent, date, last_uptime = map(float, read_state(connection, name).split())
                    self._count_at_least(spent + _seconds_since(date, last_uptime))

    @property
    def spent(self) -> float:
        running = uptime() - self._read_at if self.has_begun else 0
        return min(self._spent_before + running, self._limit)

    @property
    def left(self) -> float:
        return self._limit - self.spent

    def start(self, saved_seconds: float) -> None:
        """Starts the countdown, or resumes it if the pupil has started before.

        `saved_seconds` is the time stored with the pupil's machine. It still counts if the computer
        has been restarted with its clock set back, or if the machine was begun on another one.
        """
        self._count_at_least(saved_seconds)
        with self._database.transaction() as connection:
            write_state(connection, self._names[0], f"{self.spent} {time.time()} {uptime()}")

    def _count_at_least(self, seconds: float) -> None:
        self._spent_before, self._read_at = max(self.spent, seconds), uptime()
        self.has_begun = True


def _seconds_since(date: float, last_uptime: float) -> float:
    """Returns the seconds since the countdown was stored, given the date and the uptime then.

    It trusts whichever clock shows more time. An uptime smaller than the stored one means that the
    computer has restarted, so at least the whole present uptime has passed.
    """
    now = uptime()
    return max(time.time() - date, now - last_uptime if now >= last_uptime else now)
