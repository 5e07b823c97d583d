"""Version 1 of the HTTP API. The docstrings are its OpenAPI description."""

import json
from typing import Any
from uuid import UUID

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPBearer

from recreo.classroom import wire
from recreo.server import jobs
from recreo.server.lanes import in_lane
from recreo.server.services import Player, Server, Version, address_of, require_teacher
from recreo.server.worker import Worker

_TOKEN = Depends(HTTPBearer())  # for the description: the gate has checked it by now
_REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": {"model": wire.Problem}}
_VERSION = "/stages/{stage}/{version}"

for_anyone = APIRouter(prefix=wire.API, responses=_REFUSALS)
for_members = APIRouter(prefix=wire.API, responses=_REFUSALS, dependencies=[_TOKEN])
for_teacher = APIRouter(
    prefix=wire.API,
    responses=_REFUSALS,
    dependencies=[_TOKEN, Depends(require_teacher)],
    tags=["teacher"],
)


class Zip(Response):
    media_type = "application/zip"


class Jpeg(Response):
    media_type = "image/jpeg"


@for_anyone.post("/join")
def join(joining: wire.Joining, request: Request, server: Server) -> wire.Joined:
    """Trades the class code for a token. A name belongs to the first computer that uses it."""
    return server.members.join(joining, address_of(request))


@for_members.get("/stages")
def list_stages(server: Server) -> list[wire.StageInfo]:
    """The current version of each stage, newest first."""
    return server.stages.all()


@for_members.post(
    "/stages", openapi_extra={"requestBody": {"required": True, "content": {Zip.media_type: {}}}}
)
async def upload_stage(request: Request, member: Player, server: Server) -> wire.StageInfo:
    """Takes a stage's bundle. One with a known id changes that stage, if the sender may."""
    bundle = await request.body()
    return await server.crew.do(
        member, lambda worker: server.stages.keep(member, worker.run(jobs.inspect_stage, bundle))
    )


@for_members.delete("/stages/{stage}", status_code=204)
def remove_stage(stage: UUID, member: Player, server: Server) -> None:
    """With its versions and rankings. Only for its author and the teacher."""
    server.stages.remove(member, stage)


@for_members.get(f"{_VERSION}/bundle", response_class=Zip)
def download_stage(stage: UUID, version: Version, server: Server) -> Zip:
    """It never holds the solution."""
    return Zip(server.stages.bundle(stage, version))


@for_members.get(f"{_VERSION}/thumbnail", response_class=Jpeg)
def thumbnail(stage: UUID, version: Version, server: Server) -> Jpeg:
    return Jpeg(server.stages.thumbnail(stage, version))


@for_members.post(f"{_VERSION}/submissions")
async def submit(
    stage: UUID, version: Version, submission: wire.Submission, member: Player, server: Server
) -> wire.Win:
    """Runs the machine, and ranks it under the token's name if it is legal and wins."""

    def check(worker: Worker) -> wire.Win:
        if counted := server.rankings.already_counted(member, submission.id):
            return counted
        bundle, machine = server.stages.bundle(stage, version), json.dumps(submission.machine)
        win = worker.run(jobs.check_machine, bundle, machine.encode(), submission.build_seconds)
        return server.rankings.count(member, stage, version, submission.id, win)

    return await server.crew.do(member, check)


@for_members.get(f"{_VERSION}/ranking")
async def ranking(
    stage: UUID, version: Version, server: Server, by: wire.Order = wire.Order.SCORE
) -> list[wire.Win]:
    """Each player's best win, best first."""
    return await in_lane(lambda: server.rankings.of(stage, version, by), express=True)


@for_members.get("/wins/{win}/machine")
def machine(win: UUID, member: Player, server: Server) -> Response:
    """A machine file. Only for the teacher and those who have won that version."""
    return Response(server.rankings.machine(member, win), media_type="application/json")


@for_members.get("/lists")
def list_word_lists(server: Server) -> list[wire.ListInfo]:
    return server.lists.all()


@for_members.get("/lists/{id}")
def word_list(id: UUID, server: Server) -> wire.WordList:
    return server.lists.get(id)


@for_teacher.put("/lists/{id}")
def publish_word_list(id: UUID, listed: wire.WordList, server: Server) -> wire.ListInfo:
    return server.lists.publish(id, listed)


@for_teacher.delete("/lists/{id}", status_code=204)
def withdraw_word_list(id: UUID, server: Server) -> None:
    server.lists.withdraw(id)


@for_teacher.get("/class")
def class_info(server: Server) -> wire.ClassInfo:
    return server.members.class_info()


@for_teacher.post("/class/code")
def renew_code(server: Server) -> wire.ClassInfo:
    """Ends the old code and its read-only tokens. Players keep their names and tokens."""
    return server.members.renew_code()


@for_teacher.get("/players")
def list_players(server: Server) -> list[wire.PlayerInfo]:
    return server.members.players()


@for_teacher.post("/players/{player}/open", status_code=204)
def open_name(player: UUID, server: Server) -> None:
    """Lets one more computer join under this player's name."""
    server.members.open_name(player)


@for_teacher.delete("/players/{player}", status_code=204)
def remove_player(player: UUID, server: Server) -> None:
    """With their tokens, stages and wins."""
    server.members.remove(player)
