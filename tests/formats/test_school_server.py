"""The first release's server database, with a computer that had joined it."""

import json
import shutil
from dataclasses import replace

import pytest

from recreo.replication.client import Client
from recreo.classroom.delivery import send_waiting
from recreo.replication.link import Link
from recreo.classroom.outbox import Outbox
from recreo.classroom.signing_in import exchange_roll, sign_in
from recreo.core.database import Database
from recreo.core.files import read_json, write_versioned
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.sharing import class_stage, upload_stage
from recreo.pupils.players import Players
from tests.formats.test_school import EXPECTED, SCHOOL
from tests.support.server import Server, local_pupil


@pytest.fixture
def server(tmp_path):
    with Server(shutil.copytree(SCHOOL / "server", tmp_path / "server")) as server:
        server.token = EXPECTED["teacher_token"]
        yield server


@pytest.fixture
def link(home, server):
    shutil.copytree(SCHOOL / "computer", home)
    path = Link.required().folder / "link.json"
    write_versioned(path, 1, {**read_json(path), "url": server.url})
    return Link.required()


def rankings(server):
    return {
        info.name: {
            by: [
                [win.player, win.score, win.cost, win.run_seconds]
                for win in server.teacher.ranking(info.id, info.version, by)
            ]
            for by in ("score", "cost", "time")
        }
        for info in server.teacher.stages()
    }


def names_on(server, stage):
    return {row[0] for row in rankings(server)[stage]["score"]}


def test_every_ranking_is_in_place_before_and_after_the_roll_is_sent(server, link):
    assert server.code == EXPECTED["code"]
    assert rankings(server) == EXPECTED["rankings"]
    exchange_roll(Link.join_as_teacher(server.url, server.token), Database())
    spelled_by_the_teacher = json.dumps(EXPECTED["rankings"]).replace("Sara", "sara")
    assert rankings(server) == json.loads(spelled_by_the_teacher)


def test_the_waiting_machines_count_for_the_same_players(server, link):
    assert send_waiting(link) == []
    assert Outbox(link).waiting() == []
    assert len(names_on(server, "La bajada") | names_on(server, "El puente de Eva")) == 5
    assert len(server.teacher.players()) == 5


def test_a_client_of_the_first_release_keeps_its_name_and_token(server, link):
    token = link.player_tokens["eva ortiz (5a)"]
    sign_in(link, local_pupil("Eva Ortiz"))
    assert Client(server.url).join(server.code, "Eva Ortiz (5A)", link.device).token == token


def test_a_pupil_keeps_their_wins_and_stage_under_a_new_name_and_code(server, link):
    sign_in(link, eva := local_pupil("Eva Ortiz"))
    server.teacher.renew_code()
    Players(Database()).edit(eva, replace(eva.details, given_names="Evelyn Ortiz", group="6A"))
    client = sign_in(link, local_pupil("Evelyn"))
    (info,) = (each for each in client.stages() if eva.id in each.author_ids)
    assert "Evelyn Ortiz (6A)" in names_on(server, info.name)
    stage = class_stage(link, info)
    assert BusinessDelegate().identify(stage).version == info.version
    assert upload_stage(client, stage).number == info.number
