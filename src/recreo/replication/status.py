"""Tells how many results or changes this computer has not yet delivered, and why."""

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
        """Returns the message that tells the user what has yet to be delivered, and why."""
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
    """Returns this computer's role, how much it has yet to deliver, and why the last sync failed.

    On a computer with no server, a result counts as delivered once it has been saved to a file.
    """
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
    """Returns the message with which the last sync failed, or None if it went well."""
    return read_state(connection, PROBLEM_STATE) or None


def count_results_short_of(connection: Connection, goal: Delivery) -> int:
    """Counts the pupils' results that have yet to be saved to a file, or to reach the server.

    `goal` says which of the two. The rows that record handing in a test are counted only when no
    other result waits, so that they do not inflate the number.
    """
    *results, hand_ins = (
        outflow.count_rows(connection, outflow.short_of(table, goal))
        for table in (*_RESULTS, HAND_INS)
    )
    return sum(results) or hand_ins
