"""Combate's tables that are synchronised between computers, and the checks on received rows."""

import json
from datetime import date

from sqlalchemy import Boolean, Column, ForeignKey, String, Uuid

from recreo.combate.character import Character
from recreo.combate.duel.fighters import Fighter
from recreo.combate.duel.rules import Duel, Kind, plain_sides
from recreo.combate.expedition.marks import read_marks
from recreo.combate.expedition.trail import Trail
from recreo.combate.fight import FightRun, FightSetup
from recreo.core.database import UtcDateTime, Whole
from recreo.core.edits import Row
from recreo.core.replicated_table import ReplicatedTable, added_in, edit_columns, table_that_travels
from recreo.core.table_access import Writer, its_pupil
from recreo.pupils.player_table import players

fights = table_that_travels(
    "fights",
    Column("id", Uuid, primary_key=True),
    Column("seed", String, nullable=False),  # It is text, since it may be any integer.
    Column("fighters", String, nullable=False),
    Column("winner", Whole, nullable=False),
    Column("rounds", Whole, nullable=False),
    Column("player_id", Uuid, ForeignKey(players.c.id), index=True),
    Column("predicted", Whole),
    Column("fought_at", UtcDateTime, nullable=False),
)
# A duel between two pupils has a row for each.
duels = table_that_travels(
    "duels",
    Column("id", Uuid, primary_key=True),
    Column("player_id", Uuid, ForeignKey(players.c.id), nullable=False, index=True),
    Column("side", Whole, nullable=False),
    Column("rival", String),  # It is null against a classmate.
    Column("fighters", String, nullable=False),
    Column("seed", String, nullable=False),
    Column("choices", String, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("cost", Whole),  # The points of chance that the choices cost. Null if somebody left.
    Column("coached", Boolean, nullable=False),
    Column("played_at", UtcDateTime, nullable=False),
    Column("showed_skill", Boolean, info=added_in(4)),  # It is null in a duel of Recreo 0.1.0.
)
expeditions = table_that_travels(
    "expeditions",
    Column("id", Uuid, primary_key=True),
    Column("player_id", Uuid, ForeignKey(players.c.id), nullable=False, index=True),
    Column("day", String),  # The ISO date, for an expedition of the day.
    Column("fighter", String, nullable=False),
    Column("seed", String, nullable=False),  # It decides the map and the offers.
    Column("luck", String, nullable=False),  # It decides every throw.
    Column("steps", String, nullable=False),  # `expedition/trail.py` says how they are written.
    Column("marks", String, nullable=False),  # A `Mark` for each finished fight, as JSON.
    Column("started_at", UtcDateTime, nullable=False),
    *edit_columns(),
)
lesson_answers = table_that_travels(
    "lesson_answers",
    Column("id", Uuid, primary_key=True),
    Column("player_id", Uuid, ForeignKey(players.c.id), nullable=False, index=True),
    Column("question", String, nullable=False),
    Column("answer", Whole, nullable=False),  # The chosen option's index, from 0.
    Column("is_right", Boolean, nullable=False),
    Column("answered_at", UtcDateTime, nullable=False),
)


_BLANK = Fighter("?", Kind.GUERRERO)


def stored_duel(fighters: str, seed: str, choices: str) -> tuple[tuple[Fighter, Fighter], Duel]:
    first, second = (_BLANK.with_preferences(dict(stored)) for stored in json.loads(fighters))
    sides = plain_sides(first.kind, second.kind)
    return (first, second), Duel(sides, int(seed), map(int, choices.split()))


def stored_trail(row: Row) -> tuple[Fighter, Trail]:
    fighter = _BLANK.with_preferences(dict(json.loads(row["fighter"])))
    return fighter, Trail(fighter.kind, int(row["seed"]), int(row["luck"]), row["steps"].split())


def _check_texts(*texts: str) -> None:
    """Raises an error unless every value is a string that can be encoded as UTF-8.

    Received JSON could hold another type, or half of a surrogate pair.
    """
    "".join(texts).encode()


def _check_duel(row: Row) -> None:
    fighters, _duel = stored_duel(row["fighters"], row["seed"], row["choices"])
    _check_texts(*(fighter.name for fighter in fighters))
    if row["side"] not in (0, 1):
        raise ValueError(row["side"])


def _check_expedition(row: Row) -> None:
    fighter, trail = stored_trail(row)
    _check_texts(fighter.name)
    if row["day"] is not None:
        date.fromisoformat(row["day"])
    marked = [(mark.foe, mark.won) for mark in read_marks(row["marks"])]
    if marked != [(fight.foe.id, fight.won) for fight in trail.finished_fights[: len(marked)]]:
        raise ValueError(row["marks"])


def stored_setup(fighters: str, seed: str) -> FightSetup:
    first, second = (Character(**stored) for stored in json.loads(fighters))
    return FightSetup((first, second), int(seed))


def _check_fight(row: Row) -> None:
    setup = stored_setup(row["fighters"], row["seed"])
    for fighter in setup.fighters:
        _check_texts(fighter.nombre, fighter.titulo or "")
    FightRun(setup)  # A replay would build it in this way.
    if row["winner"] not in (0, 1):
        raise ValueError(row["winner"])


EXPEDITIONS = ReplicatedTable(
    expeditions,
    Writer.ITS_PUPIL,
    its_pupil,
    since=4,
    together=[("steps", "marks", "fighter", "seed", "luck")],
    check=_check_expedition,
)
REPLICATED = (
    EXPEDITIONS,
    ReplicatedTable(fights, Writer.ITS_PUPIL, its_pupil, check=_check_fight),
    ReplicatedTable(duels, Writer.ITS_PUPIL, its_pupil, since=3, check=_check_duel),
    ReplicatedTable(lesson_answers, Writer.ITS_PUPIL, its_pupil, since=3),
)
