"""Stores and reads each player's saved machines, wins and records."""

from datetime import UTC, datetime
from functools import cached_property
from typing import Any, NamedTuple
from uuid import UUID, uuid4, uuid5

from sqlalchemy import Connection, Select, Table, func, select

from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.replicated_table import rows_of
from recreo.maquinas.machine import Machine
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.campaign import earlier_pars
from recreo.maquinas.play.machine_file import decode_machine, encode_machine
from recreo.maquinas.play.projects import SAFE_SHARE
from recreo.maquinas.play.score import par_of, stars_for
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.tables import MACHINES, machines, stage_wins
from recreo.pupils.identity import Player
from recreo.pupils.preferences import preferences_of, store_preferences

DESIGNS = (1, 2, 3)


class Best(NamedTuple):
    """A player's personal bests on one stage: most stars, top score, lowest cost and lowest load.

    Each may come from a different win.
    """

    stars: int = 0
    score: int | None = None
    cost: int | None = None
    peak_load: float | None = None  # It is a share of what breaks.

    @property
    def is_safe(self) -> bool:
        return self.peak_load is not None and self.peak_load <= SAFE_SHARE


class Progress:
    """One player's saved machines and wins on one stage.

    When the stage is changed, the machines stay but the records start anew.
    """

    def __init__(self, database: Database, player: Player, stage: Stage) -> None:
        self.database = database
        self._stage = stage
        self._ids = player.ids
        stage_id, self._version = BusinessDelegate().identify(stage)
        self._key = {"player_id": player.id, "stage_id": stage_id}
        self.player, self._stage_id = player, stage_id
        self._design_preference = f"maquinas.design.{stage_id}"

    def _own(self, query: Select[*tuple[Any, ...]], table: Table) -> Select[*tuple[Any, ...]]:
        stage_id = self._machine_key["stage_id"] if table is machines else self._stage_id
        return query.where(table.c.player_id.in_(self._ids), table.c.stage_id == stage_id)

    @cached_property
    def design(self) -> int:
        """Returns which save slot, from 1 to 3, holds the machine being edited on this stage.

        A player can keep three alternative machines, called designs, for one stage.
        """
        stored = preferences_of(self.database, self.player).get(self._design_preference)
        return next((number for number in DESIGNS if str(number) == stored), 1)

    def switch_design(self, number: int) -> Machine:
        """Opens another of the player's three save slots for this stage; returns its machine."""
        store_preferences(self.database, self.player, {self._design_preference: str(number)})
        self.design = number
        return self.resume().builder.machine

    @property
    def _machine_key(self) -> dict[str, UUID]:
        """Returns the database key of the machine in the save slot that the player has open.

        A player has three slots, called designs, for each stage. The second and third are stored
        under stage ids of their own, derived from the stage's.
        """
        own_id = uuid5(self._stage_id, f"design {self.design}")
        return {**self._key, "stage_id": self._stage_id if self.design == 1 else own_id}

    def resume(self) -> Attempt:
        with self.database.reading() as connection:
            row = self._saved_machine(connection)
        if row is None:
            return Attempt(self._stage)
        machine = decode_machine(row["machine"], str(self.database.path))
        return Attempt(self._stage, machine, row["build_seconds"], practice=row["practice"])

    def save(self, attempt: Attempt) -> None:
        with self.database.transaction() as connection:
            # Starting from a joined record's machine makes this save outrank it.
            if saved := self._saved_machine(connection):
                MACHINES.inherit(connection, [{**saved, **self._machine_key}])
            change = {**self._machine_key, **_state_of(attempt), "practice": attempt.practice}
            MACHINES.edit(connection, [change])

    def _saved_machine(self, connection: Connection) -> Row | None:
        """Returns the database row of the machine in the player's open save slot, if there is one.

        A pupil whose duplicate accounts were linked may have several. It picks the one that would
        win when two computers' copies are merged, which is the most edited.
        """
        rows = rows_of(connection, self._own(select(machines), machines))
        return max(rows, key=lambda row: MACHINES.rank(row, "machine"), default=None)

    def record_win(
        self, attempt: Attempt, run_seconds: float, peak_load: float | None = None
    ) -> None:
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
            peak_load=peak_load,
            won_at=datetime.now(UTC),
        )
        with self.database.transaction() as connection:
            connection.execute(win)

    def best(self) -> Best:
        """Returns the player's most stars, best score, lowest cost and lowest load on this stage.

        Only wins on the present version count, except for the stars, which also count wins on
        earlier released versions of a campaign stage.
        """
        version, cost, score, load = stage_wins.c["stage_version", "cost", "score", "peak_load"]
        query = select(version, func.max(score), func.min(cost), func.min(load)).group_by(version)
        with self.database.reading() as connection:
            rows = {row[0]: row[1:] for row in connection.execute(self._own(query, stage_wins))}
        pars: dict[str, int | None] = {**earlier_pars(), self._version: par_of(self._stage)}
        stars = (stars_for(row[1], pars[won]) for won, row in rows.items() if won in pars)
        return Best(max(stars, default=0), *rows.get(self._version, ()))


def _state_of(attempt: Attempt) -> dict[str, object]:
    return {
        "machine": encode_machine(attempt.builder.machine),
        "build_seconds": attempt.build_seconds,
    }
