"""From the teacher's editor to her grid, through the windows, for what she teaches in a week."""

import re
from random import Random
from string import ascii_lowercase

import pytest

from recreo.assignments.choosing import questions_of
from recreo.assignments.setting import Assignments
from recreo.assignments.sitting import Sitting
from recreo.core.database import Database
from recreo.exercises import choosing
from recreo.exercises.presentation import practice_activity
from recreo.launcher.profile import refreshed_profile
from recreo.pupils.players import Players
from recreo.pupils.sign_in import SignIn
from recreo.questions.library import Library
from recreo.questions.question import Question
from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.command import recreo
from tests.support.computers import hand_in, launcher_for
from tests.support.questions import (
    finish_practice,
    give,
    new_theme,
    picture,
    record,
    store_every_kind,
    write,
)
from tests.support.school import ROLL, answer, board, pupil, rights


@pytest.fixture
def teacher(open_window, monkeypatch):
    for module in (choosing, practice_activity):
        monkeypatch.setattr(module, "Random", lambda: Random(1))
    Players(Database()).enrol(ROLL)
    return open_window(TeacherActivity)


def set_work(teacher, kind):
    """Leaves the editor, and sets all of her theme."""
    teacher.press("Esc", "Esc")
    teacher.click("Trabajos y notas")
    teacher.click("Nuevo trabajo")
    teacher.click(kind)
    teacher.fill("Nombre del trabajo", "Frutas 1", confirm=False)
    for button in (
        ("Guardar el borrador", "Abrir ahora") if kind == "Prueba" else ["Poner el trabajo"]
    ):
        teacher.click(button)


def opened_by(open_window, name="Sara"):
    user = launcher_for(open_window, name)
    user.click("Frutas 1")
    return user


def refreshed_for(name):
    Players(Database()).make_current(pupil(name))
    return refreshed_profile()


def sit(user, answers_for=lambda question: question.answers, name="Sara"):
    test = Assignments(Database()).named("Frutas 1")
    sheet = Sitting(Database(), test, pupil(name), SignIn(Database()))
    user.click("Empezar")
    for place in sheet.places_left():
        assert not user.needs_scrolling()
        give(user, sheet.asking_at(place), answers_for(test.content.questions[place]))
        user.press("Return")
    hand_in(user)
    assert "¡Prueba entregada!" in user.text


def test_five_science_terms_with_pictures(teacher, open_window, tmp_path):
    new_theme(teacher)
    for number, term in enumerate(["núcleo", "membrana", "vacuola", "tejido", "órgano"]):
        (file := tmp_path / f"{number}.png").write_bytes(
            picture((20 * number, 90, 200 - 15 * number))
        )
        with teacher.answering(file):
            teacher.press("Ctrl+I")
        write(teacher, "", term)
    set_work(teacher, "Práctica")
    user = opened_by(open_window)
    user.click("Ejercicios")
    assert all(each.asking.picture for each in finish_practice(user) if each.way != "hear")
    assert board().work[pupil("Sara")].right == 5


def test_a_history_quiz_with_her_own_options(teacher, open_window):
    new_theme(teacher)
    teacher.press("Ctrl+3")
    write(teacher, "¿Quién llegó en 1492?", "Colón", "Cortés", "Pizarro", "")
    write(teacher, "¿Capital de los incas?", "Cusco", "Lima", "Quito", "Cali", "")
    set_work(teacher, "Prueba")
    sit(
        opened_by(open_window), lambda question: ["Lima" if "Lima" in question.options else "Colón"]
    )
    assert [cell.text for cell in board().work[pupil("Sara")].cells] == ["Colón", "Lima"]
    assert rights()["Sara"] == 1


def test_the_7_times_table(teacher, open_window):
    new_theme(teacher)
    teacher.click("Generar…")
    teacher.click("7")
    teacher.click("Agregarlas")
    set_work(teacher, "Práctica")
    assert len(finish_practice(opened_by(open_window))) == 20
    assert board().work[pupil("Sara")].right == 10


def test_english_words_with_two_answers_and_a_recording(teacher, open_window, voice):
    new_theme(teacher)
    record(teacher)
    teacher.fill("Pregunta", "mamá")
    teacher.type("mom")
    teacher.fill("También valen", "mum")
    write(teacher, "galleta", "cookie/biscuit")
    set_work(teacher, "Prueba")
    user = opened_by(open_window)
    sit(user, lambda question: ["Mum" if question.recording else "biscuit"])
    assert [(x.text, x.outcome.name) for x in board().work[pupil("Sara")].cells] == [
        ("Mum", "RIGHT"),
        ("biscuit", "RIGHT"),
    ]


def test_a_b_and_v_exercise(teacher, open_window):
    new_theme(teacher)
    teacher.click("Generar…")
    teacher.press("End")
    teacher.click("Agregarlas")
    set_work(teacher, "Práctica")
    user = opened_by(open_window)
    user.click("Ejercicios")
    done = finish_practice(user)
    assert len(done) > 5
    assert all(len({re.sub("[bv]", "", x) for x in each.asking.options}) == 1 for each in done)


def test_every_kind_is_sat_in_the_window_and_in_the_terminal(teacher, open_window):
    test = Assignments(Database()).create(
        "Frutas 1", "5A", questions_of(store_every_kind(), "test")
    )
    sit(opened_by(open_window))
    sheet, lines = Sitting(Database(), test, pupil("Eva"), SignIn(Database())), []
    for place in sheet.places_left():
        options, answers = sheet.asking_at(place).options, test.content.questions[place].answers
        lines.append(
            " ".join(ascii_lowercase[options.index(x)] for x in answers) if options else answers[-1]
        )
    done = recreo(
        "assignment", "take", "Frutas 1", "--player", "Eva", typed="\n".join(lines) + "\n"
    )
    assert "¡Prueba entregada!" in done.stdout
    assert (rights()["Sara"], rights()["Eva"]) == (8, 8)


def test_a_miss_shows_the_answer_and_why_and_the_launcher_offers_its_review(teacher, open_window):
    Assignments(Database()).create("Frutas 1", "5A", questions_of(store_every_kind(), "test"))
    answer("Sara", None, "35")
    assert not refreshed_for("Sara").due_count  # It would tell her of the miss, and of its answer.
    Assignments(Database()).close(board().assignment)
    user = launcher_for(open_window, "Sara", "Ejercicios")
    user.click("Ejercicios")
    user.click("Repaso")
    user.fill("Escribe el número", "14")
    assert "La respuesta es: 3,5 km\n3,5 + 3,5 = 7" in user.text
    user.press("Return")
    assert len(finish_practice(user)) == 1


def test_a_test_that_is_only_heard_does_not_open_on_a_silenced_computer(teacher, open_window):
    theme, library = store_every_kind(), Library(Database())
    library.change(
        theme, [Question(answers=("cat",), recording=theme.questions[0].recording, id="a")]
    )
    Assignments(Database()).create(
        "Frutas 1", "5A", questions_of(library.with_id(theme.id), "test")
    )
    user = launcher_for(lambda create: open_window(create, silenced=True), "Sara")
    with user.answering("Entendido") as said:
        user.click("Frutas 1")
    assert "solo se escuchan" in said[0]


def test_an_answer_is_accepted_for_good_and_a_slip_counts_if_she_says_so(teacher):
    theme, stored = store_every_kind(), Assignments(Database())
    test = stored.create("Frutas 1", "5A", questions_of(theme, "test"))
    answer("Sara", "músculo cardíaco")
    answer("Mateo", "corasón")
    assert rights()["Mateo"] == 0
    stored.change(test, spelling_counts=False)
    assert rights()["Mateo"] == 1
    teacher.click("Trabajos y notas")
    teacher.click("Abrir")
    teacher.click_cell("Resultados", 0, 1)
    teacher.click("Aceptar esta respuesta")
    teacher.click("Aceptarla siempre")
    assert Library(Database()).with_id(theme.id).questions[0].answers[-1] == "músculo cardíaco"


def test_teams_answer_every_kind_with_no_phones(teacher):
    store_every_kind()
    teacher.click("Clase en vivo")
    teacher.fill("Equipos", "2", confirm=False)
    teacher.click("Jugar sin teléfonos")
    for _question in range(8):
        step = teacher.activity.current.current._match.question
        assert not teacher.needs_scrolling()
        for _team in range(2):
            give(teacher, step.asking, step.asked.answers)
            if teacher.buttons("Comprobar"):
                teacher.press("Return")
        match = teacher.activity.current.current._match
        assert match.results[-1].is_right
        teacher.press("Return")
    assert teacher.buttons("Otra partida")
