"""Which computers show Docentes, and when one asks for its first PIN."""

import json
import shutil
import socket
from pathlib import Path

import pytest

from recreo.core.database import Database
from recreo.launcher.activity import Launcher
from recreo.pupils import pin
from recreo.pupils.roles import Role, role_of
from recreo.replication.exporting import export_handout
from tests.support.computers import hand_out, join, share
from tests.support.school import set_words

SAMPLE = Path(__file__).parent.parent / "formats/v3-marks"
NEW_PIN = ("4321", "4321")


def open_in_my_class(user, handout):
    user.click("Mi clase")
    with user.answering(handout, "Entendido"):
        user.click("Abrir los trabajos…")


def enter_the_area(user):
    user.click("Docentes")
    assert not user.buttons("Informes")
    user.fill("PIN", NEW_PIN[0])
    assert user.buttons("Informes")


def test_docentes_goes_as_soon_as_a_computer_joins_and_does_not_come_back(open_window, server):
    user = open_window(Launcher)
    assert user.buttons("Docentes")
    user.click("Mi clase")
    join(user, server)
    user.click("Continuar")
    assert user.buttons("Ahorcado")
    assert not user.buttons("Docentes")
    assert not open_window(Launcher).buttons("Docentes")


def test_docentes_goes_as_soon_as_a_computer_opens_a_handout(open_window, tmp_path):
    handout, _pictures = hand_out(tmp_path / "docente")
    user = open_window(Launcher)
    open_in_my_class(user, handout)
    assert user.buttons("Ahorcado")
    assert not user.buttons("Docentes")


def test_a_computer_with_work_of_its_own_asks_before_it_becomes_a_pupils(open_window, tmp_path):
    handout, _pictures = hand_out(tmp_path / "docente")
    set_words("Mía")
    user = open_window(Launcher)
    user.click("Mi clase")
    with user.answering(handout, "Cancelar") as said:
        user.click("Abrir los trabajos…")
    assert "pasará a ser de estudiantes" in said[0]
    assert role_of(Database()) is Role.ALONE
    with user.answering(handout, "Abrirlo", "Entendido"):
        user.click("Abrir los trabajos…")
    assert role_of(Database()) is Role.PUPIL


@pytest.mark.parametrize("knows_who_played", [True, False])
def test_docentes_goes_at_the_first_start_after_the_upgrade_without_waiting_for_the_server(
    open_window, home, knows_who_played
):
    shutil.copytree(SAMPLE / "pupil", home)
    if not knows_who_played:
        (home / "recent-pupils.json").unlink()
    with socket.create_server(("127.0.0.1", 0)) as silent:
        (link,) = home.glob("classes/*/link.json")
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        link.write_text(json.dumps({**json.loads(link.read_bytes()), "url": url}))
        user = open_window(Launcher)
        user.wait_until(lambda: not user.buttons("Docentes"))
        assert "No hay conexión" not in user.text


@pytest.mark.parametrize("is_her_own", [True, False])
def test_a_teachers_computer_stays_one_after_opening_a_handout(open_window, tmp_path, is_her_own):
    set_words()
    own = export_handout(Database(), tmp_path / "mío.recreo")
    user = open_window(Launcher)
    open_in_my_class(user, own if is_her_own else hand_out(tmp_path / "otra escuela")[0])
    user.click("Docentes")
    user.click("Trabajos y notas")
    assert user.field("Trabajos").model().columnCount() == 2


def test_the_first_handout_asks_for_a_pin_and_the_next_does_not(open_window, tmp_path):
    set_words()
    user = open_window(Launcher)
    user.click("Docentes")
    user.click("Trabajos y notas")
    for name, more in (("lunes", NEW_PIN), ("martes", ())):
        with user.answering(tmp_path / name, "Entendido", *more):
            user.click("Repartir en una memoria…")
    user.press("Esc", "Esc")
    enter_the_area(user)


def test_using_the_schools_server_asks_for_a_pin(open_window, server):
    user = open_window(Launcher)
    user.click("Docentes")
    user.click("Clase en red")
    with user.answering(server.url, server.token, *NEW_PIN):
        user.click("Usar el servidor del colegio…")
    user.wait_until(lambda: server.code in user.text.split())
    user.press("Esc", "Esc")
    enter_the_area(user)


def test_only_the_teachers_key_turns_a_pupils_computer_into_hers(open_window, server, tmp_path):
    share(tmp_path / "docente", server)
    pin.set_pin("de un estudiante")
    server.take_as_pupil()
    user = open_window(Launcher)
    user.click("Mi clase")
    with user.answering(server.code, "Entendido"):
        user.click("Soy docente…")
    with user.answering(server.token, *NEW_PIN):
        user.click("Soy docente…")
    assert not user.buttons("Soy docente…")
    user.click("Continuar")
    enter_the_area(user)
    user.click("Trabajos y notas")
    user.wait_until(lambda: user.buttons("Abrir"))


def test_everybodys_answers_leave_a_teachers_computer_only_with_the_pin(open_window, tmp_path):
    set_words()
    export_handout(Database(), tmp_path / "ida.recreo")
    pin.set_pin("1234")
    user = open_window(Launcher)
    user.click("Mi clase")
    with user.answering("0000", "Entendido"):
        user.click("Entregar los resultados…")
    with user.answering("1234", tmp_path / "vuelta", "Entendido"):
        user.click("Entregar los resultados…")
    assert (tmp_path / "vuelta.recreo").exists()
