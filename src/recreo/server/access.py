"""Who may call each route, and with how large a body. A route that does not say is closed."""

from collections.abc import Callable, Coroutine
from enum import Enum, auto
from functools import partial
from http import HTTPStatus
from typing import Any, NamedTuple, TypeVar

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException
from starlette.types import Message

from recreo.classroom.errors import Refusal
from recreo.core.i18n import _
from recreo.server.services import services_of
from recreo.server.threads import in_thread
from recreo.server.tokens import Member

Endpoint = TypeVar("Endpoint", bound=Callable[..., object])

PROJECTOR_COOKIE = "projector"
_SMALL_BODY = 4096
_BEARER = "HTTPBearer"
SECURITY_SCHEMES = {_BEARER: {"type": "http", "scheme": "bearer"}}


class Caller(Enum):
    ANYONE = auto()
    PROJECTOR = auto()  # This is a browser in which the class code was typed.
    READER = auto()  # This is the holder of any token.
    PLAYER = auto()  # This is a pupil or the teacher.
    TEACHER = auto()


class _Rule(NamedTuple):
    caller: Caller
    body_limit: int
    is_urgent: bool


_rules: dict[Callable[..., object], _Rule] = {}


def allow(
    caller: Caller, *, body_limit: int = _SMALL_BODY, is_urgent: bool = False
) -> Callable[[Endpoint], Endpoint]:
    """Opens a route of a `guarded_router`. It goes below the router's own decorator."""

    def declare(endpoint: Endpoint) -> Endpoint:
        _rules[endpoint] = _Rule(caller, body_limit, is_urgent)
        return endpoint

    return declare


def guarded_router(**options: Any) -> APIRouter:
    return APIRouter(route_class=_GuardedRoute, **options)


async def refuse_unchecked(request: Request) -> None:
    """Closes every route that has no rule, or whose router would not apply it."""
    if not getattr(request.state, "is_allowed", False):
        raise Refusal(HTTPStatus.FORBIDDEN, _("Esta dirección no está abierta a nadie."))


class _GuardedRoute(APIRoute):
    """Checks the sender before the body is read. A dependency would only run afterwards."""

    def __init__(self, path: str, endpoint: Callable[..., object], **options: Any) -> None:
        rule = _rules.get(endpoint)
        if rule and rule.caller not in (Caller.ANYONE, Caller.PROJECTOR):
            described = options.get("openapi_extra") or {}
            options["openapi_extra"] = {**described, "security": [{_BEARER: []}]}
        super().__init__(path, endpoint, **options)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle, rule = super().get_route_handler(), _rules.get(self.endpoint)

        async def check_and_handle(request: Request) -> Response:
            if rule is None:
                await refuse_unchecked(request)
            else:
                if rule.caller is not Caller.ANYONE:
                    request.state.member = await _allowed_sender(request, rule)
                request = _with_body_limit(request, rule.body_limit)
                request.state.is_allowed = True
            return await handle(request)

        return check_and_handle


async def _allowed_sender(request: Request, rule: _Rule) -> Member:
    identify = partial(services_of(request).members.identify, _token_of(request, rule.caller))
    member = await in_thread(identify, is_urgent=rule.is_urgent)
    if member is None:
        message = _("El servidor no te reconoce. Vuelve a escribir el código de la clase.")
        raise Refusal(HTTPStatus.UNAUTHORIZED, message)
    if rule.caller is Caller.TEACHER and not member.is_teacher:
        raise Refusal(HTTPStatus.FORBIDDEN, _("Esto solo se puede hacer con la clave docente."))
    if rule.caller is Caller.PLAYER and member.id is None:
        raise Refusal(HTTPStatus.FORBIDDEN, _("Para esto hay que entrar con un nombre."))
    return member


def _token_of(request: Request, caller: Caller) -> str:
    if caller is Caller.PROJECTOR:
        return request.cookies.get(PROJECTOR_COOKIE, "")
    scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
    return token if scheme.lower() == "bearer" else ""


def _with_body_limit(request: Request, limit: int) -> Request:
    message = _("El envío es demasiado grande: el límite es de {limit} KB.")
    too_large = HTTPException(
        HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message.format(limit=limit // 1024)
    )
    if int(request.headers.get("Content-Length", 0)) > limit:
        raise too_large
    received = 0

    async def receive_counting() -> Message:  # A chunked body announces no length.
        nonlocal received
        chunk = await request.receive()
        received += len(chunk.get("body", b""))
        if received > limit:
            raise too_large
        return chunk

    return Request(request.scope, receive_counting)
