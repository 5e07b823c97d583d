"""Who can read a released result, and with what."""

import zipfile

import pytest
from sqlalchemy import select

from recreo.assignments.cells import Outcome
from recreo.assignments.results import NeedsMarksCode, result_for
from recreo.assignments.setting import Assignments
from recreo.assignments.tables import hand_ins
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.exercises.answers import typed_answers
from recreo.pupils.passwords import issue_new_passwords, passwords
from recreo.pupils.pictures import PICTURES
from recreo.pupils.sign_in import NotSignedIn, SignIn
from recreo.replication.exporting import export_handout
from recreo.replication.pages import Page
from recreo.replication.syncing import sync
from tests.support.command import recreo
from tests.support.computers import elsewhere, launcher_for
from tests.support.school import (
    WORDS,
    answer,
    board,
    cards,
    marks_code,
    pupil,
    set_words,
    sitting,
)


def test_each_pupil_gets_their_own_result_once_it_is_released_and_as_it_changes(carry):
    def saras(pictures):
        code, evas = marks_code("Sara").lower(), marks_code("Eva")
        with elsewhere(carry.lab) as database:
            SignIn(database).start(pupil("Sara"), pictures)
            test = Assignments(database).named("Frutas 1")
            found = result_for(database, test, pupil("Sara"), SignIn(database), code)
            for wrong in ("", evas):
                with pytest.raises(NeedsMarksCode):
                    result_for(database, test, pupil("Sara"), SignIn(database), wrong)
            with pytest.raises(NotSignedIn):
                result_for(database, test, pupil("Eva"), SignIn(database))
            return found.mark, [(each.given, each.question.answer) for each in found.mistakes]

    test = set_words()
    carry()
    pictures = cards()["Sara"]
    with elsewhere(carry.lab):
        answer("Sara", "limón", "piña", "x", "banano", pictures=pictures)
    carry()
    with pytest.raises(RecreoError, match="aún no ha publicado"):
        saras(pictures)
    Assignments(Database()).close(test, releases=True)
    carry()
    assert saras(pictures) == (5, [("x", "pera"), ("banano", "plátano")])
    board().test.decide(3, "banano", is_right=True)
    sara = pupil("Sara")
    with Database().transaction() as connection:
        issue_new_passwords(connection, [sara])
    carry()
    assert saras(cards()["Sara"]) == (7.5, [("x", "pera")])


def test_a_handout_shows_nobodys_mark_and_no_answer_after_the_release(tmp_path):
    test = set_words()
    answer("Sara", "x", "x", "x", "x")
    answer("Eva", *WORDS)
    Assignments(Database()).close(test, releases=True)
    with zipfile.ZipFile(export_handout(Database(), tmp_path / "ida.recreo")) as handout:
        members = list(map(handout.read, handout.namelist()))
    text = b"".join(members).decode()
    assert not any(f'"{word}"' in text for word in ("mark", *WORDS))
    assert marks_code("Sara").replace(" ", "") not in text
    (page,) = (Page.parse(data) for data in members if data.startswith(b'{"table":"released_res'))
    saras, evas = (len(row["locked"]) for row in page.read() if row["locked"])
    assert saras == evas


def test_the_window_and_the_command_ask_for_the_cards_code_before_the_mark(carry, open_window):
    test = set_words()
    answer("Sara", "limón", "piña", "x", "x")
    Assignments(Database()).close(test, releases=True)
    carry()
    pictures, code = cards()["Sara"], marks_code("Sara")
    with elsewhere(carry.lab):
        user = launcher_for(open_window, "Sara")
        user.click("Frutas 1")
        for place in pictures:
            user.click(PICTURES[place].name)
        user.wait_until(lambda: "Escribe el código de notas" in user.text)
        user.window.activateWindow()  # With no window manager, nothing does it after a dialog.
        user.fill("Código de notas", "AAA AAA AAA")
        user.wait_until(lambda: "Ese no es el código" in user.text)
        user.fill("Código de notas", code.replace(" ", "-"))
        user.wait_until(lambda: "Tu nota: 5,0" in user.text)
        user.click("Listo")
        user.wait_until(lambda: user.buttons("Frutas 1"))
        numbers = " ".join(str(place + 1) for place in pictures)
        recreo("class", "sign-in", "--player", "Sara", typed=numbers)
        result = ("assignment", "result", "Frutas 1", "--player", "Sara")
        assert "Escribe el código de notas" in recreo(*result, typed="").stderr
        assert "Tu nota: 5,0" in recreo(*result, typed=code).stdout


def test_the_pictures_alone_fetch_no_answer_of_a_finished_test(server, tmp_path):
    """Anybody with the class code can work the pictures out from their fingerprint."""
    released = set_words("Sin entregar")
    set_words("Entregada"), set_words("A medias")
    answer("Sara", "uno", name="Sin entregar")
    answer("Sara", "dos", "dos", "dos", "dos", name="Entregada")
    answer("Sara", "tres", name="A medias")
    Assignments(Database()).close(released, releases=True)
    server.take_as_teacher()
    pictures = cards()["Sara"]
    with elsewhere(tmp_path / "casa") as database:
        server.take_as_pupil()
        SignIn(database).start(pupil("Sara"), pictures)
        sync(database, SignIn(database))
        with database.reading() as connection:
            assert connection.scalars(select(typed_answers.c.typed)).all() == ["tres"]
            assert connection.scalars(select(hand_ins.c.answers)).all() == ["[]"]
            assert set(connection.scalars(select(passwords.c.marks_code))) == {""}
        assert sitting("Sara", "Entregada").is_handed_in
    Assignments(Database()).open(Assignments(Database()).as_now(released))
    sync(Database())
    with elsewhere(tmp_path / "casa") as database:
        sync(database, SignIn(database))
        assert sitting("Sara", "Sin entregar").given == {0: "uno"}
        server.take_as_teacher()
        assert board("Entregada").work[pupil("Sara")].cells == [(Outcome.WRONG, "dos")] * 4
