"""A pupil's stored expeditions, and the stars that they give."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import select

from recreo.combate.expedition.foes import BOSSES, FOES
from recreo.combate.expedition.marks import Mark, read_marks
from recreo.combate.expedition.route import STOPS
from recreo.combate.expedition.trail import HEARTS
from recreo.combate.tables import expeditions
from recreo.core.database import Database
from recreo.pupils.identity import Player

_POINTS_FOR_A_WIN = 100


class PastExpedition(NamedTuple):
    """A stored expedition's results, for lists and stars. `Expedition.open` loads its moves."""

    id: UUID
    day: date | None
    marks: Sequence[Mark]
    started_at: datetime

    @property
    def wins(self) -> int:
        return sum(mark.won for mark in self.marks)

    @property
    def is_won(self) -> bool:
        return self.wins == STOPS

    @property
    def is_over(self) -> bool:
        return self.is_won or len(self.marks) - self.wins == HEARTS

    @property
    def points_given_away(self) -> int:
        return sum(mark.cost + mark.pick_cost for mark in self.marks)

    @property
    def score(self) -> int:
        """Returns the points that classmates compare: the wins, less what poor choices cost."""
        full = _POINTS_FOR_A_WIN * self.wins
        return max(full // 2, full - self.points_given_away)


def past_expeditions(database: Database, pupil: Player) -> list[PastExpedition]:
    """Returns the pupil's expeditions, from the oldest to the newest."""
    query = select(*expeditions.c[PastExpedition._fields]).where(
        expeditions.c.player_id.in_(pupil.ids)
    )
    with database.reading() as connection:
        return [
            PastExpedition(id, date.fromisoformat(day) if day else None, read_marks(marks), started)
            for id, day, marks, started in connection.execute(query.order_by("started_at", "id"))
        ]


def unfinished(past: Sequence[PastExpedition]) -> PastExpedition | None:
    """Returns the latest free expedition, if it can go on."""
    latest = next((each for each in reversed(past) if not each.day), None)
    return None if latest is None or latest.is_over else latest


def of_the_day(past: Sequence[PastExpedition], day: date) -> PastExpedition | None:
    """Returns the first one begun, since a pupil might have begun another on another computer."""
    return next((each for each in past if each.day == day), None)


def stars_by_foe(past: Sequence[PastExpedition]) -> dict[str, int]:
    """Counts each of a rival's three stars once, in whichever fight it was earned."""
    earned = {foe.id: set[int]() for foe in (*FOES, *BOSSES)}
    for mark in (mark for each in past for mark in each.marks):
        earned[mark.foe].update(star for star, is_won in enumerate(mark.stars) if is_won)
    return {id: len(stars) for id, stars in earned.items()}
