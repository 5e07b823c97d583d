"""The tables of Máquinas that travel between computers."""

from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, LargeBinary, String, Table, Uuid

from recreo.core.database import UtcDateTime, metadata
from recreo.core.replicated_table import ReplicatedTable, Row, added_in, edit_columns
from recreo.maquinas.play.machine_file import decode_machine
from recreo.pupils.player_table import players

machines = Table(
    "machines",
    metadata,
    Column("player_id", Uuid, ForeignKey(players.c.id), primary_key=True),
    Column("stage_id", Uuid, primary_key=True),
    Column("machine", LargeBinary, nullable=False),
    Column("build_seconds", Float, nullable=False),
    Column("practice", Boolean, nullable=False),
    *edit_columns(),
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
    Column("score", Integer),  # It is null in practice mode.
    Column("won_at", UtcDateTime, nullable=False),
    Column("stars", Integer, info=added_in(3)),  # A report cannot open a stage that is elsewhere.
)


def _check_machine(row: Row) -> None:
    decode_machine(row["machine"], str(row["stage_id"]))


MACHINES = ReplicatedTable(
    machines, together=("machine", "build_seconds", "practice"), check=_check_machine
)
REPLICATED = (MACHINES, ReplicatedTable(stage_wins, check=_check_machine))
