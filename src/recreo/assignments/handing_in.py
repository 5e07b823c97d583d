"""Tells a pupil who has finished a test whether their answers have reached the teacher."""

from typing import NamedTuple

from sqlalchemy import func, select

from recreo.assignments.assignment import Assignment
from recreo.assignments.tables import hand_ins
from recreo.core.database import Database
from recreo.core.database_files import LINK_STATE, PROBLEM_STATE
from recreo.core.i18n import _
from recreo.core.local_state import read_state
from recreo.core.replicated_table import Delivery, Origin
from recreo.exercises.answers import typed_answers
from recreo.pupils.identity import Player
from recreo.pupils.roles import Role, role_in


class HandIn(NamedTuple):
    is_delivered: bool
    text: str


def hand_in_of(database: Database, assignment: Assignment, pupil: Player) -> HandIn:
    """Returns whether a pupil's answers to a test are delivered, and the message to show them."""
    queries = (
        select(func.min(table.c.delivery)).where(
            table.c.assignment_id == assignment.id,
            table.c.player_id.in_(pupil.ids),
            table.c.origin != Origin.CLASS,  # Another computer delivers the rows made there.
        )
        for table in (typed_answers, hand_ins)
    )
    with database.reading() as connection:
        found = map(connection.scalar, queries)
        delivery = min((least for least in found if least is not None), default=None)
        if role_in(connection) is not Role.PUPIL or delivery in (None, Delivery.DELIVERED):
            return HandIn(True, _("¡Prueba entregada!"))
        if read_state(connection, LINK_STATE):
            problem = read_state(connection, PROBLEM_STATE)
            why = f"{problem} {_('Se enviarán solas.')}".strip()
        elif delivery == Delivery.SAVED_TO_FILE:
            return HandIn(False, _("Tus respuestas ya están en el archivo para tu docente."))
        else:
            why = _("Para dárselas a tu docente, guárdalas en una memoria desde «Mi clase».")
    return HandIn(False, f"{_('Tus respuestas esperan en este equipo.')} {why}")
