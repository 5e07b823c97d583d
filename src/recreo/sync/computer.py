"""Brings this computer and its class's server up to date with each other."""

from contextlib import suppress
from http import HTTPStatus
from typing import NamedTuple
from uuid import UUID

from filelock import FileLock

from recreo.ahorcado.sharing import receive_lists
from recreo.classroom import wire
from recreo.classroom.errors import Refusal
from recreo.classroom.link import ROLL_KEY, Link
from recreo.classroom.signing_in import exchange_roll, sign_in
from recreo.core.database import Database
from recreo.core.errors import RecreoError, writing
from recreo.pupils.identity import Player
from recreo.pupils.players import Players
from recreo.pupils.recent_pupils import recent_pupils
from recreo.sync.exchange import Exchange
from recreo.sync.shared_tables import OF_PUPILS, SHARED
from recreo.sync.state import State

_COMPUTER = "computer"  # This party's state only lists the pupils who have rows to send.


class SyncResult(NamedTuple):
    received: int
    held_back: dict[Player, str]  # These pupils' results go on waiting, for that cause.


def sync(database: Database, link: Link, pupil: Player | None = None) -> SyncResult:
    """Fetches the results of `pupil`, or else of whoever is playing, and sends everybody's."""
    with writing(link.folder), FileLock(link.folder / "sync.lock"):
        link = link.reread()
        if link.teacher_token:
            return SyncResult(_sync_teacher(database, link), {})
        return _sync_pupils(database, link, pupil)


def sync_this_computer(link: Link) -> int:
    """Returns how many rows came."""
    return sync(Database(), link).received


def sync_if_possible(database: Database, pupil: Player | None = None) -> None:
    """With no class, or no server, everything waits on this computer."""
    with suppress(RecreoError):
        if link := Link.current():
            sync(database, link, pupil)


def _sync_teacher(database: Database, link: Link) -> int:
    exchange = Exchange(database, link.class_id, "teacher", list(SHARED.values()))
    had_news = exchange.has_unsent()
    received = exchange.run(link.teacher())
    if had_news or received or ROLL_KEY not in link.sent_digests:
        exchange_roll(link, database)  # It goes last, so that it has other teachers' changes.
    return received


def _sync_pupils(database: Database, link: Link, playing: Player | None) -> SyncResult:
    received, held_back = 0, {}
    code_refusal = None
    try:
        received = Exchange(database, link.class_id, "everyone").run(link.reader())
        receive_lists(link)
    except Refusal as refusal:
        if not refusal.asks_to_rejoin:
            raise
        code_refusal = refusal  # Pupils' own tokens outlast a change of code.
    waiting = _pupils_waiting(database, link)
    wanted = {str(playing.id)} if playing else {each.id for each in recent_pupils()[:1]}
    for pupil in Players(database).all() if waiting or wanted else ():
        is_playing = not wanted.isdisjoint(map(str, pupil.ids))
        if is_playing or pupil.ids & waiting:
            try:
                received += _sync_pupil(database, link, pupil, is_playing=is_playing)
            except Refusal as refusal:
                held_back[pupil] = str(refusal)
    still_waiting = waiting & {id for pupil in held_back for id in pupil.ids}
    if still_waiting != waiting:
        with database.transaction() as connection:
            state = State.read(connection, link.class_id, _COMPUTER)
            state.waiting = sorted(still_waiting)
            state.store(connection, link.class_id, _COMPUTER)
    if code_refusal:
        raise code_refusal
    return SyncResult(received, held_back)


def pupils_exchange(database: Database, link: Link, pupil: Player) -> Exchange:
    # A record that joins the pupil brings older rows, so that pupil starts anew.
    party = wire.digest(str(sorted(pupil.ids)).encode())
    return Exchange(database, link.class_id, party, OF_PUPILS, pupil.ids)


def _sync_pupil(database: Database, link: Link, pupil: Player, *, is_playing: bool) -> int:
    exchange = pupils_exchange(database, link, pupil)
    if not (is_playing or exchange.has_unsent()):
        return 0
    try:
        return exchange.run(sign_in(link, pupil))
    except Refusal as refusal:
        if refusal.status == HTTPStatus.UNAUTHORIZED:
            link.note_sent(str(pupil.id), "")  # The next try signs in again.
        raise


def _pupils_waiting(database: Database, link: Link) -> set[UUID]:
    """Adds the owners of the rows that are new since the last look to those that were waiting."""
    with database.reading() as connection:
        state = State.read(connection, link.class_id, _COMPUTER)
        before, waiting = state.model_copy(deep=True), set(state.waiting)
        for merged in OF_PUPILS:
            query = state.unsent(merged).with_only_columns(merged.table.c.player_id)
            waiting.update(filter(None, connection.scalars(query)))
            state.count_as_sent(connection, merged)
    state.waiting = sorted(waiting)
    if state != before:
        with database.transaction() as connection:
            state.store(connection, link.class_id, _COMPUTER)
    return waiting
