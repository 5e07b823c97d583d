"""Defines a computer's role: a teacher's, a pupil's, or in no class, as at home.

This module does without SQLAlchemy, so the launcher can use it before its first paint.
"""

from enum import StrEnum

from recreo.core.database_files import peek_state
from recreo.core.errors import RecreoError
from recreo.core.i18n import _

ROLE_STATE = "role"


class Role(StrEnum):
    ALONE = "alone"  # A family's or one teacher's, with everything open and no set-up.
    TEACHER = "teacher"
    PUPIL = "pupil"  # It has the games and the pupils' work, and nothing of the teacher's.

    @classmethod
    def named(cls, stored: str) -> "Role":
        """Parses this computer's stored role: a teacher's, a pupil's, or ALONE (in no class).

        An empty text means ALONE. A damaged text gives PUPIL, the role that exposes nothing of the
        teacher's and deletes nothing.
        """
        return next((role for role in cls if role == (stored or cls.ALONE)), cls.PUPIL)


def likely_role() -> Role:
    """Returns whether this computer is a teacher's, a pupil's or ALONE (in no class), for start-up.

    It takes a quick look at the database, without migrating it, and gives ALONE if the database is
    missing or cannot be read that way.
    """
    return Role.named(peek_state(ROLE_STATE) or "")


def refuse_on_pupils_computer(role: Role) -> None:
    if role is Role.PUPIL:
        raise RecreoError(
            _("Este equipo es de estudiantes. Eso solo se puede hacer en el equipo docente.")
        )
