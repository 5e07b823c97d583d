"""A class with every kind of work, and the databases before it. Never change their samples.

v3-school/ has a pupil's data folder, their server's database and their teacher's files.
v2-to-v3/ has a database of each revision that lies between those of v2/ and v3/.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random
from uuid import UUID

import pytest
import time_machine

from recreo.ahorcado.game import Game
from recreo.ahorcado.sharing import received_themes
from recreo.assignments.assignment import Assignments
from recreo.assignments.cells import Outcome, State
from recreo.replication import wire
from recreo.classroom.class_cache import ClassCache
from recreo.classroom.delivery import send_waiting
from recreo.replication.errors import Refusal
from recreo.replication.link import Link
from recreo.classroom.signing_in import password_to_ask
from recreo.combate.duel.match import corner_of
from recreo.combate.duel.results import past_duels
from recreo.core.database import Database
from recreo.core.database_files import SERVER, SHARED
from recreo.core.settings import Settings, load_settings
from recreo.live.state import Phase
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.opened_stages import kept_stages
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.sharing import class_stage
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.questions.vocabulary import theme_named
from recreo.server.live.games import LiveGames
from recreo.server.rankings import Rankings
from recreo.server.stages import Stages
from recreo.server.store import Store
from recreo.server.tables import live_games
from recreo.sync.computer import pupils_exchange
from recreo.teacher.handout import open_handout
from recreo.teacher.live_games import recent_host_url
from recreo.replication.merging import merge_progress
from tests.support.class_store import StoredClass
from tests.support.direct_sync import client_of, sync_as_teacher
from tests.support.listener import Answer, listening
from tests.support.school import board, pupil, rights

FORMATS = Path(__file__).parent
SCHOOL, BETWEEN = FORMATS / "v3-school", FORMATS / "v2-to-v3"
LAKE_VERSION = "98734163549548efe64d984119c33edb"
LIVE_GAME = "751b48822f354f868c5d87ab7634bd77"
LIVE_GAME_OPENED = json.loads((SCHOOL / "live.json").read_bytes())["opened_at"]


@pytest.fixture
def link(home):
    shutil.copytree(SCHOOL / "computer", home)
    return Link.required()


def opened_server(sample, folder):
    return closing(Store(f"sqlite:///{shutil.copy(sample, folder / 'server.db')}"))


@pytest.fixture
def store(tmp_path):
    with opened_server(SCHOOL / "server/classroom-server.db", tmp_path) as store:
        yield store


@pytest.mark.parametrize("source", ["progress file", "server"])
def test_every_kind_of_work_has_its_results(source, store):
    if source == "server":
        sync_as_teacher(Database(), store)
    else:
        merge_progress(Database(), [SCHOOL / "progress.recreo"])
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
    assert BusinessDelegate().identify(listed.open()).version == LAKE_VERSION
    assert board().work[pupil("Sara")].state is State.NOT_STARTED


def test_a_bundle_of_format_2_keeps_its_identity_and_its_solution_wins():
    stage = BusinessDelegate().open_stage(SCHOOL / "stage.zip")
    assert BusinessDelegate().identify(stage).version == LAKE_VERSION
    assert run_to_end(stage, solution_of(stage)).won


def test_the_computer_has_its_settings_and_its_pupils_things(link):
    assert load_settings() == Settings(volume=40, muted=True, silenced=True)
    sara = Players(Database()).current()
    assert corner_of(Database(), sara).fighter.hat == "braids"
    assert [stage.name for stage in kept_stages(sara)] == ["El lago helado"]
    (round_,) = Game(Database(), sara, Random(1)).unfinished()
    assert round_.puzzles[0].pattern == [None, "a", None, None, "a"]


def test_the_computer_has_its_classs_stage_and_list(link):
    (info,) = ClassCache(link).stages()
    assert BusinessDelegate().identify(class_stage(link, info)).version == LAKE_VERSION
    assert [word.text for word in received_themes()[0].words] == ["Cauca", "Paraná"]


def test_the_pupil_is_still_signed_in_and_her_waiting_machine_is_sent(link):
    win = {"id": LIVE_GAME, "player": "Sara", "score": 1, "cost": 50, "run_seconds": 1}
    with listening(Answer(200, {"state": "set"}), Answer(200, win)) as url:
        assert password_to_ask(replace(link, url=url), pupil("Sara")) is None
        assert send_waiting(replace(link, url=url)) == []
    assert not any(link.folder.rglob("outbox/**/*.json"))


def test_a_sync_goes_on_from_where_it_was(link, store):
    sara = pupil("Sara")
    member = StoredClass(store).members.identify(link.player_tokens[str(sara.id)])
    exchange = pupils_exchange(Database(), link, sara)
    assert not exchange.has_unsent()
    exchange.run(client_of(store, member))
    assert rights()["Sara"] == 2


def test_the_way_back_to_a_live_game_leads_to_where_it_stood(link, store):
    shutil.copy(SCHOOL / "live.json", link.folder)
    with time_machine.travel(LIVE_GAME_OPENED + 60):
        games = LiveGames(store)
        game = games.read(UUID(LIVE_GAME))
        assert recent_host_url(link).endswith(f"{LIVE_GAME}/host#{games.host_key(game.id)}")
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
        LiveGames(store).read(UUID(LIVE_GAME))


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
        (info,) = Stages(store).all()
        (win,) = Rankings(store).of(info.id, info.version, wire.Order.COST)
    assert (info.name, win.player) == ("Mi rampa", "Eva Ortiz (5A)")


def test_a_servers_database_of_format_3_keeps_its_password_and_answers(tmp_path):
    with opened_server(BETWEEN / "classroom-server-3.db", tmp_path) as store:
        sync_as_teacher(Database(), store)
        assert StoredClass(store).pupils.password_of(pupil("Sara").id) is wire.Password.SET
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
