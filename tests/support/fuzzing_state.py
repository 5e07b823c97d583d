"""The readers of what Recreo keeps for itself in the data folder, and what it then does.

A spoilt address is never called: a sync goes straight to a server's database.
"""

import json
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from unittest.mock import patch

from recreo.ahorcado.game import Game
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.local_state import write_state
from recreo.core.settings import Settings, load_settings, save_settings
from recreo.maquinas.class_stages import shared_stages
from recreo.maquinas.presentation.editor.autosave import Autosave
from recreo.maquinas.presentation.editor.recent_files import add_recent_file, recent_files
from recreo.pupils import pin
from recreo.pupils.players import Players
from recreo.pupils.recent_pupils import recent_pupils
from recreo.pupils.roles import Role, role_of
from recreo.questions.library import Library
from recreo.replication.address import as_typed, is_this_computer, over_tls, with_host
from recreo.replication.exchange import Exchange
from recreo.replication.exporting import export_progress
from recreo.replication.link import link_of
from recreo.replication.merging import merge_files
from recreo.replication.status import status_of
from recreo.server.store import Store
from recreo.teacher.live_games import recent_host_url
from tests.support.class_store import GUEST, TEACHER
from tests.support.direct_sync import client_of
from tests.support.fuzzing_rows import TODAYS, use_all
from tests.support.fuzzing_values import with_odd_values
from tests.support.mutation import ODD_TEXTS, mutated
from tests.support.samples import stored_in
from tests.support.school import at, pupil

FIRST_RELEASE = Path(__file__).parents[1] / "formats/v1/data"
SCHOOL = Path(__file__).parents[1] / "formats/v3-school"
COMPUTER = SCHOOL / "computer"
(_CLASS_FOLDER,) = COMPUTER.glob("classes/*-*")
CLASS = _CLASS_FOLDER.relative_to(COMPUTER)
_ANSWERS = stored_in(COMPUTER / "recreo.db", "SELECT count(*) FROM typed_answers")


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


def _upgrading(was_read):
    """Returns a use of `classes/` files. No damage to them may stop the upgrade or what follows."""

    def use(home):
        try:
            database = Database()
            _use_link(database)
        except RecreoError as error:
            raise AssertionError(f"it would be refused at every start: {error}") from error
        assert stored_in(database.path, "SELECT count(*) FROM typed_answers") == _ANSWERS
        result = bool(was_read(database))
        use_all(database)
        return result

    return use


def _use_link(database):
    status_of(database).describe().encode()
    recent_host_url(database)
    if link := link_of(database):
        as_typed(link.url)
        is_this_computer(link.url)
        over_tls(with_host(link.url, "aula"))


def _has_list(database):
    return "Ríos" in [theme.name for theme in Library(database).playable()]


def _has_machine(database):
    return stored_in(database.path, "SELECT id FROM submissions")


def _last_live_game(home):
    link = json.loads((home / CLASS / "link.json").read_bytes())
    (home / CLASS / "link.json").write_text(json.dumps(link | {"teacher_token": "a" * 32}))
    with patch("time.time", lambda: 0):
        return _upgrading(recent_host_url)(home)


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


def local_texts():
    """Returns every text of `local_state` that a teacher's and a pupil's computer have."""
    samples = [["teacher", "live game", "9999999999 /live/a/host#b"], ["pupil", "problem", "No."]]
    for who in ("teacher", "pupil"):
        query = "SELECT json_array(?, name, value) FROM local_state"
        samples += map(json.loads, stored_in(TODAYS / who / "recreo.db", query, who))
    return [json.dumps(sample).encode() for sample in samples]


def with_odd_text(data, random):
    who, name, text = json.loads(data)
    if text.startswith("{"):
        spoilt = with_odd_values(text.encode(), random)
    else:
        spoilt = random.choice([mutated(text.encode(), random), random.choice(ODD_TEXTS).encode()])
    return json.dumps([who, name, spoilt.decode(errors="replace")]).encode()


def use_texts(path):
    who, name, text = json.loads(path.read_bytes())
    shutil.rmtree(home := path.with_name("computer"), ignore_errors=True)
    shutil.copy(TODAYS / "server/classroom-server.db", shutil.copytree(TODAYS / who, home))
    with at(home) as database, closing(Store(None)) as store:
        with database.transaction() as connection:
            write_state(connection, name, text)
        _use_link(database)
        Players(database).make_current(pupil("Eva"))
        with suppress(RecreoError):  # It may seem to be from another school now.
            merge_files(database, [TODAYS / "handout.recreo"])
        if role_of(database) is Role.ALONE:
            return False
        session = TEACHER if role_of(database) is Role.TEACHER else GUEST
        try:
            Exchange(database, client_of(store, session)).run()
            export_progress(database, home / "a.recreo")
        except RecreoError as error:
            raise AssertionError(f"it would be refused for ever: {error}") from error
        assert status_of(database).waiting == 0
    return True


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


def _column(use, table):
    def put(home, content):
        with closing(sqlite3.connect(home / "recreo.db")) as connection, connection:
            text = content.decode(errors="replace")
            connection.execute(f"UPDATE {table} SET state = ?", [text])

    (sample,) = stored_in(COMPUTER / "recreo.db", f"SELECT state FROM {table}")
    return _in_data_folder(use, put), sample.encode()


READERS = {
    "settings": _file(_settings, "settings.json"),
    "recent-pupils": _file(_recent_pupils, "recent-pupils.json"),
    "pin": _file(_pin, "teacher-pin.json", FIRST_RELEASE / "teacher-pin.json"),
    "recent-stages": _file(
        _recent_stages, "recent-stages.json", FIRST_RELEASE / "recent-stages.json"
    ),
    "autosave": _file(_autosave, "autosave/origin.json", next(FIRST_RELEASE.rglob("origin.json"))),
    "current-class": _file(_upgrading(link_of), "classes/current.json"),
    "link": _file(_upgrading(link_of), CLASS / "link.json"),
    "class-lists": _file(_upgrading(_has_list), CLASS / "lists.json"),
    "class-stages": _file(_upgrading(shared_stages), CLASS / "stages.json"),
    "last-live-game": _file(_last_live_game, CLASS / "live.json", SCHOOL / "live.json"),
    "outbox": _file(
        _upgrading(_has_machine), next(_CLASS_FOLDER.glob("outbox/*")).relative_to(COMPUTER)
    ),
    "saved-game": _column(_saved_game, "saved_games"),
}
