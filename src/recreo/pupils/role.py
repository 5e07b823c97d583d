"""The three roles that a computer can have. This module is quick to import, for the first paint."""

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
        """Takes a damaged name for a pupil's, which opens nothing and loses nothing."""
        return next((role for role in cls if role == (stored or cls.ALONE)), cls.PUPIL)


def likely_role() -> Role:
    """Returns the role without opening the database in earnest, or ALONE if that cannot tell."""
    return Role.named(peek_state(ROLE_STATE) or "")


def refuse_on_pupils_computer(role: Role) -> None:
    if role is Role.PUPIL:
        raise RecreoError(
            _("Este equipo es de estudiantes. Eso solo se puede hacer en el equipo docente.")
        )
