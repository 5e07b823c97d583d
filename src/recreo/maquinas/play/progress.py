"""What each player has built and won."""

from datetime import UTC, datetime
from typing import Any, NamedTuple
from uuid import uuid4

from sqlalchemy import Connection, Select, Table, func, select

from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.replicated_table import rows_of
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.campaign import earlier_pars
from recreo.maquinas.play.machine_file import decode_machine, encode_machine
from recreo.maquinas.play.score import par_of, stars_for
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.tables import MACHINES, machines, stage_wins
from recreo.pupils.identity import Player


class Best(NamedTuple):
    stars: int = 0
    score: int | None = None


class Progress:
    """One player's work on one stage. A changed stage keeps the machine, but not the records."""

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
        with self._database.reading() as connection:
            row = self._saved_machine(connection)
        if row is None:
            return Attempt(self._stage)
        machine = decode_machine(row["machine"], str(self._database.path))
        return Attempt(self._stage, machine, row["build_seconds"], practice=row["practice"])

    def save(self, attempt: Attempt) -> None:
        with self._database.transaction() as connection:
            # Starting from a joined record's machine makes this save outrank it.
            if saved := self._saved_machine(connection):
                MACHINES.inherit(connection, [{**saved, **self._key}])
            change = {**self._key, **_state_of(attempt), "practice": attempt.practice}
            MACHINES.edit(connection, [change])

    def _saved_machine(self, connection: Connection) -> Row | None:
        """Chooses among the machines of a pupil's joined records as a merge would."""
        rows = rows_of(connection, self._own(select(machines), machines))
        return max(rows, key=lambda row: MACHINES.rank(row, "machine"), default=None)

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
            stars=stars_for(attempt.builder.cost, par_of(self._stage)),
            won_at=datetime.now(UTC),
        )
        with self._database.transaction() as connection:
            connection.execute(win)

    def best(self) -> Best:
        """Keeps the stars of a campaign stage's earlier versions, but not their scores."""
        version = stage_wins.c.stage_version
        query = select(version, func.min(stage_wins.c.cost), func.max(stage_wins.c.score))
        with self._database.reading() as connection:
            rows = connection.execute(self._own(query, stage_wins).group_by(version)).all()
        pars: dict[str, int | None] = {**earlier_pars(), self._version: par_of(self._stage)}
        stars = (stars_for(cost, pars[each]) for each, cost, _score in rows if each in pars)
        scores = (score for each, _cost, score in rows if each == self._version)
        return Best(max(stars, default=0), next(scores, None))


def _state_of(attempt: Attempt) -> dict[str, object]:
    return {
        "machine": encode_machine(attempt.builder.machine),
        "build_seconds": attempt.build_seconds,
    }
