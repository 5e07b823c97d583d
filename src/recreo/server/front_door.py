"""Serves the server's front page, where pupils type the code of their class or of a live game."""

from http import HTTPStatus
from typing import Annotated

from fastapi import Form, Request, Response
from fastapi.responses import RedirectResponse

from recreo.core.i18n import _
from recreo.replication.errors import Refusal
from recreo.server.access import SESSION_COOKIE, allow, guarded_router
from recreo.server.live.browsers import give_secret, guesser_of
from recreo.server.projector import let_in
from recreo.server.pupil.texts import page_words
from recreo.server.services import Server, Services
from recreo.server.templates import render

pages = guarded_router(include_in_schema=False)


@pages.get("/")
@allow(None)
def page(request: Request, server: Server) -> Response:
    return _page(request, server)


@pages.post("/")
@allow(None)
def enter(request: Request, server: Server, code: Annotated[str, Form()] = "") -> Response:
    """Handles the code typed on the server's front page, which is a live game's or the class's.

    It redirects to that game, or to the page where pupils pick their name. Games are tried first,
    so that a game's code never counts as a wrong class code. Those are limited by network address,
    which a whole class may share.
    """
    try:
        game = server.live.with_code(code, guesser_of(request))
    except Refusal as refusal:
        as_a_game = refusal
    else:
        return RedirectResponse(f"live/{game.hex}/", HTTPStatus.SEE_OTHER)
    try:
        return let_in(request, server, code, ".")
    except Refusal as as_the_class:
        message = _("Ese no es el código de la clase ni el de una partida. Cópialo otra vez.")
        other_problems = (
            refusal for refusal in (as_the_class, as_a_game) if not _is_a_wrong_code(refusal)
        )
        return _page(request, server, next(other_problems, Refusal(as_the_class.status, message)))


def _is_a_wrong_code(refusal: Refusal) -> bool:
    return refusal.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.NOT_FOUND)


def _page(request: Request, server: Services, problem: Refusal | None = None) -> Response:
    has_code = bool(server.classroom.identify(request.cookies.get(SESSION_COOKIE, "")))
    status = problem.status if problem else HTTPStatus.OK
    shown = render("pupil.html", status, words=page_words(), has_code=has_code, problem=problem)
    return give_secret(request, shown)
