import socket
from dataclasses import replace
from functools import partial

import pytest

from recreo.ahorcado.presentation.activity import AhorcadoActivity
from recreo.ahorcado.publishing import as_word_list
from recreo.ahorcado.sharing import received_themes
from recreo.replication.client import Client
from recreo.replication.errors import Unreachable
from recreo.replication.link import Link
from recreo.classroom.outbox import Outbox
from recreo.classroom.signing_in import sign_in
from recreo.core.database import Database
from recreo.launcher.activity import Launcher
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.presentation.editor.activity import EditorActivity
from recreo.maquinas.presentation.game.activity import MaquinasActivity
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.sharing import Contest, upload_stage
from recreo.pupils import pin
from recreo.questions.library import Library
from recreo.questions.vocabulary import Word, theme_named
from recreo.teacher import hosting
from recreo.ui import outbox_sender
from tests.support.author import Author, CanvasUser
from tests.support.server import Server, local_pupil, own_stage, solution


def join(user, server, code=None):
    user.fill("Dirección", server.url, confirm=False)
    user.fill("Código", code or server.code)
    user.wait_until(lambda: "Conectando" not in user.text)


def class_tab(open_window, name="Ana"):
    user = open_window(MaquinasActivity)
    user = CanvasUser(user.qtbot, user.window)
    user.fill("Tu nombre", name)
    user.click("Mi clase")
    return user


def win(user, stage):
    with user.answering():
        user.click(stage.name)
    (ramp,) = solution_of(stage)
    user.draw(ramp.at, ramp.to)
    user.press("Space", "Right")
    user.wait_until(lambda: user.buttons("Ver la clasificación"))
    user.click("Ver la clasificación")


def test_a_pupil_joins_wins_is_ranked_and_watches_another(open_window, server):
    stage, leo = own_stage(name="<b>Rampa</b>"), server.pupil("Leo")
    info = upload_stage(leo, stage)
    leo.submit(info.id, info.version, solution(stage, 250))
    user = class_tab(open_window)
    user.click("Unirme a mi clase")
    join(user, server, "XXX")
    assert "Ese no es el código" in user.text
    join(user, server)
    user.press("Return")
    user.wait_until(lambda: "<b>Rampa</b>\nde Leo\n✓ Tiene solución" in user.text)
    assert not user.buttons("Quitar del servidor")
    win(user, stage)
    user.wait_until(lambda: user.rows("Clasificación", 1) == ["Ana (tú)", "Leo"])
    user.click("Costo")
    user.wait_until(lambda: user.rows("Clasificación", 1) == ["Leo", "Ana (tú)"])
    with user.answering():
        user.click("Ver su máquina")
    assert "La máquina de Leo" in user.text
    user.press("Right")
    user.wait_until(lambda: "llegó a la salida" in user.text)


def test_a_downloaded_stage_plays_offline_and_its_win_is_sent_later(
    open_window, tmp_path, monkeypatch
):
    monkeypatch.setattr(outbox_sender, "RETRY_SECONDS", 0.2)
    stage = own_stage()
    with Server(tmp_path / "servidor") as server:
        upload_stage(server.teacher, stage)
        Link.join(server.url, server.code)
        user = class_tab(open_window)
        user.wait_until(lambda: "Sin descargar" in user.text)
        with user.answering():
            user.click(stage.name)
    user.click("Escenarios")
    user.wait_until(lambda: "Puedes jugar los que ya descargaste" in user.text)
    win(user, stage)
    user.wait_until(lambda: "se enviará sola" in user.text)
    with server:
        user.wait_until(lambda: user.rows("Clasificación", 1) == ["Ana (tú)"])
    assert Outbox(Link.current()).waiting() == []


def test_a_server_that_never_answers_freezes_nothing(open_window):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        user = open_window(Launcher)
        user.click("Mi clase")
        user.fill("Dirección", f"127.0.0.1:{silent.getsockname()[1]}")
        user.fill("Código", "ABC")
        assert "Conectando" in user.text
        user.press("Esc")
        assert user.button("Ahorcado")


@pytest.fixture
def author(open_window, qtbot, tmp_path):
    path = tmp_path / "mío.xml"
    BusinessDelegate().save_stage(own_stage(name=None), path)
    author = Author(qtbot, open_window(partial(EditorActivity, path)).window)
    author.wait_until(lambda: author.elements.ball)
    return author


def test_the_editor_uploads_and_offers_a_copy_of_anothers_stage(author, server):
    with author.answering("El salto"):
        author.click("Subir al servidor")
    join(author, server)
    author.press("Return")
    with author.answering("Entendido") as messages:
        author.fill("Tu nombre", "Ana")
    assert "versión 1" in messages[0]
    author.press("Ctrl+U")
    assert author.field("Tu nombre").text() == "Ana"
    with author.answering("Subirlo como uno nuevo", "Entendido") as messages:
        author.fill("Tu nombre", "Leo")
    assert "es de Ana" in messages[0]
    assert [(each.name, each.author, bool(each.par)) for each in server.teacher.stages()] == [
        ("El salto", "Leo", True),
        ("El salto", "Ana", True),
    ]


def test_uploading_as_the_teacher_takes_the_pin(author, server):
    Link.join_as_teacher(server.url, server.token)
    pin.set_pin("1234")
    with author.answering("El salto", "Docente", "9999", "Entendido"):
        author.click("Subir al servidor")
    assert server.teacher.stages() == []
    with author.answering("Docente", "1234", "Entendido"):
        author.click("Subir al servidor")
    assert server.teacher.stages()[0].author == "Docente"


def test_an_author_removes_their_own_stage(open_window, server):
    upload_stage(sign_in(Link.join(server.url, server.code), local_pupil("Ana")), own_stage())
    user = class_tab(open_window)
    user.wait_until(lambda: user.buttons("Quitar del servidor"))
    with user.answering("Quitar"):
        user.click("Quitar del servidor")
    user.wait_until(lambda: "Aún no hay escenarios" in user.text)


def test_ahorcado_receives_a_published_list_and_drops_a_withdrawn_one(open_window, server):
    fruit = theme_named("Frutas", Library(Database()).all())
    server.teacher.publish(fruit.id, as_word_list(replace(fruit, words=(Word("lulo", "Ácido"),))))
    Link.join(server.url, server.code)
    user = open_window(Launcher)
    user.click("Ahorcado")
    user.wait_until(received_themes)
    assert Library(Database()).playable()[0].words == (Word("lulo", "Ácido"),)
    server.teacher.withdraw(fruit.id)
    user.click("Salir")
    user.click("Ahorcado")
    user.wait_until(lambda: not received_themes())
    assert theme_named("Frutas", Library(Database()).playable()) == fruit


def test_one_switch_shares_and_the_teacher_manages_the_class(open_window, monkeypatch):
    monkeypatch.setattr(hosting, "HOST", "127.0.0.1")
    user = open_window(Launcher)
    user.click("Docentes")
    user.click("Clase en red")
    with user.answering():
        user.click("Compartir con la clase")
    user.wait_until(lambda: "Código" in user.text)
    link = Link.current()
    assert link.code in user.text.split()
    assert not user.needs_scrolling()
    pupil = Client(link.url, Client(link.url).join(link.code, "Ana").token)
    user.click_row("Listas", 1)
    with user.answering():
        user.click("Publicar")
    user.wait_until(lambda: user.rows("Listas", 1)[:2] == ["", "✓ Publicada"])
    assert [each.name for each in pupil.lists()] == user.rows("Listas")[1:2]
    with user.answering("Cancelar"):
        assert not user.window.close()
    user.press("Esc")
    Link.leave()
    user.click("Clase en red")
    user.wait_until(lambda: "Código" in user.text)
    user.tab("Estudiantes")
    with user.answering("Quitar"):
        user.click("Quitar")
    user.wait_until(lambda: user.rows("Estudiantes") == [])
    with user.answering("Cambiar el código"):
        user.click("Cambiar el código")
    user.wait_until(lambda: link.code not in user.text and Link.current().code in user.text)
    with user.answering("Dejar de compartir"):
        user.click("Dejar de compartir")
    assert user.buttons("Compartir con la clase")
    with pytest.raises(Unreachable):
        pupil.stages()


def test_after_a_new_code_ahorcado_and_the_editor_lead_back_in(open_window, author, server):
    Link.join(server.url, server.code)
    code = server.teacher.renew_code().code
    with author.answering("El salto"):
        author.click("Subir al servidor")
    with author.answering("Escribir el código"):
        author.fill("Tu nombre", "Ana")
    player = open_window(AhorcadoActivity)
    player.wait_until(lambda: "El código de la clase cambió" in player.text)
    player.window.hide()
    with author.answering():
        author.window.activateWindow()
    join(author, server, code)
    author.press("Return")
    with author.answering("Entendido"):
        author.press("Return")
    assert [each.author for each in server.teacher.stages()] == ["Ana"]


def test_a_namesake_is_warned_at_once_and_is_not_shown_as_the_winner(open_window, server):
    stage, other = own_stage(), server.pupil("Ana")
    info = upload_stage(other, stage)
    other.submit(info.id, info.version, solution(stage))
    Link.join(server.url, server.code)
    user = class_tab(open_window)
    user.wait_until(lambda: "tu apellido" in user.text)
    win(user, stage)
    user.wait_until(lambda: "tu apellido" in user.text)
    assert user.rows("Clasificación", 1) == ["Ana"]


def test_a_ranking_tells_of_a_new_version_and_not_of_another_stages_refusal(open_window, server):
    stage, link = own_stage(), Link.join(server.url, server.code)
    upload_stage(server.teacher, stage)
    Contest(link, local_pupil("Ana"), own_stage()).enter(Attempt(stage, solution_of(stage)))
    user = class_tab(open_window)
    user.wait_until(lambda: user.buttons(stage.name))
    win(user, stage)
    user.wait_until(lambda: user.rows("Clasificación", 1) == ["Ana (tú)"])
    upload_stage(server.teacher, replace(stage, gravity=9))
    user.click("Actualizar")
    user.wait_until(lambda: "Hay una versión nueva" in user.text)
    assert "no está en el servidor" not in user.text
