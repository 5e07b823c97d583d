"""The database tables of Máquinas that are synced between pupils, the teacher and the server.

It also says who may read and write each one, and checks the rows that arrive.
"""

from functools import partial
from uuid import UUID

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
from recreo.core.files import MEGABYTE
from recreo.core.replicated_table import ReplicatedTable, added_in, edit_columns, table_that_travels
from recreo.core.table_access import (
    Audience,
    Scope,
    Writer,
    everybody,
    its_pupil,
    teachers_only,
    with_the_roll,
)
from recreo.maquinas.challenges.arrival import stamp_entries, without_unsealed_machines
from recreo.maquinas.histogram import Histogram
from recreo.maquinas.play.machine_file import MAX_SUBMITTED_SIZE, decode_machine
from recreo.pupils.player_table import players

CHALLENGE_MINUTES = range(1, 121)
MAX_OFFER_SIZE = 4 * MEGABYTE
NO_GROUP = UUID(int=0)  # In a key, it stands for the pupils who are in no group.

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
    Column("stars", Whole, info=added_in(3)),  # It is kept for reports, which lack the stage.
    # This is the greatest load on any piece, as a share of what breaks it.
    Column("peak_load", Float, info=added_in(4)),
)


# The stages that the server has checked, with a row for each version of each.
class_stages = table_that_travels(
    "class_stages",
    Column("stage_id", Uuid, primary_key=True),
    Column("version", String, primary_key=True),
    Column("upload", Whole, nullable=False),  # The current version has the highest number.
    Column("number", Whole, nullable=False),  # This says which version it is, from 1.
    Column("name", String, nullable=False),
    Column("author_id", Uuid),  # It is null for a teacher.
    Column("author", String, nullable=False),  # This name is shown if the roll lacks them.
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

# The stages with which pupils dare the class where there is no server to upload them to.
stage_offers = table_that_travels(
    "stage_offers",
    Column("id", Uuid, primary_key=True),  # It is sealed with its pupil's pictures.
    Column("player_id", Uuid, ForeignKey(players.c.id), nullable=False, index=True),
    Column("stage_id", Uuid, nullable=False),
    Column("number", Whole, nullable=False),  # It orders one computer's offers, with no clock.
    Column("bundle", LargeBinary, nullable=False, info={"is_binary": True}),  # It has the solution.
)

# The result of checking each submission or offer. A row has the id of the one that was checked.
checked_runs = table_that_travels(
    "checked_runs",
    Column("id", Uuid, primary_key=True),
    Column("pupil_id", Uuid, nullable=False),
    Column("stage_id", Uuid, nullable=False, index=True),
    Column("version", String, nullable=False),  # It is empty for an offer, which is in no ranking.
    Column("problem", String, nullable=False),  # It is empty for a win.
    Column("score", Whole),
    Column("cost", Whole, nullable=False),
    Column("run_seconds", Float, nullable=False),
    Column("checked_at", UtcDateTime, nullable=False),
)

challenges = table_that_travels(
    "challenges",
    Column("id", Uuid, primary_key=True),
    Column("group_id", Uuid),  # It is null for everybody.
    Column("number", Whole, nullable=False),  # It orders them without trusting a clock.
    Column("name", String, nullable=False),
    Column("minutes", Whole, nullable=False),
    Column("par", Whole),
    Column("bundle", String, nullable=False),  # It holds no solution.
    Column("is_closed", Boolean, nullable=False),
    *edit_columns(),
)
# The machines that pupils say have won a challenge. The teacher's computer works out their costs.
challenge_entries = table_that_travels(
    "challenge_entries",
    Column("id", Uuid, primary_key=True),  # It is sealed with its pupil's pictures.
    Column("player_id", Uuid, ForeignKey(players.c.id), nullable=False, index=True),
    Column("challenge_id", Uuid, nullable=False, index=True),
    Column("machine", LargeBinary),  # It is null in the entry for a start on one computer.
    # The server or the teacher's computer sets these three when the entry arrives.
    Column("received_at", UtcDateTime),
    Column("is_signed_in", Boolean, nullable=False),
    Column("is_late", Boolean, nullable=False),
)
# Whether each pupil lets the parade show their last losing machine, and the machine if they do.
challenge_collapses = table_that_travels(
    "challenge_collapses",
    Column("player_id", Uuid, ForeignKey(players.c.id), primary_key=True),
    Column("challenge_id", Uuid, primary_key=True),
    Column("is_agreed", Boolean, nullable=False),
    Column("machine", LargeBinary),
    Column("seal", Uuid, nullable=False),  # It proves that the pupil gave their pictures.
    *edit_columns(),
)

# How many of a group's best costs on a stage fall in each range. It names nobody.
cost_histograms = table_that_travels(
    "cost_histograms",
    Column("group_id", Uuid, primary_key=True),
    Column("stage_id", Uuid, primary_key=True),
    Column("version", String, primary_key=True),
    Column("histogram", String, nullable=False),  # It is empty once too few pupils are left in it.
    *edit_columns(),
)


def _its_group(_connection: Connection, audience: Audience) -> Scope:
    """Returns the filter that sends pupils only the challenges set for their group or for all.

    None are sent in a handout, the files exported for pupils, that is for one assignment only.
    """
    return {} if audience.only_assignment else {"group_id": {None, *audience.group_ids}}


def _the_group_counted(_connection: Connection, audience: Audience) -> Scope:
    return {"group_id": {NO_GROUP, *audience.group_ids}}


def _those_who_won_it(connection: Connection, audience: Audience) -> Scope:
    """Returns the filter that sends pupils classmates' machines only for stages they have won.

    The win must be a checked one, on the same version of the stage. No machines are sent by USB
    stick.
    """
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


def _check_offer(row: Row) -> None:
    if len(row["bundle"]) > MAX_OFFER_SIZE or row["number"] not in range(2**31):
        raise ValueError(row["id"])


def _check_challenge(row: Row) -> None:
    is_countable = (row["par"] or 0) >= 0 and row["number"] in range(2**31)
    if not is_countable or row["minutes"] not in CHALLENGE_MINUTES:
        raise ValueError(row["id"])


def _check_challenge_machine(row: Row) -> None:
    if (machine := row["machine"]) is not None:
        if len(machine) > MAX_SUBMITTED_SIZE:
            raise ValueError(len(machine))
        decode_machine(machine, str(row["challenge_id"]))


def _check_histogram(row: Row) -> None:
    if row["histogram"]:
        Histogram.from_text(row["histogram"])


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
STAGE_OFFERS = ReplicatedTable(
    stage_offers, Writer.ITS_PUPIL, teachers_only, since=4, check=_check_offer
)
CHALLENGES = ReplicatedTable(
    challenges,
    Writer.TEACHERS,
    _its_group,
    since=4,
    check=_check_challenge,
    blob_columns=("bundle",),
)
CHALLENGE_ENTRIES = ReplicatedTable(
    challenge_entries,
    Writer.ITS_PUPIL,
    its_pupil,
    since=4,
    check=_check_challenge_machine,
    from_pupils=partial(stamp_entries, challenges, challenge_entries),
)
CHALLENGE_COLLAPSES = ReplicatedTable(
    challenge_collapses,
    Writer.ITS_PUPIL,
    its_pupil,
    since=4,
    together=[("machine", "seal")],
    check=_check_challenge_machine,
    from_pupils=without_unsealed_machines,
)
COST_HISTOGRAMS = ReplicatedTable(
    cost_histograms, Writer.TEACHERS, _the_group_counted, since=4, check=_check_histogram
)
REPLICATED = (
    MACHINES,
    ReplicatedTable(stage_wins, Writer.ITS_PUPIL, its_pupil, check=_check_machine),
    CLASS_STAGES,
    SUBMISSIONS,
    STAGE_OFFERS,
    CHECKED_RUNS,
    CHALLENGES,
    CHALLENGE_ENTRIES,
    CHALLENGE_COLLAPSES,
    COST_HISTOGRAMS,
)
