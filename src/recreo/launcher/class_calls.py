"""The database and network work behind a window's background sync and its sharing of stages.

It is apart from `services.py`, which calls it, because its imports are too slow for a window's
start.
"""

from contextlib import suppress
from uuid import UUID

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.maquinas.class_stages import ClassStage
from recreo.maquinas.presentation.stage_sharing import MustJoinAgain
from recreo.maquinas.serialization.model import Stage
from recreo.pupils.identity import Player
from recreo.pupils.sign_in import SignIn
from recreo.replication import stage_sharing
from recreo.replication.errors import Refusal
from recreo.replication.link import link_of
from recreo.replication.merging import finish_interrupted_merge
from recreo.replication.status import Status, status_of
from recreo.replication.syncing import sync


def catch_up() -> tuple[int, Status]:
    """Brings this computer's data up to date, by syncing with the class's server if it has one.

    It first finishes any import of a file that was cut short. Returns how many rows were received,
    and the status of the results that wait to be sent.
    """
    finish_interrupted_merge(database := Database())
    received = 0
    with suppress(RecreoError):  # The status tells the cause.
        received = sync(database, SignIn(database)) if link_of(database) else 0
    return received, status_of(database)


def upload(stage: Stage, author: Player | None) -> ClassStage:
    try:
        return stage_sharing.upload_stage(database := Database(), stage, author, SignIn(database))
    except Refusal as refusal:
        if author and refusal.asks_to_rejoin:
            raise MustJoinAgain(str(refusal)) from refusal
        raise


def dare(stage: Stage, author: Player) -> None:
    stage_sharing.dare_class(database := Database(), stage, author, SignIn(database))


def remove(stage: UUID, author: Player | None) -> None:
    stage_sharing.remove_stage(database := Database(), stage, author, SignIn(database))


def open_stage(stage: ClassStage) -> Stage:
    return stage_sharing.open_class_stage(Database(), stage)
