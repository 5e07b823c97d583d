"""The web page for the projector: the stages and their rankings, behind the class code."""

from http import HTTPStatus
from typing import Annotated, Any
from uuid import UUID

from fastapi import Form, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from recreo.classroom import wire
from recreo.classroom.errors import Refusal
from recreo.core.i18n import _
from recreo.server.access import PROJECTOR_COOKIE, Caller, allow, guarded_router
from recreo.server.responses import Jpeg
from recreo.server.services import Server, Services, Version, address_of
from recreo.server.templates import render

_PLACES_SHOWN = 5

pages = guarded_router(include_in_schema=False)


@pages.get("/")
@allow(Caller.ANYONE)
def page(request: Request, server: Server, by: wire.Order = wire.Order.SCORE) -> Response:
    if server.members.identify(request.cookies.get(PROJECTOR_COOKIE, "")):
        return _render("class.html", **_board(server, by))
    return _render("code.html")


@pages.post("/")
@allow(Caller.ANYONE)
def enter(request: Request, server: Server, code: Annotated[str, Form()] = "") -> Response:
    try:
        joined = server.members.join(wire.Joining(code=code), address_of(request))
    except Refusal as refusal:
        return _render("code.html", refusal.status, problem=str(refusal))
    response = RedirectResponse(".", HTTPStatus.SEE_OTHER)
    is_secure = request.url.scheme == "https"
    response.set_cookie(PROJECTOR_COOKIE, joined.token, httponly=True, secure=is_secure)
    return response


@pages.get("/board")
@allow(Caller.PROJECTOR)
def board(server: Server, by: wire.Order = wire.Order.SCORE) -> Response:
    return _render("board.html", **_board(server, by))


@pages.get("/thumbnails/{stage}/{version}")
@allow(Caller.PROJECTOR)
def thumbnail(stage: UUID, version: Version, server: Server) -> Response:
    cached = {"Cache-Control": "private, max-age=86400"}
    return Jpeg(server.stages.thumbnail(stage, version), headers=cached)


def _board(server: Services, by: wire.Order) -> dict[str, Any]:
    stages = [(info, server.rankings.of(info.id, info.version, by)) for info in server.stages.all()]
    return {"stages": stages, "by": by, "places": _PLACES_SHOWN}


def _render(template: str, status: int = HTTPStatus.OK, **values: object) -> HTMLResponse:
    words = {
        "title": _("Máquinas de la clase"),
        "code": _("Código de la clase"),
        "enter": _("Entrar"),
        "orders": {"score": _("Puntaje"), "cost": _("Costo"), "time": _("Tiempo")},
        "author": _("de {name}"),
        "proven": _("✓ Tiene solución"),
        "others": _("y {count} más"),
        "no_stages": _("Aún no hay escenarios. Crea uno en el Editor y pulsa «Subir al servidor»."),
        "no_wins": _("Nadie lo ha ganado todavía."),
        "offline": _("Sin conexión con el servidor."),
    }
    return render(template, status, words=words, **values)
