"""What each kind of session reads and writes, and what ends it."""

import json
import re
import time
from uuid import uuid4

import httpx
import pytest

from recreo.core.blobs import BLOBS, digest_of
from recreo.core.database import Database
from recreo.core.edits import UNEDITED
from recreo.exercises.answers import TYPED_ANSWERS
from recreo.pupils import passwords
from recreo.pupils.player_table import PLAYERS
from recreo.questions.question import Question
from recreo.questions.tables import THEME_WORDS, row_of
from recreo.replication import wire
from recreo.replication.catalogue import PUPILS_TABLES, TEACHERS_TABLES
from recreo.replication.membership import renew_code
from recreo.replication.pages import Page
from recreo.replication.status import status_of
from recreo.replication.syncing import sync
from tests.support.callers import Caller, guest_of, pupil_of, teacher_of, typed_answer
from tests.support.class_store import GUEST, TEACHER, record
from tests.support.classroom import play_words
from tests.support.school import WORDS, answer, at, board, pupil, set_words
from tests.support.server import refused


@pytest.fixture
def school(server):
    """The test's own folder is the teacher's, with a test that two pupils have sat."""
    set_words()
    answer("Eva", "limon")
    board().test.decide(0, "limon", is_right=True)
    for name in ("Eva", "Sara"):
        answer(name, None, "piña")
        board().test.allow_another_try(pupil(name))
        play_words(Database(), name, won=["mango"])
    server.take_as_teacher()


def record_of(name):
    return record(name, id=pupil(name).id)


def proof_of(name):
    owner = pupil(name)
    with Database().reading() as connection:
        password = passwords.asked_password(connection, owner)
    return password.proof_from(password.pictures)


def change_password(change, name, *more):
    owner = pupil(name)
    with Database().transaction() as connection:
        change(connection, [owner], *more)
    sync(Database())


def test_a_guest_reads_no_answer_picture_verdict_or_result(server, school):
    sara, eva = pupil("Sara"), pupil("Eva")
    read = guest_of(server).rows(pupils=[sara.id, eva.id], groups=[sara.group_id])
    assert read.keys() == {"groups", "players", "passwords", "assignments", "allowed_tries"}
    assert {row["pictures"] for row in read["passwords"]} == {""}
    text = json.dumps(read, default=str, ensure_ascii=False)
    assert [word for word in (*WORDS, "limon", "mango") if re.search(rf"\b{word}\b", text)] == []
    assert guest_of(server).rows().keys() == {"groups", "players", "passwords"}


def test_a_pupil_reads_only_their_own_results(server, school):
    sara = guest_of(server).sign_in(record_of("Sara"), proof_of("Sara"))
    read = sara.rows(pupils=[pupil("Eva").id], groups=[pupil("Eva").group_id])
    assert read.keys() == {"typed_answers", "word_results"}
    assert {row["player_id"] for rows in read.values() for row in rows} == {pupil("Sara").id}


def test_only_a_teacher_writes_the_teachers_tables(server, school):
    before = teacher_of(server).rows()
    sara = guest_of(server).sign_in(record_of("Sara"), proof_of("Sara"))
    result = Page.of(TYPED_ANSWERS, [typed_answer(pupil("Sara").id)])
    for caller in (guest_of(server), sara):
        for table in set(TEACHERS_TABLES) - {PLAYERS}:
            with refused(403):
                caller.sync(result, Page.of(table, before.get(table.name, [])))
        removal = {"deleted": True, "edits": '{"deleted": 9}'}
        caller.send(PLAYERS, *(row | removal for row in before["players"]))
    assert teacher_of(server).rows() == before


def test_a_result_that_has_arrived_cannot_be_changed(server, school):
    before = teacher_of(server).rows()
    changed = ({**row, "typed": "limón"} for row in before["typed_answers"])
    assert guest_of(server).send(TYPED_ANSWERS, *changed) == []
    assert teacher_of(server).rows() == before


def test_a_row_that_no_game_could_use_is_refused_and_holds_back_no_other(server):
    ana = pupil_of(server, "Ana")
    good = Page.of(TYPED_ANSWERS, [typed_answer(ana.record["id"]) for _each in range(2)])
    good.rows[0][0] = "no id"
    broken = [Page(table=each.name, columns=["id"], rows=[[1], []]) for each in PUPILS_TABLES]
    assert len(ana.sync(good, *broken).refused) == 1 + 2 * len(broken)
    with refused(426):
        ana.sync(Page(table="x", columns=[], rows=[]))
    stored = teacher_of(server).rows()
    assert {name: len(rows) for name, rows in stored.items()} == {"players": 1, "typed_answers": 1}


def test_a_teachers_rows_are_checked_too(server):
    word = {**row_of(uuid4(), Question(answers=("orinoco",), id="a")), **UNEDITED, "position": 1}
    teacher, rows = teacher_of(server), [{**word, "key": "b", "details": '{"kind": 7}'}, word]
    assert len(teacher.send(THEME_WORDS, *rows)) == 1
    assert len(teacher.send(BLOBS, {"digest": digest_of(b"one"), "data": b"another"})) == 1
    assert teacher.rows() == {"theme_words": rows[1:]}


def test_too_many_rows_at_once_are_refused(server):
    page = Page(table=TYPED_ANSWERS.name, columns=[], rows=[[]] * (2 * wire.ROWS_AT_ONCE + 1))
    with refused(413):
        guest_of(server).sync(page)


@pytest.mark.parametrize("way", ["her record", "her name", "a link to her"])
def test_nobody_becomes_a_pupil_without_her_pictures(server, school, way):
    own = {
        "her record": record_of("Sara"),
        "her name": record("Sara", surnames="Álvarez", group="5A", number=1, code="7"),
        "a link to her": record("Leo", joined_to=pupil("Sara").id),
    }[way]
    if way == "a link to her":
        assert guest_of(server).sign_in(own).rows() == {}
    else:
        with refused(403, "no son tus dibujos"):
            guest_of(server).sign_in(own)


def test_guesses_are_limited_until_the_teacher_unlocks_resets_or_turns_off(server, school):
    def guess_until_stopped():
        for _guess in range(5):
            with refused(403):
                guest.sign_in(sara, "wrong")
        with refused(429):
            guest.sign_in(sara, proof_of("Sara"))

    guest, sara, first = guest_of(server), record_of("Sara"), proof_of("Sara")
    guess_until_stopped()
    guest.sign_in(record_of("Eva"), proof_of("Eva"))
    change_password(passwords.unlock, "Sara")
    guest.sign_in(sara, first)
    guess_until_stopped()
    change_password(passwords.issue_new_passwords, "Sara")
    with refused(403):
        guest.sign_in(sara, first)
    guest.sign_in(sara, proof_of("Sara"))
    change_password(passwords.set_asked, "Sara", False)
    guest.sign_in(sara)


def test_a_proof_that_is_no_text_is_refused(server, school):
    body = {"records": Page.of(PLAYERS, [record_of("Sara")]).model_dump(mode="json")}
    token = guest_of(server).token
    response = httpx.post(
        f"{server.url}{wire.API}/sign-in",
        content=json.dumps({**body, "proof": "\ud800"}),
        headers={"Authorization": f"Bearer {token}", "Content-Type": "application/json"},
        trust_env=False,
    )
    assert response.status_code == 422


def test_a_token_cannot_be_altered_into_another(server):
    ana, leo = pupil_of(server, "Ana"), pupil_of(server, "Leo")
    for token in (
        ana.token.replace(str(ana.record["id"]), str(leo.record["id"])),
        guest_of(server).token.replace("computer.", "computer.9"),
        guest_of(server).token.rpartition(".")[0] + ".",
    ):
        with refused(401):
            Caller(server, token).class_info()


def test_a_pupils_token_ends_by_itself(stored_class, monkeypatch):
    classroom, now = stored_class.services.classroom, time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    request = wire.SigningIn(records=Page.of(PLAYERS, [record("Ana")]), proof="")
    token = classroom.sign_in(request, GUEST)
    assert classroom.identify(token)
    now += 5 * 60
    assert classroom.identify(token) is None


def test_a_new_teachers_token_ends_the_earlier_ones_only_if_asked(stored_class):
    classroom = stored_class.services.classroom
    tokens = [classroom.issue_teachers_token(revoke_others=each) for each in (False, True, False)]
    assert list(map(classroom.identify, tokens)) == [None, TEACHER, TEACHER]


def test_a_new_code_shuts_out_nobody_who_has_joined(server):
    guest, ana, old = guest_of(server), pupil_of(server, "Ana"), server.code
    teacher_of(server).renew_code()
    assert guest.class_info() == ana.class_info()
    with refused(401), server.client() as client:
        client.join(old)


def test_a_disconnected_computer_says_so_and_delivers_once_it_has_the_new_code(server, tmp_path):
    server.take_as_teacher()
    with at(tmp_path / "uno") as database:
        server.take_as_pupil()
        play_words(database, "Ana", won=["pera"])
    server.code = renew_code(Database(), disconnects=True)
    with at(tmp_path / "uno") as database:
        with refused(401, "El código de la clase cambió"):
            sync(database)
        assert "1 resultado espera en este equipo. El código" in status_of(database).describe()
        server.take_as_pupil()
        assert status_of(database)[1:3] == (0, None)
    assert len(teacher_of(server).rows()["word_results"]) == 1
