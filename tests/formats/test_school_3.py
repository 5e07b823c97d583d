"""A class with every kind of work, and the databases before it. Never change their samples.

v3-school/ has a pupil's data folder, their server's database and their teacher's files.
v2-to-v3/ has a database of each revision that lies between those of v2/ and v3/.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from itertools import product
from pathlib import Path
from random import Random
from uuid import UUID

import pytest
import time_machine
from sqlalchemy import select

from recreo.ahorcado.game import Game
from recreo.assignments.cells import Outcome, State
from recreo.assignments.setting import Assignments
from recreo.combate.duel.match import duelist_of
from recreo.combate.duel.results import past_duels
from recreo.core.database import Database
from recreo.core.database_files import SERVER, SHARED
from recreo.core.settings import Settings, load_settings
from recreo.live.state import Phase
from recreo.maquinas.class_stages import open_bundle, shared_stages
from recreo.maquinas.contest import Order, read_ranking
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.play.shelf import shelf_of
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.tables import submissions
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.passwords import asked_password
from recreo.pupils.pictures import PICTURES
from recreo.pupils.players import Players, read_pupils
from recreo.questions.library import Library
from recreo.questions.vocabulary import theme_named
from recreo.replication.errors import Refusal
from recreo.replication.exchange import Exchange
from recreo.replication.link import link_of
from recreo.replication.merging import merge_files, open_handout
from recreo.replication.status import status_of
from recreo.server.live.games import LiveGames
from recreo.server.roll import Roll
from recreo.server.tables import live_games
from recreo.teacher.live_games import recent_host_url
from tests.support.class_store import StoredClass
from tests.support.direct_sync import client_of, sync_as_teacher
from tests.support.samples import opened_server
from tests.support.school import at, board, pupil, rights

FORMATS = Path(__file__).parent
SCHOOL, BETWEEN = FORMATS / "v3-school", FORMATS / "v2-to-v3"
LAKE_VERSION = "98734163549548efe64d984119c33edb"
LIVE_GAME = "751b48822f354f868c5d87ab7634bd77"
WAITING_MACHINE = "b39cde8a-64ad-4200-b41d-5f6b721f0758"
LIVE_GAME_OPENED = json.loads((SCHOOL / "live.json").read_bytes())["opened_at"]


@pytest.fixture
def computer(home):
    return shutil.copytree(SCHOOL / "computer", home)


@pytest.fixture
def store(tmp_path):
    with opened_server(SCHOOL / "server/classroom-server.db", tmp_path) as store:
        yield store


@pytest.mark.parametrize("source", ["progress file", "server"])
def test_every_kind_of_work_has_its_results(source, store):
    if source == "server":
        sync_as_teacher(Database(), store)
    else:
        merge_files(Database(), [SCHOOL / "progress.recreo"])
    sara = pupil("Sara")
    assert board("Práctica 1").work[sara].cells == [(Outcome.RIGHT, "✓"), (Outcome.EMPTY, "")]
    assert board("El lago").work[sara].cells == [(Outcome.RIGHT, "★★★ $50")]
    assert board("Dados").work[sara].right == 2
    assert board("Frutas, 29 dic").work[pupil("Eva")].cells == [(Outcome.RIGHT, "mango")]
    assert board().assignment.closes_on == date(2999, 3, 31)


def test_a_handout_has_the_roll_the_list_and_the_work_but_no_results():
    summary = open_handout(Database(), SCHOOL / "handout.recreo")
    assert (summary.new_pupils, summary.total_results) == (5, 0)
    assert len(theme_named("Ríos", Library(Database()).all()).words) == 2
    kinds = [each.content.kind for each in Assignments(Database()).all()]
    assert kinds == ["live", "lesson", "stages", "practice", "test"]
    (listed,) = board("El lago").assignment.content.stages
    assert BusinessDelegate().identify(listed.open(Database())).version == LAKE_VERSION
    assert board().work[pupil("Sara")].state is State.NOT_STARTED


def test_a_bundle_of_format_2_keeps_its_identity_and_its_solution_wins():
    stage = BusinessDelegate().open_stage(SCHOOL / "stage.zip")
    assert BusinessDelegate().identify(stage).version == LAKE_VERSION
    assert run_to_end(stage, solution_of(stage)).won


def test_the_computer_has_its_settings_and_its_pupils_things(computer):
    assert load_settings() == Settings(volume=40, muted=True, silenced=True)
    sara = Players(Database()).current()
    assert duelist_of(Database(), sara).fighter.avatar.hat == "braids"
    assert [kept.stage.name for kept in shelf_of(sara)] == ["El lago helado"]
    (round_,) = Game(Database(), sara, Random(1)).unfinished()
    assert round_.puzzles[0].pattern == [None, "a", None, None, "a"]


def test_the_computer_has_its_classs_stage_and_list(computer):
    (shared,) = shared_stages(Database())
    stage = open_bundle(Database(), shared.digest, shared.name, shared.par)
    assert BusinessDelegate().identify(stage).version == LAKE_VERSION
    rivers = theme_named("Ríos", Library(Database()).playable())
    assert [word.text for word in rivers.words] == ["Cauca", "Paraná"]


def test_its_old_token_sends_what_was_waiting_and_doubles_nothing(computer, store, tmp_path):
    with at(tmp_path / "docente") as teachers:
        sync_as_teacher(teachers, store)
        assert (before := rights()) == {"Sara": 3, "Mateo": None, "Luis": None, "Eva": None}
    session = StoredClass(store).services.classroom.identify(link_of(Database()).token)
    Exchange(Database(), client_of(store, session)).run()
    assert status_of(Database()).waiting == 0
    sara = pupil("Sara")
    with store.reading() as connection:
        query = select(submissions.c.player_id).filter_by(id=UUID(WAITING_MACHINE))
        assert connection.scalar(query) == sara.id
    with at(tmp_path / "docente") as teachers:
        assert sync_as_teacher(teachers, store) == 2  # One typed answer was waiting too.
        assert rights() == {**before, "Eva": 1}


def test_the_way_back_to_a_live_game_leads_to_where_it_stood(computer, store):
    (folder,) = computer.glob("classes/*-*")
    shutil.copy(SCHOOL / "live.json", folder)
    teachers_link = json.loads((folder / "link.json").read_bytes()) | {"teacher_token": "a" * 32}
    (folder / "link.json").write_text(json.dumps(teachers_link))
    with time_machine.travel(LIVE_GAME_OPENED + 60):
        games = LiveGames(store, Roll())
        game = games.read(UUID(LIVE_GAME))
        assert recent_host_url(Database()).endswith(f"{LIVE_GAME}/host#{games.host_key(game.id)}")
    assert game.match.state.phase is Phase.REVEALED
    assert [(seat.name, seat.points) for seat in game.match.state.seats] == [("Eva", 1000)]


@pytest.mark.parametrize(
    "state",
    [
        '{"phase": "ask',
        '{"place": 3}',
        '{"deadline": Infinity}',
        '{"answers": {"0": {"text": "mango", "share_left": 1}}}',
        '{"seats": [{"name": "Eva", "face": "owl", "team": 3}]}',
        '{"guesses": "7"}',
    ],
)
def test_a_damaged_live_game_is_refused_with_its_cause(store, state):
    with store.writing() as connection:
        connection.execute(live_games.update().values(state=state))
    with time_machine.travel(LIVE_GAME_OPENED + 60), pytest.raises(Refusal, match="se dañó"):
        LiveGames(store, Roll()).read(UUID(LIVE_GAME))


@pytest.mark.parametrize(("revision", "duels"), [("0006", 0), ("0007", 1)])
def test_a_computers_database_between_versions(tmp_path, revision, duels):
    database = Database(shutil.copy(BETWEEN / f"recreo-{revision}.db", tmp_path / "recreo.db"))
    ana = Players(database).find_or_add("Ana")
    assert Players(database).avatars([ana]) == {ana: "axolotl"}
    assert Game(database, ana, Random(1)).unfinished()[-1].next_puzzle.wrong == ["uba"]
    assert len(past_duels(database, ana)) == duels


@pytest.mark.parametrize("number", [2, 3])
def test_a_servers_database_between_versions_keeps_its_ranking(tmp_path, number):
    with opened_server(BETWEEN / f"classroom-server-{number}.db", tmp_path) as store:
        sync_as_teacher(Database(), store)
    (info,) = shared_stages(Database())
    with Database().reading() as connection:
        owners = owners_by_id(read_pupils(connection))
        (win,) = read_ranking(connection, owners, info.id, info.version, Order.COST)
    assert (info.name, win.player) == ("Mi rampa", "Eva Ortiz (5A)")


def test_a_servers_database_of_format_3_keeps_its_password_and_answers(tmp_path):
    with opened_server(BETWEEN / "classroom-server-3.db", tmp_path) as store:
        sync_as_teacher(Database(), store)
        sara = pupil("Sara")
        with store.reading() as connection:
            password = asked_password(connection, sara)
    assert password.pictures is None  # She chose them, and nobody else is told.
    guesses = product(range(len(PICTURES)), repeat=3)
    assert sum(password.accepts(password.proof_from(each)) for each in guesses) == 1
    assert rights()["Sara"] == 2


@pytest.mark.parametrize(("file", "first"), [(SHARED, 4), (SERVER, 1)], ids=["computer", "server"])
def test_every_version_of_a_database_since_the_first_release_has_a_sample(file, first):
    """A revision that is added without a sample fails here."""
    versions = set()
    for path in FORMATS.rglob(f"{Path(file.name).stem}*.db"):
        if path.is_file():
            with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
                versions.add(file.version_in(connection))
    assert versions == set(range(first, file.newest_version + 1))
