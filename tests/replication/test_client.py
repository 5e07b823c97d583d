"""What a computer makes of each answer. Whatever goes wrong, its results go on waiting."""

import time
from uuid import uuid4

import pytest

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.maquinas.contest import Contest
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import solution_of
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.pupils.roles import Role, role_of
from recreo.pupils.sign_in import SignIn
from recreo.replication.client import Client
from recreo.replication.errors import Busy, Unreachable
from recreo.replication.link import Link, link_of, required_link, store_link
from recreo.replication.membership import become_teacher, join_class, leave_class
from recreo.replication.stage_sharing import upload_stage
from recreo.replication.status import status_of
from recreo.replication.syncing import sync
from tests.support.callers import ranked, teacher_of, verdicts
from tests.support.classroom import play_words
from tests.support.command import eventually
from tests.support.listener import BUSY, Answer, another_program, listening
from tests.support.school import at
from tests.support.server import local_pupil, own_stage, refused

TOKEN = Answer(200, {"token": "token"})


@pytest.fixture
def database(server):
    """Gives a pupil's computer with one result waiting."""
    server.take_as_pupil()
    play_words(Database(), "Ana", won=["pera"])
    return Database()


def relink(database, **changes):
    link = required_link(database).model_copy(update=changes)
    with database.transaction() as connection:
        store_link(connection, link)


def synced(server):
    return Answer(200, {"info": teacher_of(server).class_info().model_dump(mode="json")})


def test_a_result_is_sent_again_after_a_busy_answer(server, database):
    with listening(BUSY, BUSY, synced(server)) as url:
        relink(database, url=url, certificate="")
        sync(database)
    assert status_of(database)[1:3] == (0, None)


def test_no_refusal_gives_a_result_up(database):
    for status in (401, 403, 404, 409, 413, 422, 426, 500, 503, 507):
        with listening(Answer(status, {"detail": "no"})) as url:
            relink(database, url=url, certificate="")
            with refused(status):
                sync(database)
        assert status_of(database).problem
    with listening(BUSY) as url:
        relink(database, url=url)
        with pytest.raises(Busy):
            sync(database)
    assert status_of(database)[1:3] == (1, "El servidor está ocupado.")


@pytest.mark.parametrize("has_tls", [False, True])
def test_another_program_at_the_address_loses_no_result(database, has_tls):
    for answer in (b"", b'404 No\r\n\r\n{"detail": "no"}', b"200 OK\r\n\r\n<p>"):
        with another_program(answer and b"HTTP/1.0 " + answer, has_tls=has_tls) as url:
            relink(database, url=url, certificate="")
            with pytest.raises(Unreachable):
                sync(database)
    assert status_of(database).waiting == 1
    assert required_link(database).certificate == ""


def test_another_class_at_the_same_address_is_named(database):
    relink(database, class_id=uuid4())
    with refused(409, "otra clase"):
        sync(database)
    assert status_of(database).waiting == 1


def test_a_forgotten_token_is_replaced_with_the_stored_code(database):
    relink(database, token="forgotten")
    sync(database)
    assert status_of(database)[1:3] == (0, None)


def test_a_damaged_certificate_in_the_link_is_an_ordinary_failure(database):
    for damaged in ("no certificate", "ñ"):
        relink(database, certificate=damaged)
        with pytest.raises(RecreoError):
            sync(database)


def test_a_computer_that_leaves_and_returns_keeps_its_names(server, database):
    ana = local_pupil("Ana")
    leave_class(database)
    assert link_of(database) is None
    server.take_as_pupil()
    assert Players(database).all() == [ana]
    assert len(teacher_of(server).rows()["word_results"]) == 1


def test_a_folder_with_the_teachers_token_is_closed_to_other_users(server, home):
    server.take_as_teacher()
    assert home.stat().st_mode & 0o077 == 0


def test_waiting_machines_count_once_and_follow_their_pupil_to_a_new_name(server, tmp_path):
    stage = own_stage()
    info = teacher_of(server).upload(stage)
    with at(tmp_path / "uno") as database:
        server.take_as_pupil()
        ana, leo = (Contest(database, local_pupil(name), stage) for name in ("Ana", "Leo"))
        ana.enter(Attempt(stage, solution_of(stage), 30))
        leo.enter(Attempt(stage, (), 30))
        Players(database).edit(local_pupil("Ana"), Details("Eva"))
        unsent = database.path.read_bytes()
        sync(database)
        database.path.write_bytes(unsent)  # It is as if the answer had been lost on its way.
        eventually(lambda: len(verdicts(server)) == 2)
        sync(database)
        assert (ana.last_verdict(), status_of(database).waiting) == ("", 0)
        assert "no gana" in leo.last_verdict()
    assert len(teacher_of(server).rows()["submissions"]) == 2
    assert ranked(server, info) == ["Eva"]


@pytest.mark.parametrize(("asked", "waited"), [(7, 7), (86400, 30)])
def test_the_client_waits_as_the_server_asks_within_reason(monkeypatch, asked, waited):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    with listening(BUSY._replace(retry_after=asked), TOKEN) as url, Client(Link(url=url)) as client:
        client.join("code")
    assert waits == [waited]


def test_an_upload_that_stays_busy_says_to_try_again(server, database):
    with listening(synced(server), TOKEN, BUSY) as url:
        relink(database, url=url, certificate="")
        with refused(503, "ocupado. El escenario no se subió"):
            upload_stage(database, own_stage(), local_pupil("Ana"), SignIn(database))


def test_the_class_code_does_not_turn_a_teachers_computer_into_a_pupils(server):
    become_teacher(Database())
    with pytest.raises(RecreoError, match="equipo docente"):
        join_class(Database(), server.url, server.code)
    server.take_as_teacher()
    join_class(Database(), server.url, server.code)
    assert role_of(Database()) is Role.TEACHER
