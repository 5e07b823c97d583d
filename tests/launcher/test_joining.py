"""«Mi clase»: joining a class, leaving it, and changing to another."""

import socket

import pytest

from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.launcher.activity import Launcher
from recreo.replication.merging import merge_files, open_handout
from recreo.ui.widgets import Notice
from tests.support.computers import (
    ASKS_FOR_PICTURES,
    elsewhere,
    hand_out,
    join,
    launcher_for,
    share,
    tap,
)
from tests.support.school import WORDS, answer, rights

LEAVE, SAVE = "Salir de la clase", "Entregar los resultados…"


def my_class(open_window):
    user = open_window(Launcher)
    user.click("Mi clase")
    return user


def work_here():
    return [each.name for each in Assignments(Database()).all()]


def test_a_wrong_code_is_explained_and_can_be_typed_again(open_window, server):
    user = my_class(open_window)
    join(user, server, "NOESASI")
    (notice,) = user.visible(Notice)
    assert "código" in notice.text()
    assert user.field("Código").selectedText() == "NOESASI"
    assert user.button("Unirme").isEnabled()


def test_a_server_that_never_answers_freezes_nothing(open_window):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        user = my_class(open_window)
        user.fill("Dirección", f"127.0.0.1:{silent.getsockname()[1]}")
        user.fill("Código", "ABC")
        assert "Conectando" in user.text
        user.press("Esc")
        assert user.button("Ahorcado")


@pytest.fixture
def waiting(open_window, tmp_path):
    """It shows «Mi clase» on a computer where Sara has taken the test of a handout."""
    handout, pictures = hand_out(tmp_path / "docente")
    open_handout(Database(), handout)
    answer("Sara", *WORDS, pictures=pictures["Sara"])
    return my_class(open_window)


def test_leaving_with_results_waiting_saves_them_first(waiting, tmp_path):
    with waiting.answering(LEAVE, SAVE, tmp_path / "vuelta", "Entendido") as messages:
        waiting.click(LEAVE)
    assert "4 resultados sin entregar" in messages[1]
    assert work_here() == []
    assert not waiting.buttons(LEAVE)
    waiting.press("Esc")
    assert waiting.buttons("Docentes")
    with elsewhere(tmp_path / "docente") as database:
        merge_files(database, [tmp_path / "vuelta.recreo"])
        assert rights()["Sara"] == 4


@pytest.mark.parametrize("answers", [("Cancelar",), (LEAVE, "Cancelar"), (LEAVE, SAVE, None)])
def test_a_computer_stays_in_its_class_until_its_results_are_saved(waiting, answers):
    with waiting.answering(*answers):
        waiting.click(LEAVE)
    assert work_here() == ["Frutas 1"]
    assert "4 resultados esperan" in waiting.text


def test_a_handout_from_another_school_opens_only_by_leaving_this_one(waiting, tmp_path):
    another, _pictures = hand_out(tmp_path / "otra escuela", name="Frutas ajenas")
    with waiting.answering(another, "Cancelar") as messages:
        waiting.click("Abrir los trabajos…")
    assert "no es de la clase de este equipo" in messages[0]
    assert work_here() == ["Frutas 1"]
    saving = (SAVE, tmp_path / "vuelta", "Entendido")
    with waiting.answering(another, "Salir de esta clase y abrirlo", *saving, "Entendido"):
        waiting.click("Abrir los trabajos…")
    assert work_here() == ["Frutas ajenas"]
    assert not waiting.buttons("Docentes")


def test_leaving_and_joining_again_lets_nobody_sit_anothers_test(open_window, server, tmp_path):
    pictures = share(tmp_path / "docente", server)
    server.take_as_pupil()
    user = launcher_for(open_window, "Sara")
    user.click("Frutas 1")
    with user.answering():
        tap(user, pictures["Sara"])
    user.click("Empezar")
    user.fill("Escribe la palabra", "no sé")
    user.press("Esc")
    user.click("Mi clase")
    with user.answering(LEAVE):
        user.click(LEAVE)
    assert work_here() == []
    join(user, server)
    user.wait_until(lambda: "Todo está entregado" in user.text)
    user.click("Continuar")
    user.click("Elige tu nombre y tu avatar")
    user.fill("Tu nombre", "Sara")
    user.click("Jaguar")
    user.wait_until(lambda: user.buttons("Frutas 1"))
    user.click("Frutas 1")
    assert ASKS_FOR_PICTURES in user.text
    tap(user, reversed(pictures["Sara"]))
    assert "Esos no son tus dibujos" in user.text
