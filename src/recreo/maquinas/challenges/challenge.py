"""Lets a teacher open and close challenges, timed contests for the cheapest winning machine.

It also finds the challenges that are open for a pupil.
"""

from dataclasses import replace
from typing import NamedTuple
from uuid import UUID, uuid4

from sqlalchemy import func, select

from recreo.core.blobs import store_blobs
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.maquinas.class_stages import bundle_to_upload, open_bundle
from recreo.maquinas.play.score import par_of
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.tables import CHALLENGES, challenges
from recreo.pupils.identity import Player


class Challenge(NamedTuple):
    """A timed contest for the cheapest machine on one stage, which a teacher has set.

    `par` is the three-star cost, and `bundle` the digest of the stage's stored .zip.
    """

    id: UUID
    group_id: UUID | None  # With none, it is for everybody.
    name: str
    minutes: int
    par: int | None
    bundle: str
    is_closed: bool

    @property
    def seconds(self) -> int:
        return self.minutes * 60

    def is_for(self, pupil: Player) -> bool:
        return not pupil.is_removed and self.group_id in (None, pupil.group_id)

    def open_stage(self, database: Database) -> Stage:
        return open_bundle(database, self.bundle, self.name, self.par)


def set_challenge(
    database: Database, group_id: UUID | None, stage: Stage, minutes: int
) -> Challenge:
    """Opens a challenge for a group, and closes the group's previous one.

    Pupils get a copy of the stage with that time limit and no solution. The copy has an id of its
    own, so nothing that they built on the original comes with it.
    """
    id, name = uuid4(), stage.name or _("Escenario sin nombre")
    bundle = bundle_to_upload(replace(stage, id=str(id), maxtime=minutes * 60, solution=None))
    with database.transaction() as connection:
        earlier = select(challenges.c.id).filter_by(group_id=group_id, is_closed=False)
        closings = [{"id": old_id, "is_closed": True} for old_id in connection.scalars(earlier)]
        (digest,) = store_blobs(connection, [bundle])
        challenge = Challenge(id, group_id, name, minutes, par_of(stage), digest, is_closed=False)
        number = (connection.scalar(select(func.max(challenges.c.number))) or 0) + 1
        CHALLENGES.edit(connection, [*closings, {**challenge._asdict(), "number": number}])
    return challenge


def close_challenge(database: Database, challenge: Challenge) -> None:
    """Ends a timed contest, so that pupils' screens no longer offer it.

    Machines that arrive afterwards still count, but are marked as late.
    """
    with database.transaction() as connection:
        CHALLENGES.edit(connection, [{"id": challenge.id, "is_closed": True}])


def all_challenges(database: Database) -> list[Challenge]:
    """Returns every timed contest that a teacher has set, open or closed, the newest first."""
    query = select(*challenges.c[Challenge._fields]).order_by(challenges.c.number.desc(), "id")
    with database.reading() as connection:
        return [Challenge(*row) for row in connection.execute(query)]


def open_challenges(database: Database, pupil: Player) -> list[Challenge]:
    return [
        challenge
        for challenge in all_challenges(database)
        if not challenge.is_closed and challenge.is_for(pupil)
    ]
