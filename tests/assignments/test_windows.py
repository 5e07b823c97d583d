from datetime import date
from functools import partial

import pytest
from PySide6.QtWidgets import QApplication

from recreo.assignments.cells import State
from recreo.assignments.choosing import stages_of
from recreo.assignments.content import SetLesson
from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.launcher import services
from recreo.launcher.activity import Launcher
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.presentation.game.activity import MaquinasActivity
from recreo.maquinas.report import build_report
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.questions.vocabulary import Word
from recreo.replication.status import status_of
from recreo.replication.syncing import sync
from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.computers import close, elsewhere, hand_in, launcher_for, tap
from tests.support.duelling import run_experiment
from tests.support.guessing import puzzle_on, wrong_keys
from tests.support.questions import finish_practice
from tests.support.school import (
    ROLL,
    WORDS,
    answer,
    board,
    cards,
    pupil,
    rights,
    set_words,
    sitting,
)
from tests.support.server import own_stage
from tests.support.themes import new_theme


@pytest.fixture
def launcher_of(open_window):
    return partial(launcher_for, open_window)


@pytest.fixture
def teacher(open_window):
    def show():
        user = open_window(TeacherActivity)
        user.click("Trabajos y notas")
        return user

    return show


def test_a_test_is_drafted_in_three_clicks_with_the_words_of_the_last_practice(teacher):
    set_words(kind="practice", words=WORDS[:3])
    user = teacher()
    for button in ("Nuevo trabajo", "Prueba", "Guardar el borrador"):
        user.click(button)
    assert sorted(board("Prueba de Frutas").titles) == sorted(WORDS[:3])
    assert user.rows("Resultados") == ["Sin empezar"] * 4


def test_a_new_assignment_says_why_a_question_has_a_warning(teacher):
    words = [Word("sol", "Da luz"), Word("carro, coche", "Tiene ruedas"), Word("mar", "")]
    Library(Database()).import_themes([new_theme("Varios", words)])
    user = teacher()
    user.click("Nuevo trabajo")
    user.choose("Tema", "Varios")
    assert "Habrá que escribir «carro, coche» entera" in user.text
    user.click_row("Preguntas", 2)
    assert "⚠ «mar»: Sin pista" in user.text
    user.click_row("Preguntas", 1)
    user.press("Up")
    assert "Habrá que" not in user.text
    assert "Sin pista" not in user.text


def test_a_pupil_starts_a_test_in_one_click_pauses_and_sees_it_done(launcher_of):
    set_words()
    order = [WORDS[place] for place in sitting("Sara").places_left()]
    user = launcher_of("Sara", "Frutas 1")
    user.click("Frutas 1")
    user.press("Return")
    assert rights()["Sara"] is None
    user.fill("Escribe la palabra", order[0])
    user.type("no sé")
    user.press("Esc")
    user.wait_until(lambda: "Prueba · 2/4" in user.text)
    user.click("Frutas 1")
    user.click("Continuar")
    for word in order[2:]:
        assert word not in user.text
        user.fill("Escribe la palabra", word)
    hand_in(user)
    user.click("Listo")
    user.wait_until(lambda: "Prueba · ¡Hecho!" in user.text)
    assert rights()["Sara"] == 3


def test_closed_work_says_what_day_the_computer_believes_it_is(launcher_of):
    set_words(closes_on=date(2020, 3, 1))
    user = launcher_of("Sara", "Mis trabajos")
    user.click("Mis trabajos")
    with user.answering("Entendido") as messages:
        user.click("Frutas 1")
    assert "1 mar 2020. Según este equipo, hoy es" in messages[0]


def test_ahorcado_warms_a_practice_up_and_shows_who_is_stuck_but_does_not_finish_it(launcher_of):
    set_words(kind="practice", words=["pera"])
    user = launcher_of("Sara", "Frutas 1")
    user.click("Frutas 1")
    for _miss in range(3):
        user.click("Ahorcado")
        user.type(wrong_keys(user))
        user.press("Return")
    assert board().work[pupil("Sara")].state is State.STUCK
    user.click("Ahorcado")
    user.type(puzzle_on(user).word.text)
    user.press("Return")
    assert board().work[pupil("Sara")].finished == 0
    user.click("Ejercicios")
    finish_practice(user)
    assert board().work[pupil("Sara")].cells[0].text == "✗✗✗✓"


def test_a_set_lesson_shows_the_predictions(launcher_of):
    Players(Database()).enrol(ROLL)
    Assignments(Database()).create("Dados", "5A", SetLesson(id="two-dice"))
    user = launcher_of("Sara", "Dados")
    for button, onwards in (("Dados", "12"), ("Siguiente pregunta", "6")):
        user.click(button)
        user.click(onwards)
        run_experiment(user)
    user.click("Terminar")
    user.wait_until(lambda: "Lección · ¡Hecho!" in user.text)
    assert [cell.text for cell in board("Dados").work[pupil("Sara")].cells] == ["12", "6"]


def test_a_teachers_stage_is_won_counts_its_stars_and_runs_beside_another(launcher_of, teacher):
    stage = own_stage()
    Players(Database()).enrol(ROLL)
    assignment = Assignments(Database()).create("Rampa", "5A", stages_of([stage]))
    assert assignment.content.stages[0].open(Database()).solution is None
    built = Attempt(stage, solution_of(stage), 30)
    Progress(Database(), pupil("Sara"), stage).save(built)
    Progress(Database(), pupil("Eva"), stage).record_win(built, 3)
    user = launcher_of("Sara", "Rampa")
    user.click("Rampa")
    user.press("Space", "Right")
    user.wait_until(lambda: user.buttons("Siguiente"))
    user.click("Siguiente")
    assert "Ganaste todos los escenarios." in user.text
    assert build_report(Database(), [pupil("Sara")]).stars[pupil("Sara")] == 3
    user = teacher()
    for button in ("Abrir", "Sus máquinas", "Sara Álvarez", "Eva Ortiz", "Ver las dos"):
        user.click(button)
    user.press("Right")
    user.wait_until(lambda: user.text.count("llegó") == 2)


def test_a_stage_opened_from_a_file_stays_in_that_pupils_list(open_window, tmp_path):
    BusinessDelegate().save_stage(own_stage(), path := tmp_path / "rampa.zip")
    open_window(lambda: MaquinasActivity(path)).enter_as("Sara")
    path.unlink()
    for name, has_it in (("Eva", False), ("Sara", True)):
        user = open_window(MaquinasActivity)
        user.enter_as(name)
        user.click("Mis escenarios")
        assert bool(user.buttons("Mi rampa")) == has_it
    assert not user.buttons("Retar")
    user.click("Mi rampa")
    assert user.activity.current.current.attempt.stage.name == "Mi rampa"


def test_the_teacher_accepts_an_answer_gives_another_try_and_copies_the_marks(teacher):
    set_words()
    answer("Sara", "limón", "piña", "<b>pera</b>", "banano")
    answer("Luis", "=1+1")
    user = teacher()
    assert user.rows("Trabajos", 1) == ["5,0", "Sin empezar", "0,0 · sin entregar", "Sin empezar"]
    user.click("Abrir")
    assert user.rows("Resultados", 3)[0] == "✗ <b>pera</b>"
    user.click_cell("Resultados", 0, 4)
    user.click("Aceptar esta respuesta")
    assert user.rows("Resultados", 4)[0] == "✓ banano"
    user.click("Darle otro intento")
    assert len(sitting("Sara").places_left()) == 4
    for button in ("Notas", "Copiar con los nombres"):
        user.click(button)
    pasted = QApplication.clipboard().text().replace(",", ".")
    assert pasted == "Sara Álvarez\t7.5\nMateo Núñez\t\nLuis Ñáñez\t0.0\nEva Ortiz\t\n"
    user.press("Esc")
    user.click("Ponerlas de práctica")
    assert "Repaso de Frutas 1 · 5A" in user.text


def test_work_goes_out_and_comes_back_on_a_stick(teacher, open_window, tmp_path):
    set_words()
    user = teacher()
    with user.answering(tmp_path / "ida", "Entendido", None):
        user.click("Repartir en una memoria…")
    pictures = cards()["Sara"]
    with elsewhere(tmp_path / "uno"):
        user = open_window(Launcher)
        user.click("Mi clase")
        with user.answering(tmp_path / "ida.recreo", "Entendido"):
            user.click("Abrir los trabajos…")
        answer("Sara", *WORDS, pictures=pictures)
        user.click("Mi clase")
        with user.answering(tmp_path / "vuelta", "Entendido"):
            user.click("Entregar los resultados…")
        close(user)
    user = teacher()
    with user.answering(tmp_path / "vuelta.recreo"):
        user.click("Unir archivos…")
    user.press("Esc")
    assert user.rows("Trabajos")[0] == "10,0"


def test_a_pupil_gives_their_pictures_and_the_grid_fills_by_itself(
    server, launcher_of, teacher, tmp_path, monkeypatch
):
    monkeypatch.setattr(services, "LOOK_SECONDS", 0.05)
    set_words()
    server.take_as_teacher()
    pictures = cards()
    with elsewhere(tmp_path / "uno") as database:
        server.take_as_pupil()
        user = launcher_of("Sara", "Frutas 1")
        user.click("Frutas 1")
        with user.answering():
            tap(user, pictures["Sara"])
        user.click("Empezar")
        user.fill("Escribe la palabra", "no sé")
        user.wait_until(lambda: not status_of(database).waiting)
        close(user)
    user = teacher()
    user.wait_until(lambda: user.rows("Trabajos", 1)[0] == "0,0 · sin entregar")
    user.click("Abrir")
    with elsewhere(tmp_path / "uno") as database:
        answer("Mateo", *WORDS, pictures=pictures["Mateo"])
        sync(database)
    user.wait_until(lambda: user.rows("Resultados")[:2] == ["1/4", "✓ Hecho"])


def test_older_work_comes_into_the_book_as_it_is_scrolled(teacher):
    for number in range(23):
        set_words(f"Semana {number}")
    user = teacher()
    grid = user.field("Trabajos")
    grid.setFocus()
    user.press("End")
    user.wait_until(lambda: grid.model().columnCount() == 24)
    user.press("End", "Return")
    assert "Semana 0 · 5A" in user.text
