"""What a classmate who opens the data folder of a shared computer can read of a finished test."""

import zipfile

from sqlalchemy import select

from recreo.assignments.board import set_missed_again
from recreo.assignments.presentation.result_activity import ResultActivity
from recreo.assignments.results import result_in
from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.exercises.answers import typed_answers
from recreo.exercises.presentation.practice_activity import PracticeActivity
from recreo.pupils.players import Players
from recreo.pupils.sign_in import SignIn
from recreo.replication.exporting import export_handout, export_progress
from recreo.replication.merging import merge_files, open_handout
from recreo.replication.syncing import sync
from recreo.replication.void_cards import pupils_with_void_cards
from tests.support.computers import elsewhere
from tests.support.school import (
    WORDS,
    answer,
    at,
    board,
    cards,
    pupil,
    rights,
    set_words,
    sitting,
)

SECRET = "chirimoya"


def can_be_read_in(folder, text=SECRET):
    return any(text.encode() in file.read_bytes() for file in folder.rglob("*") if file.is_file())


def stored(*columns):
    with Database().reading() as connection:
        return connection.execute(select(*typed_answers.c[columns])).all()


def test_a_handed_in_test_leaves_no_answer_verdict_or_length_and_the_teacher_gets_all(carry):
    test = set_words(words=WORDS * 20)
    carry()
    pictures = cards()
    with elsewhere(carry.lab):
        for name in ("Sara", "Eva", "Luis"):
            answer(name, *["limón", f"{SECRET} {name}", "", "x"] * 20, pictures=pictures[name])
        assert len({(len(typed), is_right) for typed, is_right in stored("typed", "is_right")}) == 1
    carry()
    assert not can_be_read_in(carry.lab)
    assert not can_be_read_in(carry.lab, test.content.secret_key)
    assert rights()["Sara"] == 20
    assert {("limón", True), (f"{SECRET} Eva", False)} < set(stored("typed", "is_right"))
    assert set_missed_again(Database(), board()).content.secret_key == ""


def test_an_unfinished_test_is_locked_once_released_and_nothing_is_lost_if_it_reopens(carry):
    test = set_words()
    carry()
    pictures = cards()["Sara"]
    with elsewhere(carry.lab):
        answer("Sara", "limón", SECRET, pictures=pictures)
    assert can_be_read_in(carry.lab)
    Assignments(Database()).close(test, releases=True)
    carry()
    assert (can_be_read_in(carry.lab), rights()["Sara"]) == (False, 1)
    Assignments(Database()).open(Assignments(Database()).as_now(test))
    carry()
    with elsewhere(carry.lab):
        assert sitting("Sara", pictures=pictures).given == {}
        answer("Sara", *WORDS, pictures=pictures)
    carry()
    assert (rights()["Sara"], board().test.rival_papers(pupil("Sara"))) == (4, [])


def test_answers_left_on_one_computer_are_locked_when_it_hears_of_the_hand_in(server, tmp_path):
    set_words()
    server.take_as_teacher()
    pictures = cards()["Sara"]
    for folder, typed in (("uno", [SECRET]), ("dos", [None, *WORDS[1:]]), ("uno", [])):
        with elsewhere(tmp_path / folder) as database:
            server.take_as_pupil()
            SignIn(database).start(pupil("Sara"), pictures)
            sync(database, SignIn(database))
            if typed:
                answer("Sara", *typed)
            sync(database)
    assert not can_be_read_in(tmp_path / "uno")
    assert not can_be_read_in(tmp_path / "dos")
    sync(Database())
    assert rights()["Sara"] == 3


def test_a_colleague_who_gets_the_answers_before_the_test_reads_them_when_it_comes(tmp_path):
    set_words()
    handout, pictures = export_handout(Database(), tmp_path / "ida.recreo"), cards()["Sara"]
    backup = export_progress(Database(), tmp_path / "copia.recreo")
    with at(tmp_path / "aula") as database:
        open_handout(database, handout)
        answer("Sara", SECRET, *WORDS[1:], pictures=pictures)
        results = export_progress(database, tmp_path / "vuelta.recreo")
    with zipfile.ZipFile(results) as file:
        assert SECRET.encode() not in b"".join(map(file.read, file.namelist()))
    with at(tmp_path / "colega") as database:
        assert merge_files(database, [results]).unreadable_tests == 1
        merge_files(database, [backup])
        assert rights()["Sara"] == 3
        assert (SECRET,) in stored("typed")


def test_a_teachers_computer_that_was_a_pupils_for_a_while_keeps_its_marks(server, tmp_path):
    set_words()
    answer("Eva", "limón", "piña", "x", "x")
    server.take_as_teacher()
    pictures, backup = cards()["Sara"], export_progress(Database(), tmp_path / "copia.recreo")
    with elsewhere(tmp_path / "portátil") as database:
        merge_files(database, [backup])
        server.take_as_pupil()
        Players(database).make_current(pupil("Sara"))
        sync(database)
        answer("Sara", SECRET, *WORDS[1:], pictures=pictures)
        sync(database)
        server.take_as_teacher()
        assert (rights()["Sara"], rights()["Eva"], pupils_with_void_cards(database)) == (3, 2, [])


def test_practising_the_mistakes_leaves_no_list_of_them(carry, open_window):
    test = set_words()
    answer("Sara", "limón", "piña", "pera", "x")
    Assignments(Database()).close(test, releases=True)
    carry()
    result = result_in(board().marks, pupil("Sara"))
    with elsewhere(carry.lab) as database:
        user = open_window(lambda: ResultActivity(database, pupil("Sara"), "Frutas 1", result))
        user.click("Practicar mis errores")
        (activity,) = user.visible(PracticeActivity)
        activity.practice.answer("x")
        assert stored("question_id") == []
