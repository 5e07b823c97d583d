"""The database tables of assignments, sittings and marks, and who may read and write each."""

import re
from collections.abc import Collection, Sequence
from datetime import date
from functools import lru_cache
from typing import Annotated
from uuid import UUID

from pydantic import Field, TypeAdapter
from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    ForeignKey,
    String,
    Uuid,
    bindparam,
    false,
    or_,
    select,
    true,
)

from recreo.assignments.content import CONTENT, MOST_QUESTIONS, Questions, SealedTest
from recreo.assignments.scales import stored_scale
from recreo.core.clock import today
from recreo.core.database import Whole
from recreo.core.edits import Row
from recreo.core.replicated_table import ReplicatedTable, added_in, edit_columns, table_that_travels
from recreo.core.table_access import (
    EXCEPT,
    Audience,
    Scope,
    Writer,
    its_pupil,
    teachers_only,
)
from recreo.core.text import checked_name
from recreo.exercises.answers import TYPED_ANSWERS
from recreo.pupils.player_table import players
from recreo.pupils.seals import truly_signed_in

DRAFT = date.max  # The first day of an assignment that waits for the teacher to open it.
TERMS, WEIGHTS = range(1, 7), range(101)
MAX_INSTRUCTIONS_LENGTH = 600
EXEMPT = "exempt"
NO_ANSWERS = "[]"  # The `answers` of a hand-in, as pupils receive it.
AT_HOME = "(home)"  # The `computer` of a sitting that came in a code sent from home.
# The `computer` of the answers that a browser sent after the test closed, or after its release.
AFTER_CLOSING, AFTER_RELEASE = "(after closing)", "(after release)"
HANDED_IN_ANSWERS = TypeAdapter[list[str]](Annotated[list[str], Field(max_length=MOST_QUESTIONS)])

assignments = table_that_travels(
    "assignments",
    Column("id", Uuid, primary_key=True),
    Column("name", String, nullable=False),
    Column("group_id", Uuid, index=True, info=added_in(4)),  # It is null for everybody.
    Column("closes_on", String),  # This is the last day, as 2026-03-31.
    Column("accents_count", Boolean, nullable=False),
    # Empty means the school's scale. Assignments of a closed year or of 0.1.0 keep their own.
    Column("scale", String, nullable=False),
    Column("number", Whole, nullable=False, index=True),  # Orders assignments without a clock.
    Column("deleted", Boolean, nullable=False),  # It is in the bin, with its marks.
    *edit_columns(),
    Column(
        "spelling_counts", Boolean, nullable=False, server_default=true(), info=added_in(4, True)
    ),
    # These are the digests of its stages' bundles, or of its questions' photos and recordings.
    Column("blobs", String, nullable=False, server_default="", info=added_in(4, "")),
    # These are the ids of the pupils for whom it was set. Older files do not say.
    Column("set_for", String, info=added_in(4)),
    # True if only the pupils in `set_for` have it, and not the rest of the group.
    Column("is_for_some", Boolean, nullable=False, server_default=false(), info=added_in(4, False)),
    # This is its first day, or DRAFT while it has none. It is null if it was opened by hand.
    Column("opens_on", String, info=added_in(4)),
    # Once the teacher closes it, this is the rank of the last sitting that had reached her.
    Column("closed_after", Whole, info=added_in(4)),
    Column("is_released", Boolean, nullable=False, server_default=false(), info=added_in(4, False)),
    Column("instructions", String, nullable=False, server_default="", info=added_in(4, "")),
    Column("subject", String, nullable=False, server_default="", info=added_in(4, "")),
    Column("term", Whole, nullable=False, server_default="1", info=added_in(4, 1)),
    Column("weight", Whole, nullable=False, server_default="1", info=added_in(4, 1)),
    Column("closed_year", Whole, info=added_in(4)),  # It is set when its school year is closed.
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
    # This is the question's index, a space and the answer's text.
    Column("answer", String, primary_key=True),
    # If both of these are false, the teacher has taken her decision back.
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
    Column("received_on", String),  # This day is by the clock of the server or of the teacher.
)

# A row says that a pupil has handed in a test. It has all their final answers, except in the
# copy that the server sends back to a pupil's computer.
hand_ins = table_that_travels(
    "hand_ins",
    Column("sitting_id", Uuid, primary_key=True),
    Column("player_id", Uuid, ForeignKey(players.c.id), nullable=False, index=True),
    Column("assignment_id", Uuid, nullable=False, index=True),
    Column("try_number", Whole, nullable=False),
    Column("answers", String, nullable=False),  # This is a JSON list, in the questions' order.
)

# The marks that a teacher types: for an assignment on paper, or in place of a test's own.
typed_marks = table_that_travels(
    "typed_marks",
    Column("player_id", Uuid, ForeignKey(players.c.id), primary_key=True),
    Column("assignment_id", Uuid, primary_key=True, index=True),
    Column("mark", String, nullable=False),  # It is a fraction such as 9/2, EXEMPT, or empty.
    Column("scale", String, nullable=False),  # The scale on which the mark was typed.
    *edit_columns(),
)

# Each pupil's mark and mistakes in a released test, encrypted with the code on their card.
released_results = table_that_travels(
    "released_results",
    Column("player_id", Uuid, ForeignKey(players.c.id), primary_key=True),
    Column("assignment_id", Uuid, primary_key=True),
    Column("locked", String, nullable=False),
    *edit_columns(),
)

# What the teacher writes on a family's page. It lasts while the pupil is in that group.
family_comments = table_that_travels(
    "family_comments",
    Column("player_id", Uuid, ForeignKey(players.c.id), primary_key=True),
    Column("group_id", Uuid),
    Column("text", String, nullable=False),
    *edit_columns(),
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
    """Raises if a received counter is negative, or so large that counting on could overflow."""
    if count not in range(2**31):
        raise ValueError(count)


def _check_days(*days: str | None) -> None:
    for day in days:
        if day is not None:
            date.fromisoformat(day)


def _check_assignment(row: Row) -> None:
    _check_count(row["number"])
    _check_days(row["closes_on"], row["opens_on"])
    stored_scale(row["scale"])
    if row["term"] not in TERMS or row["weight"] not in WEIGHTS:
        raise ValueError(row["id"])
    checked_name(row["name"])
    ids_in(row["set_for"] or "")
    if row["content"]:
        CONTENT.validate_json(row["content"])
    if row["questions"] or not row["content"]:
        SealedTest.model_validate_json(row["questions"])


def _check_sitting(row: Row) -> None:
    _check_count(row["try_number"])
    _check_days(row["begun_on"], row["received_on"])


def _check_hand_in(row: Row) -> None:
    _check_count(row["try_number"])
    HANDED_IN_ANSWERS.validate_json(row["answers"])


def _check_typed_mark(row: Row) -> None:
    stored_scale(row["scale"])
    if not re.fullmatch(rf"|{EXEMPT}|[0-9]{{1,6}}(/[1-9][0-9]{{0,2}})?", row["mark"]):
        raise ValueError(row["mark"])


@lru_cache(50)  # The server reads an assignment's pupils, who may be a whole school, per request.
def ids_in(text: str) -> frozenset[UUID]:
    return frozenset(map(UUID, text.split()))


_OPENING_LATER = select(assignments.c.id, assignments.c.content).where(
    or_(assignments.c.group_id.is_(None), assignments.c.group_id.in_(bindparam("groups"))),
    assignments.c.opens_on > bindparam("today"),
    assignments.c.opens_on != DRAFT.isoformat(),
)


def _its_group_once_open(connection: Connection, audience: Audience) -> Scope:
    """Returns a filter for the assignments that may be sent today to the pupils in `audience`.

    A draft is never sent, and a test waits for its first day, since a pupil can set a clock ahead.
    Other assignments hold no secret, so a handout may bring them early.
    """
    values = {"groups": list(audience.group_ids), "today": today().isoformat()}
    waiting = {
        id
        for id, content in connection.execute(_OPENING_LATER, values)
        if not (audience.is_by_stick and content) or CONTENT.validate_json(content).kind == "test"
    }
    hidden: dict[str, Collection[object]] = {
        f"{EXCEPT}opens_on": [DRAFT.isoformat()],
        f"{EXCEPT}id": waiting,
    }
    if audience.only_assignment:
        return {"id": [audience.only_assignment], **hidden}
    return {"group_id": {None, *audience.group_ids}, **hidden}


def _those_who_use_it(_connection: Connection, audience: Audience) -> Scope:
    return {"player_id": audience.pupil_ids}


def _without_a_past_first_day(row: Row) -> Row:
    """Clears an assignment's first day if it has come, or a slow clock would keep it shut."""
    has_come = row["opens_on"] and row["opens_on"] <= today().isoformat()
    return {**row, "opens_on": None} if has_come else row


def _without_a_tests_answers(row: Row) -> Row:
    content = row["content"] and CONTENT.validate_json(row["content"])
    if isinstance(content, Questions) and content.kind == "test":
        return {**row, "content": "", "questions": SealedTest.of(content).model_dump_json()}
    return row


def _as_received(connection: Connection, rows: Sequence[Row]) -> list[Row]:
    """Corrects the test sittings that arrive from a pupil's computer, before they are stored.

    Each gets today as its day of arrival, and `is_signed_in` only if it proves that the pupil gave
    their password. Neither that computer's clock nor its word on the password can be trusted.
    """
    signed, day = truly_signed_in(connection, rows), today().isoformat()
    return [{**row, "received_on": day, "is_signed_in": row["id"] in signed} for row in rows]


ASSIGNMENTS = ReplicatedTable(
    assignments,
    Writer.TEACHERS,
    _its_group_once_open,
    since=3,
    together=[("content", "questions", "blobs")],
    watched=lambda _row: ("name", "closes_on", "instructions", "subject", "term", "weight"),
    check=_check_assignment,
    without_secrets=_without_a_tests_answers,
    without_past_dates=_without_a_past_first_day,
    blob_columns=("blobs",),
)
ALLOWED_TRIES = ReplicatedTable(
    allowed_tries,
    Writer.TEACHERS,
    _those_who_use_it,
    since=3,
    check=lambda row: _check_count(row["tries"]),
)
ACCEPTED_ANSWERS = ReplicatedTable(
    accepted_answers,
    Writer.TEACHERS,
    teachers_only,
    since=3,
    together=[("is_accepted", "is_rejected")],
    watched=lambda _row: ["is_accepted"],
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
    watched=lambda row: ["rank"] if row["is_reviewed"] else [],
    check=lambda row: _check_count(abs(row["rank"])),
)
HAND_INS = ReplicatedTable(
    hand_ins,
    Writer.ITS_PUPIL,
    its_pupil,
    since=4,
    check=_check_hand_in,
    without_secrets=lambda row: {**row, "answers": NO_ANSWERS},
)
TYPED_MARKS = ReplicatedTable(
    typed_marks,
    Writer.TEACHERS,
    teachers_only,
    since=4,
    together=[("mark", "scale")],
    watched=lambda _row: ["mark"],
    check=_check_typed_mark,
)
RELEASED_RESULTS = ReplicatedTable(released_results, Writer.TEACHERS, _those_who_use_it, since=4)
FAMILY_COMMENTS = ReplicatedTable(
    family_comments,
    Writer.TEACHERS,
    teachers_only,
    since=4,
    together=[("text", "group_id")],
    watched=lambda _row: ["text"],
)
REPLICATED = (
    *(ASSIGNMENTS, ALLOWED_TRIES, ACCEPTED_ANSWERS, SITTINGS, SITTING_RANKS, TYPED_ANSWERS),
    *(HAND_INS, TYPED_MARKS, RELEASED_RESULTS, FAMILY_COMMENTS),
)
