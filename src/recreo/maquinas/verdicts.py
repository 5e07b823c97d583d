"""Finds pupils' machines that wait to be checked for a leaderboard, and stores the verdicts.

A machine is checked by running it. The server does that, or the teacher's computer in a class that
has no server.
"""

from datetime import UTC, datetime
from uuid import UUID

from sqlalchemy import Connection, and_, exists, select

from recreo.core.blobs import blobs, read_blob
from recreo.core.edits import Row
from recreo.core.replicated_table import rows_of
from recreo.maquinas.tables import CHECKED_RUNS, checked_runs, class_stages, submissions

_WITH_STAGES = submissions.join(
    class_stages,
    and_(*(submissions.c[name] == class_stages.c[name] for name in ("stage_id", "version"))),
)
# A machine waits while its stage is missing, which a teacher's computer may be about to send again.
UNCHECKED = (
    select(submissions.c.id, submissions.c.player_id)
    .select_from(_WITH_STAGES)
    .where(~exists().where(checked_runs.c.id == submissions.c.id))
    .where((class_stages.c.bundle == "") | exists().where(blobs.c.digest == class_stages.c.bundle))
    .order_by(submissions.c.sequence)
)


def submission_with_bundle(connection: Connection, id: UUID) -> tuple[Row, bytes | None]:
    """Returns what is needed to check a submitted machine: its row and its stage's .zip.

    The .zip is None if the stage has been removed.
    """
    query = select(submissions, class_stages.c.bundle).select_from(_WITH_STAGES)
    (entry,) = rows_of(connection, query.where(submissions.c.id == id))
    return entry, read_blob(connection, entry["bundle"])


def store_verdict(connection: Connection, entry: Row, found: Row) -> None:
    """Stores whether a pupil's leaderboard machine, or a stage that they offer, passed its check.

    `entry` is the row that the pupil sent. `found` has either the score, cost and time of the win,
    or the `problem` that rejects it.
    """
    row = {
        "id": entry["id"],
        "pupil_id": entry["player_id"],
        "stage_id": entry["stage_id"],
        "version": entry.get("version", ""),
        "checked_at": datetime.now(UTC),
    }
    no_findings = {"problem": "", "score": None, "cost": 0, "run_seconds": 0.0}
    CHECKED_RUNS.add(connection, [row | no_findings | found])
