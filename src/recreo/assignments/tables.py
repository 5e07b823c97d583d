"""The tables of assignments, which travel between computers."""

from collections.abc import Sequence
from datetime import date
from uuid import UUID

from sqlalchemy import Boolean, Column, Connection, ForeignKey, String, Uuid, false, true

from recreo.assignments.content import CONTENT, Questions, SealedTest
from recreo.assignments.seals import truly_signed_in
from recreo.core.clock import today
from recreo.core.database import Whole
from recreo.core.edits import Row
from recreo.core.replicated_table import ReplicatedTable, added_in, edit_columns, table_that_travels
from recreo.core.table_access import (
    Audience,
    Scope,
    Writer,
    teachers_only,
)
from recreo.core.text import checked_name
from recreo.exercises.answers import TYPED_ANSWERS
from recreo.pupils.player_table import players

assignments = table_that_travels(
    "assignments",
    Column("id", Uuid, primary_key=True),
    Column("name", String, nullable=False),
    Column("group_id", Uuid, index=True, info=added_in(4)),  # It is null for everybody.
    Column("closes_on", String),  # This is the last day, as 2026-03-31.
    Column("accents_count", Boolean, nullable=False),
    Column("scale", String, nullable=False),
    Column("number", Whole, nullable=False, index=True),  # It orders them without trusting a clock.
    Column("deleted", Boolean, nullable=False),  # It is in the bin, with its marks.
    *edit_columns(),
    Column(
        "spelling_counts", Boolean, nullable=False, server_default=true(), info=added_in(4, True)
    ),
    # These are the digests of its stages' bundles, or of its questions' photos and recordings.
    Column("blobs", String, nullable=False, server_default="", info=added_in(4, "")),
    # These are the ids of the pupils for whom it was set. Older files do not say.
    Column("set_for", String, info=added_in(4)),
    # A pupil's computer gets a test with no `content`, and with `questions` in its place.
    Column("content", String, nullable=False),
    Column("questions", String, nullable=False, server_default="", info=added_in(4, "")),
)

allowed_tries = table_that_travels(
    "allowed_tries",
    Column("player_id", Uuid, ForeignKey(players.c.id), primary_key=True),
    Column("assignment_id", Uuid, primary_key=True),
    Column("tries", Whole, nullable=False),
    *edit_columns(),
)
accepted_answers = table_that_travels(
    "accepted_answers",
    Column("assignment_id", Uuid, primary_key=True),
    Column(
        "answer", String, primary_key=True
    ),  # This is the question's place, a space and the text.
    # With neither of these, the teacher has taken her decision back.
    Column("is_accepted", Boolean, nullable=False),
    Column("is_rejected", Boolean, nullable=False, server_default=false(), info=added_in(4, False)),
    *edit_columns(),
)

# A sitting is one pupil's stay at a test, at one computer, from opening it to leaving it.
sittings = table_that_travels(
    "sittings",
    Column("id", Uuid, primary_key=True),
    Column("player_id", Uuid, ForeignKey(players.c.id), nullable=False, index=True),
    Column("assignment_id", Uuid, nullable=False, index=True),
    Column("try_number", Whole, nullable=False),
    Column("computer", String, nullable=False),  # It is empty for answers from Recreo 0.1.0.
    Column("is_signed_in", Boolean),  # It is null where nobody was asked for a password.
    Column("begun_on", String, nullable=False),  # This day is by that computer's clock.
    Column("received_on", String),  # This one is by the clock of the server or of the teacher.
)

# The order in which sittings count: that of their arrival, unless the teacher has changed it.
sitting_ranks = table_that_travels(
    "sitting_ranks",
    Column("sitting_id", Uuid, primary_key=True),
    Column("rank", Whole, nullable=False),
    Column("is_reviewed", Boolean, nullable=False),
    *edit_columns(),
)


def _check_count(count: int) -> None:
    """Leaves room to go on counting."""
    if count not in range(2**31):
        raise ValueError(count)


def _check_days(*days: str | None) -> None:
    for day in days:
        if day is not None:
            date.fromisoformat(day)


def _check_assignment(row: Row) -> None:
    _check_count(row["number"])
    _check_days(row["closes_on"])
    checked_name(row["name"])
    ids_in(row["set_for"] or "")
    if row["content"]:
        CONTENT.validate_json(row["content"])
    if row["questions"] or not row["content"]:
        SealedTest.model_validate_json(row["questions"])


def _check_sitting(row: Row) -> None:
    _check_count(row["try_number"])
    _check_days(row["begun_on"], row["received_on"])


def ids_in(text: str) -> frozenset[UUID]:
    return frozenset(map(UUID, text.split()))


def _its_group(_connection: Connection, audience: Audience) -> Scope:
    if audience.only_assignment:
        return {"id": [audience.only_assignment]}
    return {"group_id": {None, *audience.group_ids}}


def _without_answers(row: Row) -> Row:
    content = row["content"] and CONTENT.validate_json(row["content"])
    if isinstance(content, Questions) and content.kind == "test":
        return {**row, "content": "", "questions": SealedTest.of(content).model_dump_json()}
    return row


def _as_received(connection: Connection, rows: Sequence[Row]) -> list[Row]:
    """Dates sittings by a clock that no pupil sets, and checks who says to have signed in."""
    signed, day = truly_signed_in(connection, rows), today().isoformat()
    return [{**row, "received_on": day, "is_signed_in": row["id"] in signed} for row in rows]


ASSIGNMENTS = ReplicatedTable(
    assignments,
    Writer.TEACHERS,
    _its_group,
    since=3,
    together=[("content", "questions", "blobs")],
    check=_check_assignment,
    for_pupils=_without_answers,
    blob_columns=("blobs",),
)
ALLOWED_TRIES = ReplicatedTable(
    allowed_tries,
    Writer.TEACHERS,
    lambda _connection, audience: {"player_id": audience.pupil_ids},
    since=3,
    check=lambda row: _check_count(row["tries"]),
)
ACCEPTED_ANSWERS = ReplicatedTable(
    accepted_answers,
    Writer.TEACHERS,
    teachers_only,
    since=3,
    together=[("is_accepted", "is_rejected")],
)
SITTINGS = ReplicatedTable(
    sittings,
    Writer.ITS_PUPIL,
    teachers_only,
    since=4,
    check=_check_sitting,
    from_pupils=_as_received,
)
SITTING_RANKS = ReplicatedTable(
    sitting_ranks,
    Writer.TEACHERS,
    teachers_only,
    since=4,
    check=lambda row: _check_count(abs(row["rank"])),
)
REPLICATED = (ASSIGNMENTS, ALLOWED_TRIES, ACCEPTED_ANSWERS, SITTINGS, SITTING_RANKS, TYPED_ANSWERS)
