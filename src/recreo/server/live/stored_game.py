"""Loads and saves the state of a live game, which a class plays on phones, in the database."""

import time
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from http import HTTPStatus
from uuid import UUID

import sqlalchemy as sa
from pydantic import TypeAdapter, ValidationError

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.live.match import Match
from recreo.live.messages import Setup
from recreo.live.roll import Names
from recreo.live.state import State
from recreo.replication.errors import Refusal
from recreo.server.tables import live_games

_LIFETIME = timedelta(days=1)
ROLL = TypeAdapter(dict[UUID, Names])


@dataclass
class StoredGame:
    """A live game, which a class plays together on phones, as it was read from the database.

    Its version numbers tell the projector and the phones when to redraw, as `tables.py` describes.
    """

    id: UUID
    code: str
    version: int
    phones_version: int
    setup: Setup
    roll: dict[UUID, Names]
    match: Match


def is_current() -> sa.ColumnElement[bool]:
    """Returns the SQL condition that a game was opened less than a day ago."""
    return live_games.c.opened_at > datetime.now(UTC) - _LIFETIME


def read_game(connection: sa.Connection, id: UUID, *, even_if_old: bool = False) -> StoredGame:
    query = sa.select(live_games).filter_by(id=id)
    row = connection.execute(query if even_if_old else query.where(is_current())).first()
    if row is None:
        raise Refusal(HTTPStatus.NOT_FOUND, _("Esa partida ya no existe."))
    try:
        setup, roll = _unchanging_parts(row.setup, row.roll)
        state = State.model_validate_json(row.state)
    except (ValidationError, RecreoError) as error:
        raise _damaged() from error
    if not state.fits(setup.plan):
        raise _damaged()
    match = Match(setup.plan, state, time.time())
    return StoredGame(id, row.code, row.version, row.phones_version, setup, roll, match)


def _damaged() -> Refusal:
    return Refusal(HTTPStatus.NOT_FOUND, _("Esa partida se dañó. Tu docente puede abrir otra."))


def write_game(connection: sa.Connection, game: StoredGame, *, is_for_phones: bool) -> None:
    """Stores a live game's state, and raises its version number so that the projector redraws.

    With `is_for_phones`, the pupils' phones redraw too.
    """
    game.version += 1
    if is_for_phones:
        game.phones_version = game.version
    values = {
        "version": game.version,
        "phones_version": game.phones_version,
        "state": game.match.state.model_dump_json(exclude_defaults=True),
    }
    connection.execute(live_games.update().filter_by(id=game.id), values)


@lru_cache(50)
def _unchanging_parts(setup: str, roll: str) -> tuple[Setup, dict[UUID, Names]]:
    return Setup.model_validate_json(setup), ROLL.validate_json(roll)
