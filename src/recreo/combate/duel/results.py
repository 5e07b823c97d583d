"""Reads a pupil's past dice duels, and works out their stars against each computer rival."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select

from recreo.combate.duel.rivals import RIVALS, Rival
from recreo.combate.tables import duels, stored_duel
from recreo.core.database import Database
from recreo.pupils.identity import Player

# Recreo 0.1.0 gave its star for any duel that cost this little, and those stars are kept.
_OLD_GOOD_COST = 5


class PastDuel(NamedTuple):
    side: int
    rival: str | None
    fighters: str
    seed: str
    choices: str
    won: bool
    cost: int | None
    showed_skill: bool | None
    coached: bool
    played_at: datetime

    @property
    def was_well_played(self) -> bool:
        if self.showed_skill is None:
            return self.cost is not None and self.cost <= _OLD_GOOD_COST and not self.coached
        return self.showed_skill and not self.coached

    @property
    def rivals_name(self) -> str:
        fighters, _duel = stored_duel(self.fighters, self.seed, self.choices)
        return fighters[1 - self.side].name


class RivalProgress(NamedTuple):
    """A pupil's progress against one rival: whether the rival is unlocked, and the three stars.

    The stars are for a win, for a duel played with skill, and for both in the same duel.
    """

    rival: Rival
    is_open: bool
    is_beaten: bool
    was_well_played: bool
    was_well_won: bool

    @property
    def stars(self) -> int:
        return self.is_beaten + self.was_well_played + self.was_well_won


def past_duels(database: Database, pupil: Player) -> list[PastDuel]:
    query = select(*duels.c[PastDuel._fields]).where(duels.c.player_id.in_(pupil.ids))
    with database.reading() as connection:
        return [PastDuel(*row) for row in connection.execute(query.order_by("played_at", "id"))]


def ladder_of(past: Sequence[PastDuel]) -> list[RivalProgress]:
    """Returns the pupil's progress against each rival, from the easiest to the hardest.

    Any star unlocks the next rival, even without a win, so that bad luck does not bar the way.
    """
    ladder: list[RivalProgress] = []
    for rival in RIVALS:
        own = [duel for duel in past if duel.rival == rival.id]
        is_open = not ladder or ladder[-1].stars > 0 or bool(own)
        well_played = [duel for duel in own if duel.was_well_played]
        is_beaten, was_well_won = (any(duel.won for duel in some) for some in (own, well_played))
        ladder.append(RivalProgress(rival, is_open, is_beaten, bool(well_played), was_well_won))
    return ladder


def next_to_challenge(ladder: Sequence[RivalProgress]) -> RivalProgress:
    """Returns the rival to suggest next: the hardest of the unlocked ones with the fewest stars."""
    return min(
        (progress for progress in reversed(ladder) if progress.is_open),
        key=lambda progress: progress.stars,
    )
