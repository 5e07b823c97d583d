"""«Clase en red», and which themes the class gets."""

import pytest

from recreo.core.database import Database
from recreo.launcher import services
from recreo.launcher.activity import Launcher
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils import pin
from recreo.questions.library import Library
from recreo.questions.vocabulary import Word, theme_named
from recreo.replication.errors import Refusal, Unreachable
from recreo.replication.exporting import export_handout
from recreo.replication.link import link_of
from recreo.replication.membership import join_class
from recreo.replication.merging import open_handout
from recreo.replication.syncing import sync
from recreo.teacher import hosting
from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.computers import elsewhere
from tests.support.server import own_stage
from tests.support.themes import change_words
from tests.support.user import User


def test_one_switch_shares_and_the_teacher_manages_the_class(open_window, monkeypatch, tmp_path):
    def sync_a_pupils_computer():
        with elsewhere(tmp_path / "uno") as database:
            sync(database)

    def change_the_code(*buttons):
        def press_them(dialog):
            for button in (*buttons, "Cambiar el código"):
                User(user.qtbot, dialog).click(button)

        code = link_of(Database()).code
        with user.answering(press_them):
            user.click("Cambiar el código")
        user.wait_until(lambda: code not in user.text and link_of(Database()).code in user.text)

    monkeypatch.setattr(hosting, "HOST", "127.0.0.1")
    user = open_window(Launcher)
    user.click("Docentes")
    user.click("Clase en red")
    with user.answering("4321", "4321"):
        user.click("Compartir con la clase")
    assert pin.has_pin()
    user.wait_until(lambda: "Código" in user.text)
    link = link_of(Database())
    assert link.code in user.text.split()
    assert link.url.removeprefix("http://") in user.text.split()  # A browser needs the port.
    assert not user.needs_scrolling()
    with elsewhere(tmp_path / "uno") as database:
        join_class(database, link.url, link.code)
    with user.answering("Cancelar"):
        assert not user.window.close()
    user.press("Esc")
    user.click("Clase en red")
    user.wait_until(lambda: "Código" in user.text)
    change_the_code()
    sync_a_pupils_computer()
    change_the_code("Desconectar los equipos")
    with pytest.raises(Refusal, match="El código de la clase cambió"):
        sync_a_pupils_computer()
    with user.answering("Dejar de compartir"):
        user.click("Dejar de compartir")
    assert user.buttons("Compartir con la clase")
    with pytest.raises(Unreachable):
        sync_a_pupils_computer()
    user.wait_until(lambda: services.ClassSync.of(user.window).problem)
    assert "se detuvo" not in user.text
    user.press("Esc")
    user.click("Trabajos y notas")
    assert "Este equipo no está compartiendo" in user.text
    assert "127.0.0.1" not in user.text


def test_the_teacher_uploads_a_stage_and_removes_it(open_window, server, tmp_path):
    BusinessDelegate().save_stage(own_stage(), path := tmp_path / "rampa.xml")
    server.take_as_teacher()
    user = open_window(TeacherActivity)
    user.click("Clase en red")
    user.wait_until(lambda: "Aquí verás los escenarios" in user.text)
    with user.answering(path, "Entendido"):
        user.click("Subir un escenario…")
    assert user.rows("Escenarios") == ["Mi rampa"]
    with user.answering("Quitar"):
        user.click("Quitar")
    assert "Aquí verás los escenarios" in user.text


@pytest.mark.parametrize("carrier", ["stick", "server"])
def test_a_theme_reaches_the_class_only_while_it_is_published_and_not_hidden(
    open_window, request, tmp_path, carrier
):
    def pupils_can_play(name):
        if carrier == "stick":
            handout = export_handout(Database(), tmp_path / "ida.recreo")
        else:
            sync(Database())
        with elsewhere(tmp_path / "uno") as database:
            open_handout(database, handout) if carrier == "stick" else sync(database)
            return name in [theme.name for theme in Library(database).playable()]

    def after(who, name):
        user.click_row("Temas", row := user.rows("Temas").index(name))
        with user.answering(who):
            user.click("Quién lo ve…")
        return user.rows("Temas", 3)[row], pupils_can_play(name)

    library = Library(Database())
    change_words(library, library.create("Ríos"), add=[Word("Cauca")])
    if carrier == "server":
        (server := request.getfixturevalue("server")).take_as_teacher()
        with elsewhere(tmp_path / "uno"):
            server.take_as_pupil()
    user = open_window(TeacherActivity)
    user.click("Temas y preguntas")
    assert not pupils_can_play("Ríos")
    for who, shown in (("Toda la clase", "✓ "), ("Nadie", "✗ "), ("Solo este equipo", "")) * 2:
        assert after(who, "Ríos") == (shown + who, who == "Toda la clase")
    assert after("Nadie", "Animales") == ("✗ Nadie", False)
    assert after("Toda la clase", "Animales") == ("✓ Toda la clase", True)


def test_an_open_ahorcado_receives_a_published_list_and_drops_a_withdrawn_one(
    open_window, server, tmp_path, monkeypatch
):
    def as_teacher(change):
        with elsewhere(tmp_path / "docente") as database:
            change(Library(database), [theme_named("Ríos", Library(database).all())])
            sync(database)

    def offered():
        user.press("Esc")
        user.click("Jugar")
        user.skip_welcome()
        return user.buttons("Ríos")

    monkeypatch.setattr(services, "LOOK_SECONDS", 0.2)
    monkeypatch.setattr(services, "_PUPILS_SECONDS", 0.5)
    with elsewhere(tmp_path / "docente") as database:
        server.take_as_teacher()
        change_words(Library(database), Library(database).create("Ríos"), add=[Word("Cauca")])
    server.take_as_pupil()
    user = open_window(Launcher)
    user.click("Ahorcado")
    user.enter_as("Ana")
    assert not user.buttons("Ríos")
    as_teacher(Library.publish)
    user.wait_until(lambda: theme_names() & {"Ríos"})
    assert offered()
    as_teacher(Library.withdraw)
    user.wait_until(lambda: not theme_names() & {"Ríos"})
    assert not offered()


def theme_names():
    return {theme.name for theme in Library(Database()).playable()}
