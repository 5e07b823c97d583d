"""The server knows a pupil by id, as the games do."""

from dataclasses import replace

import pytest

from recreo.replication import wire
from recreo.replication.client import Client
from recreo.replication.link import Link
from recreo.classroom.signing_in import exchange_roll, sign_in
from recreo.core.database import Database
from recreo.maquinas.sharing import upload_stage
from recreo.pupils.identity import find_doubts
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from tests.support.class_store import record
from tests.support.server import own_stage, refused, solution

STAGE = own_stage()
ANA = Details("Ana", "Ruiz", "5A")


@pytest.fixture
def info(server):
    return upload_stage(server.teacher, STAGE)


@pytest.fixture
def link(server):
    return Link.join(server.url, server.code)


@pytest.fixture
def players():
    return Players(Database())


def win(client, info, build_seconds=60):
    return client.submit(info.id, info.version, solution(STAGE, build_seconds))


def ranked(server, info):
    return [each.player for each in server.teacher.ranking(info.id, info.version)]


def send_roll(server):
    exchange_roll(Link.join_as_teacher(server.url, server.token), Database())


def from_another_computer(server, *records):
    return Client(server.url, Client(server.url).join(server.code, records=records).token)


def test_a_pupil_has_the_same_id_here_and_on_the_server(server, link, players):
    ana = players.find_or_add("Ana")
    sign_in(link, ana)
    assert [each.id for each in server.teacher.players()] == [ana.id]


def test_a_pupil_who_gets_a_group_and_a_new_name_keeps_their_place(server, link, players, info):
    win(sign_in(link, players.find_or_add("Anita")), info)
    players.edit(players.all()[0], ANA)
    server.teacher.renew_code()
    win(sign_in(link, players.all()[0]), info)
    assert ranked(server, info) == ["Ana Ruiz (5A)"]


def test_namesakes_in_a_group_rank_apart(server, link, players, info):
    players.enrol([replace(ANA, code="1001"), replace(ANA, code="1002")])
    for seconds, pupil in enumerate(players.all()):
        win(sign_in(link, pupil), info, 10 + 20 * seconds)
    assert ranked(server, info) == ["Ana Ruiz (5A · 1001)", "Ana Ruiz (5A · 1002)"]


def test_a_name_typed_elsewhere_is_the_pupil_whom_it_fits(server, link, players, info):
    players.enrol([ANA])
    win(sign_in(link, players.all()[0]), info)
    typed = record("Ana")
    with refused(409, r"Ana Ruiz \(5A\)"):
        from_another_computer(server, typed)
    server.teacher.open_name(players.all()[0].id)
    best = win(from_another_computer(server, typed), info, build_seconds=1)
    assert server.teacher.ranking(info.id, info.version) == [best]
    assert set(best.player_ids) == {typed.id, players.all()[0].id}


def test_a_pupils_other_computer_may_change_their_stage_and_watch_machines(server, info):
    first = record("Ana", group="5A")
    ana, stage = from_another_computer(server, first), own_stage()
    upload_stage(ana, stage)
    won = win(ana, info)
    server.teacher.open_name(first.id)
    elsewhere = from_another_computer(server, record("Ana"))
    assert upload_stage(elsewhere, replace(stage, name="Otra")).name == "Otra"
    assert elsewhere.machine(won.id)


def test_the_teachers_join_and_split_reach_the_ranking(server, link, players, info):
    kept, other = players.find_or_add("Francisco"), players.find_or_add("Paco")
    win(sign_in(link, kept), info, build_seconds=40)
    win(sign_in(link, other), info, build_seconds=10)
    players.join(kept, other)
    send_roll(server)
    assert ranked(server, info) == ["Francisco"]
    players.split(other.id)
    send_roll(server)
    assert ranked(server, info) == ["Paco", "Francisco"]


def test_a_doubtful_name_reaches_the_teacher_and_their_answer_the_ranking(server, players, info):
    players.enrol([ANA, Details("Ana", "Paz", "5B")])
    win(from_another_computer(server, record("Ana")), info)
    server.pupil("Leo")
    send_roll(server)
    (doubt,) = find_doubts(players.all())
    assert len(players.all()) == 3
    players.join(doubt.candidates[1], doubt.pupil)
    send_roll(server)
    assert ranked(server, info) == ["Ana Paz (5B)"]


def test_a_pupils_computer_cannot_undo_the_teachers_edit(server, players, info):
    players.enrol([ANA])
    send_roll(server)
    stale = wire.Record(id=players.all()[0].id, given_names="Anna")
    assert win(from_another_computer(server, stale), info).player == "Ana Ruiz (5A)"


def test_only_those_who_have_joined_are_listed_in_spanish_order(server, players):
    players.enrol([ANA])
    send_roll(server)
    for name in ("Óscar", "Ñusta", "Zoe", "Nuria"):
        server.pupil(name)
    assert [each.name for each in server.teacher.players()] == ["Nuria", "Ñusta", "Óscar", "Zoe"]


def test_removing_a_pupil_on_the_roll_takes_the_wins_of_all_their_records(server, players, info):
    players.enrol([ANA])
    send_roll(server)
    ana = from_another_computer(server, record("Ana"))
    win(ana, info)
    server.teacher.remove_player(players.all()[0].id)
    assert ranked(server, info) == []
    with refused(401):
        ana.stages()
    assert win(server.pupil("Ana"), info).player == "Ana Ruiz (5A)"


@pytest.mark.parametrize("way", ["their record", "a link to them", "their name"])
def test_a_pupil_cannot_become_one_whom_another_computer_holds(server, way):
    theirs, own, device = record("Ana", group="5A"), record("Leo"), "this computer's secret"
    from_another_computer(server, theirs)
    leo = Client(server.url, Client(server.url).join(server.code, None, device, [own]).token)
    records = {
        "their record": [own, theirs.model_copy(update={"given_names": "Otra"})],
        "a link to them": [own.model_copy(update={"joined_to": theirs.id})],
        "their name": [own.model_copy(update={"given_names": "Ana"})],
    }[way]
    with refused(409):
        leo.update_pupil(records, device)
    assert [each.name for each in server.teacher.players()] == ["Ana (5A)", "Leo"]


def test_nobody_joins_with_the_teachers_id(server, info):
    with refused(409):
        from_another_computer(server, wire.Record(id=info.author_ids[0], given_names="Leo"))


def test_a_full_class_takes_nobody_new(server):
    server.teacher.publish_roll([record(f"Ana{number}") for number in range(2000)])
    assert server.pupil("Ana7").stages() == []
    with refused(409, "llena"):
        server.pupil("Leo")
