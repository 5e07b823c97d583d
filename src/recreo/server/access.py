"""Enforces who may call each route, and the size of its body.

A route declares both with `allow`. A route that declares nothing refuses every request.
"""

from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from ipaddress import ip_address
from typing import Any, NamedTuple, TypeVar

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException
from starlette.types import Message

from recreo.core.i18n import _
from recreo.replication.errors import Refusal
from recreo.server.services import address_of, services_of
from recreo.server.sessions import Kind, Session, is_a_browsers
from recreo.server.threads import in_thread

Endpoint = TypeVar("Endpoint", bound=Callable[..., object])

SESSION_COOKIE = "recreo_session"
_SMALL_BODY = 4096


class _Rule(NamedTuple):
    needs: Kind | None
    body_limit: int
    is_for_browsers: bool


_rules: dict[Callable[..., object], _Rule] = {}


def allow(
    needs: Kind | None, *, body_limit: int = _SMALL_BODY, is_for_browsers: bool = False
) -> Callable[[Endpoint], Endpoint]:
    """Returns a decorator that opens a route to sessions of the kind `needs`, or a higher one.

    With None the route is open to anyone. With `is_for_browsers` the session is read from a cookie,
    and otherwise from the Authorization header. Put this decorator below that of a
    `guarded_router`.
    """

    def declare(endpoint: Endpoint) -> Endpoint:
        _rules[endpoint] = _Rule(needs, body_limit, is_for_browsers)
        return endpoint

    return declare


def guarded_router(**options: Any) -> APIRouter:
    """Creates a FastAPI router that checks each request's caller and the size of its body.

    Each route declares who may call it, and its size limit, with the `allow` decorator.
    """
    return APIRouter(route_class=_GuardedRoute, **options)


async def refuse_unchecked(request: Request) -> None:
    """Refuses a request with 403 unless an `allow` rule has admitted it.

    It runs for every route, so a route that lacks a rule or a guarded router is closed.
    """
    if not getattr(request.state, "is_allowed", False):
        raise Refusal(HTTPStatus.FORBIDDEN, _("Esta dirección no está abierta a nadie."))


class _GuardedRoute(APIRoute):
    """A route that checks the caller's session before it reads the request's body.

    A FastAPI dependency could not do this, since it runs after the body has been read.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle, rule = super().get_route_handler(), _rules.get(self.endpoint)

        async def check_and_handle(request: Request) -> Response:
            if rule is None:
                await refuse_unchecked(request)
            else:
                if rule.needs:
                    token = _token_of(request, rule)
                    request.state.session = await _allowed_session(request, rule.needs, token)
                request = _with_body_limit(request, rule.body_limit)
                request.state.is_allowed = True
            return await handle(request)

        return check_and_handle


async def _allowed_session(request: Request, needs: Kind, token: str) -> Session:
    identify = partial(services_of(request).classroom.identify, token)
    session = await in_thread(identify, is_urgent=True)
    if session is None:
        message = _(
            "El servidor no reconoce este equipo. Únelo otra vez, con el código o la clave."
        )
        raise Refusal(HTTPStatus.UNAUTHORIZED, message)
    if session.kind is Kind.TEACHER and not _is_private(request):
        message = _("La clave docente solo se acepta por una conexión segura.")
        raise Refusal(HTTPStatus.FORBIDDEN, message)
    if not session.may_act_as(needs):
        teachers = _("Esto solo se puede hacer con la clave docente.")
        pupils = _("Para esto hay que entrar con un nombre.")
        raise Refusal(HTTPStatus.FORBIDDEN, teachers if needs is Kind.TEACHER else pupils)
    return session


def _is_private(request: Request) -> bool:
    """Says whether the request is safe from eavesdroppers: it came by TLS or from this computer."""
    with suppress(ValueError):
        return request.url.scheme == "https" or ip_address(address_of(request)).is_loopback
    return False


def _token_of(request: Request, rule: _Rule) -> str:
    if rule.is_for_browsers:
        return request.cookies.get(SESSION_COOKIE, "")
    scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
    return token if scheme.lower() == "bearer" and not is_a_browsers(token) else ""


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
