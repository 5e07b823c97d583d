"""A pupil's time in a challenge, which runs from when they start and never stops.

Only differences between readings of this computer's clock are used, so its date may be wrong. That
is why the starting time stays on this computer. `arrival.py` flags a pupil who has had more time
all the same.
"""

import time
from contextlib import suppress

from recreo.core.database import Database
from recreo.core.local_state import read_state, write_state
from recreo.maquinas.challenges.challenge import Challenge
from recreo.pupils.identity import Player


class Countdown:
    def __init__(self, database: Database, pupil: Player, challenge: Challenge) -> None:
        self._database, self._limit = database, challenge.seconds
        self._names = [f"countdown {challenge.id} {id}" for id in (pupil.id, *pupil.ids)]
        self._spent_before, self._read_at = 0.0, time.monotonic()
        self.has_begun = False
        with database.reading() as connection:
            for name in self._names:
                with suppress(ValueError):  # It was never opened under that record.
                    self._count_at_least(time.time() - float(read_state(connection, name)))

    @property
    def spent(self) -> float:
        running = time.monotonic() - self._read_at if self.has_begun else 0
        return min(self._spent_before + running, self._limit)

    @property
    def left(self) -> float:
        return self._limit - self.spent

    def start(self, saved_seconds: float) -> None:
        """Starts the countdown, or resumes it if the pupil has started before.

        `saved_seconds` is the time stored with the pupil's machine. It still counts if the clock
        has been set back, or if the machine was begun on another computer.
        """
        self._count_at_least(saved_seconds)
        with self._database.transaction() as connection:
            write_state(connection, self._names[0], str(time.time() - self.spent))

    def _count_at_least(self, seconds: float) -> None:
        self._spent_before, self._read_at = max(self.spent, seconds), time.monotonic()
        self.has_begun = True
