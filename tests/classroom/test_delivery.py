"""Which answers make a computer try again, and which make it give a machine up."""

import time
from dataclasses import replace
from uuid import uuid4

import pytest

from recreo.replication.client import Client
from recreo.classroom.delivery import send_waiting
from recreo.replication.link import Link
from recreo.classroom.outbox import Outbox
from recreo.classroom.signing_in import sign_in
from recreo.core.database import Database
from recreo.core.files import read_json
from recreo.maquinas.sharing import upload_stage
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from tests.support.listener import BUSY, Answer, listening
from tests.support.server import local_pupil, own_stage, refused

WIN = Answer(200, {"id": str(uuid4()), "player": "Ana", "score": 1, "cost": 1, "run_seconds": 1})


def refusal(status):
    return Answer(status, {"detail": "no"})


@pytest.fixture
def link(server):
    """Gives a computer on which Ana has signed in."""
    link = Link.join(server.url, server.code)
    sign_in(link, local_pupil("Ana"))
    return link


def add_machine(link, name="Ana"):
    return Outbox(link).add(local_pupil(name), uuid4(), "0" * 32, b"{}", 1)


def deliver(link, *answers):
    with listening(*answers) as url:
        return send_waiting(replace(link, url=url))


def test_a_machine_is_sent_again_after_a_busy_answer(link):
    path = add_machine(link)
    assert deliver(link, BUSY, BUSY, WIN) == []
    assert not path.exists()


def test_a_machine_outlasts_any_number_of_busy_answers(link):
    path = add_machine(link)
    for _try in range(4):
        assert deliver(link, BUSY)[0].is_busy
    assert path.exists()


@pytest.mark.parametrize("status", [401, 409, 503, 507])
def test_a_refusal_that_may_pass_keeps_the_machine(link, status):
    path = add_machine(link)
    deliver(link, refusal(status))
    assert path.exists()


@pytest.mark.parametrize("status", [404, 413, 422])
def test_a_verdict_sets_the_machine_aside_with_its_reason(link, status):
    path = add_machine(link)
    deliver(link, refusal(status))
    assert read_json(path.parent / "refused" / path.name)["reason"] == "no"


@pytest.mark.parametrize(("crashes", "still_waits"), [(2, True), (3, False)])
def test_a_machine_is_given_up_at_its_third_crash(link, crashes, still_waits):
    path = add_machine(link)
    for _try in range(crashes):
        deliver(link, refusal(500))
    assert path.exists() == still_waits


def test_a_refused_sign_in_is_no_verdict_on_the_machine(link):
    path = add_machine(link, "Leo")
    deliver(link, refusal(422))
    assert path.exists()


def test_a_pupils_later_machines_wait_behind_one_that_is_held_back(link):
    paths = [add_machine(link), add_machine(link)]
    deliver(link, refusal(507), WIN)
    assert Outbox(link).waiting() == paths


def test_a_waiting_machine_follows_its_pupil_to_a_new_name(server, link):
    stage = own_stage()
    info = upload_stage(server.teacher, stage)
    Outbox(link).add(local_pupil("Ana"), info.id, info.version, stage.solution, 1)
    Players(Database()).edit(local_pupil("Ana"), Details("Eva"))
    send_waiting(link)
    assert [win.player for win in server.teacher.ranking(info.id, info.version)] == ["Eva"]


@pytest.mark.parametrize(("asked", "waited"), [(7, 7), (86400, 30)])
def test_the_client_waits_as_the_server_asks_within_reason(monkeypatch, asked, waited):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    with listening(BUSY._replace(retry_after=asked), Answer(200, [])) as url:
        Client(url).stages()
    assert waits == [waited]


def test_an_upload_that_stays_busy_says_to_try_again():
    with listening(BUSY) as url, refused(503, "ocupado. El escenario no se subió"):
        upload_stage(Client(url), own_stage())
