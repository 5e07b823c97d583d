"""What every request meets first: who sends it and how large it may be, before its body is read."""

from functools import partial
from http import HTTPStatus

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from recreo.classroom import wire
from recreo.classroom.errors import Refusal
from recreo.core.i18n import _
from recreo.server.lanes import in_lane
from recreo.server.members import Member, Members

_SMALL_BODY = 4096
_HEADERS = {
    wire.SERVER_HEADER: "1",
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; form-action 'self'",
    "X-Content-Type-Options": "nosniff",
}


def refusal_response(status: int, message: str) -> JSONResponse:
    hints: dict[int, dict[str, str]] = {
        HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
        HTTPStatus.TOO_MANY_REQUESTS: {"Retry-After": "60"},
    }
    return JSONResponse({"detail": message}, status, {**_HEADERS, **hints.get(status, {})})


class Gate:
    def __init__(self, app: ASGIApp, members: Members) -> None:
        self._app = app
        self._members = members

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = HTTPConnection(scope)
        limit = _limit_for(scope["path"])
        try:
            if scope["path"].startswith(wire.API) and scope["path"] != f"{wire.API}/join":
                request.state.member = await self._sender(request)
            if int(request.headers.get("Content-Length", 0)) > limit:
                raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, _too_large(limit))
        except Refusal as refusal:
            await refusal_response(refusal.status, str(refusal))(scope, receive, send)
            return
        received = 0

        async def counting() -> Message:  # a chunked body announces no length
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise HTTPException(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, _too_large(limit))
            return message

        async def stamping(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await self._app(scope, counting, stamping)

    async def _sender(self, request: HTTPConnection) -> Member:
        scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
        identify = partial(self._members.identify, token)
        is_ranking = request.scope["path"].endswith("/ranking")
        if scheme.lower() == "bearer" and (member := await in_lane(identify, express=is_ranking)):
            return member
        message = _("El servidor no te reconoce. Vuelve a escribir el código de la clase.")
        raise Refusal(HTTPStatus.UNAUTHORIZED, message)


def _limit_for(path: str) -> int:
    if path == f"{wire.API}/stages":
        return wire.MAX_STAGE_SIZE
    if path.startswith(f"{wire.API}/lists/"):
        return wire.MAX_LIST_SIZE
    is_machine = path.startswith(f"{wire.API}/stages/") and path.endswith("/submissions")
    return wire.MAX_MACHINE_SIZE if is_machine else _SMALL_BODY


def _too_large(limit: int) -> str:
    return _("El envío es demasiado grande: el límite es de {limit} KB.").format(
        limit=limit // 1024
    )
