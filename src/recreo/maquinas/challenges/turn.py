"""One pupil's part in a challenge: their attempt, and what it sends to the teacher."""

from dataclasses import replace
from uuid import uuid4

from sqlalchemy import select

from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.files import check_size
from recreo.core.i18n import _
from recreo.maquinas.challenges.challenge import Challenge
from recreo.maquinas.challenges.countdown import Countdown
from recreo.maquinas.machine import Machine, cost_of
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import MAX_SUBMITTED_SIZE, decode_machine, encode_machine
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.tables import (
    CHALLENGE_COLLAPSES,
    CHALLENGE_ENTRIES,
    challenge_collapses,
    challenge_entries,
)
from recreo.pupils.identity import Player


class _TimedAttempt(Attempt):
    """An attempt whose clock is the countdown, which goes on during a run too."""

    def __init__(self, saved: Attempt, countdown: Countdown) -> None:
        super().__init__(
            saved.stage, saved.builder.machine, countdown.spent, practice=saved.practice
        )
        self._countdown = countdown

    def spend(self, seconds: float) -> None:
        self.build_seconds = self._countdown.spent


class Turn:
    def __init__(self, database: Database, pupil: Player, challenge: Challenge) -> None:
        name = _("Desafío: {name}").format(name=challenge.name)  # Reports tell it by this.
        self.stage = replace(challenge.open_stage(database), name=name)
        self.progress = Progress(database, pupil, self.stage)
        self.countdown = Countdown(database, pupil, challenge)
        self._database, self._ids = database, pupil.ids
        self._key = {"player_id": pupil.id, "challenge_id": challenge.id}
        self._last_loss: bytes | None = None

    def resume(self) -> Attempt:
        """Returns the attempt to build in. The first call starts the countdown."""
        saved = self.progress.resume()
        self.countdown.start(saved.build_seconds)
        return _TimedAttempt(saved, self.countdown)

    def note_run(self, attempt: Attempt, machine: Machine, *, won: bool) -> None:
        """Enters a win, and keeps a loss for the parade if allowed. Practice counts for neither."""
        if attempt.practice:
            return
        encoded = encode_machine(machine)
        check_size(_("La máquina"), len(encoded), MAX_SUBMITTED_SIZE)
        if won and encoded not in self._entered():
            with self._database.transaction() as connection:
                row = {**self._key, "id": uuid4(), "machine": encoded}
                CHALLENGE_ENTRIES.add(connection, [row])
        elif machine and not won:
            self._last_loss = encoded
            if self.shows_collapse():
                self._store_collapse({"is_agreed": True, "machine": encoded})

    def best_cost(self) -> int | None:
        machines = (decode_machine(each, "") for each in self._entered())
        return min((cost_of(machine, self.stage) for machine in machines), default=None)

    def shows_collapse(self) -> bool:
        query = select(challenge_collapses.c.is_agreed).filter_by(**self._key)
        with self._database.reading() as connection:
            return bool(connection.scalar(query))

    def allow_collapse(self, is_agreed: bool) -> None:
        """Lets the parade show the last machine that lost, or takes it back.

        A loss is not stored before the pupil agrees. So after a restart, the machine that they
        left stands for it, unless that one won.
        """
        saved = self.progress.resume()
        if not self._last_loss and saved.builder.machine and not saved.practice:
            left = encode_machine(saved.builder.machine)
            is_fit = len(left) <= MAX_SUBMITTED_SIZE and left not in self._entered()
            self._last_loss = left if is_fit else None
        machine = self._last_loss if is_agreed else None
        self._store_collapse({"is_agreed": is_agreed, "machine": machine})

    def _store_collapse(self, change: Row) -> None:
        with self._database.transaction() as connection:
            CHALLENGE_COLLAPSES.edit(connection, [{**self._key, **change}])

    def _entered(self) -> list[bytes]:
        query = select(challenge_entries.c.machine).filter_by(
            challenge_id=self._key["challenge_id"]
        )
        with self._database.reading() as connection:
            own = query.where(challenge_entries.c.player_id.in_(self._ids))
            return list(connection.scalars(own))
