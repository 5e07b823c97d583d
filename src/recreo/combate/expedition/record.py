"""Reads a pupil's past expeditions (runs of five dice duels), and works out scores and stars."""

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
    """The results of a pupil's stored expedition (a run of five duels), without its moves.

    They are enough to list it and count its stars. `Expedition.open` loads the moves.
    """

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
        """The score of this run of duels: 100 for each win, less a penalty for poor choices.

        The penalty is the percentage points of the chance of winning that those choices gave up,
        and takes half of the score at most.
        """
        full = _POINTS_FOR_A_WIN * self.wins
        return max(full // 2, full - self.points_given_away)


def past_expeditions(database: Database, pupil: Player) -> list[PastExpedition]:
    """Returns the pupil's stored expeditions (runs of five duels), from oldest to newest."""
    query = select(*expeditions.c[PastExpedition._fields]).where(
        expeditions.c.player_id.in_(pupil.ids)
    )
    with database.reading() as connection:
        return [
            PastExpedition(id, date.fromisoformat(day) if day else None, read_marks(marks), started)
            for id, day, marks, started in connection.execute(query.order_by("started_at", "id"))
        ]


def unfinished(past: Sequence[PastExpedition]) -> PastExpedition | None:
    """Returns the expedition (a run of five duels) that the pupil can resume, or None.

    That is their latest one, if it is not over. The daily expeditions, which have the same rivals
    for everybody, are not considered.
    """
    latest = next((expedition for expedition in reversed(past) if not expedition.day), None)
    return None if latest is None or latest.is_over else latest


def of_the_day(past: Sequence[PastExpedition], day: date) -> PastExpedition | None:
    """Returns the pupil's go at that day's expedition, the run of five duels that everybody shares.

    It is None if they have not begun it. If they began it on two computers, the earlier one counts.
    """
    return next((expedition for expedition in past if expedition.day == day), None)


def stars_by_foe(past: Sequence[PastExpedition]) -> dict[str, int]:
    """Returns the pupil's stars, from 0 to 3, against each rival, by the rival's id.

    The stars are for a win, for carrying the best die and charm, and for skilful moves. Each counts
    once, in whichever fight of the past expeditions it was earned.
    """
    earned = {foe.id: set[int]() for foe in (*FOES, *BOSSES)}
    for mark in (mark for expedition in past for mark in expedition.marks):
        earned[mark.foe].update(star for star, is_won in enumerate(mark.stars) if is_won)
    return {id: len(stars) for id, stars in earned.items()}
