"""The readers of what Recreo keeps for itself in the data folder, and what it then does.

A spoilt address is never called: requests go only to a listener of our own.
"""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from unittest.mock import patch
from uuid import uuid4

from recreo.ahorcado.game import Game
from recreo.ahorcado.rounds import RoundOptions
from recreo.ahorcado.sharing import received_themes
from recreo.replication.address import as_typed, is_this_computer
from recreo.classroom.class_cache import ClassCache
from recreo.classroom.delivery import send_waiting
from recreo.replication.errors import Unreachable
from recreo.replication.link import Link
from recreo.classroom.outbox import Outbox
from recreo.classroom.signing_in import sign_in
from recreo.core.database import Database
from recreo.core.settings import Settings, load_settings, save_settings
from recreo.maquinas.play.score import stars_for
from recreo.maquinas.presentation.editor.autosave import Autosave
from recreo.maquinas.presentation.editor.recent_files import add_recent_file, recent_files
from recreo.pupils import pin
from recreo.pupils.players import Players
from recreo.pupils.recent_pupils import recent_pupils
from recreo.server.store import Store
from recreo.sync.computer import pupils_exchange
from recreo.teacher.live_games import recent_host_url
from recreo.teacher.reports import build_report
from tests.support.class_store import StoredClass
from tests.support.direct_sync import client_of
from tests.support.listener import Answer, listening
from tests.support.school import pupil

FIRST_RELEASE = Path(__file__).parents[1] / "formats/v1/data"
SCHOOL = Path(__file__).parents[1] / "formats/v3-school"
COMPUTER = SCHOOL / "computer"
(_CLASS_FOLDER,) = COMPUTER.glob("classes/*-*")
CLASS = _CLASS_FOLDER.relative_to(COMPUTER)


def _settings(home):
    settings = load_settings()
    save_settings(settings)
    return settings != Settings()


def _recent_pupils(home):
    was_read = bool(recent_pupils())
    Players(Database()).current()
    Players(Database()).make_current(pupil("Eva"))
    return was_read


def _pin(home):
    pin.require_pin("1234")


def _recent_stages(home):
    add_recent_file(next(home.glob("stages/*/*.zip")))
    return bool(recent_files())


def _autosave(home):
    autosave = Autosave(home / "autosave")
    return bool(autosave.imported_from or autosave.origin)


def _current_class(home):
    return Link.current() is not None


def _link(home):
    link = Link.required()
    as_typed(link.url)
    is_this_computer(link.url)
    joined = Answer(200, {"class_id": link.class_id, "token": "token"})
    with listening(joined) as url:
        for name in ("Sara", "Eva"):
            sign_in(replace(link, url=url), pupil(name))
        replace(link, url=url).reader()


def _lists(home):
    themes, sara = received_themes(), pupil("Sara")
    game = Game(Database(), sara, Random(1))
    game.session.subscribe(game.save)
    for theme in themes:
        assert all(text.encode() is not None for text in (theme.name, theme.picture))
        game.start_round(RoundOptions(theme))
        game.session.ask_for_hint()
    build_report(Database(), [sara])
    return bool(themes)


def _stage_index(home):
    cache = ClassCache(Link.required())
    for info in cache.stages():
        cache.thumbnail(info).exists()
        cache.downloaded(info)
        stars_for(50, info.par)
    return bool(cache.stages())


def _last_live_game(home):
    with patch("time.time", lambda: 0):
        return recent_host_url(Link.required()) is not None


def _outbox(home):
    link = Link.required()
    Outbox(link).waiting(pupil("Sara"))
    win = {"id": str(uuid4()), "player": "", "score": 1, "cost": 1, "run_seconds": 1}
    joined = {"class_id": link.class_id, "token": "token"}  # A changed pupil signs in first.
    with listening(Answer(500, {"detail": "no"}), Answer(200, win | joined)) as url:
        try:
            for _try in range(2):
                send_waiting(replace(link, url=url))
        except Unreachable as error:
            raise AssertionError("it would hold back the whole outbox for ever") from error
    return not any(link.folder.glob("outbox/refused/*"))


def _saved_game(home):
    game = Game(Database(), pupil("Sara"), Random(1))
    game.session.subscribe(game.save)
    if not (rounds := game.unfinished()):
        return False
    game.session.resume(rounds)
    for letter in "cuprn":
        game.session.guess(letter)
    game.session.end()
    game.give_up(rounds)
    return True


def _sync_state(home):
    sara, link = pupil("Sara"), Link.required()
    shutil.copy(SCHOOL / "server/classroom-server.db", home)
    with closing(Store(None)) as store:
        member = StoredClass(store).members.identify(link.player_tokens[str(sara.id)])
        exchange = pupils_exchange(Database(), link, sara)
        was_read = not exchange.has_unsent()
        exchange.run(client_of(store, member))
    return was_read


def _in_data_folder(use, put):
    """Returns a reader that puts the spoilt content into a copy of a pupil's data folder."""

    def read(path):
        home = path.with_name("computer")
        shutil.rmtree(home, ignore_errors=True)
        shutil.copytree(COMPUTER, home)
        put(home, path.read_bytes())
        with patch.dict("os.environ", RECREO_HOME=str(home)):
            return use(home)

    return read


def _file(use, place, sample=None):
    def put(home, content):
        (home / place).parent.mkdir(exist_ok=True)
        (home / place).write_bytes(content)

    return _in_data_folder(use, put), (sample or COMPUTER / place).read_bytes()


def _column(use, table, condition="true"):
    def put(home, content):
        with closing(sqlite3.connect(home / "recreo.db")) as connection, connection:
            text = content.decode(errors="replace")
            connection.execute(f"UPDATE {table} SET state = ? WHERE {condition}", [text])

    uri = f"{(COMPUTER / 'recreo.db').as_uri()}?immutable=1"
    with closing(sqlite3.connect(uri, uri=True)) as connection:
        (sample,) = connection.execute(f"SELECT state FROM {table} WHERE {condition}").fetchone()
    return _in_data_folder(use, put), sample.encode()


READERS = {
    "settings": _file(_settings, "settings.json"),
    "recent-pupils": _file(_recent_pupils, "recent-pupils.json"),
    "pin": _file(_pin, "teacher-pin.json", FIRST_RELEASE / "teacher-pin.json"),
    "recent-stages": _file(
        _recent_stages, "recent-stages.json", FIRST_RELEASE / "recent-stages.json"
    ),
    "autosave": _file(_autosave, "autosave/origin.json", next(FIRST_RELEASE.rglob("origin.json"))),
    "current-class": _file(_current_class, "classes/current.json"),
    "link": _file(_link, CLASS / "link.json"),
    "class-lists": _file(_lists, CLASS / "lists.json"),
    "class-stages": _file(_stage_index, CLASS / "stages.json"),
    "last-live-game": _file(_last_live_game, CLASS / "live.json", SCHOOL / "live.json"),
    "outbox": _file(_outbox, next(_CLASS_FOLDER.glob("outbox/*")).relative_to(COMPUTER)),
    "saved-game": _column(_saved_game, "saved_games"),
    "sync-state": _column(_sync_state, "sync_states", "length(party) = 32"),
}
