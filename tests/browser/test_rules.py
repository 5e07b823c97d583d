"""What the server sends to a pupil's page, and what it takes from one."""

import json
from datetime import timedelta
from random import Random
from uuid import uuid4

import pytest
from sqlalchemy import select

from recreo.assignments.choosing import questions_of, stages_of
from recreo.assignments.content import SetLesson
from recreo.assignments.gradebook import Book, register_of
from recreo.assignments.home.receiving import receive_codes
from recreo.assignments.marking import Flag
from recreo.assignments.setting import Assignments
from recreo.assignments.tables import DRAFT
from recreo.combate.lessons.catalogue import lessons
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.exercises.answers import Way, typed_answers
from recreo.exercises.practice import Item, Practice
from recreo.exercises.resuming import ResumedPractice, plan_of
from recreo.pupils.lesson_limit import set_limit
from recreo.pupils.players import Players
from recreo.pupils.sign_in import SignIn
from recreo.questions.vocabulary import built_in_themes, theme_named
from recreo.replication.syncing import sync
from recreo.server.pupil.practice import RUNS_KEPT
from tests.support.computers import switched_off
from tests.support.home import code_of, sent_home
from tests.support.pupils_page import Script, http_client
from tests.support.questions import store_every_kind
from tests.support.school import (
    ROLL,
    WORDS,
    at,
    board,
    cards,
    marks_code,
    pupil,
    rights,
    set_words,
    sitting,
)
from tests.support.server import own_stage

FRUIT = theme_named("Frutas", built_in_themes())


class Sheet:
    def __init__(self, script, test):
        self._script, self._path, self._stay = script, f"tests/{test.id.hex}", uuid4().hex
        self.view = script.post(f"{self._path}/stays", id=self._stay)

    def move(self, kind="answer", **fields):
        fields = {"stay": self._stay, "try_number": self.view["tryNumber"], **fields}
        return self._script.send(f"{self._path}/moves", kind=kind, **fields)


def start(script, kind, source=None):
    run = uuid4().hex
    view = script.post("practice", id=run, kind=kind, source=source and source.id.hex)
    return f"practice/{run}/answers", view


def stored(*columns):
    sync(Database())
    with Database().reading() as connection:
        query = select(*typed_answers.c[columns]).order_by(typed_answers.c.answered_at)
        return list(map(tuple, connection.execute(query)))


def test_each_answer_counts_once_through_a_kill_and_reaches_the_pupils_desktop(
    any_server, tmp_path
):
    test, practice = set_words(), set_words("Práctica", "practice")
    Assignments(Database()).create("Rampa", "5A", stages_of([own_stage()]))
    Assignments(Database()).create("Dados", "5A", SetLesson(id=lessons()[0].id))
    any_server.take_as_teacher()
    sara, pictures, id = Script(any_server.url, "Sara"), cards()["Sara"], uuid4().hex
    path, _view = start(sara, "work", practice)
    first = sara.post(path, id=id, turn=0, text="no")
    sheet, early = Sheet(Script(any_server.url, "Eva"), test), uuid4().hex
    sheet.move(id=early, place=0, text="lima")
    with switched_off(any_server):
        pass
    assert sara.post(path, id=id, turn=0, text="no") == first
    assert sara.post(path, turn=0, text="otra")["verdict"] is None
    for fields in ({"text": "limón"}, {"id": early, "text": "lima"}):
        assert sheet.move(place=0, **fields).is_success
    assert [sheet.move("hand_in").status_code for _time in range(2)] == [200, 200]
    assert "Ya hiciste" in sheet.move(place=1, text="piña").text
    assert [x for (x,) in stored("typed") if x] == ["no", "lima", "limón"]
    assert board().work[pupil("Eva")].right == 1
    assert board().test.flags_of(pupil("Eva")) == []

    Assignments(Database()).close(test, releases=True)
    sync(Database())
    eva = Script(any_server.url, "Eva")
    results, code = f"results/{test.id}", {"marks_code": marks_code("Eva")}
    assert "1 bien de 4" in eva.http.post(results, json=code).json()["headline"]
    assert sara.http.post(results, json=code).status_code == 422
    assert eva.http.post(results, json={"marks_code": marks_code("Sara")}).status_code == 428
    assert eva.send("practice", kind="mistakes", source=test.id.hex).status_code == 428
    kinds = sorted(each["kind"] for each in eva.get("home")["work"])
    assert kinds == ["desktop", "desktop", "practice", "results"]
    assert sara.get("home")["due"] == 1
    for _run in range(RUNS_KEPT):
        start(sara, "review")
    assert sara.send(path, turn=1, text="").status_code == 404
    with at(tmp_path / "aula") as database:
        any_server.take_as_pupil()
        SignIn(database).start(pupil("Sara"), pictures)
        sync(database, SignIn(database))
        assert stored("typed") == [("no",)]


def test_one_group_sits_a_test_in_browsers_and_another_at_home(server, tmp_path):
    content = set_words().content
    tests = [Assignments(Database()).create("Semana", group, content) for group in ("5A", "5B")]
    sent_home(tests[1], tmp_path)
    server.take_as_teacher()
    sheet = Sheet(Script(server.url, "Sara"), tests[0])
    for place, word in enumerate(WORDS):
        sheet.move(place=place, text=word)
    sheet.move("hand_in")
    receive_codes(Database(), code_of(tests[1], 1, cards()["Iván"], WORDS))
    sync(Database())
    register = register_of(Database(), "")
    book = Book(Database()).gradebook(register, register.work_in(1))
    rows = {row[0]: row for row in book.sheet("").rows}
    full = book.scale.as_cell(book.scale.mark_for(4, 4))
    assert rows[pupil("Sara").caption][-3:] == (full, None, None)
    assert rows[pupil("Iván").caption][-3:] == (full, None, "en casa: Semana")


def test_no_answer_and_nothing_private_reaches_a_page(server):
    Players(Database()).enrol(ROLL)
    theme, work = store_every_kind(), Assignments(Database())
    content = questions_of(theme, "test")
    test = work.create("Hoy", "5A", content)
    hidden = [
        work.create("Borrador", "5A", content, opens_on=DRAFT),
        work.create("Mañana", "5A", content, opens_on=today() + timedelta(days=2)),
        work.create("De otros", "5B", content),
    ]
    server.take_as_teacher()
    sara = Script(server.url, "Sara")
    for each in hidden:
        assert sara.send(f"tests/{each.id}/stays").status_code == 404
    for kind, source in (("work", test), ("theme", theme), ("mistakes", test)):
        assert sara.send("practice", kind=kind, source=source.id.hex).is_client_error
    assert "Ciencias" not in str(sara.get("themes"))
    sheet = Sheet(sara, test)
    replies = [sheet.move(place=0, text=text).json() for text in ("corazón", "no")]
    assert replies == [{"ending": ""}] * 2
    assert [each["name"] for each in sara.get("home")["work"]] == ["Hoy"]
    for secret in ("corazón", "miocardio", "3,5", "Es al revés"):
        assert secret not in json.dumps(sheet.view, ensure_ascii=False)
    assert stored("is_right") == [(None,)] * 2  # A verdict would reach her computer.
    address, http = sheet.view["media"][theme.questions[0].recording], http_client(server.url)
    part = http.get(address, headers={"Range": "bytes=0-1"})
    assert (part.status_code, len(part.content)) == (206, 2)
    assert http.get(address[:-1] + "x").status_code == 404


def test_a_theme_waits_while_its_test_is_half_done(server):
    test, practice = set_words(), set_words("Práctica", "practice")
    server.take_as_teacher()
    sara = Script(server.url, "Sara")
    path, _view = start(sara, "work", practice)
    sheet = Sheet(sara, test)
    assert "Entrégala primero" in sara.send(path, turn=0, text="no").text
    assert stored("typed") == [("no",)]
    assert "Entrégala" in sara.send("practice", kind="work", source=practice.id.hex).text
    assert sara.send("practice", kind="theme", source=FRUIT.id.hex).status_code == 404
    assert sara.get("home")["due"] == 0
    sheet.move("hand_in")
    assert start(sara, "theme", FRUIT)[1]["question"]


def test_what_a_page_held_when_the_test_closed_counts_and_is_flagged(server):
    test = set_words()
    server.take_as_teacher()
    sara = Script(server.url, "Sara")
    sheet = Sheet(sara, test)
    sheet.move(place=0, text=WORDS[0])
    sync(Database())
    Assignments(Database()).close(test)
    sync(Database())
    assert "se cerró" in sheet.move(place=1, text=WORDS[1]).json()["ending"]
    assert "ya cerró" in sara.send(f"tests/{test.id}/stays").text
    assert "ya cerró" in sheet.move(place=2, text=WORDS[2], stay=uuid4().hex).text
    sync(Database())
    assert board().work[pupil("Sara")].right == 2
    assert board().test.flags_of(pupil("Sara")) == [Flag.AFTER_CLOSING]


@pytest.mark.parametrize("in_time", [0, 1])
def test_what_a_page_held_at_the_release_counts_only_if_the_teacher_says(server, in_time):
    def now():
        sync(Database())
        return rights()["Sara"], board().test.flags_of(pupil("Sara"))

    test = set_words()
    server.take_as_teacher()
    sheet = Sheet(Script(server.url, "Sara"), test)
    for place in range(in_time):
        sheet.move(place=place, text=WORDS[place])
    sync(Database())
    Assignments(Database()).close(test, releases=True)
    sync(Database())
    for place in (1, 2):
        assert "decidirá" in sheet.move(place=place, text=WORDS[place]).json()["ending"]
    assert now() == (in_time or None, [Flag.AFTER_RELEASE])
    marking = board().test
    marking.count(pupil("Sara"), marking.rival_papers(pupil("Sara"))[0])
    assert now() == (in_time or None, [])
    marking = board().test
    marking.count(pupil("Sara"), marking.rival_papers(pupil("Sara"))[1])
    assert now() == (in_time + 2, [])
    sheet.move(place=3, text=WORDS[3])
    sheet.move("hand_in")
    assert now() == (in_time + 2, [Flag.AFTER_RELEASE])


def test_a_late_hand_in_with_no_new_answer_asks_nothing_and_is_no_second_stay(server):
    test = set_words()
    server.take_as_teacher()
    sheet = Sheet(sara := Script(server.url, "Sara"), test)
    for place, text in enumerate(("limón", "piña", "pera", "uva")):
        sheet.move(place=place, text=text)
    sync(Database())
    Assignments(Database()).close(test, releases=True)
    sync(Database())
    sheet.move("hand_in")
    sync(Database())
    (paper,) = board().test.papers[pupil("Sara")]
    assert (rights()["Sara"], paper.returns, paper.is_finished(4)) == (3, 0, True)
    assert sara.get("home")["due"] > 1  # One would tell her mark.


def test_what_a_page_held_when_another_try_was_given_counts_in_its_own_try(server):
    test = set_words()
    server.take_as_teacher()
    sheet = Sheet(Script(server.url, "Sara"), test)
    sheet.move(place=0, text=WORDS[0])
    sync(Database())
    board().test.allow_another_try(pupil("Sara"))
    sync(Database())
    assert "otro intento" in sheet.move(place=1, text=WORDS[1]).json()["ending"]
    assert sheet.move(place=2, text=WORDS[2], stay=uuid4().hex).is_error
    sync(Database())
    assert rights()["Sara"] == 2
    again = Sheet(Script(server.url, "Sara"), test)
    assert {each["given"] for each in again.view["questions"]} == {None}


def test_a_test_begun_on_a_computer_goes_on_in_a_browser(server, tmp_path):
    test = set_words()
    server.take_as_teacher()
    pictures = cards()["Sara"]
    with at(tmp_path / "aula") as database:
        server.take_as_pupil()
        Players(database).make_current(pupil("Sara"))
        sync(database)
        (on_desktop := sitting("Sara", pictures=pictures)).answer(0, "lima")
        sync(database)
    sheet = Sheet(Script(server.url, "Sara"), test)
    assert [each["place"] for each in sheet.view["questions"]] == on_desktop.order
    assert {each["given"] for each in sheet.view["questions"]} == {"lima", None}
    sheet.move(place=0, text="limón")
    sheet.move("hand_in")
    sync(Database())
    assert (board().work[pupil("Sara")].right, board().test.flags_of(pupil("Sara"))) == (1, [])
    board().test.allow_another_try(pupil("Sara"))
    sync(Database())
    assert "Ya hiciste" in sheet.move(place=1, text="piña").text


def test_bad_answers_are_refused_and_a_limited_lesson_leaves_only_the_work(server):
    test, practice = set_words(), set_words("Práctica", "practice")
    set_limit(Database(), pupil("Sara").group_id, is_limited=True)
    server.take_as_teacher()
    sara = Script(server.url, "Sara")
    assert "solo se hacen" in sara.send("practice", kind="theme", source=FRUIT.id.hex).text
    assert start(sara, "work", practice)[1]["question"]
    sheet = Sheet(sara, test)
    assert "no tiene esa pregunta" in sheet.move(place=-1).text
    assert "de otra persona" in sheet.move(text="x", pupil=pupil("Eva").id.hex).text
    assert sheet.move(text="x" * 40_000).status_code == 413
    assert sheet.move(text="a\0b").is_success
    assert "\0" not in stored("typed")[0][0]


@pytest.mark.parametrize("seed", range(3))
def test_a_practice_that_is_stored_after_every_answer_asks_the_same(seed):
    database, ana, random = Database(), pupil("Ana"), Random(seed)
    items = [Item(FRUIT, each) for each in FRUIT.questions[:6]]
    plan = plan_of(Practice(database, ana, uuid4(), items, random), uuid4())
    plan = json.loads(json.dumps(plan))
    unbroken, position, ways = ResumedPractice(database, ana, plan, None), None, set()
    while exercise := unbroken.exercise:
        resumed = ResumedPractice(database, ana, plan, position)
        assert resumed.exercise.asking == exercise.asking
        is_right = unbroken.turn < 2 or random.random() < 0.8
        given = "\n".join(exercise.question.answers[: 4 if exercise.way is Way.MATCH else 1])
        assert resumed.answer(given * is_right) == unbroken.answer(given * is_right)
        position = json.loads(json.dumps(resumed.position))
        ways.add(exercise.way)
    assert resumed.exercise is None
    assert (resumed.steps_done, resumed.best_streak) == (unbroken.total_steps, unbroken.best_streak)
    assert {Way.MATCH, Way.AS_WRITTEN} <= ways
