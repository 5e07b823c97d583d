"""A live game whose row on the server is spoilt, and the rest of that game."""

import json
import shutil
import sqlite3
from contextlib import closing, suppress
from functools import cache
from uuid import UUID

import time_machine

from recreo.core.errors import RecreoError
from recreo.live import seating
from recreo.live.match import Match
from recreo.live.messages import Action, Answering, Joining, Order
from recreo.live.plan import Plan
from recreo.live.state import State
from recreo.replication.errors import Refusal
from recreo.server.live.games import LiveGames
from recreo.server.live.views import Views
from recreo.server.roll import Roll
from recreo.server.store import Store
from tests.support.samples import FORMATS

_SERVER = FORMATS / "v4/server/classroom-server.db"
_NOW = json.loads((FORMATS / "v3-school/live.json").read_bytes())["opened_at"] + 60
_PARTS = ("state", "setup", "roll")


@cache
def _stored_row():
    with closing(sqlite3.connect(f"{_SERVER.as_uri()}?immutable=1", uri=True)) as connection:
        id, *parts = connection.execute("SELECT id, state, setup, roll FROM live_games").fetchone()
    return UUID(id), dict(zip(_PARTS, map(json.loads, parts), strict=True))


def _in_mid_question(game, answers):
    """Returns the stored game's row as another kind of game, with an answer still to come."""
    row = json.loads(json.dumps(_stored_row()[1]))
    row["setup"]["plan"]["rules"]["game"] = game
    match = Match(Plan.model_validate(row["setup"]["plan"]), State(), _NOW)
    for phone in ("Ana", "Beto"):
        seating.join(match, phone, phone)
    match.go_on()
    for place, text in enumerate(answers):
        match.answer(place % 2, match.state.step, text)
    return row | {"state": match.state.model_dump(mode="json")}


def samples():
    rows = (_stored_row()[1], _in_mid_question("choose", ["higo"]))
    return [json.dumps(row).encode() for row in (*rows, _in_mid_question("hangman", "axm"))]


def play_on(path):
    database, id = shutil.copy(_SERVER, path.with_name("server.db")), _stored_row()[0]
    text = path.read_bytes().decode(errors="replace")
    try:
        row = json.loads(text)
        parts = [json.dumps(row[name]) for name in _PARTS]
    except (ValueError, LookupError, TypeError, RecursionError):
        parts = [text, *(json.dumps(_stored_row()[1][name]) for name in _PARTS[1:])]
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE live_games SET state = ?, setup = ?, roll = ?", parts)
    with closing(Store(f"sqlite:///{database}")) as store, time_machine.travel(_NOW):
        games = LiveGames(store, Roll())
        try:
            games.read(id)
        except Refusal:
            return False
        _finish(games, id)
    return True


def _finish(games, id):
    def show(game):
        views = Views(game)
        for phone in ("", *(seat.phone for seat in game.match.state.seats)):
            json.loads(views.for_page(phone), parse_constant=_no_browser_reads)
        json.loads(views.for_page(None), parse_constant=_no_browser_reads)
        return game.match.state.step

    step = show(games.read(id))
    with suppress(RecreoError):
        show(games.join(id, "Caro", Joining(name="Caro")))
    for action in (Action.PAUSE, Action.RESUME, Action.GO_ON, Action.GO_ON, Action.END):
        for text in ("mango", "o"):
            with suppress(RecreoError):
                step = show(games.answer(id, "Beto", Answering(step=step, text=text)))
        step = show(games.apply_order(id, Order(action=action, step=step)))


def _no_browser_reads(constant):
    raise AssertionError(f"{constant} is not JSON")
