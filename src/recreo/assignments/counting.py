"""Decides which of a pupil's sittings count for a mark. No clock takes part.

Sittings are ranked as they reach the teacher. One that answers only questions which were still
open goes on from the earlier ones, and together they are a *paper*. One that answers a question
again starts another paper. Of each try only the first paper counts, unless the teacher picks
another.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple
from uuid import UUID, uuid5

import sqlalchemy as sa

from recreo.assignments.tables import SITTING_RANKS, SITTINGS, sitting_ranks, sittings
from recreo.core.edits import Row
from recreo.core.replicated_table import rows_of
from recreo.exercises.answers import typed_answers
from recreo.pupils.game_report import as_stored, owners_by_id
from recreo.pupils.identity import Player
from recreo.pupils.players import make_joins_last, read_pupils
from recreo.pupils.roles import Role, role_in

_WITH_RANKS = sittings.outerjoin(sitting_ranks, sitting_ranks.c.sitting_id == sittings.c.id)
# Of those that arrive together, one that was signed in goes first.
_BY_ARRIVAL = (sittings.c.is_signed_in.is_(False), sittings.c.sequence)
_OLD_ANSWERS = sa.select(typed_answers).where(typed_answers.c.sitting_id.is_(None))


class SittingFacts(NamedTuple):
    id: UUID
    computer: str
    is_signed_in: bool | None
    begun_on: str
    received_on: str | None
    is_reviewed: bool | None = None


@dataclass
class Paper:
    try_number: int
    sittings: list[SittingFacts] = field(default_factory=list)
    typed: dict[int, str] = field(default_factory=dict)  # The keys are the questions' places.
    old_places: set[int] = field(default_factory=set)  # These were answered in Recreo 0.1.0.

    @property
    def is_reviewed(self) -> bool:
        return all(sitting.is_reviewed for sitting in self.sittings)

    @property
    def is_unsigned(self) -> bool:
        return any(sitting.is_signed_in is False for sitting in self.sittings)

    @property
    def is_from_older_recreo(self) -> bool:
        return self.old_places == self.typed.keys()

    def is_late(self, closes_on: date | None) -> bool:
        days = (day for each in self.sittings for day in (each.begun_on, each.received_on) if day)
        return closes_on is not None and any(day > closes_on.isoformat() for day in days)


def papers_of(
    connection: sa.Connection, assignment_id: UUID, pupils: Sequence[Player]
) -> dict[Player, list[Paper]]:
    """Returns the papers of whoever has any. Within a try, the one that counts comes first."""
    answers = defaultdict[str | None, dict[int, str]](dict)
    query = sa.select(as_stored(typed_answers.c.sitting_id), *typed_answers.c["place", "typed"])
    query = query.where(typed_answers.c.assignment_id == assignment_id).order_by("sequence")
    for sitting_id, place, typed in connection.execute(query).all():
        answers[sitting_id].setdefault(place, typed)

    owners, papers = owners_by_id(pupils), defaultdict[Player, list[Paper]](list)

    def add(sitting: Row, typed: dict[int, str]) -> None:
        if typed and (pupil := owners.get(sitting["player_id"])):
            paper = _paper_with_room(papers[pupil], sitting["try_number"], typed)
            paper.sittings.append(SittingFacts._make(map(sitting.get, SittingFacts._fields)))
            paper.typed.update(typed)
            if not sitting["computer"]:
                paper.old_places.update(typed)

    ranked = sa.select(*SITTINGS.columns, sitting_ranks.c.is_reviewed).select_from(_WITH_RANKS)
    ranked = ranked.where(sittings.c.assignment_id == assignment_id)
    order = (sitting_ranks.c.rank.nulls_last(), sitting_ranks.c.sitting_id, *_BY_ARRIVAL)
    for sitting in rows_of(connection, ranked.order_by(*order)):
        add(sitting, answers[sitting["id"].hex])
    if None in answers:
        old = _OLD_ANSWERS.where(typed_answers.c.assignment_id == assignment_id)
        for sitting, own in _as_sittings(connection.execute(old), owners, None):
            add(sitting, {answer.place: answer.typed for answer in own})
    return dict(papers)


def _paper_with_room(papers: list[Paper], try_number: int, typed: dict[int, str]) -> Paper:
    for paper in papers:
        if paper.try_number == try_number and paper.typed.keys().isdisjoint(typed):
            return paper
    papers.append(Paper(try_number))
    return papers[-1]


def count_paper(connection: sa.Connection, chosen: Paper, others: Iterable[Paper]) -> None:
    """Stores the teacher's choice among a pupil's papers, which ends the question about them."""
    adopt_old_answers(connection)
    rank_new_sittings(connection)
    first = connection.scalar(sa.select(sa.func.min(sitting_ranks.c.rank))) or 0
    ordered = [sitting for paper in (chosen, *others) for sitting in paper.sittings]
    changes = (
        {"sitting_id": sitting.id, "rank": rank, "is_reviewed": True}
        for rank, sitting in enumerate(ordered, first - len(ordered))
    )
    SITTING_RANKS.edit(connection, changes)


def rank_new_sittings(connection: sa.Connection) -> None:
    """Stores the order in which sittings came, so that backups and other teachers get the same."""
    if role_in(connection) is Role.PUPIL:
        return
    query = sa.select(sittings.c.id, sittings.c.player_id).select_from(_WITH_RANKS)
    new = connection.execute(
        query.where(sitting_ranks.c.rank.is_(None)).order_by(*_BY_ARRIVAL)
    ).all()
    if not new:
        return
    last = connection.scalar(sa.select(sa.func.max(sitting_ranks.c.rank))) or 0
    ranks = enumerate((id for id, _player_id in new), max(last, 0) + 1)
    SITTING_RANKS.add(
        connection, ({"sitting_id": id, "rank": rank, "is_reviewed": False} for rank, id in ranks)
    )
    # A mark must not vanish because a namesake makes a typed name doubtful later on.
    owners = {player_id for _id, player_id in new}
    make_joins_last(connection, (p for p in read_pupils(connection) if p.fitted_ids & owners))


def adopt_old_answers(
    connection: sa.Connection, is_signed_in: bool | None = None, only_tests: Sequence[UUID] = ()
) -> None:
    """Gives sittings to the answers that an older Recreo stored with none.

    It runs before anything else arrives, so that the marks which the teacher had stay counted.
    """
    query = _OLD_ANSWERS
    if only_tests:
        query = query.where(typed_answers.c.assignment_id.in_(only_tests))
    if role_in(connection) is Role.PUPIL or not (old := connection.execute(query).all()):
        return
    found = _as_sittings(old, owners_by_id(read_pupils(connection)), is_signed_in)
    SITTINGS.add(connection, (sitting for sitting, _answers in found))
    links = [{"key": a.id, "sitting_id": sitting["id"]} for sitting, own in found for a in own]
    connection.execute(
        typed_answers.update().where(typed_answers.c.id == sa.bindparam("key")), links
    )
    rank_new_sittings(connection)


def _as_sittings(
    answers: Iterable[sa.Row[Any]], owners: dict[UUID, Player], is_signed_in: bool | None
) -> list[tuple[Row, list[sa.Row[Any]]]]:
    """Puts each question's earliest answer in a first sitting, as it counted then, and so on."""
    seen, grouped = defaultdict[object, int](int), defaultdict[object, list[sa.Row[Any]]](list)
    for answer in sorted(answers, key=lambda answer: (answer.answered_at, answer.id)):
        key = (owners.get(answer.player_id), answer.assignment_id, answer.try_number)
        seen[key, answer.place] += 1
        grouped[key, seen[key, answer.place]].append(answer)
    return [
        (
            {
                "id": uuid5(own[0].id, "sitting"),
                "player_id": own[0].player_id,
                "assignment_id": own[0].assignment_id,
                "try_number": own[0].try_number,
                "computer": "",
                "is_signed_in": is_signed_in,
                "begun_on": own[0].answered_at.astimezone().date().isoformat(),
            },
            own,
        )
        for own in grouped.values()
    ]
