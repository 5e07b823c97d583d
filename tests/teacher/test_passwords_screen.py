"""«Claves y tarjetas», and what each of its buttons then means at a pupil's computer."""

from datetime import timedelta

import pypdfium2
import pytest

from recreo.core.database import Database
from recreo.pupils import guesses
from recreo.pupils.pictures import PICTURES
from recreo.replication.exporting import export_handout
from recreo.replication.merging import open_handout
from recreo.teacher.cards import cards_for
from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.computers import close, elsewhere, launcher_for, tap
from tests.support.school import cards, pupil, set_words

ON_A_CARD, NOT_ASKED = "✓ En su tarjeta", "No se le pide"


@pytest.fixture
def teacher(open_window):
    set_words()
    user = open_window(TeacherActivity)
    user.click("Estudiantes y grupos")
    user.click("Claves y tarjetas")
    return user


@pytest.fixture
def try_the_test(open_window, teacher, tmp_path):
    """Hands the work out again, and returns what a pupil reads after tapping those pictures."""

    def attempt(name, *passwords):
        handout = export_handout(Database(), tmp_path / "ida.recreo")
        with elsewhere(tmp_path / "uno") as database:
            open_handout(database, handout)
            user = launcher_for(open_window, name)
            user.click("Frutas 1")
            for pictures in passwords:
                tap(user, pictures)
            text = "the test" if user.buttons("Empezar") else user.text
            close(user)
        with teacher.answering():
            return text

    return attempt


def test_a_password_is_shown_only_on_request_and_only_while_its_pupil_is_chosen(teacher):
    names = "\n".join(f"\n{PICTURES[place].name}" for place in cards()["Mateo"])
    assert not teacher.button("Ver su clave").isEnabled()
    teacher.click_row("Claves", 1)
    assert names not in teacher.text
    teacher.click("Ver su clave")
    assert names in teacher.text
    assert not teacher.needs_scrolling()
    teacher.click_row("Claves", 2)
    assert not any(picture.name in teacher.text.split() for picture in PICTURES)


def test_a_new_password_replaces_one_pupils_card(teacher, try_the_test):
    before = cards()
    teacher.click_row("Claves", 0)
    with teacher.answering("Cancelar"):
        teacher.click("Nueva clave")
    assert cards() == before
    while cards() == before:  # Chance may give the same pictures again.
        with teacher.answering("Nueva clave") as messages:
            teacher.click("Nueva clave")
    assert "Sara Álvarez" in messages[0]
    assert cards() | {"Sara": None} == before | {"Sara": None}
    assert "Esos no son tus dibujos" in try_the_test("Sara", before["Sara"])
    assert try_the_test("Sara", cards()["Sara"]) == "the test"


def test_passwords_are_turned_off_for_a_pupil_or_a_group_and_on_again(teacher, try_the_test):
    teacher.click_row("Claves", 1)
    teacher.click("No pedir la clave")
    assert teacher.rows("Claves", 1) == [ON_A_CARD, NOT_ASKED, ON_A_CARD, ON_A_CARD]
    assert try_the_test("Mateo") == "the test"
    assert try_the_test("Sara") != "the test"
    teacher.click("Elegir a todo el grupo")
    assert "Todo el grupo (4)" in teacher.text
    teacher.click("No pedir la clave")
    assert try_the_test("Sara") == "the test"
    teacher.click("Pedir la clave")
    assert try_the_test("Mateo") != "the test"
    teacher.click("No pedir la clave")
    teacher.field("Grupo").setFocus()
    teacher.press("End")
    assert teacher.rows("Claves", 1) == [NOT_ASKED] * 4 + [ON_A_CARD]


def test_a_pupil_who_is_locked_out_is_unlocked(teacher, try_the_test, monkeypatch):
    monkeypatch.setattr(guesses, "_WAIT", timedelta())
    right = cards()["Sara"]
    wrong = [right[::-1]] * guesses.GUESSES_BEFORE_LOCKING
    assert "Pide a tu docente que te desbloquee" in try_the_test("Sara", *wrong, right)
    teacher.click_row("Claves", 0)
    teacher.click("Desbloquear")
    assert try_the_test("Sara", right) == "the test"


@pytest.mark.parametrize(
    ("rows", "printed"), [([], ["Sara", "Mateo", "Luis", "Eva"]), ([2], ["Luis"])]
)
def test_cards_are_printed_for_the_group_or_the_chosen(teacher, tmp_path, rows, printed):
    before = cards()
    for row in rows:
        teacher.click_row("Claves", row)
    with teacher.answering(tmp_path / "tarjetas", "Entendido"):
        teacher.click("Imprimir las tarjetas…")
    with pypdfium2.PdfDocument(tmp_path / "tarjetas.pdf") as pdf:
        words = pdf[0].get_textpage().get_text_bounded().split()
    assert {name for name in before if name in words} == set(printed)
    assert all(PICTURES[place].name in words for place in before[printed[0]])
    assert "Luis Ñáñez 5A · N.º de lista: 3" in " ".join(words)
    assert cards() == before


def test_cards_have_no_qr_code_until_there_is_a_server_to_lead_to(teacher):
    assert "comparte antes" in teacher.text
    assert [card.code for card in cards_for(Database(), [pupil("Sara")])] == [""]
