"""The web pages and routes of live games, which a class plays together on phones.

Knowing a game's id lets a phone join it. The routes for the teacher's projector also need the
game's secret key.
"""

from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from typing import Annotated
from uuid import UUID

import segno
from fastapi import Depends, Form, Request, Response
from fastapi.responses import RedirectResponse, StreamingResponse

from recreo.live import messages
from recreo.replication.address import is_this_computer
from recreo.replication.errors import Refusal
from recreo.server.access import allow, guarded_router
from recreo.server.live import browsers
from recreo.server.live.browsers import Phone
from recreo.server.live.stored_game import StoredGame
from recreo.server.live.texts import page_words
from recreo.server.live.views import Views
from recreo.server.services import Server, Services
from recreo.server.sessions import Kind
from recreo.server.templates import render
from recreo.server.threads import in_thread

routes = guarded_router(prefix=messages.ROOT, include_in_schema=False)
_FOR_HOST = [Depends(browsers.require_host)]
_CACHED = {"Cache-Control": "private, max-age=86400"}
# X-Accel-Buffering keeps nginx from buffering a stream.
_UNCACHED = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}


@routes.post("/games")
@allow(Kind.TEACHER, body_limit=messages.MAX_SETUP_SIZE)
def open_game(setup: messages.Setup, server: Server) -> messages.Opened:
    game = server.live.read(server.live.open(setup))
    # The key follows the #, which no browser sends and no log keeps.
    return messages.Opened(
        host_url=f"{_game_url(setup.address, game)}host#{server.live.host_key(game.id)}",
        join_url=_game_url(_servers_for_phones(server, game)[0], game),
    )


@routes.get("")
@allow(None)
def code_page(request: Request) -> Response:
    return browsers.give_secret(request, _code_page())


@routes.post("")
@allow(None)
def enter_code(request: Request, server: Server, code: Annotated[str, Form()] = "") -> Response:
    try:
        id = server.live.with_code(code, browsers.guesser_of(request))
    except Refusal as refusal:
        return _code_page(refusal)
    return RedirectResponse(f"live/{id.hex}/", HTTPStatus.SEE_OTHER)


@routes.get("/{game}/")
@allow(None)
def phone_page(game: UUID, request: Request, server: Server) -> Response:
    return browsers.give_secret(request, _game_page("live_phone.html", server, game))


@routes.get("/{game}/events")
@allow(None)
async def phone_events(game: UUID, phone: Phone, server: Server) -> Response:
    return await _stream(server, game, phone)


@routes.get("/{game}/photos/{digest}")
@allow(None)
def photo(game: UUID, digest: str, server: Server) -> Response:
    return Response(server.live.media_of(game, digest), media_type="image/jpeg", headers=_CACHED)


@routes.get("/{game}/host/recordings/{digest}", dependencies=_FOR_HOST)
@allow(None)
def recording(game: UUID, digest: str, server: Server) -> Response:
    """Returns a question's recording, which only the projector plays."""
    return Response(server.live.media_of(game, digest), media_type="audio/mpeg", headers=_CACHED)


@routes.post("/{game}/join")
@allow(None)
async def join(game: UUID, joining: messages.Joining, phone: Phone, server: Server) -> Response:
    return await _change(server, phone, partial(server.live.join, game, phone, joining))


@routes.post("/{game}/leave")
@allow(None)
async def leave(game: UUID, phone: Phone, server: Server) -> Response:
    return await _change(server, phone, partial(server.live.leave, game, phone))


@routes.post("/{game}/answer")
@allow(None)
async def answer(game: UUID, given: messages.Answering, phone: Phone, server: Server) -> Response:
    return await _change(server, phone, partial(server.live.answer, game, phone, given))


@routes.get("/{game}/host")
@allow(None)
def host_page(game: UUID, server: Server) -> Response:
    """Returns the web page on which the teacher projects a live game for the class.

    It stays empty until its script has sent the game's secret key.
    """
    return _game_page("live_host.html", server, game)


@routes.post("/{game}/host", status_code=HTTPStatus.NO_CONTENT)
@allow(None)
def become_host(
    game: UUID, given: messages.HostKey, request: Request, response: Response, server: Server
) -> None:
    browsers.require_host_key(server, game, given.key)
    browsers.give_host_key(request, response, game, given.key)


@routes.get("/{game}/host/events", dependencies=_FOR_HOST)
@allow(None)
async def host_events(game: UUID, server: Server) -> Response:
    return await _stream(server, game, None)


@routes.post("/{game}/host/order", dependencies=_FOR_HOST)
@allow(None)
async def give_order(game: UUID, order: messages.Order, server: Server) -> Response:
    return await _change(server, None, partial(server.live.apply_order, game, order))


@routes.get("/{game}/host/addresses", dependencies=_FOR_HOST)
@allow(None)
def addresses(game: UUID, server: Server) -> list[dict[str, object]]:
    """Returns the address, code and QR code with which phones can join a live game.

    There is an entry for each of the server's URLs. A QR code is a list of rows of 0 and 1.
    """
    found = server.live.read(game)
    return [
        {
            "address": url.removeprefix("http://") + messages.ROOT,
            "code": found.code,
            "isUnreachable": is_this_computer(url),
            "qr": [
                "".join(map(str, row))
                for row in segno.make_qr(_game_url(url, found), error="m").matrix_iter()
            ],
        }
        for url in _servers_for_phones(server, found)
    ]


async def _change(
    server: Services, phone: str | None, change: Callable[[], StoredGame]
) -> Response:
    """Applies `change` to a live game in a thread, and updates every browser that shows the game.

    It responds with the game as the caller's page shows it. `phone` is None for the teacher's
    projector, whose changes do not queue behind the phones'.
    """
    game = await in_thread(change, is_urgent=phone is None)
    server.broadcasts.announce(game)
    return Response(Views(game).for_page(phone), media_type="application/json", headers=_UNCACHED)


async def _stream(server: Services, id: UUID, phone: str | None) -> Response:
    game = await in_thread(partial(server.live.read, id), is_urgent=False)
    events = server.broadcasts.events(game, phone)
    return StreamingResponse(events, media_type="text/event-stream", headers=_UNCACHED)


def _code_page(refusal: Refusal | None = None, root: str = "") -> Response:
    status = refusal.status if refusal else HTTPStatus.OK
    return render("live_code.html", status, words=page_words(), root=root, problem=refusal)


def _game_page(template: str, server: Services, id: UUID) -> Response:
    try:
        plan = server.live.read(id).setup.plan
    except Refusal as refusal:
        return _code_page(refusal, "../../")
    return render(template, words=page_words(plan.language), root="../../", plan=plan)


def _servers_for_phones(server: Services, game: StoredGame) -> list[str]:
    """Returns the server's URLs that phones may be able to reach, the likeliest first.

    It looks at the network on every call, since the teacher may have turned on a hotspot.
    """
    address = game.setup.address
    return (server.own_urls() if is_this_computer(address) else []) or [address]


def _game_url(server_url: str, game: StoredGame) -> str:
    return f"{server_url}{messages.ROOT}/{game.id.hex}/"
