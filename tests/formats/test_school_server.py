"""The first release's server database, with a computer that had joined it."""

import json
import shutil
from dataclasses import replace

import pytest

from recreo.core.database import Database
from recreo.core.files import read_json, write_versioned
from recreo.maquinas.class_stages import shared_stages
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.players import Players
from recreo.pupils.sign_in import SignIn
from recreo.replication.stage_sharing import open_class_stage, upload_stage
from recreo.replication.status import status_of
from recreo.replication.syncing import sync
from tests.formats.test_school import EXPECTED, SCHOOL
from tests.support.callers import ranking, teacher_of, verdicts
from tests.support.command import eventually
from tests.support.school import at
from tests.support.server import Server, local_pupil


@pytest.fixture
def server(tmp_path, home):
    """Starts the sample's server, and makes the test's folder the computer that had joined it."""
    with Server(shutil.copytree(SCHOOL / "server", tmp_path / "server")) as server:
        server.token = EXPECTED["teacher_token"]
        shutil.copytree(SCHOOL / "computer", home)
        (path,) = home.glob("classes/*/link.json")
        write_versioned(path, 1, {**read_json(path), "url": server.url})
        yield server


def rankings(server):
    """Reads them at a teacher's computer that is new."""
    with at(server.home.with_name("teacher")) as database:
        server.take_as_teacher()
        return {
            stage.name: {
                by: [
                    [win.player, win.score, win.cost, win.run_seconds]
                    for win in ranking(server, stage, by)
                ]
                for by in ("score", "cost", "time")
            }
            for stage in shared_stages(database)
        }


def names_on(server, *stages):
    found = rankings(server)
    return {row[0] for stage in stages for row in found[stage]["score"]}


def test_every_ranking_is_in_place_before_and_after_the_roll_is_sent(server, home):
    assert server.code == EXPECTED["code"]
    assert rankings(server) == EXPECTED["rankings"]
    for path in home.glob("classes/*/outbox/*.json"):  # These would add to the rankings.
        path.unlink()
    server.take_as_teacher()
    spelled_by_the_teacher = json.dumps(EXPECTED["rankings"]).replace("Sara", "sara")
    assert rankings(server) == json.loads(spelled_by_the_teacher)


def test_the_waiting_machines_count_for_the_same_players_with_no_joining_again(server):
    teacher_of(server).renew_code()
    before = len(verdicts(server))
    sync(Database())
    assert status_of(Database())[:3] == ("pupil", 0, None)
    eventually(lambda: len(verdicts(server)) == before + 2)
    assert len(names_on(server, "La bajada", "El puente de Eva")) == 5
    with at(server.home.with_name("teacher")) as database:
        assert len(Players(database).all()) == 5


def test_a_pupil_keeps_their_wins_and_stage_under_a_new_name_and_code(server):
    sync(database := Database())
    teacher_of(server).renew_code()
    with at(server.home.with_name("teacher")) as teachers:
        server.take_as_teacher()
        eva = local_pupil("Eva Ortiz")
        Players(teachers).edit(eva, replace(eva.details, given_names="Evelyn Ortiz", group="6A"))
        sync(teachers)
    sync(database)
    evelyn = local_pupil("Evelyn")
    (info,) = (each for each in shared_stages(database) if evelyn.id in each.author_ids)
    assert "Evelyn Ortiz (6A)" in names_on(server, info.name)
    stage = open_class_stage(database, info)
    assert BusinessDelegate().identify(stage).version == info.version
    assert upload_stage(database, stage, evelyn, SignIn(database)).number == info.number
