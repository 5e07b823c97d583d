"""Shares Máquinas stages with the class, opens them and removes them.

The server checks a stage, and its result arrives with the next sync. For a class with no server,
`stages_by_stick.py` does the checking on the teacher's computer.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from uuid import UUID

from recreo.core.blobs import read_blob
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.maquinas.class_stages import (
    ClassStage,
    SomeoneElsesStage,
    bundle_to_upload,
    open_bundle,
)
from recreo.maquinas.serialization.model import Stage
from recreo.pupils.identity import Player
from recreo.pupils.roles import Role, role_of
from recreo.pupils.sign_in import SignIn
from recreo.replication import stage_versions, stages_by_stick
from recreo.replication.client import Client
from recreo.replication.errors import Busy, Refusal
from recreo.replication.link import link_of
from recreo.replication.syncing import connected, pupils_token, sync, sync_if_possible


def upload_stage(
    database: Database, stage: Stage, author: Player | None, sign_in: SignIn
) -> ClassStage:
    """Shares a stage with the class, or a new version of it. An `author` of None is the teacher."""
    bundle = bundle_to_upload(stage)
    if _is_teachers_with_no_server(database):
        return stages_by_stick.share_here(database, bundle, author)
    with _acting_as(database, author, sign_in) as (client, token):
        try:
            return client.upload(bundle, token)
        except Busy as busy:
            advice = _("El escenario no se subió: inténtalo otra vez en un minuto.")
            raise Refusal(busy.status, f"{busy} {advice}") from busy
        except Refusal as refusal:
            if refusal.status == HTTPStatus.FORBIDDEN:
                raise SomeoneElsesStage(str(refusal)) from refusal
            raise


def dare_class(database: Database, stage: Stage, author: Player, sign_in: SignIn) -> None:
    """Shares a pupil's stage, for classmates to try to win it with a cheaper machine.

    On a pupil's computer with no server, the stage waits to reach the teacher in a file of results.
    """
    if role_of(database) is Role.PUPIL and not link_of(database):
        stages_by_stick.offer_stage(database, stage, author, sign_in)
    else:
        upload_stage(database, stage, author, sign_in)


def remove_stage(database: Database, stage: UUID, author: Player | None, sign_in: SignIn) -> None:
    if _is_teachers_with_no_server(database):
        with database.transaction() as connection:
            stage_versions.remove_versions(connection, stage, author)
        return
    with _acting_as(database, author, sign_in) as (client, token):
        client.remove_stage(stage, token)


def open_class_stage(database: Database, stage: ClassStage) -> Stage:
    """Returns a shared stage ready to play, and first downloads it if this computer lacks it."""
    with database.reading() as connection:
        is_here = read_blob(connection, stage.digest) is not None
    if not is_here:
        sync(database, fetch=[stage.digest])
    return open_bundle(database, stage.digest, stage.name, stage.par)


def _is_teachers_with_no_server(database: Database) -> bool:
    return role_of(database) is Role.TEACHER and not link_of(database)


@contextmanager
def _acting_as(
    database: Database, pupil: Player | None, sign_in: SignIn
) -> Iterator[tuple[Client, str]]:
    """Yields a client and a token for making requests to the server on a pupil's behalf.

    It syncs before and after the block. A `pupil` of None is the teacher, for whom the token is
    empty because the client already has hers.
    """
    if pupil is None and role_of(database) is not Role.TEACHER:
        raise RecreoError(_("Di quién eres con --player NOMBRE."))
    sync(database)
    with connected(database) as client:
        yield client, pupils_token(database, client, sign_in, pupil) if pupil else ""
    sync_if_possible(database)
