"""Puts the web application together."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from recreo.classroom.errors import Refusal
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.log import explain
from recreo.core.text import printable, shortened
from recreo.server import api, projector
from recreo.server.gate import Gate, refusal_response
from recreo.server.lanes import open_lanes
from recreo.server.services import Services


@asynccontextmanager
async def _running(_app: FastAPI) -> AsyncIterator[None]:
    open_lanes()
    gc.freeze()  # sweeping the libraries' objects would hold up every request now and then
    yield


def create_app(services: Services) -> FastAPI:
    # FastAPI's own documentation pages load their scripts from the internet.
    app = FastAPI(
        title="Recreo classroom server",
        version="1",
        docs_url=None,
        redoc_url=None,
        lifespan=_running,
    )
    app.state.services = services
    app.add_middleware(Gate, members=services.members)
    for router in (api.for_anyone, api.for_members, api.for_teacher, projector.pages):
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=projector.WEB / "static"))
    for kind in (RecreoError, RequestValidationError, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _answer_failure)

    @app.get("/health")
    def health() -> dict[str, str]:
        """Answers 200 while the database can be read."""
        services.members.class_info()
        return {"status": "ok"}

    return app


async def _answer_failure(_request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            return refusal_response(error.status, printable(str(error)))
        case RecreoError():
            return refusal_response(HTTPStatus.UNPROCESSABLE_ENTITY, printable(str(error)))
        case RequestValidationError():
            first = error.errors()[0]
            field = shortened(printable(".".join(map(str, first["loc"]))), 80)
            message = _("La petición no es válida en «{field}»: {cause}.")
            return refusal_response(
                HTTPStatus.UNPROCESSABLE_ENTITY, message.format(field=field, cause=first["msg"])
            )
        case ClientDisconnect():
            return Response(status_code=HTTPStatus.BAD_REQUEST)
        case _:
            return refusal_response(HTTPStatus.INTERNAL_SERVER_ERROR, explain(error))
