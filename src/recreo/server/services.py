"""The server's long-lived objects, and the FastAPI dependencies that hand them to the routes."""

from collections.abc import Callable
from typing import Annotated, cast

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from recreo.server.checking import Checking
from recreo.server.classroom import Classroom
from recreo.server.live.broadcasts import Broadcasts
from recreo.server.live.games import LiveGames
from recreo.server.roll import Roll
from recreo.server.sessions import Session
from recreo.server.store import Store
from recreo.server.worker import Limits
from recreo.server.worker_pool import WorkerPool

# This only tells the OpenAPI description that a route needs a token. `access.py` checks the token.
_BEARER = HTTPBearer(auto_error=False)


class Services:
    """Holds what all the server's requests share, such as its database, roll and live games."""

    def __init__(self, store: Store, limits: Limits) -> None:
        self.store, self.roll = store, Roll()
        self.classroom = Classroom(store, self.roll)
        self.live = LiveGames(store, self.roll)
        self.broadcasts = Broadcasts(self.live)
        self.own_urls: Callable[[], list[str]] = list  # `serve` sets this once it is listening.
        self.last_sequences: dict[str, int] = {}  # Each table's last row, as the last sync saw it.
        self.workers = WorkerPool(limits)
        self.checking = Checking(store, self.roll, self.workers)


def services_of(request: Request) -> Services:
    return cast(Services, request.app.state.services)


def address_of(request: Request) -> str:
    """Returns the IP address that the request came from, or an empty text."""
    return request.client.host if request.client else ""


# These two are coroutines only so that FastAPI does not run them in a thread.
async def _services(request: Request) -> Services:
    return services_of(request)


async def _session(request: Request, _token: Annotated[object, Depends(_BEARER)]) -> Session:
    return cast(Session, request.state.session)


Server = Annotated[Services, Depends(_services)]
Caller = Annotated[Session, Depends(_session)]
