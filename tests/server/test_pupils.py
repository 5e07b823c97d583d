"""The server knows a pupil by id, as the games do. The test's own folder is the teacher's."""

from dataclasses import replace

import httpx
import pytest

from recreo.core.database import Database
from recreo.maquinas.class_stages import shared_stages
from recreo.pupils.identity import find_doubts
from recreo.pupils.passwords import set_asked
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.replication.syncing import sync
from tests.support.callers import guest_of, pupil_of, ranked, ranking, teacher_of
from tests.support.class_store import record
from tests.support.server import own_stage, refused

STAGE = own_stage()
ANA = Details("Ana", "Ruiz", "5A")


@pytest.fixture
def info(server):
    return teacher_of(server).upload(STAGE)


@pytest.fixture
def players(server):
    server.take_as_teacher()
    return Players(Database())


def enrol(players, *roll):
    """Sends the roll with its passwords turned off, and returns its pupils' records."""
    players.enrol(roll)
    pupils = players.all()
    with Database().transaction() as connection:
        set_asked(connection, pupils, False)
    sync(Database())
    return [record(each.details.given_names, id=each.id) for each in pupils]


def win(pupil, info, build_seconds=60):
    return pupil.run(info, STAGE.solution, build_seconds)


def projected(server):
    """Returns the projector's page, which the server draws from its own roll."""
    with httpx.Client(base_url=server.url, trust_env=False, timeout=None) as http:
        return http.post("/projector", data={"code": server.code}, follow_redirects=True).text


def test_a_pupil_who_gets_a_group_and_a_new_name_keeps_their_place(server, players, info):
    win(anita := pupil_of(server, "Anita"), info)
    sync(Database())
    assert [each.id for each in players.all()] == [anita.record["id"]]
    players.edit(players.all()[0], ANA)
    teacher_of(server).renew_code()
    win(pupil_of(server, anita.record), info)
    assert ranked(server, info) == ["Ana Ruiz (5A)"]


def test_namesakes_in_a_group_rank_apart(server, players, info):
    records = enrol(players, replace(ANA, code="1001"), replace(ANA, code="1002"))
    for seconds, own in enumerate(records):
        win(pupil_of(server, own), info, 10 + 20 * seconds)
    assert ranked(server, info) == ["Ana Ruiz (5A · 1001)", "Ana Ruiz (5A · 1002)"]


def test_a_name_typed_elsewhere_is_the_pupil_whom_it_fits(server, players, info):
    (listed,) = enrol(players, ANA)
    win(pupil_of(server, listed), info)
    best = win(typed := pupil_of(server, "Ana"), info, build_seconds=1)
    (only,) = ranking(server, info)
    assert only.id == best["id"]
    assert set(only.player_ids) == {typed.record["id"], listed["id"]}


def test_a_pupils_other_computer_may_change_their_stage(server):
    stage = own_stage()
    pupil_of(server, record("Ana", group="5A")).upload(stage)
    assert pupil_of(server, "Ana").upload(replace(stage, name="Otra")).name == "Otra"


def test_the_teachers_join_and_split_reach_the_ranking(server, players, info):
    win(pupil_of(server, "Francisco"), info, build_seconds=40)
    win(pupil_of(server, "Paco"), info, build_seconds=10)
    sync(Database())
    kept, other = players.all()
    players.join(kept, other)
    assert ranked(server, info) == ["Francisco"]
    assert "Paco" not in projected(server)
    players.split(other.id)
    assert ranked(server, info) == ["Paco", "Francisco"]
    assert "Paco" in projected(server)


def test_a_doubtful_name_reaches_the_teacher_and_their_answer_the_ranking(server, players, info):
    enrol(players, ANA, Details("Ana", "Paz", "5B"))
    win(pupil_of(server, "Ana"), info)
    sync(Database())
    (doubt,) = find_doubts(players.all())
    players.join(doubt.candidates[1], doubt.pupil)
    assert ranked(server, info) == ["Ana Paz (5B)"]
    assert "Ana Paz (5B)" in projected(server)


def test_a_pupils_computer_cannot_undo_the_teachers_edit(server, players, info):
    (listed,) = enrol(players, ANA)
    win(pupil_of(server, listed | {"name": "Anna", "edits": '{"name": 7}'}), info)
    assert ranked(server, info) == ["Ana Ruiz (5A)"]


def test_a_removed_pupil_loses_session_stages_and_wins_until_restored(server, players, info):
    enrol(players, ANA)
    ana = pupil_of(server, "Ana")
    win(ana, info)
    own = ana.upload(own_stage())
    sync(Database())
    players.remove(players.all())
    assert ranked(server, info) == []
    assert shared_stages(Database()) == [info]
    assert "Ana" not in projected(server)
    for request in (ana.sync, lambda: guest_of(server).sign_in(ana.record)):
        with refused(404, "ya no está en la clase"):
            request()
    players.restore(players.with_removed())
    assert ranked(server, info) == ["Ana Ruiz (5A)"]
    assert shared_stages(Database()) == [own, info]
