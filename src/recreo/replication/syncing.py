"""Brings this computer and its server up to date with each other, and records any failure."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from http import HTTPStatus

from filelock import FileLock

from recreo.assignments.counting import adopt_old_answers
from recreo.assignments.tables import ASSIGNMENTS
from recreo.core.database import Database
from recreo.core.database_files import PROBLEM_STATE
from recreo.core.errors import RecreoError, writing
from recreo.core.i18n import _
from recreo.core.local_state import write_state
from recreo.pupils.identity import Player
from recreo.pupils.player_table import PLAYERS
from recreo.pupils.players import Players
from recreo.pupils.roles import Role, role_of
from recreo.pupils.sign_in import NotSignedIn, SignIn
from recreo.replication import outflow, wire
from recreo.replication.catalogue import TABLES
from recreo.replication.client import Client
from recreo.replication.errors import Refusal
from recreo.replication.exchange import Exchange
from recreo.replication.link import link_of, required_link
from recreo.replication.pages import Page
from recreo.replication.upkeep import (
    AWAITS_PASSWORDS_STATE,
    prepare_to_hand_out,
    update_what_follows_results,
)


def sync(database: Database, sign_in: SignIn | None = None, fetch: Sequence[str] = ()) -> int:
    """Syncs this computer with the classroom server, and returns how many rows it received.

    A pupil's computer also gets the results of the pupil who is signed in, and the files whose
    hashes are in `fetch`. If some rows could not be sent, the cause is stored to show to the user.
    """
    with sync_lock(database), connected(database) as client:
        try:
            received, problem = _sync_with(database, client, sign_in, fetch)
        except RecreoError as error:
            with suppress(RecreoError):
                _note(database, {PROBLEM_STATE: str(error)})
            raise
        _note(database, {PROBLEM_STATE: problem, AWAITS_PASSWORDS_STATE: ""})
    return received


def sync_if_possible(database: Database, sign_in: SignIn | None = None) -> None:
    """Syncs if this computer has joined a server, and ignores any failure.

    The rows that were not sent go on waiting for the next sync.
    """
    with suppress(RecreoError):
        if link_of(database):
            sync(database, sign_in)


def sync_lock(database: Database) -> AbstractContextManager[object]:
    """Takes the lock that makes the programs on one data folder sync, join and leave in turn.

    Use it in a `with` statement, which releases the lock.
    """
    with writing(database.path.parent):
        return FileLock(database.path.with_name("sync.lock")).acquire()


def connected(database: Database) -> Client:
    """Returns a client for the server that this computer has joined, or raises if it has none."""
    return Client(required_link(database))


def pupils_token(database: Database, client: Client, sign_in: SignIn, pupil: Player) -> str:
    """Signs a pupil in at the server, and returns the token for their private requests.

    Raises NotSignedIn if the pupil has yet to give their picture password on this computer.
    """
    if sign_in.is_needed_by(pupil):
        raise NotSignedIn(pupil)
    proof = sign_in.proof_of(pupil) or ""  # A teacher's computer needs none.
    with database.reading() as connection:
        records = outflow.owners_of(connection, ({"player_id": id} for id in pupil.ids))
    return client.sign_in(wire.SigningIn(records=Page.of(PLAYERS, records), proof=proof))


def _sync_with(
    database: Database, client: Client, sign_in: SignIn | None, fetch: Sequence[str]
) -> tuple[int, str]:
    """Syncs with the classroom server. Returns how many rows came, and why it refused any."""
    is_teachers = role_of(database) is Role.TEACHER
    exchange = Exchange(database, client)
    had_changes = is_teachers and exchange.has_waiting(PLAYERS, ASSIGNMENTS)
    if had_changes:  # Answers from 0.1.0 get their sittings before another teacher can see them.
        with database.transaction() as connection:
            adopt_old_answers(connection)
    try:
        exchange.run()
    except Refusal as refusal:
        if is_teachers or not refusal.asks_to_rejoin:
            raise
        _join_again(client)
        exchange.run()
    if had_changes:  # This follows the exchange, which may bring another teacher's passwords.
        prepare_to_hand_out(database)
    elif is_teachers:
        update_what_follows_results(database)
    if is_teachers and exchange.has_waiting(*TABLES.values()):
        exchange.run()
    exchange.fetch_blobs(fetch)
    pupil = Players(database).current() if sign_in and not is_teachers else None
    if sign_in and pupil and sign_in.proof_of(pupil) is not None:
        exchange.fetch_results_of(pupil, pupils_token(database, client, sign_in, pupil))
    return exchange.received, exchange.refusal


def _join_again(client: Client) -> None:
    """Gets a new token with the stored class code, so that nobody has to type the code again."""
    try:
        client.link.token = client.join(client.link.code)
    except Refusal as refusal:
        if not refusal.asks_to_rejoin:
            raise
        message = _("El código de la clase cambió. Escribe el nuevo en «Mi clase».")
        raise Refusal(HTTPStatus.UNAUTHORIZED, message) from refusal


def _note(database: Database, texts: dict[str, str]) -> None:
    with database.transaction() as connection:
        for name, text in texts.items():
            write_state(connection, name, text)
