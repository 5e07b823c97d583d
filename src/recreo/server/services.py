"""What the routes are given: the server's parts, and who is asking."""

from http import HTTPStatus
from typing import Annotated, cast

from fastapi import Depends, Path, Request

from recreo.classroom import wire
from recreo.classroom.errors import Refusal
from recreo.core.i18n import _
from recreo.server.crew import Crew
from recreo.server.members import Member, Members
from recreo.server.rankings import Rankings
from recreo.server.stages import Stages
from recreo.server.store import Store
from recreo.server.word_lists import WordLists
from recreo.server.worker import Limits


class Services:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.members = Members(store)
        self.stages = Stages(store)
        self.rankings = Rankings(store)
        self.lists = WordLists(store)
        self.crew = Crew(limits)


# These wait for nothing. They are coroutines so that FastAPI spends no thread on them.
async def _services(request: Request) -> Services:
    return cast(Services, request.app.state.services)


async def _player(request: Request) -> Member:
    member: Member = request.state.member
    if member.id is None:
        raise Refusal(HTTPStatus.FORBIDDEN, _("Para esto hay que entrar con un nombre."))
    return member


async def require_teacher(request: Request) -> None:
    if not request.state.member.is_teacher:
        raise Refusal(HTTPStatus.FORBIDDEN, _("Esto solo se puede hacer con la clave docente."))


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


Server = Annotated[Services, Depends(_services)]
Player = Annotated[Member, Depends(_player)]
Version = Annotated[str, Path(pattern=wire.DIGEST)]
