"""The tables of assignments, which travel between computers."""

from datetime import date

from sqlalchemy import Boolean, Column, ForeignKey, Integer, String, Table, Uuid

from recreo.assignments.content import CONTENT
from recreo.core.database import UtcDateTime, metadata
from recreo.core.replicated_table import ReplicatedTable, Row, edit_columns
from recreo.core.text import checked_name
from recreo.pupils.player_table import players

assignments = Table(
    "assignments",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("name", String, nullable=False),
    Column("group_name", String, nullable=False),  # It is empty for everybody.
    Column("content", String, nullable=False),
    Column("closes_on", String),  # This is the last day, as 2026-03-31.
    Column("accents_count", Boolean, nullable=False),
    Column("scale", String, nullable=False),
    Column("number", Integer, nullable=False),  # It orders them without trusting a clock.
    Column("deleted", Boolean, nullable=False),
    *edit_columns(),
)
allowed_tries = Table(
    "allowed_tries",
    metadata,
    Column("player_id", Uuid, ForeignKey(players.c.id), primary_key=True),
    Column("assignment_id", Uuid, primary_key=True),
    Column("tries", Integer, nullable=False),
    *edit_columns(),
)
accepted_answers = Table(
    "accepted_answers",
    metadata,
    Column("assignment_id", Uuid, primary_key=True),
    Column("answer", String, primary_key=True),  # This is the word's place, a space and a spelling.
    Column("is_accepted", Boolean, nullable=False),
    *edit_columns(),
)
typed_answers = Table(
    "typed_answers",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("player_id", Uuid, ForeignKey(players.c.id), nullable=False, index=True),
    Column("assignment_id", Uuid, nullable=False, index=True),
    Column("try_number", Integer, nullable=False),
    Column("place", Integer, nullable=False),  # This is the word's place in the test, from 0.
    Column("typed", String, nullable=False),
    Column("answered_at", UtcDateTime, nullable=False),
)


def _check_count(count: int) -> None:
    """Leaves room to go on counting."""
    if count not in range(2**31):
        raise ValueError(count)


def _check_assignment(row: Row) -> None:
    _check_count(row["number"])
    checked_name(row["name"])
    CONTENT.validate_json(row["content"])
    if row["closes_on"] is not None:
        date.fromisoformat(row["closes_on"])


ASSIGNMENTS = ReplicatedTable(assignments, since=3, check=_check_assignment)
ALLOWED_TRIES = ReplicatedTable(
    allowed_tries, since=3, check=lambda row: _check_count(row["tries"])
)
ACCEPTED_ANSWERS = ReplicatedTable(accepted_answers, since=3)
REPLICATED = (ASSIGNMENTS, ALLOWED_TRIES, ACCEPTED_ANSWERS, ReplicatedTable(typed_answers, since=3))
