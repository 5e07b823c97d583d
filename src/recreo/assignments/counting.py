"""Decides which of a pupil's answers to a test count for the mark, without trusting any clock.

A *sitting* is one stay at a test on one computer. Sittings are ranked in the order in which they
reach the teacher, and grouped into *papers*, each of which is one set of answers to the test.

A sitting joins an earlier paper if it answers questions that were still open, or changes answers
that it could see. It starts another paper if it answers a question again without knowing of the
first answer, or hands in a second time. Of each try at the test, only the first paper counts,
unless the teacher picks another. What a browser sends after the marks are released is always a
paper apart, since the pupil may have seen the right answers by then.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple
from uuid import UUID, uuid5

import sqlalchemy as sa

from recreo.assignments.tables import (
    AFTER_CLOSING,
    AFTER_RELEASE,
    AT_HOME,
    SITTING_RANKS,
    SITTINGS,
    hand_ins,
    sitting_ranks,
    sittings,
)
from recreo.core.bulk import in_batches
from recreo.core.edits import Row
from recreo.core.replicated_table import KEYS_PER_QUERY, rows_of
from recreo.exercises.answers import typed_answers
from recreo.pupils.game_report import as_stored, owners_by_id
from recreo.pupils.identity import Player
from recreo.pupils.players import make_joins_last, read_pupils
from recreo.pupils.roles import Role, role_in

_SENT_LATER = (AFTER_CLOSING, AFTER_RELEASE)  # The pupil did not come back to send these.
_WITH_RANKS = sittings.outerjoin(sitting_ranks, sitting_ranks.c.sitting_id == sittings.c.id)
# Among sittings that arrive together, those whose pupil was signed in go first.
_BY_ARRIVAL = (sittings.c.is_signed_in.is_(False), sittings.c.sequence)
_OLD_ANSWERS = sa.select(typed_answers).where(typed_answers.c.sitting_id.is_(None))
_TEST = sa.bindparam("test", type_=sa.Uuid)
# `coalesce` hides the column's index, so SQLite uses the nearly empty index of old answers.
_OLD_ANSWERS_TO_TEST = _OLD_ANSWERS.where(
    sa.func.coalesce(typed_answers.c.assignment_id, typed_answers.c.assignment_id) == _TEST
)
_RANKED_SITTINGS = (
    sa.select(*sittings.c["id", "player_id", "try_number", "computer", "is_signed_in"])
    .add_columns(*sittings.c["begun_on", "received_on"], *sitting_ranks.c["is_reviewed", "rank"])
    .select_from(_WITH_RANKS)
    .where(sittings.c.assignment_id == _TEST)
    .order_by(sitting_ranks.c.rank.nulls_last(), sitting_ranks.c.sitting_id, *_BY_ARRIVAL)
)
_ANSWERS = (
    sa.select(as_stored(typed_answers.c.sitting_id), typed_answers.c.place)
    .add_columns(sa.func.coalesce(typed_answers.c.revision, 0), typed_answers.c.typed)
    .where(typed_answers.c.assignment_id == _TEST, typed_answers.c.place >= 0)
    .order_by(typed_answers.c.sequence)
)
_HAND_INS = sa.select(as_stored(hand_ins.c.sitting_id), hand_ins.c.answers).where(
    hand_ins.c.assignment_id == _TEST
)


class SittingFacts(NamedTuple):
    id: UUID
    computer: str
    is_signed_in: bool | None
    begun_on: str
    received_on: str | None
    is_reviewed: bool | None = None
    rank: int | None = None


# Each key is a question's place and the answer's revision. A hand-in has a key of its own.
_Answers = dict[tuple[int, int], str]
_HAND_IN = (-1, -1)


@dataclass
class Paper:
    """One pupil's set of answers to a test, gathered from each time that they opened it."""

    try_number: int
    sittings: list[SittingFacts] = field(default_factory=list)
    answers: _Answers = field(default_factory=dict)  # Includes answers that were changed later.
    old_places: set[int] = field(default_factory=set)  # Questions answered in Recreo 0.1.0.
    returns: int = 0  # The pupil left and came back this many times.

    @cached_property
    def typed(self) -> dict[int, str]:
        """Returns the pupil's final answer to each question, by the question's index."""
        if handed_in := self.answers.get(_HAND_IN):
            return dict(enumerate(json.loads(handed_in)))
        return {place: self.answers[place, revision] for place, revision in sorted(self.answers)}

    def is_finished(self, total: int) -> bool:
        """Says whether the pupil has handed in this set of answers to a test of `total` questions.

        Recreo 0.1.0 had no hand-in, so a set from then is finished once it has every answer.
        """
        return _HAND_IN in self.answers or self.old_places.issuperset(range(total))

    @property
    def is_reviewed(self) -> bool:
        """Says whether the teacher has already considered this set of a pupil's answers to a test.

        She does so when a pupil has several sets and she picks the one to mark, and is not asked
        again.
        """
        return all(sitting.is_reviewed for sitting in self.sittings)

    @property
    def is_unsigned(self) -> bool:
        """Says whether any of these test answers came without proof of the pupil's password.

        Somebody else may then have given them under the pupil's name.
        """
        return any(sitting.is_signed_in is False for sitting in self.sittings)

    @property
    def is_from_home(self) -> bool:
        return any(sitting.computer == AT_HOME for sitting in self.sittings)

    @property
    def is_after_release(self) -> bool:
        return any(sitting.computer == AFTER_RELEASE for sitting in self.sittings)

    @property
    def is_from_older_recreo(self) -> bool:
        return self.old_places == self.typed.keys()

    def came_after(self, rank: int | None) -> bool:
        """Says whether any of this set of test answers reached the teacher after a given point.

        Sittings, a pupil's stays at a test, are numbered in order of arrival, and `rank` is one
        such number, such as the last before the test closed. None gives False.
        """
        return rank is not None and any(
            sitting.rank is None or sitting.rank > rank for sitting in self.sittings
        )

    def was_begun_by(self, day: date | None) -> bool:
        """Says whether the computers' own clocks put all of its sittings on or before that day."""
        return not day or all(sitting.begun_on <= day.isoformat() for sitting in self.sittings)

    def is_late(self, closes_on: date | None) -> bool:
        days = (
            day
            for sitting in self.sittings
            for day in (sitting.begun_on, sitting.received_on)
            if day
        )
        return closes_on is not None and any(day > closes_on.isoformat() for day in days)


def papers_of(
    connection: sa.Connection, assignment_id: UUID, pupils: Sequence[Player]
) -> dict[Player, list[Paper]]:
    """Returns each pupil's papers (sets of answers) for a test, leaving out pupils with none.

    Where a pupil has several papers for one try, the paper that counts comes first.
    """
    owners, papers = owners_by_id(pupils), defaultdict[Player, list[Paper]](list)
    only_looked = Counter[tuple[Player, int]]()

    def add(sitting: Row, given: _Answers) -> None:
        if (pupil := owners.get(sitting["player_id"])) is None:
            return
        # An empty paper counts, if the only other one came after the release.
        if not given and (pupil, sitting["try_number"]) not in after_release:
            only_looked[pupil, sitting["try_number"]] += 1
            return
        paper = _paper_with_room(papers[pupil], sitting, given)
        paper.sittings.append(SittingFacts._make(map(sitting.get, SittingFacts._fields)))
        paper.answers.update(given)
        if not sitting["computer"]:
            paper.old_places.update(place for place, _revision in given)

    test = {"test": assignment_id}
    ranked = [
        sitting
        for sitting in rows_of(connection, _RANKED_SITTINGS, test)
        if sitting["player_id"] in owners
    ]
    answers = _answers_by_sitting(connection, test, ranked, owners)
    after_release = {
        (owners[sitting["player_id"]], sitting["try_number"])
        for sitting in ranked
        if sitting["computer"] == AFTER_RELEASE
    }
    for sitting in ranked:
        add(sitting, answers.get(sitting["id"].hex, {}))
    for sitting, old_answers in _as_sittings(
        connection.execute(_OLD_ANSWERS_TO_TEST, test), owners, None
    ):
        add(sitting, {(answer.place, 0): answer.typed for answer in old_answers})
    for pupil, own_papers in papers.items():
        for paper in own_papers:
            stays = sum(each.computer not in _SENT_LATER for each in paper.sittings)
            paper.returns = max(0, stays + only_looked.pop((pupil, paper.try_number), 0) - 1)
    return dict(papers)


def _answers_by_sitting(
    connection: sa.Connection, test: Row, ranked: Sequence[Row], owners: dict[UUID, Player]
) -> dict[str, _Answers]:
    """Reads the answers given in each sitting (one stay at a test), by the sitting's id in hex.

    `ranked` has the sittings' rows. Most pupils sit a test once and hand it in, which stores all
    their answers in one row, so the rows of single answers are read only for the other pupils.
    """
    answers = defaultdict[str, _Answers](dict)
    for sitting_id, handed_in in connection.execute(_HAND_INS, test).all():
        answers[sitting_id][_HAND_IN] = handed_in
    counts = Counter(owners[sitting["player_id"]].id for sitting in ranked)
    others = [
        sitting["id"]
        for sitting in ranked
        if sitting["id"].hex not in answers or counts[owners[sitting["player_id"]].id] > 1
    ]
    for batch in in_batches(others, KEYS_PER_QUERY):
        query = _ANSWERS.where(typed_answers.c.sitting_id.in_(batch))
        for sitting_id, place, revision, typed in connection.execute(query, test).all():
            answers[sitting_id].setdefault((place, revision), typed)
    return answers


def _paper_with_room(papers: list[Paper], sitting: Row, given: _Answers) -> Paper:
    """Finds the paper (one pupil's set of answers to a test) to which the `given` answers belong.

    It is the first of that try at the test that has no answer with the same question and revision.
    If there is none, a new paper is appended to `papers` and returned.
    """
    try_number = sitting["try_number"]
    same_try = [paper for paper in papers if paper.try_number == try_number]
    for paper in same_try if sitting["computer"] != AFTER_RELEASE else ():
        # A paper from after the release goes on only if the teacher chose it and reopened the test.
        is_open = not paper.is_after_release or (paper is same_try[0] and given)
        if is_open and paper.answers.keys().isdisjoint(given):
            return paper
    papers.append(Paper(try_number))
    return papers[-1]


def count_paper(connection: sa.Connection, chosen: Paper, others: Iterable[Paper]) -> None:
    """Stores that the teacher chose one of a pupil's papers (sets of answers) to count for a test.

    The chosen paper's sittings are ranked first. All the papers are noted as reviewed, so that she
    is not asked about them again.
    """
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
    """Numbers the new sittings (a pupil's stays at a test) in the order in which they arrived here.

    If a pupil answered a test twice, the lower number, or *rank*, counts for the mark. It is stored
    so that backups and other teachers' computers agree on the marks. On a pupil's computer this
    does nothing.
    """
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
    make_joins_last(
        connection, (pupil for pupil in read_pupils(connection) if pupil.fitted_ids & owners)
    )


def adopt_old_answers(
    connection: sa.Connection, is_signed_in: bool | None = None, only_tests: Sequence[UUID] = ()
) -> None:
    """Groups test answers from Recreo 0.1.0 into sittings, each one stay of a pupil at a test.

    That version stored none. Where a pupil answered twice, the sitting stored first counts, so call
    this before storing new sittings, to keep existing marks. The sittings made here get
    `is_signed_in`. `only_tests` limits the job to those tests. On a pupil's computer this does
    nothing.
    """
    query = _OLD_ANSWERS
    if only_tests:
        query = query.where(typed_answers.c.assignment_id.in_(only_tests))
    if role_in(connection) is Role.PUPIL or not (old := connection.execute(query).all()):
        return
    found = _as_sittings(old, owners_by_id(read_pupils(connection)), is_signed_in)
    SITTINGS.add(connection, (sitting for sitting, _answers in found))
    links = [
        {"key": answer.id, "sitting_id": sitting["id"]}
        for sitting, answers in found
        for answer in answers
    ]
    connection.execute(
        typed_answers.update().where(typed_answers.c.id == sa.bindparam("key")), links
    )
    rank_new_sittings(connection)


def _as_sittings(
    answers: Iterable[sa.Row[Any]], owners: dict[UUID, Player], is_signed_in: bool | None
) -> list[tuple[Row, list[sa.Row[Any]]]]:
    """Groups answers from Recreo 0.1.0 into sittings, and returns each new row with its answers.

    A pupil's earliest answer to each question goes in the first sitting, since that answer counted
    in 0.1.0. Second answers go in a second sitting, and so on.
    """
    seen, grouped = defaultdict[object, int](int), defaultdict[object, list[sa.Row[Any]]](list)
    for answer in sorted(answers, key=lambda answer: (answer.answered_at, answer.id)):
        key = (owners.get(answer.player_id), answer.assignment_id, answer.try_number)
        seen[key, answer.place] += 1
        grouped[key, seen[key, answer.place]].append(answer)
    return [
        (
            {
                "id": uuid5(sitting_answers[0].id, "sitting"),
                "player_id": sitting_answers[0].player_id,
                "assignment_id": sitting_answers[0].assignment_id,
                "try_number": sitting_answers[0].try_number,
                "computer": "",
                "is_signed_in": is_signed_in,
                "begun_on": sitting_answers[0].answered_at.astimezone().date().isoformat(),
            },
            sitting_answers,
        )
        for sitting_answers in grouped.values()
    ]
