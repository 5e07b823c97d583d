"""The cookies that identify browsers in a live game.

A phone has a random secret of its own. The *host*, which is the teacher's projector, has the game's
key.
"""

import secrets
from http import HTTPStatus
from typing import Annotated
from uuid import UUID

from fastapi import Depends, Request, Response

from recreo.core.blobs import digest_of
from recreo.core.i18n import _
from recreo.replication.errors import Refusal
from recreo.server.services import Server, address_of
from recreo.server.sessions import is_same_secret

_PHONE_COOKIE = "recreo_phone"
_DAY_SECONDS = 24 * 60 * 60


def give_secret(request: Request, response: Response) -> Response:
    """Sets the cookie that identifies this browser, keeping its value if it has one.

    It is set with the page, before joining, so a phone is recognised even if the response to its
    joining is lost.
    """
    secret = request.cookies.get(_PHONE_COOKIE) or secrets.token_hex()
    _set_cookie(request, response, _PHONE_COOKIE, secret)
    return response


def give_host_key(request: Request, response: Response, game: UUID, key: str) -> None:
    _set_cookie(request, response, _host_cookie(game), key)


def guesser_of(request: Request) -> str:
    """Returns the name under which this browser's wrong game codes are counted.

    It goes by the cookie where there is one, since a whole class may share one IP address.
    """
    browser = request.cookies.get(_PHONE_COOKIE) or address_of(request)
    return "live " + digest_of(browser.encode())


def require_host_key(server: Server, game: UUID, key: str) -> None:
    if not is_same_secret(key, server.live.host_key(game)):
        message = _("Esta pantalla se abre desde «Clase en vivo», en el área de docentes.")
        raise Refusal(HTTPStatus.FORBIDDEN, message)


def require_host(request: Request, server: Server, game: UUID) -> None:
    require_host_key(server, game, request.cookies.get(_host_cookie(game), ""))


async def _phone(request: Request) -> str:
    if secret := request.cookies.get(_PHONE_COOKIE):
        return digest_of(secret.encode())
    raise Refusal(HTTPStatus.UNAUTHORIZED, _("Permite las cookies y vuelve a cargar la página."))


def _host_cookie(game: UUID) -> str:
    return f"recreo_host_{game.hex}"


def _set_cookie(request: Request, response: Response, name: str, value: str) -> None:
    is_secure = request.url.scheme == "https"
    response.set_cookie(name, value, _DAY_SECONDS, httponly=True, secure=is_secure)


Phone = Annotated[str, Depends(_phone)]
