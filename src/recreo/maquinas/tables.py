"""The tables of Máquinas that travel between computers."""

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Float,
    ForeignKey,
    LargeBinary,
    String,
    Uuid,
    select,
)

from recreo.core.database import UtcDateTime, Whole
from recreo.core.edits import Row
from recreo.core.replicated_table import ReplicatedTable, added_in, edit_columns, table_that_travels
from recreo.core.table_access import Audience, Scope, Writer, everybody, its_pupil, with_the_roll
from recreo.maquinas.play.machine_file import decode_machine
from recreo.pupils.player_table import players

machines = table_that_travels(
    "machines",
    Column("player_id", Uuid, ForeignKey(players.c.id), primary_key=True),
    Column("stage_id", Uuid, primary_key=True),
    Column("machine", LargeBinary, nullable=False),
    Column("build_seconds", Float, nullable=False),
    Column("practice", Boolean, nullable=False),
    *edit_columns(),
)
# Rows are only ever added. The best score and the stars are worked out from them.
stage_wins = table_that_travels(
    "stage_wins",
    Column("id", Uuid, primary_key=True),
    Column("player_id", Uuid, ForeignKey(players.c.id), nullable=False, index=True),
    Column("stage_id", Uuid, nullable=False),
    Column("stage_version", String, nullable=False),
    Column("stage_name", String, nullable=False),
    Column("machine", LargeBinary, nullable=False),
    Column("build_seconds", Float, nullable=False),
    Column("run_seconds", Float, nullable=False),
    Column("cost", Whole, nullable=False),
    Column("score", Whole),  # It is null in practice mode.
    Column("won_at", UtcDateTime, nullable=False),
    Column("stars", Whole, info=added_in(3)),  # A report cannot open a stage that is elsewhere.
    # This is the greatest load on any piece, as a share of what breaks it.
    Column("peak_load", Float, info=added_in(4)),
)


# The stages that the server has checked, with a row for each version of each.
class_stages = table_that_travels(
    "class_stages",
    Column("stage_id", Uuid, primary_key=True),
    Column("version", String, primary_key=True),
    Column("upload", Whole, nullable=False),  # A stage's highest marks its current version.
    Column("number", Whole, nullable=False),  # This says which version it is, from 1.
    Column("name", String, nullable=False),
    Column("author_id", Uuid),  # It is null for a teacher.
    Column("author", String, nullable=False),  # It serves where the roll lacks the author.
    Column("par", Whole),
    Column("uploaded_at", UtcDateTime, nullable=False),
    Column("thumbnail", String, nullable=False),
    Column("bundle", String, nullable=False),  # It holds no solution, and is empty once removed.
    *edit_columns(),
)

# The machines that pupils have entered for the ranking of a class's stage.
submissions = table_that_travels(
    "submissions",
    Column("id", Uuid, primary_key=True),
    Column("player_id", Uuid, ForeignKey(players.c.id), nullable=False, index=True),
    Column("stage_id", Uuid, nullable=False),
    Column("version", String, nullable=False),
    Column("machine", LargeBinary, nullable=False),
    Column("build_seconds", Float),  # It is null in practice mode.
)

# What the server found when it ran each submission, whose id the row has.
checked_runs = table_that_travels(
    "checked_runs",
    Column("id", Uuid, primary_key=True),
    Column("pupil_id", Uuid, nullable=False),
    Column("stage_id", Uuid, nullable=False, index=True),
    Column("version", String, nullable=False),
    Column("problem", String, nullable=False),  # It is empty for a win.
    Column("score", Whole),
    Column("cost", Whole, nullable=False),
    Column("run_seconds", Float, nullable=False),
    Column("checked_at", UtcDateTime, nullable=False),
)


def _those_who_won_it(connection: Connection, audience: Audience) -> Scope:
    """Shows the others' machines only to whoever has won that version of the stage."""
    won = select(checked_runs.c.version).where(checked_runs.c.pupil_id.in_(audience.pupil_ids))
    is_handout = bool(audience.is_by_stick)
    return {} if is_handout else {"version": set(connection.scalars(won.filter_by(problem="")))}


def _check_submission(row: Row) -> None:
    _check_machine(row)
    if not 0 <= (row["build_seconds"] or 0) <= 1e9:
        raise ValueError(row["build_seconds"])


def _check_class_stage(row: Row) -> None:
    if (row["par"] or 0) < 0 or row["upload"] not in range(2**31):
        raise ValueError(row["stage_id"])


def _check_machine(row: Row) -> None:
    decode_machine(row["machine"], str(row["stage_id"]))


MACHINES = ReplicatedTable(
    machines,
    Writer.ITS_PUPIL,
    its_pupil,
    together=[("machine", "build_seconds", "practice")],
    check=_check_machine,
)
CLASS_STAGES = ReplicatedTable(
    class_stages,
    Writer.TEACHERS,
    everybody,
    since=4,
    check=_check_class_stage,
    blob_columns=("thumbnail",),
    large_blob_columns=("bundle",),
)
SUBMISSIONS = ReplicatedTable(
    submissions, Writer.ITS_PUPIL, _those_who_won_it, since=4, check=_check_submission
)
CHECKED_RUNS = ReplicatedTable(checked_runs, Writer.TEACHERS, with_the_roll("pupil_id"), since=4)
REPLICATED = (
    MACHINES,
    ReplicatedTable(stage_wins, Writer.ITS_PUPIL, its_pupil, check=_check_machine),
    CLASS_STAGES,
    SUBMISSIONS,
    CHECKED_RUNS,
)
