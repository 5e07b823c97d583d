"""The routes that list what a pupil can do in a browser: assignments, review and themes."""

from recreo.ahorcado.history import memory_of
from recreo.assignments.board import OwnWork, work_for
from recreo.assignments.texts import status_of
from recreo.core.i18n import _
from recreo.exercises.choosing import can_be_practised, due_in
from recreo.exercises.texts import progress_in
from recreo.pupils.preferences import avatars_of
from recreo.server.access import allow, guarded_router
from recreo.server.pupil.allowed import free_themes, limit_notice, require_no_limit
from recreo.server.pupil.visit import Json, SignedIn

routes = guarded_router(prefix="/pupil", include_in_schema=False)


@routes.get("/home")
@allow(None)
def home(visit: SignedIn) -> Json:
    pupil = visit.pupil
    with visit.reading() as database:
        limit = limit_notice(database, pupil)
        themes = [] if limit else free_themes(database, pupil)
        return {
            "name": pupil.details.given_names,
            "avatar": avatars_of(database, [pupil]).get(pupil, ""),
            "work": list(map(_shown, work_for(database, pupil, judges=False))),
            "due": len(due_in(themes, memory_of(database, pupil, themes, hides_marks=True))),
            "limit": limit,
        }


@routes.get("/themes")
@allow(None)
def themes(visit: SignedIn) -> list[Json]:
    with visit.reading() as database:
        require_no_limit(database, visit.pupil)
        found = list(filter(can_be_practised, free_themes(database, visit.pupil)))
        memory = memory_of(database, visit.pupil, found, hides_marks=True)
    return [
        {
            "id": theme.id.hex,
            "name": theme.name,
            "icon": theme.picture,
            "status": progress_in(theme, memory),
        }
        for theme in found
    ]


def _shown(own: OwnWork) -> Json:
    kind, status = own.assignment.content.kind, status_of(own)
    is_here = kind in ("practice", "test")
    return {
        "id": own.assignment.id.hex,
        "name": own.assignment.name,
        "kind": "results" if own.has_results else kind if is_here else "desktop",
        "status": status if is_here else f"{status} · {_('En el computador')}",
        "isDue": own.is_due,
    }
