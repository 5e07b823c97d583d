"""What a pupil reads about their results: handed in only once they are, and else why they wait."""

import pytest
from PySide6.QtWidgets import QLineEdit

from recreo.core.database import Database
from recreo.launcher import services
from recreo.launcher.activity import Launcher
from recreo.replication.membership import renew_code
from recreo.replication.merging import open_handout
from recreo.replication.syncing import sync
from tests.support.computers import (
    answer_all,
    close,
    elsewhere,
    hand_out,
    join,
    launcher_for,
    share,
    switched_off,
    tap,
)
from tests.support.school import rights

HANDED_IN, WAITS = "¡Prueba entregada!", "Tus respuestas esperan en este equipo."


@pytest.fixture(autouse=True)
def _quick_retries(monkeypatch):
    monkeypatch.setattr(services, "LOOK_SECONDS", 0.2)
    monkeypatch.setattr(services, "_PUPILS_SECONDS", 1)


def begin(open_window, pictures):
    user = launcher_for(open_window, "Sara")
    user.click("Frutas 1")
    with user.answering():
        tap(user, pictures["Sara"])
    return user


def assert_the_teacher_has_it(tmp_path):
    with elsewhere(tmp_path / "docente") as database:
        sync(database)
        assert rights()["Sara"] == 0


@pytest.fixture
def sara(open_window, server, tmp_path):
    """She is at the test's first question, on a computer that has joined the class."""
    pictures = share(tmp_path / "docente", server)
    server.take_as_pupil()
    return begin(open_window, pictures)


def test_a_test_is_handed_in_once_the_server_has_it(sara, tmp_path):
    answer_all(sara)
    sara.wait_until(lambda: HANDED_IN in sara.text)
    assert_the_teacher_has_it(tmp_path)
    sara.click("Listo")
    sara.click("Mi clase")
    assert "Todo está entregado." in sara.text


def test_with_the_server_off_it_waits_and_then_goes_by_itself(sara, server, tmp_path):
    def says_why(what):
        return lambda: f"{what} No hay conexión con el servidor" in sara.text

    with switched_off(server):
        answer_all(sara)
        sara.wait_until(says_why(WAITS))
        assert HANDED_IN not in sara.text
        assert "¡Hecho!" not in sara.text
        sara.click("Listo")
        sara.wait_until(says_why("4 resultados esperan en este equipo."))
        sara.click("Mi clase")
        assert says_why("4 resultados esperan en este equipo.")()
    sara.wait_until(lambda: "Todo está entregado." in sara.text)
    assert_the_teacher_has_it(tmp_path)
    sara.click("Continuar")
    sara.wait_until(lambda: sara.buttons("Frutas 1"))
    assert "esperan" not in sara.text


def test_what_the_server_refuses_waits_for_the_new_code(sara, server, tmp_path):
    with elsewhere(tmp_path / "docente") as database:
        code = renew_code(database, disconnects=True)
    answer_all(sara)
    sara.wait_until(lambda: f"{WAITS} El código de la clase cambió" in sara.text)
    assert HANDED_IN not in sara.text
    sara.click("Listo")
    sara.wait_until(lambda: "El código de la clase cambió" in sara.text)
    sara.click("Mi clase")
    join(sara, server, code)
    sara.wait_until(lambda: "Todo está entregado." in sara.text)
    assert_the_teacher_has_it(tmp_path)


def test_by_stick_it_waits_and_mi_clase_leads_to_saving_it(open_window, tmp_path):
    handout, pictures = hand_out(tmp_path / "docente")
    open_handout(Database(), handout)
    sara = begin(open_window, pictures)
    answer_all(sara)
    assert f"{WAITS} Para dárselas a tu docente, guárdalas en una memoria" in sara.text
    sara.click("Listo")
    sara.wait_until(lambda: "4 resultados esperan" in sara.text)
    sara.click("Mi clase")
    assert "4 resultados esperan" in sara.text
    with sara.answering(tmp_path / "vuelta", "Entendido"):
        sara.press("Return")
    assert "esperan" not in sara.text
    sara.press("Esc")
    sara.wait_until(lambda: sara.buttons("Frutas 1") and "esperan" not in sara.text)
    sara.click("Frutas 1")
    assert "ya están en el archivo" in sara.text
    assert HANDED_IN not in sara.text


def test_two_computers_suggest_different_names_for_their_results(open_window, tmp_path):
    suggested = set()

    def note_the_name(dialog):
        suggested.add(dialog.findChild(QLineEdit, "fileNameEdit").text())
        dialog.reject()

    for computer in ("uno", "dos"):
        with elsewhere(tmp_path / computer):
            user = open_window(Launcher)
            user.click("Mi clase")
            with user.answering(note_the_name):
                user.click("Entregar los resultados…")
            close(user)
    assert [name.partition("-")[0] for name in suggested] == ["resultados"] * 2
