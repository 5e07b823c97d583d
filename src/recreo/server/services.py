"""What the routes are given: the server's parts, and who is asking."""

from collections.abc import Callable
from typing import Annotated, cast

from fastapi import Depends, Request

from recreo.server.checking import Checking
from recreo.server.classroom import Classroom
from recreo.server.live.broadcasts import Broadcasts
from recreo.server.live.games import LiveGames
from recreo.server.roll import Roll
from recreo.server.sessions import Session
from recreo.server.stages import Stages
from recreo.server.store import Store
from recreo.server.syncing import Syncing
from recreo.server.worker import Limits
from recreo.server.worker_pool import WorkerPool


class Services:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.store, self.roll = store, Roll()
        self.classroom = Classroom(store, self.roll)
        self.syncing = Syncing(store, self.classroom, self.roll)
        self.stages = Stages(store, self.roll)
        self.live = LiveGames(store, self.roll)
        self.broadcasts = Broadcasts(self.live)
        self.own_urls: Callable[[], list[str]] = list  # Whoever holds the socket knows them.
        self.workers = WorkerPool(limits)
        self.checking = Checking(store, self.roll, self.workers)


def services_of(request: Request) -> Services:
    return cast(Services, request.app.state.services)


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


# These wait for nothing. They are coroutines so that FastAPI spends no thread on them.
async def _services(request: Request) -> Services:
    return services_of(request)


async def _session(request: Request) -> Session:
    return cast(Session, request.state.session)


Server = Annotated[Services, Depends(_services)]
Caller = Annotated[Session, Depends(_session)]
