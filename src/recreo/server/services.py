"""What the routes are given: the server's parts, and who is asking."""

from collections.abc import Callable
from typing import Annotated, cast

from fastapi import Depends, Path, Request

from recreo.classroom import wire
from recreo.server.live.broadcasts import Broadcasts
from recreo.server.live.games import LiveGames
from recreo.server.members import Members
from recreo.server.pupils import ClassPupils
from recreo.server.rankings import Rankings
from recreo.server.shared_rows import SharedRows
from recreo.server.stages import Stages
from recreo.server.store import Store
from recreo.server.tokens import Member
from recreo.server.word_lists import WordLists
from recreo.server.worker import Limits
from recreo.server.worker_pool import WorkerPool


class Services:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.members = Members(store)
        self.pupils = ClassPupils(store)
        self.stages = Stages(store)
        self.rankings = Rankings(store)
        self.lists = WordLists(store)
        self.rows = SharedRows(store)
        self.live = LiveGames(store)
        self.broadcasts = Broadcasts(self.live)
        self.own_urls: Callable[[], list[str]] = list  # Whoever holds the socket knows them.
        self.workers = WorkerPool(limits)


def services_of(request: Request) -> Services:
    return cast(Services, request.app.state.services)


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


# These wait for nothing. They are coroutines so that FastAPI spends no thread on them.
async def _services(request: Request) -> Services:
    return services_of(request)


async def _sender(request: Request) -> Member:
    return cast(Member, request.state.member)


Server = Annotated[Services, Depends(_services)]
Sender = Annotated[Member, Depends(_sender)]
Version = Annotated[str, Path(pattern=wire.DIGEST)]
