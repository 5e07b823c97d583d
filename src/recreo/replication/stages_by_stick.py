"""Lets a class with no server share stages and rank machines, by way of USB sticks.

A pupil's stage travels to the teacher in a file of results, and is called an *offer*. Before her
computer writes the next file for pupils, it checks those stages and simulates the machines that
have arrived, just as a server would.
"""

from contextlib import closing, suppress
from uuid import UUID

from sqlalchemy import exists, func, select

from recreo.core.blobs import digest_of
from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.files import check_size
from recreo.core.i18n import _
from recreo.core.replicated_table import rows_of
from recreo.core.text import printable
from recreo.maquinas import checks
from recreo.maquinas.class_stages import ClassStage, bundle_to_upload
from recreo.maquinas.referee import NoReferee, Referee, Rejected
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.tables import MAX_OFFER_SIZE, STAGE_OFFERS, checked_runs, stage_offers
from recreo.maquinas.verdicts import UNCHECKED, store_verdict, submission_with_bundle
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.identity import Player
from recreo.pupils.players import read_pupils
from recreo.pupils.roles import require_teachers
from recreo.pupils.seals import is_sealed_by, new_sealed_id
from recreo.pupils.sign_in import SignIn
from recreo.replication.errors import Refusal
from recreo.replication.link import link_of
from recreo.replication.stage_versions import store_version

_UNCHECKED_OFFERS = (
    select(stage_offers.c.id)
    .where(~exists().where(checked_runs.c.id == stage_offers.c.id))
    .order_by(stage_offers.c.number)
)


def offer_stage(database: Database, stage: Stage, author: Player, sign_in: SignIn) -> None:
    """Queues a stage that a pupil made, to be shared with a class that has no server.

    It goes to the teacher by USB stick with this computer's results, and her computer checks it.
    """
    sign_in.require(author)
    bundle = bundle_to_upload(stage)
    check_size(stage.name or _("Escenario sin nombre"), len(bundle), MAX_OFFER_SIZE)
    row = {
        "id": new_sealed_id(_subject_of(bundle), sign_in.proof_of(author) or ""),
        "player_id": author.id,
        "stage_id": BusinessDelegate().identify(stage).id,
        "bundle": bundle,
    }
    with database.transaction() as connection:
        last = connection.scalar(select(func.max(stage_offers.c.number))) or 0
        STAGE_OFFERS.add(connection, [{**row, "number": last + 1}])


def share_here(database: Database, bundle: bytes, author: Player | None) -> ClassStage:
    """Checks a packed stage on the teacher's computer, and adds it to the class's shared stages.

    It is for a stage made on that computer, in a class that has no server to upload it to.
    """
    with closing(Referee()) as referee:
        found = referee.run(checks.inspect_stage, bundle)
    with database.transaction() as connection:
        return store_version(connection, found, author)


def check_what_came_by_stick(database: Database) -> None:
    """Processes the stages and machines that pupils have sent to the teacher by USB stick.

    Each valid stage is shared with the class. Each machine is simulated for its stage's ranking,
    unless this computer has a server to do that. On a computer that cannot simulate, such as one
    with no physics engine, everything goes on waiting.
    """
    require_teachers(database)
    with suppress(NoReferee), closing(Referee()) as referee:
        with database.reading() as connection:
            offers = connection.scalars(_UNCHECKED_OFFERS).all()
        for id in offers:
            _check_offer(database, id, referee)
        with database.reading() as connection:
            machines = connection.scalars(UNCHECKED).all()
        for id in () if link_of(database) else machines:
            _check_submission(database, id, referee)


def _check_offer(database: Database, id: UUID, referee: Referee) -> None:
    with database.reading() as connection:
        (offer,) = rows_of(connection, STAGE_OFFERS.select().filter_by(id=id))
        author = owners_by_id(read_pupils(connection))[offer["player_id"]]
        is_theirs = is_sealed_by(connection, author, id, _subject_of(offer["bundle"]))
    try:
        if author.is_removed or not is_theirs:
            raise Rejected(_("El reto no se hizo con tus dibujos de ahora. Hazlo otra vez."))
        found = referee.run(checks.inspect_stage, offer["bundle"])
        if found.par is None:
            raise Rejected(_("La máquina del reto no gana."))
        with database.transaction() as connection:
            store_version(connection, found, author)
            store_verdict(connection, offer, {"cost": found.par})
    except (Rejected, Refusal) as refusal:
        with database.transaction() as connection:
            store_verdict(connection, offer, {"problem": printable(str(refusal))})


def _check_submission(database: Database, id: UUID, referee: Referee) -> None:
    with database.reading() as connection:
        entry, bundle = submission_with_bundle(connection, id)
    found: Row
    try:
        if bundle is None:
            raise Rejected(_("Ese escenario ya no está en la clase."))
        arguments = (bundle, entry["machine"], entry["build_seconds"])
        found = referee.run(checks.check_machine, *arguments)._asdict()
    except Rejected as rejection:
        found = {"problem": printable(str(rejection))}
    with database.transaction() as connection:
        store_verdict(connection, entry, found)


def _subject_of(bundle: bytes) -> UUID:
    """Returns the hash of a packed stage as a UUID, for a pupil to sign when sharing that stage.

    Signing the hash keeps the pupil's signature from being copied to another stage.
    """
    return UUID(digest_of(bundle))
