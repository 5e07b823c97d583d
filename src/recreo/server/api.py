"""The HTTP API with which computers join the class, sync their data and share stages.

This is version 2. The routes' docstrings are its OpenAPI description.
"""

from uuid import UUID

from fastapi import Request

from recreo.maquinas.checks import inspect_stage
from recreo.maquinas.class_stages import MAX_STAGE_SIZE, ClassStage
from recreo.maquinas.tables import CLASS_STAGES, SUBMISSIONS
from recreo.replication import wire
from recreo.replication.pages import MAX_PAGE_SIZE
from recreo.server import stages, syncing
from recreo.server.access import allow, guarded_router
from recreo.server.services import Caller, Server, address_of
from recreo.server.sessions import Kind, computers_token
from recreo.server.threads import in_thread
from recreo.server.worker import Worker

_ZIP_BODY = {"requestBody": {"required": True, "content": {"application/zip": {}}}}

routes = guarded_router(prefix=wire.API, responses={"4XX": {"model": wire.RefusalBody}})


@routes.post("/join")
@allow(None)
def join(joining: wire.Joining, request: Request, server: Server) -> wire.Token:
    """Trades the class code for a guest's token, which the joining computer keeps."""
    return wire.Token(
        token=server.classroom.join(joining.code, address_of(request), computers_token)
    )


@routes.post("/sign-in")
@allow(Kind.GUEST, body_limit=64 * 1024)
def sign_in(signing_in: wire.SigningIn, session: Caller, server: Server) -> wire.Token:
    """Checks the hash of a pupil's picture password, and returns their five-minute token."""
    return wire.Token(token=server.classroom.sign_in(signing_in, session))


@routes.post("/sync")
@allow(Kind.GUEST, body_limit=MAX_PAGE_SIZE)
async def sync(request: wire.Sync, session: Caller, server: Server) -> wire.Synced:
    """Stores the rows that a computer sends, and returns those that are new since its last sync.

    The request's cursors say how far it has read each table. A guest, who has given only the class
    code, delivers results, and reads the roll and the assignments of the groups that it names. A
    pupil reads their own results. A teacher writes and reads everything.
    """
    is_quick = syncing.is_quick(server, request)
    answer = await in_thread(lambda: syncing.sync(server, session, request), is_urgent=is_quick)
    if any(page.table in (SUBMISSIONS.name, CLASS_STAGES.name) for page in request.pages):
        server.checking.wake()
    return answer


@routes.post("/stages", openapi_extra=_ZIP_BODY)
@allow(Kind.PUPIL, body_limit=MAX_STAGE_SIZE)
async def upload_stage(request: Request, session: Caller, server: Server) -> ClassStage:
    """Checks a stage's bundle, and shares the stage with the class.

    If a shared stage already has the same id, the upload replaces it.
    """
    bundle = await request.body()

    def save(worker: Worker) -> ClassStage:
        return stages.save_stage(server, session, worker.run_within_limits(inspect_stage, bundle))

    return await server.workers.run(session.pupil_id, save)


@routes.delete("/stages/{stage}", status_code=204)
@allow(Kind.PUPIL)
def remove_stage(stage: UUID, session: Caller, server: Server) -> None:
    """Removes a shared stage with all its versions. Only its author or a teacher may."""
    stages.remove_stage(server, session, stage)


@routes.get("/class")
@allow(Kind.GUEST)
def class_info(session: Caller, server: Server) -> wire.ClassInfo:
    """Returns the class's id and address. A teacher also gets the class code and the keys."""
    return server.classroom.info(session)


@routes.post("/class/code")
@allow(Kind.TEACHER)
def renew_code(request: wire.NewCode, session: Caller, server: Server) -> wire.ClassInfo:
    """Replaces the class code with a new one.

    Computers that have already joined keep working, unless the request asks to disconnect them.
    """
    server.classroom.renew_code(disconnects=request.disconnects)
    return server.classroom.info(session)
