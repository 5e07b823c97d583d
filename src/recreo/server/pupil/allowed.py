"""What a pupil may open. The server has everything of the teacher's, so every route asks here."""

from collections.abc import Collection
from http import HTTPStatus
from uuid import UUID

from recreo.assignments.assignment import Assignment
from recreo.assignments.setting import Assignments
from recreo.assignments.unfinished_tests import themes_in_a_test
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.lesson_limit import limit_of
from recreo.questions.library import Library
from recreo.questions.vocabulary import Theme, is_built_in
from recreo.replication.errors import Refusal


def own_work(database: Database, pupil: Player, id: UUID, kind: str) -> Assignment:
    """Finds work of that kind that has been opened for the pupil. It may be closed by now."""
    work = Assignments(database).with_id(id)
    if not (work and work.is_for(pupil) and work.has_opened(today()) and work.content.kind == kind):
        raise Refusal(HTTPStatus.NOT_FOUND, _("Ese trabajo ya no está entre los tuyos."))
    return work


def is_for_pupils(theme: Theme) -> bool:
    return not theme.hidden and (theme.is_published or is_built_in(theme))


def free_themes(database: Database, pupil: Player) -> list[Theme]:
    """Returns those that the pupil may choose now, with the teacher's first."""
    waiting = themes_in_a_test(database, pupil)
    themes = filter(is_for_pupils, Library(database).with_questions())
    return [theme for theme in themes if theme.id not in waiting]


def require_no_test_on(database: Database, pupil: Player, theme_ids: Collection[UUID]) -> None:
    if not themes_in_a_test(database, pupil).isdisjoint(theme_ids):
        raise RecreoError(finish_the_test_first())


def finish_the_test_first() -> str:
    return _("Tienes a medias una prueba de ese tema. Entrégala primero.")


def limit_notice(database: Database, pupil: Player) -> str:
    """Says that the teacher has limited this lesson to the set work, if she has."""
    is_limited = limit_of(database, pupil.group_id)
    return _("En esta clase solo se hacen los trabajos.") if is_limited else ""


def require_no_limit(database: Database, pupil: Player) -> None:
    if notice := limit_notice(database, pupil):
        raise RecreoError(notice)
