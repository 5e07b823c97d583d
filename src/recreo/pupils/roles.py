"""Tells whether this computer is a teacher's, a pupil's or in no class, which is its *role*.

It also refuses the teacher's screens and commands on a pupil's computer.
`replication/membership.py` is what changes a role.
"""

from sqlalchemy import Connection

from recreo.core.database import Database
from recreo.core.local_state import read_state
from recreo.pupils.role import ROLE_STATE, Role, refuse_on_pupils_computer

__all__ = ["Role", "require_teachers", "role_in", "role_of", "teachers_database"]


def role_in(connection: Connection) -> Role:
    return Role.named(read_state(connection, ROLE_STATE))


def role_of(database: Database) -> Role:
    with database.reading() as connection:
        return role_in(connection)


def teachers_database() -> Database:
    """Opens the database for a teacher's screen or command, or raises on a pupil's computer."""
    require_teachers(database := Database())
    return database


def require_teachers(database: Database) -> None:
    """Raises RecreoError if this is a pupil's computer."""
    refuse_on_pupils_computer(role_of(database))
