"""Version 1 of the HTTP API. The docstrings are its OpenAPI description."""

import json
from uuid import UUID

from fastapi import Request, Response

from recreo.classroom import wire
from recreo.server import jobs
from recreo.server.access import Caller, allow, guarded_router
from recreo.server.responses import Jpeg, Zip
from recreo.server.services import Sender, Server, Version, address_of
from recreo.server.threads import in_thread
from recreo.server.worker import Worker

_VERSION = "/stages/{stage}/{version}"

routes = guarded_router(prefix=wire.API, responses={"4XX": {"model": wire.RefusalBody}})


@routes.post("/join")
@allow(Caller.ANYONE, body_limit=wire.MAX_PUPIL_SIZE)
def join(joining: wire.Joining, request: Request, server: Server) -> wire.Joined:
    """Trades the class code for a token. A pupil's second computer needs their pictures."""
    return server.members.join(joining, address_of(request))


@routes.put("/me")
@allow(Caller.PLAYER, body_limit=wire.MAX_PUPIL_SIZE)
def update_pupil(update: wire.PupilUpdate, member: Sender, server: Server) -> wire.Joined:
    """Says who the token's holder is now, and gives a token for the first of those records."""
    return server.members.update_pupil(member, update)


@routes.post("/sync")
@allow(Caller.READER, body_limit=wire.MAX_SYNC_SIZE)
def sync(request: wire.Sync, member: Sender, server: Server) -> wire.Synced:
    """Takes rows, and gives those that are newer than the cursor.

    The class code reads the roll and the work. A pupil writes and reads only their own results.
    """
    return server.rows.sync(member, request)


@routes.get("/passwords/{record}")
@allow(Caller.READER)
def password_state(record: UUID, server: Server) -> wire.PasswordInfo:
    return wire.PasswordInfo(state=server.pupils.password_of(record))


@routes.post("/passwords", status_code=204, tags=["teacher"])
@allow(Caller.TEACHER, body_limit=wire.MAX_ROLL_SIZE)
def reset_passwords(reset: wire.PasswordReset, server: Server) -> None:
    """Forgets those players' pictures, and says whether to ask them for new ones."""
    server.pupils.reset_passwords(reset)


@routes.get("/stages")
@allow(Caller.READER)
def list_stages(server: Server) -> list[wire.StageInfo]:
    """Lists the current version of each stage, newest first."""
    return server.stages.all()


@routes.post(
    "/stages", openapi_extra={"requestBody": {"required": True, "content": {Zip.media_type: {}}}}
)
@allow(Caller.PLAYER, body_limit=wire.MAX_STAGE_SIZE)
async def upload_stage(request: Request, member: Sender, server: Server) -> wire.StageInfo:
    """Takes a stage's bundle. One with a known id changes that stage, if the sender may."""
    bundle = await request.body()
    return await server.workers.run(
        member, lambda worker: server.stages.save(member, worker.run(jobs.inspect_stage, bundle))
    )


@routes.delete("/stages/{stage}", status_code=204)
@allow(Caller.PLAYER)
def remove_stage(stage: UUID, member: Sender, server: Server) -> None:
    """Removes it with its versions and rankings. Only its author and the teacher may."""
    server.stages.remove(member, stage)


@routes.get(f"{_VERSION}/bundle", response_class=Zip)
@allow(Caller.READER)
def download_stage(stage: UUID, version: Version, server: Server) -> Zip:
    """Gives the stage's bundle, without its solution."""
    return Zip(server.stages.bundle(stage, version))


@routes.get(f"{_VERSION}/thumbnail", response_class=Jpeg)
@allow(Caller.READER)
def thumbnail(stage: UUID, version: Version, server: Server) -> Jpeg:
    return Jpeg(server.stages.thumbnail(stage, version))


@routes.post(f"{_VERSION}/submissions")
@allow(Caller.PLAYER, body_limit=wire.MAX_MACHINE_SIZE)
async def submit(
    stage: UUID, version: Version, submission: wire.Submission, member: Sender, server: Server
) -> wire.Win:
    """Runs the machine, and ranks it under the token's name if it is legal and wins."""

    def check(worker: Worker) -> wire.Win:
        if counted := server.rankings.already_counted(member, submission.id):
            return counted
        bundle, machine = server.stages.bundle(stage, version), json.dumps(submission.machine)
        win = worker.run(jobs.check_machine, bundle, machine.encode(), submission.build_seconds)
        return server.rankings.count(member, stage, version, submission.id, win)

    return await server.workers.run(member, check)


@routes.get(f"{_VERSION}/ranking")
@allow(Caller.READER, is_urgent=True)
async def ranking(
    stage: UUID, version: Version, server: Server, by: wire.Order = wire.Order.SCORE
) -> list[wire.Win]:
    """Lists each player's best win, best first."""
    return await in_thread(lambda: server.rankings.of(stage, version, by), is_urgent=True)


@routes.get("/wins/{win}/machine")
@allow(Caller.PLAYER)
def machine(win: UUID, member: Sender, server: Server) -> Response:
    """Gives a machine file to the teacher, and to those who have won that version."""
    return Response(server.rankings.machine(member, win), media_type="application/json")


@routes.get("/lists")
@allow(Caller.READER)
def list_word_lists(server: Server) -> list[wire.ListInfo]:
    return server.lists.all()


@routes.get("/lists/{id}")
@allow(Caller.READER)
def word_list(id: UUID, server: Server) -> wire.WordList:
    return server.lists.get(id)


@routes.put("/lists/{id}", tags=["teacher"])
@allow(Caller.TEACHER, body_limit=wire.MAX_LIST_SIZE)
def publish_word_list(id: UUID, listed: wire.WordList, server: Server) -> wire.ListInfo:
    return server.lists.publish(id, listed)


@routes.delete("/lists/{id}", status_code=204, tags=["teacher"])
@allow(Caller.TEACHER)
def withdraw_word_list(id: UUID, server: Server) -> None:
    server.lists.withdraw(id)


@routes.get("/class", tags=["teacher"])
@allow(Caller.TEACHER)
def class_info(server: Server) -> wire.ClassInfo:
    return server.members.class_info()


@routes.post("/class/code", tags=["teacher"])
@allow(Caller.TEACHER)
def renew_code(server: Server) -> wire.ClassInfo:
    """Ends the old code and its read-only tokens. Players keep their names and tokens."""
    return server.members.renew_code()


@routes.put("/roll", status_code=204, tags=["teacher"])
@allow(Caller.TEACHER, body_limit=wire.MAX_ROLL_SIZE)
def publish_roll(roll: wire.RollUpdate, server: Server) -> None:
    """Stores the teacher's records of pupils, with the joins and splits between them."""
    server.pupils.publish_roll(wire.read_records(roll.records))


@routes.get("/roll/doubts", tags=["teacher"])
@allow(Caller.TEACHER)
def list_doubts(server: Server) -> list[wire.Record]:
    """Lists the records from pupils' computers that fit several pupils, or nearly fit one."""
    return wire.write_records(server.pupils.doubtful_records())


@routes.get("/players", tags=["teacher"])
@allow(Caller.TEACHER)
def list_players(server: Server) -> list[wire.PlayerInfo]:
    return server.pupils.joined()


@routes.post("/players/{player}/open", status_code=204, tags=["teacher"])
@allow(Caller.TEACHER)
def open_name(player: UUID, server: Server) -> None:
    """Lets one more computer join as this player."""
    server.pupils.open_to_another_computer(player)


@routes.delete("/players/{player}", status_code=204, tags=["teacher"])
@allow(Caller.TEACHER)
def remove_player(player: UUID, server: Server) -> None:
    """Removes them with their tokens, stages and results."""
    server.pupils.remove(player)
