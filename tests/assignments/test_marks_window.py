"""A mark never changes or disappears without the teacher being told."""

import shutil
from datetime import timedelta
from pathlib import Path

import pytest

from recreo.assignments.choosing import questions_of
from recreo.assignments.setting import Assignments
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.questions.library import Library
from recreo.questions.vocabulary import Word
from recreo.replication.exporting import export_handout
from recreo.replication.merging import merge_files
from recreo.teacher.presentation.activity import TeacherActivity
from recreo.teacher.result_counts import result_counts
from tests.support.computers import hand_out, sat_on, switched_off
from tests.support.school import WORDS, answer, cards, pupil, set_words
from tests.support.themes import change_words
from tests.support.user import SHIFT

SAMPLE = Path(__file__).parent.parent / "formats/v3-marks"
UNTOUCHED = ["Sin empezar"] * 3


@pytest.fixture
def book(open_window):
    def show():
        user = open_window(TeacherActivity)
        user.click("Trabajos y notas")
        return user

    return show


@pytest.fixture
def saras_results(tmp_path):
    """Sets the test, and gives a way to get Sara's answers from yet another computer."""
    set_words()
    handout, pictures = export_handout(Database(), tmp_path / "ida.recreo"), cards()["Sara"]
    return lambda computer, *typed: sat_on(
        tmp_path / computer, handout, "Sara", *typed, pictures=pictures
    )


def merge(user, path):
    with user.answering(path):
        user.click("Unir archivos…")


def test_a_second_sitting_is_flagged_and_counts_only_if_the_teacher_chooses_it(book, saras_results):
    user = book()
    for results in (saras_results("uno", "limón", "", "", ""), saras_results("dos", *WORDS)):
        merge(user, results)
        user.click("Entendido")
    assert user.rows("Trabajos", 1) == ["2,5 ⚠ Revisar", *UNTOUCHED]
    user.click_cell("Trabajos", 0, 1)
    assert "Sara Álvarez · Frutas 1: la hizo más de una vez" in user.text
    user.click("Abrir")
    assert user.rows("Resultados")[0] == "✓ Hecho ⚠"
    assert "Por ahora cuenta la que llegó primero" in user.text
    assert not user.needs_scrolling()
    with user.answering(None):
        user.click("Elegir cuál cuenta…")
    assert user.rows("Resultados")[0] == "✓ Hecho ⚠"
    with user.answering("4 bien de 4"):
        user.click("Elegir cuál cuenta…")
    assert user.rows("Resultados")[0] == "✓ Hecho"
    assert not user.buttons("Elegir cuál cuenta…")
    user.press("Esc")
    assert user.rows("Trabajos", 1)[0] == "10,0"
    user.click("Abrir")
    with user.answering("1 bien de 4"):
        user.click("Cambiar cuál cuenta…")
    user.press("Esc")
    assert user.rows("Trabajos", 1)[0] == "2,5"
    assert "⚠" not in user.text


def test_keeping_the_first_sitting_also_ends_the_question(book, saras_results):
    merge_files(Database(), [saras_results("uno", "limón", "", "", "")])
    merge_files(Database(), [saras_results("dos", *WORDS)])
    user = book()
    user.click("Abrir")
    user.click_cell("Resultados", 2, 0)
    with user.answering("1 bien de 4"):
        user.click("Elegir cuál cuenta…")
    user.press("Esc")
    assert user.rows("Trabajos", 1)[0] == "2,5"


def test_late_and_unsigned_sittings_are_flagged_and_explained(book, saras_results):
    results = saras_results("uno", *WORDS)
    answer("Mateo", *WORDS)  # The teacher's own computer asks for no pictures.
    stored = Assignments(Database())
    merge_files(Database(), [results])
    user = book()
    assert user.rows("Trabajos", 1)[:2] == ["10,0", "10,0 ⚠"]
    user.click_cell("Trabajos", 1, 1)
    assert "Mateo Núñez · Frutas 1: sin sus dibujos" in user.text
    stored.change(stored.named("Frutas 1"), closes_on=(today() - timedelta(1)).isoformat())
    user.click("Abrir")
    assert user.rows("Resultados")[:2] == ["✓ Hecho ⚠"] * 2
    user.click_cell("Resultados", 0, 0)
    assert "Sara Álvarez: ✓ Hecho · llegó después del último día" in user.text
    user.click("Notas")
    assert user.rows("Notas", 3) == [
        "llegó después del último día",
        "sin sus dibujos, llegó después del último día",
        *UNTOUCHED[1:],
    ]


def test_deleted_work_comes_back_from_the_bin_with_its_marks(book):
    set_words()
    answer("Sara", *WORDS)
    user = book()
    assert not user.buttons("Papelera…")
    user.click("Abrir")
    with user.answering("Eliminar"):
        user.click("Eliminar")
    assert "Pon el primer trabajo" in user.text
    with user.answering("Frutas 1"):
        user.click("Papelera…")
    user.press("Esc")
    assert user.rows("Trabajos", 1) == ["10,0", *UNTOUCHED]
    assert not user.buttons("Papelera…")


@pytest.mark.parametrize("button", ["Renombrar el grupo…", "Cambiar de grupo…"])
def test_a_group_under_a_new_name_keeps_its_book(open_window, button):
    set_words()
    answer("Sara", *WORDS)
    user = open_window(TeacherActivity)
    user.click("Estudiantes y grupos")
    user.click_row("Estudiantes", 0)
    if button == "Cambiar de grupo…":
        user.click_row("Estudiantes", 3, SHIFT)
    with user.answering("6A"):
        user.click(button)
    assert sorted(user.rows("Estudiantes", 1)) == ["5B", *["6A"] * 4]
    user.press("Esc")
    user.click("Trabajos y notas")
    assert user.field("Grupo").currentText() == "Grupo 6A"
    assert user.rows("Trabajos", 1) == ["10,0", *UNTOUCHED]
    user.click("Abrir")
    assert "Frutas 1 · 6A" in user.text


def test_a_group_does_not_take_anothers_name(open_window):
    set_words()
    user = open_window(TeacherActivity)
    user.click("Estudiantes y grupos")
    with user.answering("5b", "Entendido") as messages:
        user.click("Renombrar el grupo…")
    assert "Ya hay un grupo" in messages[0]
    assert user.rows("Estudiantes", 1) == [*["5A"] * 4, "5B"]


def test_a_merge_names_what_it_left_out_and_applies_it_only_if_told_to(book, home):
    def work():
        return [each.name for each in Assignments(Database()).all()]

    home.mkdir()
    shutil.copy(SAMPLE / "teacher/recreo.db", home)
    user, before, apply = book(), work(), "Son cambios míos: aplicarlos…"
    merge(user, SAMPLE / "tampered.recreo")
    assert "Trabajos nuevos, cambiados o eliminados: «Huerta 5A»" in user.text
    assert user.rows("Resultados nuevos") == ["Iván Zapata (5B)"]
    assert user.button("Entendido").hasFocus()
    with user.answering("Cancelar"):
        user.click(apply)
    assert work() == before
    with user.answering("Aplicarlos"):
        user.click(apply)
    assert not user.buttons(apply)
    assert set(before) - set(work()) == {"Huerta 5A"}


def test_another_try_goes_to_the_chosen_pupil_and_leaves_the_mark_in_the_book(book):
    set_words()
    answer("Mateo", *WORDS)
    user = book()
    user.click_cell("Trabajos", 1, 1)
    user.click("Abrir")
    user.click("Darle otro intento")
    assert user.rows("Resultados")[:2] == ["Sin empezar", "Otro intento · 0/4"]
    user.press("Esc")
    assert user.rows("Trabajos", 1)[1] == "10,0 · puede repetir"


def test_the_book_and_the_grid_say_when_results_cannot_arrive(book, server):
    set_words()
    server.take_as_teacher()
    with switched_off(server):
        user = book()
        user.wait_until(lambda: "puede haber resultados que aún no llegan" in user.text)
        user.click("Abrir")
        assert "puede haber resultados que aún no llegan" in user.text


def test_a_test_whose_answers_are_elsewhere_shows_no_verdicts(book, tmp_path):
    merge_files(Database(), [hand_out(tmp_path / "colega")[0]], as_teacher=True)
    answer("Sara", *WORDS)
    user = book()
    user.click("Abrir")
    assert user.rows("Resultados", 1)[:2] == ["Respondida", ""]
    assert "no puede corregirla" in user.text


def test_answers_to_tests_count_among_a_pupils_results():
    set_words()
    answer("Sara", *WORDS)
    assert result_counts(Database()) == {pupil("Sara").id: 4}


def test_publishing_the_answers_of_an_open_test_asks_first(open_window):
    set_words()
    library = Library(Database())
    change_words(library, library.create("Ríos"), add=[Word("Cauca", "Pasa por Cali")])
    Assignments(Database()).create("Viernes", "5A", questions_of(library.own_first()[0], "test"))
    user = open_window(TeacherActivity)
    user.click("Temas y preguntas")
    for choice, who_sees in (("Cancelar", "Solo este equipo"), ("Publicar", "✓ Toda la clase")):
        with user.answering("Toda la clase", choice) as messages:
            user.click("Quién lo ve…")
        assert "«Viernes»" in messages[1]
        assert user.rows("Temas", 3)[0] == who_sees


def test_closing_or_releasing_a_test_names_who_has_not_handed_it_in(book):
    set_words()
    answer("Sara", *WORDS)
    answer("Mateo", "limón")
    user = book()
    user.click("Abrir")
    for button in ("Cerrar", "Publicar las notas…"):
        with user.answering("Cancelar") as messages:
            user.click(button)
        assert "Falta que entreguen: Mateo Núñez, Luis Ñáñez, Eva Ortiz." in messages[0]
