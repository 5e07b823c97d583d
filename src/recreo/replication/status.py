"""What waits on this computer to be delivered, and why."""

from typing import NamedTuple

from sqlalchemy import Connection

from recreo.assignments.tables import HAND_INS, SITTINGS
from recreo.core.database import Database
from recreo.core.database_files import PROBLEM_STATE
from recreo.core.i18n import _, ngettext
from recreo.core.local_state import read_state
from recreo.core.replicated_table import Delivery
from recreo.pupils.roles import Role, role_in
from recreo.replication import outflow
from recreo.replication.catalogue import PUPILS_TABLES
from recreo.replication.link import read_link

_RESULTS = [
    table for table in PUPILS_TABLES if not table.is_editable and table not in (SITTINGS, HAND_INS)
]


class Status(NamedTuple):
    role: Role
    waiting: int  # It counts a pupil's computer's results, and a teacher's changes of any kind.
    problem: str | None
    has_server: bool

    def describe(self) -> str:
        if not self.waiting:
            return self.problem or (_("Todo está entregado.") if self.has_server else "")
        if self.role is Role.PUPIL:
            count = ngettext(
                "{count} resultado espera en este equipo.",
                "{count} resultados esperan en este equipo.",
                self.waiting,
            )
        else:
            count = ngettext(
                "{count} cambio espera en este equipo.",
                "{count} cambios esperan en este equipo.",
                self.waiting,
            )
        by_stick = _("Se entregan en una memoria, desde «Mi clase».")
        why = self.problem or ("" if self.has_server else by_stick)
        return f"{count.format(count=self.waiting)} {why}".strip()


def status_of(database: Database) -> Status:
    """With no server, a result stops waiting once it has been saved to a file."""
    with database.reading() as connection:
        role, has_server = role_in(connection), read_link(connection) is not None
        if role is Role.PUPIL:
            goal = Delivery.DELIVERED if has_server else Delivery.SAVED_TO_FILE
            waiting = count_results_short_of(connection, goal)
        else:
            tables = outflow.tables_to_send(connection) if has_server else []
            queries = (outflow.short_of(table, Delivery.DELIVERED) for table in tables)
            waiting = sum(outflow.count_rows(connection, query) for query in queries)
        return Status(role, waiting, last_problem(connection), has_server)


def last_problem(connection: Connection) -> str | None:
    """Returns why the last sync failed, if it did, without counting what waits."""
    return read_state(connection, PROBLEM_STATE) or None


def count_results_short_of(connection: Connection, goal: Delivery) -> int:
    """A test's hand-in is no result beside its answers, and counts only if it waits alone."""
    *results, hand_ins = (
        outflow.count_rows(connection, outflow.short_of(each, goal))
        for each in (*_RESULTS, HAND_INS)
    )
    return sum(results) or hand_ins
