"""Checks the machines that pupils send in a challenge, a timed contest, for author and lateness.

It runs as they reach the teacher's computer or the server, since a pupil's computer cannot prove
who sat at it or what time it was. The receiver checks that each row has a seal, an id made with the
pupil's picture password, and decides by its own clock whether the row is late.
"""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from enum import Enum, auto
from uuid import UUID

from sqlalchemy import Connection, Table, select

from recreo.core.blobs import digest_of
from recreo.core.edits import Row
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.identity import Player
from recreo.pupils.players import read_pupils
from recreo.pupils.seals import is_sealed_by

_GRACE_MINUTES = 2  # The last run may take a minute, and its result has to be sent.


class Timing(Enum):
    """Which computer measured the time that a pupil took in a timed challenge.

    It tells the teacher how far to trust that the pupil kept to the time limit.
    """

    RECEIVER = auto()  # The server or the teacher's computer heard of the start beforehand.
    OWN_COMPUTER = auto()
    SEVERAL_COMPUTERS = auto()  # The pupil started on each, and may have had the whole time again.


def timing_of(arrival: datetime | None, starts: Sequence[datetime | None]) -> Timing:
    """Works out which computer measured the time that a pupil took to build a challenge's machine.

    `arrival` is when the machine reached the server or the teacher's computer, or None if it was
    built on hers. `starts` has when each message saying that the pupil had started arrived there.
    If that message came with the machine, as by USB stick, the receiver could not time the pupil.
    """
    if arrival is None:
        return Timing.RECEIVER
    if arrival not in starts and any(start and start < arrival for start in starts):
        return Timing.RECEIVER
    return Timing.SEVERAL_COMPUTERS if len(starts) > 1 else Timing.OWN_COMPUTER


def seal_subject(challenge_id: UUID, machine: bytes | None) -> UUID:
    """Returns a hash of a challenge and a machine, for a pupil to sign with their password.

    The signature, called a seal, then cannot be reused for another challenge or machine.
    """
    return UUID(digest_of(challenge_id.bytes + (machine or b"")))


def stamp_entries(
    challenges: Table, entries: Table, connection: Connection, rows: Sequence[Row]
) -> list[Row]:
    """Marks pupils' entries in a challenge with when they came, and if they are genuine or late.

    The receiving computer sets `received_at`, `is_signed_in` (the entry was made with the pupil's
    picture password) and `is_late` on the rows that it returns. An entry is late if the challenge
    is closed, or if the pupil's time has run out since their first entry arrived. A pupil's
    computer sends an entry with no machine when they start.
    """
    owners, now = owners_by_id(read_pupils(connection)), datetime.now(UTC)

    def is_late(challenge_id: UUID, pupil: Player) -> bool:
        query = select(*challenges.c["is_closed", "minutes"]).filter_by(id=challenge_id)
        if (challenge := connection.execute(query).first()) is None:
            return False
        earliest_start = now - timedelta(minutes=challenge.minutes + _GRACE_MINUTES)
        too_old = select(entries.c.id).filter_by(challenge_id=challenge_id, is_signed_in=True)
        too_old = too_old.where(
            entries.c.player_id.in_(pupil.ids), entries.c.received_at < earliest_start
        )
        return challenge.is_closed or connection.scalar(too_old) is not None

    stamped = []
    for row in rows:
        pupil = owners.get(row["player_id"])
        stamps = {
            "received_at": now,
            "is_signed_in": _has_seal_of(connection, pupil, row, row["id"]),
            "is_late": pupil is not None and is_late(row["challenge_id"], pupil),
        }
        stamped.append({**row, **stamps})
    return stamped


def without_unsealed_machines(connection: Connection, collapses: Sequence[Row]) -> list[Row]:
    """Blanks each losing machine that was sent in a pupil's name without their picture password.

    `collapses` are the rows in which pupils offer a losing machine to be shown to the class. All
    are returned, but nobody can have a machine shown as a classmate's.
    """
    owners = owners_by_id(read_pupils(connection))
    return [
        row
        if _has_seal_of(connection, owners.get(row["player_id"]), row, row["seal"])
        else {**row, "machine": None}
        for row in collapses
    ]


def _has_seal_of(connection: Connection, pupil: Player | None, row: Row, seal: UUID) -> bool:
    subject = seal_subject(row["challenge_id"], row["machine"])
    return pupil is not None and is_sealed_by(connection, pupil, seal, subject)
