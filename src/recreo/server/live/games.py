"""Opens live games and applies every change to them. A change is stored before it is answered."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from http import HTTPStatus
from uuid import UUID, uuid4

import sqlalchemy as sa

from recreo.core.avatar import Avatar
from recreo.core.blobs import read_blob
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import checked_name, fold
from recreo.core.typed_codes import code_in
from recreo.live import seating
from recreo.live.match import Match
from recreo.live.messages import Action, Answering, Joining, Order, Setup
from recreo.live.roll import resembles, roll_of
from recreo.live.state import Phase, State
from recreo.pupils.guesses import require_proof
from recreo.pupils.passwords import asked_password
from recreo.pupils.preferences import avatar_of
from recreo.pupils.pupil_details import checked_if_given
from recreo.replication.errors import Refusal
from recreo.server import codes
from recreo.server.live.results import store_results
from recreo.server.live.stored_game import ROLL, StoredGame, is_current, read_game, write_game
from recreo.server.pupil.passes import holder_of
from recreo.server.roll import Roll, not_in_class
from recreo.server.sessions import signed_by_class
from recreo.server.store import Store
from recreo.server.tables import live_games


class LiveGames:
    def __init__(self, store: Store, roll: Roll) -> None:
        self._store, self._roll = store, roll

    def open(self, setup: Setup) -> UUID:
        """Stores a new game and returns its id. It also clears away games older than a day."""
        checked_name(setup.name)
        checked_if_given(setup.group)
        id = uuid4()
        with self._store.writing() as connection:
            roll = roll_of(set(self._roll.owners(connection).values()), setup.group)
            for old in connection.scalars(sa.select(live_games.c.id).where(~is_current())).all():
                with suppress(Refusal):  # A damaged game must not keep a new one from opening.
                    _store_held(connection, read_game(connection, old, even_if_old=True))
            connection.execute(live_games.delete().where(~is_current()))
            row = {
                "id": id,
                "code": codes.new_code(),
                "opened_at": datetime.now(UTC),
                "version": 1,
                "phones_version": 1,
                "state": State().model_dump_json(),
                "setup": setup.model_dump_json(),
                "roll": ROLL.dump_json(roll).decode(),
            }
            connection.execute(live_games.insert(), row)
        return id

    def host_key(self, id: UUID) -> str:
        """Returns the secret with which a browser becomes the game's projector."""
        with self._store.reading() as connection:
            return signed_by_class(connection, f"host {id}")

    def with_code(self, typed: str, guesser: str) -> UUID:
        """Returns the id of the live game whose joining code a pupil typed.

        An unknown code is refused, and counts towards the limit on wrong codes for `guesser`, the
        browser or address that sent it.
        """
        with self._store.writing() as connection:
            codes.require_tries_left(connection, guesser)
            found = sa.select(live_games.c.id).filter_by(code=code_in(typed))
            id: UUID | None = connection.scalar(found.where(is_current()))
            if id:
                return id
            codes.count_wrong_code(connection, guesser)
        raise Refusal(
            HTTPStatus.NOT_FOUND,
            _("Ese no es el código de la partida. Copia el que se ve en la pantalla."),
        )

    def read(self, id: UUID) -> StoredGame:
        """Reads a live game from the database, first ending its question if the time is up."""
        with self._store.reading() as connection:
            game = read_game(connection, id)
        if game.match.state.deadline is None or game.match.seconds_left:
            return game
        with self._store.writing() as connection, _changing(connection, id) as game:
            return game

    def media_of(self, id: UUID, digest: str) -> bytes:
        """Returns a photo or a recording, but only once its question has been asked."""
        with self._store.reading() as connection:
            match = read_game(connection, id).match
            count = 0 if match.state.phase is Phase.LOBBY else match.state.place + 1
            is_shown = any(digest in step.question.digests for step in match.plan.questions[:count])
            if is_shown and (data := read_blob(connection, digest)):
                return data
        raise Refusal(HTTPStatus.NOT_FOUND, _("Esa imagen no es de esta partida."))

    def version_of(self, id: UUID) -> int | None:
        with self._store.reading() as connection:
            query = sa.select(live_games.c.version).filter_by(id=id).where(is_current())
            version: int | None = connection.scalar(query)
            return version

    def join(self, id: UUID, phone: str, joining: Joining) -> StoredGame:
        """Adds a phone to a live game as a player. If it has already joined, nothing changes."""
        with self._store.reading() as connection:
            game = read_game(connection, id)
        # The pictures of a pupil who is not in this game cannot be tried here.
        is_asked = seating.seat_of(game.match, phone) is None and joining.pupil in game.roll
        is_proven = is_asked and self._has_given_pictures(joining)
        with self._store.writing() as connection, _changing(connection, id) as game:
            if seating.seat_of(game.match, phone) is None:
                _seat(game, phone, joining, is_proven, self._avatar_of(connection, joining.pupil))
            return game

    def _avatar_of(self, connection: sa.Connection, pupil_id: UUID | None) -> str:
        pupil = self._roll.owners(connection).get(pupil_id) if pupil_id else None
        avatar = avatar_of(connection, pupil) if pupil else Avatar()
        return avatar.code if avatar.face else ""

    def _has_given_pictures(self, joining: Joining) -> bool:
        """Checks the picture password of a pupil who is joining a live game.

        Returns True if it is right or the pupil has already signed in at that browser, and False if
        none is needed. It raises if it is missing or wrong.
        """
        with self._store.reading() as connection:
            pupil = joining.pupil and self._roll.pupil(connection, joining.pupil)
            password = pupil and asked_password(connection, pupil)
            if not password:
                return False
            with suppress(Refusal):
                if holder_of(connection, self._roll, joining.pupils_pass).pupil == pupil:
                    return True
        if joining.pictures is None:
            # The phone takes this status as the sign to ask for the pictures.
            raise Refusal(HTTPStatus.PRECONDITION_REQUIRED, _("Toca tus tres dibujos."))
        require_proof(self._store.writing, password, password.proof_from(joining.pictures))
        return True

    def leave(self, id: UUID, phone: str) -> StoredGame:
        with self._store.writing() as connection, _changing(connection, id) as game:
            seating.leave(game.match, phone)
            return game

    def answer(self, id: UUID, phone: str, answering: Answering) -> StoredGame:
        with self._store.writing() as connection, _changing(connection, id) as game:
            if (seat := seating.seat_of(game.match, phone)) is None:
                raise Refusal(HTTPStatus.UNAUTHORIZED, _("No estás en esta partida."))
            game.match.answer(seat, answering.step, answering.text)
            return game

    def apply_order(self, id: UUID, order: Order) -> StoredGame:
        with self._store.writing() as connection, _changing(connection, id) as game:
            _apply_order(game.match, order)
            return game

    def store_held(self, id: UUID) -> None:
        """Stores the live game's answers from players who chose a name without giving a password.

        They were held back until now, in case a player was using a classmate's name.
        """
        with self._store.writing() as connection:
            _store_held(connection, read_game(connection, id))


def _store_held(connection: sa.Connection, game: StoredGame) -> None:
    game.match.release_held()
    if game.match.results:
        store_results(connection, game)
        write_game(connection, game, is_for_phones=False)


@contextmanager
def _changing(connection: sa.Connection, id: UUID) -> Iterator[StoredGame]:
    """Yields a live game for the block to change, then stores its state and any new results."""
    game = read_game(connection, id)
    seats = len(game.match.state.seats)  # A new arrival is not worth sending to every phone.
    before = _shown_on_phones(game.match.state, seats)
    game.match.check_deadline()
    yield game
    store_results(connection, game)
    write_game(connection, game, is_for_phones=_shown_on_phones(game.match.state, seats) != before)


def _shown_on_phones(state: State, seat_count: int) -> list[object]:
    """Returns the parts of the state whose change must be sent to every phone.

    Answers are left out, or each pupil's answer would cause a message to all the others.
    """
    seats = [
        (seat.name, seat.phone, seat.team, seat.is_removed, seat.is_barred)
        for seat in state.seats[:seat_count]
    ]
    return [state.step, state.paused_with, state.is_door_open, *seats]


def _seat(game: StoredGame, phone: str, joining: Joining, is_proven: bool, avatar: str) -> None:
    if joining.pupil is None:
        if any(fold(joining.name) in map(fold, names) for names in game.roll.values()):
            raise RecreoError(_("Ese nombre está en la lista. Si eres tú, tócalo allí."))
        is_new = all(fold(seat.name) != fold(joining.name) for seat in game.match.present.values())
        may_be_listed = any(resembles(joining.name, names) for names in game.roll.values())
        if is_new and may_be_listed and not joining.is_guest:
            message = _(
                "¿Estás en la lista? Toca tu nombre. Como visita, tus respuestas no se guardan."
            )
            raise Refusal(HTTPStatus.CONFLICT, message)
        seating.join(game.match, phone, joining.name)
    elif names := game.roll.get(joining.pupil):
        seating.join(
            game.match, phone, names.short, joining.pupil, is_proven=is_proven, avatar=avatar
        )
    else:
        raise not_in_class()


def _apply_order(match: Match, order: Order) -> None:
    match order.action:
        case Action.GO_ON if order.step == match.state.step:
            match.go_on()
        case Action.SKIP if order.step == match.state.step:
            match.skip()
        case Action.PAUSE if order.step == match.state.step:
            match.pause()
        case Action.RESUME:
            match.resume()
        case Action.END:
            match.end()
        case Action.OPEN_DOOR | Action.CLOSE_DOOR:
            match.state.is_door_open = order.action is Action.OPEN_DOOR
        case Action.REMOVE:
            seating.remove(match, order.seat)
        case Action.READMIT:
            seating.readmit(match, order.seat)
        case Action.FREE:
            seating.free(match, order.seat)
        case Action.NEXT_TEAM:
            seating.move_to_next_team(match, order.seat, order.team)
        case Action.EVEN_OUT:
            seating.even_out(match)
        case Action.RENAME:
            seating.rename(match, order.seat, order.name)
