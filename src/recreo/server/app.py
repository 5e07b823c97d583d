"""Builds the FastAPI application from its routes, static files and error handlers."""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI, Request, Response

from recreo.core.avatar import Avatar
from recreo.server import api, front_door, projector
from recreo.server.access import allow, guarded_router, refuse_unchecked
from recreo.server.live.routes import routes as live_routes
from recreo.server.pupil import hangman, home, media, practice, results, signing_in, sitting
from recreo.server.responses import FAILURES, HttpOnly, answer_failure
from recreo.server.services import Server, Services
from recreo.server.static_files import serve_static_files
from recreo.server.threads import set_up_threads
from recreo.ui.avatar_svg import badge_svg

_status = guarded_router()


@_status.get("/health")
@allow(None)
def health(server: Server) -> dict[str, str]:
    """Answers 200 if the server can read its database."""
    server.classroom.identify("")
    return {"status": "ok"}


@asynccontextmanager
async def _running(app: FastAPI) -> AsyncIterator[None]:
    set_up_threads()
    gc.freeze()  # Otherwise the collector would scan the libraries' objects, and delay requests.
    checking = asyncio.create_task(app.state.services.checking.keep_checking())
    yield
    checking.cancel()


async def _avatar_picture(request: Request) -> Response:
    picture = badge_svg(Avatar.from_code(request.path_params["code"]))
    return Response(picture, media_type="image/svg+xml", headers={"Cache-Control": "max-age=3600"})


def create_app(services: Services) -> FastAPI:
    app = FastAPI(
        title="Recreo classroom server",
        version="2",
        docs_url=None,  # FastAPI's own documentation pages load their scripts from the internet.
        redoc_url=None,
        lifespan=_running,
        dependencies=[Depends(refuse_unchecked)],
    )
    app.state.services = services
    app.add_middleware(HttpOnly)
    for_pupils = [
        module.routes for module in (signing_in, home, practice, sitting, results, hangman, media)
    ]
    for router in (
        api.routes,
        front_door.pages,
        *for_pupils,
        projector.pages,
        live_routes,
        _status,
    ):
        app.include_router(router)
    # These files and /openapi.json are the same for every class, so they are open to anyone.
    app.add_route("/static/avatars/{code}.svg", _avatar_picture, include_in_schema=False)
    serve_static_files(app)
    for kind in FAILURES:
        app.add_exception_handler(kind, answer_failure)
    return app
