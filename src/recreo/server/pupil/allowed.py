"""Decides which assignments and themes a pupil may open in a browser.

The server's database also has the teacher's drafts and private themes, so every route must check
here.
"""

from http import HTTPStatus
from uuid import UUID

from recreo.assignments.assignment import Assignment
from recreo.assignments.setting import Assignments
from recreo.assignments.unfinished_tests import themes_in_a_test
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.lesson_limit import limit_of
from recreo.questions.library import Library
from recreo.questions.vocabulary import Theme, is_built_in
from recreo.replication.errors import Refusal


def own_assignment(database: Database, pupil: Player, id: UUID, kind: str) -> Assignment:
    """Returns the pupil's assignment with that id and kind, or refuses with 404.

    The assignment must have opened, but it may have closed since.
    """
    assignment = Assignments(database).with_id(id)
    if not (
        assignment
        and assignment.is_for(pupil)
        and assignment.has_opened()
        and assignment.content.kind == kind
    ):
        raise Refusal(HTTPStatus.NOT_FOUND, _("Ese trabajo ya no está entre los tuyos."))
    return assignment


def is_for_pupils(theme: Theme) -> bool:
    """Says whether pupils may see the theme: it is built in or published, and not hidden."""
    return not theme.hidden and (theme.is_published or is_built_in(theme))


def free_themes(database: Database, pupil: Player) -> list[Theme]:
    """Returns the themes that the pupil may choose to play now, the teacher's own first."""
    waiting = themes_in_a_test(database, pupil)
    themes = filter(is_for_pupils, Library(database).with_questions())
    return [theme for theme in themes if theme.id not in waiting]


def limit_notice(database: Database, pupil: Player) -> str:
    """Returns a notice if the teacher now allows only assignments, or else an empty text."""
    is_limited = limit_of(database, pupil.group_id)
    return _("En esta clase solo se hacen los trabajos.") if is_limited else ""


def require_no_limit(database: Database, pupil: Player) -> None:
    """Refuses free practice and games while the teacher allows only assignments."""
    if notice := limit_notice(database, pupil):
        raise RecreoError(notice)
