"""Serves a web page for the classroom's projector, with pupils' rankings on each shared stage.

A browser must give the class code to see it.
"""

from functools import partial
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import Form, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from recreo.core.blobs import read_blob
from recreo.core.i18n import _
from recreo.exercises.web import shared_words
from recreo.maquinas.class_stages import read_class_stages
from recreo.maquinas.contest import Order, read_ranking
from recreo.replication.errors import Refusal
from recreo.server.access import SESSION_COOKIE, allow, guarded_router
from recreo.server.services import Server, Services, address_of
from recreo.server.sessions import Kind, browsers_token
from recreo.server.templates import render

_PLACES_SHOWN = 5

pages = guarded_router(include_in_schema=False)


@pages.get("/projector")
@allow(None)
def page(request: Request, server: Server, by: Order = Order.SCORE) -> Response:
    if server.classroom.identify(request.cookies.get(SESSION_COOKIE, "")):
        return _render("class.html", **_board(server, by))
    return _render("code.html")


@pages.post("/projector")
@allow(None)
def enter(request: Request, server: Server, code: Annotated[str, Form()] = "") -> Response:
    try:
        return let_in(request, server, code, "projector")
    except Refusal as refusal:
        return _render("code.html", refusal.status, problem=str(refusal))


def let_in(request: Request, server: Services, code: str, page: str) -> Response:
    """Checks a typed class code, and redirects to `page` with a cookie that proves it was given."""
    token = server.classroom.join(code, address_of(request), browsers_token)
    response = RedirectResponse(page, HTTPStatus.SEE_OTHER)
    is_secure = request.url.scheme == "https"
    response.set_cookie(SESSION_COOKIE, token, httponly=True, secure=is_secure)
    return response


@pages.get("/board")
@allow(Kind.GUEST, is_for_browsers=True)
def board(server: Server, by: Order = Order.SCORE) -> Response:
    """Returns the HTML of pupils' rankings on the shared stages, to refresh the projector's page.

    That page fetches it every two seconds.
    """
    return _render("board.html", **_board(server, by))


@pages.get("/thumbnails/{digest}")
@allow(Kind.GUEST, is_for_browsers=True)
def thumbnail(digest: str, server: Server) -> Response:
    with server.store.reading() as connection:
        is_shown = any(stage.thumbnail == digest for stage in read_class_stages(connection, {}))
        picture = read_blob(connection, digest) if is_shown else None
    if picture is None:
        raise Refusal(HTTPStatus.NOT_FOUND, _("Ese escenario no está en el servidor."))
    return Response(
        picture, media_type="image/jpeg", headers={"Cache-Control": "private, max-age=86400"}
    )


def _board(server: Services, by: Order) -> dict[str, Any]:
    with server.store.snapshot() as connection:
        owners = server.roll.owners(connection)
        stages = []
        for stage in read_class_stages(connection, owners):
            ranked = partial(read_ranking, connection, owners, stage.id, stage.version)
            wins = ranked(by)
            # A win may have no score, but it always has a cost.
            stages.append((stage, wins, by) if wins else (stage, ranked(Order.COST), Order.COST))
    return {"stages": stages, "by": by, "places": _PLACES_SHOWN}


def _render(template: str, status: int = HTTPStatus.OK, **values: object) -> HTMLResponse:
    words = {
        **shared_words(),
        "title": _("Máquinas de la clase"),
        "code": _("Código de la clase"),
        "enter": _("Entrar"),
        "orders": {"score": _("Puntaje"), "cost": _("Costo"), "time": _("Tiempo")},
        "author": _("de {name}"),
        "proven": _("✓ Tiene solución"),
        "others": _("y {count} más"),
        "no_stages": _("Aún no hay escenarios. Crea uno en el Editor y pulsa «Subir al servidor»."),
        "no_scores": _("Ganado sin puntaje. Por costo:"),
        "no_wins": _("Nadie lo ha ganado todavía."),
        "offline": _("Sin conexión con el servidor."),
    }
    return render(template, status, words=words, **values)
