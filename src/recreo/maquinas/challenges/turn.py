"""Records one pupil's machines in a challenge, a timed contest, for the teacher to judge."""

from dataclasses import replace
from uuid import UUID

from sqlalchemy import select

from recreo.core.blobs import digest_of
from recreo.core.database import Database
from recreo.core.files import check_size
from recreo.core.i18n import _
from recreo.maquinas.challenges.arrival import seal_subject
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
from recreo.pupils.seals import new_sealed_id, sealed_id_named
from recreo.pupils.sign_in import SignIn


class _TimedAttempt(Attempt):
    """A pupil's machine in progress in a timed challenge, with the time spent on it.

    The time is read from the challenge's countdown, so it goes on while the machine runs too.
    """

    def __init__(self, saved: Attempt, countdown: Countdown) -> None:
        super().__init__(
            saved.stage, saved.builder.machine, countdown.spent, practice=saved.practice
        )
        self._countdown = countdown

    def spend(self, seconds: float) -> None:
        self.build_seconds = self._countdown.spent


class Turn:
    """Records one pupil's machines in a challenge, a timed contest, for the teacher to judge.

    It stores their winning machines, and their last losing one if they agree. Each is signed with
    the pupil's picture password, so that nobody can enter in a classmate's name. So on a pupil's
    computer, they must have signed in.
    """

    def __init__(self, database: Database, pupil: Player, challenge: Challenge) -> None:
        (sign_in := SignIn(database)).require(pupil)
        self._proof = sign_in.proof_of(pupil) or ""
        # The name tells the challenge from its original stage in reports.
        name = _("Desafío: {name}").format(name=challenge.name)
        self.stage = replace(challenge.open_stage(database), name=name)
        self.progress = Progress(database, pupil, self.stage)
        self.countdown = Countdown(database, pupil, challenge)
        self._database, self._ids = database, pupil.ids
        self._key = {"player_id": pupil.id, "challenge_id": challenge.id}
        self._last_loss: bytes | None = None

    def resume(self) -> Attempt:
        """Returns the pupil's saved machine and clock, so they can build in a timed contest.

        The first call on each computer starts a countdown there, and tells the teacher so.
        """
        saved, is_new = self.progress.resume(), not self.countdown.has_begun
        self.countdown.start(saved.build_seconds)
        if is_new:
            self._enter(new_sealed_id(self._subject_of(None), self._proof), None)
        return _TimedAttempt(saved, self.countdown)

    def note_run(self, attempt: Attempt, machine: Machine, *, won: bool) -> None:
        """Stores a machine that the pupil has just run in the challenge, for the teacher.

        A winner is always stored. A loser is stored only if the pupil agrees to have it shown to
        the class. A run in practice, after the time is up, is ignored.
        """
        if attempt.practice:
            return
        encoded = encode_machine(machine)
        check_size(_("La máquina"), len(encoded), MAX_SUBMITTED_SIZE)
        if won:
            self._enter(self._seal_of(encoded), encoded)
        elif machine:
            self._last_loss = encoded
            if self.shows_collapse():
                self._store_collapse(encoded, is_agreed=True)

    def best_cost(self) -> int | None:
        """Returns the cost of the pupil's cheapest winning machine in this contest, if any."""
        machines = (decode_machine(encoded, "") for encoded in self._entered())
        return min((cost_of(machine, self.stage) for machine in machines), default=None)

    def shows_collapse(self) -> bool:
        """Returns whether the pupil agrees to have their last losing machine shown to the class."""
        query = select(challenge_collapses.c.is_agreed).filter_by(**self._key)
        with self._database.reading() as connection:
            return bool(connection.scalar(query))

    def allow_collapse(self, is_agreed: bool) -> None:
        """Records whether the pupil agrees to have their last losing machine shown to the class.

        A losing machine is not stored before the pupil agrees. So if the program has been restarted
        since the loss, the machine that they were building is used instead, unless it won.
        """
        saved = self.progress.resume()
        if not self._last_loss and saved.builder.machine and not saved.practice:
            left = encode_machine(saved.builder.machine)
            is_fit = len(left) <= MAX_SUBMITTED_SIZE and left not in self._entered()
            self._last_loss = left if is_fit else None
        self._store_collapse(self._last_loss if is_agreed else None, is_agreed=is_agreed)

    def _seal_of(self, machine: bytes | None) -> UUID:
        """Returns a row id that proves that the machine was sent with this pupil's password.

        It is the same whenever this pupil enters this machine, so the entry is stored only once.
        """
        name = f"{self._key} {digest_of(machine or b'')}"
        return sealed_id_named(name, self._subject_of(machine), self._proof)

    def _subject_of(self, machine: bytes | None) -> UUID:
        return seal_subject(self._key["challenge_id"], machine)

    def _enter(self, id: UUID, machine: bytes | None) -> None:
        """Stores a winning machine as the pupil's entry in the challenge, for the teacher.

        With None, it stores only the fact that the pupil has started on this computer.
        """
        row = {**self._key, "id": id, "machine": machine}
        unchecked = {"received_at": None, "is_signed_in": True, "is_late": False}
        with self._database.transaction() as connection:
            CHALLENGE_ENTRIES.add(connection, [row | unchecked])

    def _store_collapse(self, machine: bytes | None, *, is_agreed: bool) -> None:
        change = {"is_agreed": is_agreed, "machine": machine, "seal": self._seal_of(machine)}
        with self._database.transaction() as connection:
            CHALLENGE_COLLAPSES.edit(connection, [{**self._key, **change}])

    def _entered(self) -> list[bytes]:
        query = select(challenge_entries.c.machine).filter_by(
            challenge_id=self._key["challenge_id"]
        )
        with self._database.reading() as connection:
            own = query.where(challenge_entries.c.player_id.in_(self._ids))
            return list(filter(None, connection.scalars(own)))
