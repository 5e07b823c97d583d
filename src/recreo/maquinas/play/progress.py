"""What each player has built and won."""

from datetime import UTC, datetime
from typing import Any, NamedTuple
from uuid import uuid4

from sqlalchemy import (
    Boolean,
    Column,
    Float,
    ForeignKey,
    Integer,
    LargeBinary,
    Select,
    String,
    Table,
    Uuid,
    func,
    select,
)
from sqlalchemy.dialects.sqlite import insert

from recreo.core.database import Database, UtcDateTime, metadata, time_of_change
from recreo.core.players import Player, players
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import decode_machine, encode_machine
from recreo.maquinas.play.score import par_of, stars_for
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage

machines = Table(
    "machines",
    metadata,
    Column("player_id", Uuid, ForeignKey(players.c.id), primary_key=True),
    Column("stage_id", Uuid, primary_key=True),
    Column("machine", LargeBinary, nullable=False),
    Column("build_seconds", Float, nullable=False),
    Column("practice", Boolean, nullable=False),
    Column("changed_at", UtcDateTime, nullable=False),
)
# Rows are only ever added. The best score and the stars are worked out from them.
stage_wins = Table(
    "stage_wins",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("player_id", Uuid, ForeignKey(players.c.id), nullable=False, index=True),
    Column("stage_id", Uuid, nullable=False),
    Column("stage_version", String, nullable=False),
    Column("stage_name", String, nullable=False),
    Column("machine", LargeBinary, nullable=False),
    Column("build_seconds", Float, nullable=False),
    Column("run_seconds", Float, nullable=False),
    Column("cost", Integer, nullable=False),
    Column("score", Integer),  # null in practice mode
    Column("won_at", UtcDateTime, nullable=False),
)


class Best(NamedTuple):
    stars: int = 0
    score: int | None = None


class Progress:
    """One player's, on one stage. A changed stage keeps the machine, but not the records."""

    def __init__(self, database: Database, player: Player, stage: Stage) -> None:
        self._database = database
        self._stage = stage
        self._ids = player.ids
        stage_id, self._version = BusinessDelegate().identify(stage)
        self._key = {"player_id": player.id, "stage_id": stage_id}

    def _own(self, query: Select[*tuple[Any, ...]], table: Table) -> Select[*tuple[Any, ...]]:
        return query.where(
            table.c.player_id.in_(self._ids), table.c.stage_id == self._key["stage_id"]
        )

    def resume(self) -> Attempt:
        with self._database.transaction() as connection:
            row = connection.execute(
                self._own(select(machines), machines).order_by(machines.c.changed_at.desc())
            ).first()
        if row is None:
            return Attempt(self._stage)
        machine = decode_machine(row.machine, str(self._database.path))
        return Attempt(self._stage, machine, row.build_seconds, practice=row.practice)

    def save(self, attempt: Attempt) -> None:
        values = {
            **_state_of(attempt),
            "practice": attempt.practice,
        }
        with self._database.transaction() as connection:
            values["changed_at"] = time_of_change(connection, machines)
            upsert = insert(machines).values(**self._key, **values)
            connection.execute(upsert.on_conflict_do_update(machines.primary_key, set_=values))

    def record_win(self, attempt: Attempt, run_seconds: float) -> None:
        score = attempt.score(run_seconds)
        win = stage_wins.insert().values(
            **self._key,
            **_state_of(attempt),
            id=uuid4(),
            stage_version=self._version,
            stage_name=self._stage.name or "",
            run_seconds=run_seconds,
            cost=attempt.builder.cost,
            score=score and score.total,
            won_at=datetime.now(UTC),
        )
        with self._database.transaction() as connection:
            connection.execute(win)

    def best(self) -> Best:
        query = select(func.min(stage_wins.c.cost), func.max(stage_wins.c.score))
        with self._database.transaction() as connection:
            cost, score = connection.execute(
                self._own(query, stage_wins).filter_by(stage_version=self._version)
            ).one()
        return Best() if cost is None else Best(stars_for(cost, par_of(self._stage)), score)


def _state_of(attempt: Attempt) -> dict[str, object]:
    return {
        "machine": encode_machine(attempt.builder.machine),
        "build_seconds": attempt.build_seconds,
    }
