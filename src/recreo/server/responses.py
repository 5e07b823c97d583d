"""What every answer has in common: its headers, and the shape of a refusal."""

from http import HTTPStatus

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from recreo.classroom import wire
from recreo.classroom.errors import Busy, Refusal
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.log import explain
from recreo.core.text import printable, shortened
from recreo.server.tables import FORMAT

FAILURES = (RecreoError, RequestValidationError, ClientDisconnect, Exception)
_HEADERS = {
    wire.SERVER_HEADER: "1",
    wire.FORMAT_HEADER: str(FORMAT),
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; form-action 'self'",
    "X-Content-Type-Options": "nosniff",
}
_HEADERS_BY_STATUS: dict[int, dict[str, str]] = {
    HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
    HTTPStatus.TOO_MANY_REQUESTS: {"Retry-After": "60"},
}


class Zip(Response):
    media_type = "application/zip"


class Jpeg(Response):
    media_type = "image/jpeg"


class HttpOnly:
    """Adds the headers to HTTP answers, and closes other connections, which no rule covers."""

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


async def answer_failure(_request: Request, error: Exception) -> Response:
    match error:
        case Busy():
            response = _refusal(error.status, str(error))
            response.headers["Retry-After"] = str(error.retry_seconds)
            return response
        case Refusal():
            return _refusal(error.status, printable(str(error)))
        case RecreoError():
            return _refusal(HTTPStatus.UNPROCESSABLE_ENTITY, printable(str(error)))
        case RequestValidationError():
            first = error.errors()[0]
            field = shortened(printable(".".join(map(str, first["loc"]))), 80)
            message = _("La petición no es válida en «{field}»: {cause}.")
            return _refusal(
                HTTPStatus.UNPROCESSABLE_ENTITY, message.format(field=field, cause=first["msg"])
            )
        case ClientDisconnect():
            return Response(status_code=HTTPStatus.BAD_REQUEST)
        case _:
            return _refusal(HTTPStatus.INTERNAL_SERVER_ERROR, explain(error))


def _refusal(status: int, message: str) -> JSONResponse:
    headers = {**_HEADERS, **_HEADERS_BY_STATUS.get(status, {})}
    return JSONResponse({"detail": message}, status, headers)
