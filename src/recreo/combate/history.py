"""Stores and reads the automatic fights that pupils watched, and whom they predicted to win.

A stored fight is never changed or deleted.
"""

import json
from dataclasses import asdict
from datetime import UTC, datetime
from typing import NamedTuple
from uuid import uuid4

from sqlalchemy import select

from recreo.combate.fight import FightResult, FightSetup
from recreo.combate.tables import fights, stored_setup
from recreo.core.database import Database
from recreo.pupils.identity import Player


class PastFight(NamedTuple):
    setup: FightSetup
    result: FightResult
    fought_at: datetime


class FightHistory:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(
        self,
        setup: FightSetup,
        result: FightResult,
        player: Player | None = None,
        predicted: int | None = None,
    ) -> None:
        row = fights.insert().values(
            id=uuid4(),
            seed=str(setup.seed),
            fighters=json.dumps(list(map(asdict, setup.fighters))),
            **result._asdict(),
            player_id=player and player.id,
            predicted=predicted,
            fought_at=datetime.now(UTC),
        )
        with self._database.transaction() as connection:
            connection.execute(row)

    def all(self) -> list[PastFight]:
        """Returns every stored fight, the latest first."""
        with self._database.reading() as connection:
            rows = connection.execute(select(fights).order_by(fights.c.fought_at.desc())).all()
        return [
            PastFight(
                stored_setup(row.fighters, row.seed),
                FightResult(row.winner, row.rounds),
                row.fought_at,
            )
            for row in rows
        ]

    def predictions_of(self, player: Player) -> tuple[int, int]:
        """Returns how many fights' winners the player predicted right, and out of how many."""
        query = select(fights.c.predicted == fights.c.winner).where(
            fights.c.player_id.in_(player.ids), fights.c.predicted.is_not(None)
        )
        with self._database.reading() as connection:
            results = connection.scalars(query).all()
        return sum(results), len(results)
