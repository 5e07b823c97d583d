"""The table of Combate that travels between computers."""

import json

from sqlalchemy import Column, ForeignKey, Integer, String, Table, Uuid

from recreo.combate.character import Character
from recreo.combate.fight import FightRun, FightSetup
from recreo.core.database import UtcDateTime, metadata
from recreo.core.merged_table import MergedTable, Row
from recreo.core.player_table import players

fights = Table(
    "fights",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("seed", String, nullable=False),  # It is text, since it may be any integer.
    Column("fighters", String, nullable=False),
    Column("winner", Integer, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("player_id", Uuid, ForeignKey(players.c.id), index=True),
    Column("predicted", Integer),
    Column("fought_at", UtcDateTime, nullable=False),
)


def stored_setup(fighters: str, seed: str) -> FightSetup:
    first, second = (Character(**each) for each in json.loads(fighters))
    return FightSetup((first, second), int(seed))


def _check_fight(row: Row) -> None:
    FightRun(stored_setup(row["fighters"], row["seed"]))  # A replay would build it in this way.
    if row["winner"] not in (0, 1):
        raise ValueError(row["winner"])


MERGED = (MergedTable(fights, check=_check_fight),)
