"""Adds the headers that every HTTP response carries, and turns errors into responses."""

from http import HTTPStatus

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.log import explain
from recreo.core.text import printable, shortened
from recreo.live.match import Paused, TooLate
from recreo.pupils.guesses import LockedOut, MustWait, WrongPictures
from recreo.replication import wire
from recreo.replication.errors import Busy, Refusal
from recreo.server.tables import FORMAT
from recreo.server.templates import render

FAILURES = (RecreoError, RequestValidationError, HTTPException, ClientDisconnect, Exception)
_HEADERS = {
    wire.SERVER_HEADER: "2",
    wire.FORMAT_HEADER: str(FORMAT),
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; form-action 'self'",
    "X-Content-Type-Options": "nosniff",
}
_STATUSES: dict[type, HTTPStatus] = {
    WrongPictures: HTTPStatus.FORBIDDEN,
    MustWait: HTTPStatus.TOO_MANY_REQUESTS,
    LockedOut: HTTPStatus.LOCKED,
    TooLate: HTTPStatus.CONFLICT,
    Paused: HTTPStatus.LOCKED,
}
# A browser that gets one of these has mistyped the address: no whole page answers 401.
_NOWHERE = (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED, HTTPStatus.UNAUTHORIZED)
_HEADERS_BY_STATUS: dict[int, dict[str, str]] = {
    HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
    HTTPStatus.TOO_MANY_REQUESTS: {"Retry-After": "60"},
}


class HttpOnly:
    """Middleware that adds the common headers to HTTP responses, and closes WebSockets.

    No access rule covers a WebSocket.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] in ("http", "lifespan"):
            await self._app(scope, receive, send_with_headers)
        else:
            await WebSocketClose()(scope, receive, send)


def _is_for_another_version(path: str) -> bool:
    """Says whether the path belongs to another version of the API.

    Such a request must not get 404, which its client would take as a refusal of the data.
    """
    return path.startswith("/api/") and not path.startswith(f"{wire.API}/")


def must_upgrade(*, is_servers_turn: bool) -> Refusal:
    """Returns the HTTP 426 error for a computer and a server with incompatible Recreo versions.

    Its message asks to upgrade the server if `is_servers_turn`, and otherwise the computer.
    """
    servers = _("El servidor usa una versión anterior de Recreo. Pide que lo actualicen.")
    computers = _(
        "Este equipo usa una versión anterior de Recreo. Actualízalo: "
        "sus resultados se guardan y se entregarán entonces."
    )
    return Refusal(HTTPStatus.UPGRADE_REQUIRED, servers if is_servers_turn else computers)


async def answer_failure(request: Request, error: Exception) -> Response:
    """Turns an error into a response: an HTML page if the request asks for one, or else JSON."""
    if "text/html" in request.headers.get("Accept", ""):
        return _lost_page(request, error)
    if _is_for_another_version(request.scope["path"]):
        error = must_upgrade(is_servers_turn=False)
    status, problem = _status_and_message(error)
    headers = {**_HEADERS, **_HEADERS_BY_STATUS.get(status, {})}
    if isinstance(error, Busy):
        headers["Retry-After"] = str(error.retry_seconds)
    elif isinstance(error, HTTPException):
        headers.update(error.headers or {})
    return JSONResponse({"detail": problem}, status, headers)


def _lost_page(request: Request, error: Exception) -> Response:
    status, problem = _status_and_message(error)
    if isinstance(error, RequestValidationError) or status in _NOWHERE:
        problem = _("Aquí no hay nada. Puede que la dirección esté mal escrita.")
    root = "../" * (request.scope["path"].count("/") - 1)
    page = render("lost.html", status, root=root, problem=problem, way_out=_("Ir al inicio"))
    page.headers.update(_HEADERS)
    return page


def _status_and_message(error: Exception) -> tuple[int, str]:
    match error:
        case HTTPException():
            return error.status_code, error.detail
        case Refusal():
            return error.status, printable(str(error))
        case RecreoError():
            status = _STATUSES.get(type(error), HTTPStatus.UNPROCESSABLE_ENTITY)
            return status, printable(str(error))
        case RequestValidationError():
            first = error.errors()[0]
            field = shortened(printable(".".join(map(str, first["loc"]))), 80)
            message = _("La petición no es válida en «{field}»: {cause}.")
            return HTTPStatus.UNPROCESSABLE_ENTITY, message.format(field=field, cause=first["msg"])
        case ClientDisconnect():
            return HTTPStatus.BAD_REQUEST, ""
        case _:
            return HTTPStatus.INTERNAL_SERVER_ERROR, explain(error)
