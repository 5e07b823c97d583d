"""Playing the stages that the class has shared, and their rankings."""

from dataclasses import replace

from recreo.core.database import Database
from recreo.maquinas.contest import Contest
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.presentation.game.activity import MaquinasActivity
from recreo.replication.status import status_of
from tests.support.author import CanvasUser
from tests.support.computers import elsewhere, enter, join, share, switched_off, tap, upload
from tests.support.school import pupil
from tests.support.server import own_stage


def class_tab(open_window, name="Ana"):
    user = open_window(MaquinasActivity)
    user = CanvasUser(user.qtbot, user.window)
    user.enter_as(name)
    user.click("Mi clase")
    return user


def win(user, stage):
    user.wait_until(lambda: user.buttons(stage.name))
    with user.answering():
        user.click(stage.name)
    (ramp,) = solution_of(stage)
    user.draw(ramp.at, ramp.to)
    user.press("Space", "Right")
    user.wait_until(lambda: user.buttons("Ver la clasificación"))
    user.click("Ver la clasificación")


def upload_as_teacher(server, tmp_path, stage):
    with elsewhere(tmp_path / "docente"):
        server.take_as_teacher()
        upload(stage)


def test_a_pupil_joins_wins_is_ranked_and_watches_another(open_window, server, tmp_path):
    stage = own_stage(name="<b>Rampa</b>")
    with elsewhere(tmp_path / "de Leo"):
        server.take_as_pupil()
        upload(stage, "Leo")
        enter(stage, "Leo", 250)
    user = class_tab(open_window)
    user.click("Unirme a mi clase")
    join(user, server, "XXX")
    assert "Ese no es el código" in user.text
    join(user, server)
    user.press("Return")
    user.wait_until(lambda: "<b>Rampa</b>\nReto de Leo: $" in user.text)
    assert not user.buttons("Quitar del servidor")
    win(user, stage)
    user.wait_until(lambda: user.rows("Clasificación", 1) == ["Ana (tú)", "Leo"])
    user.click("Costo")
    user.wait_until(lambda: user.rows("Clasificación", 1) == ["Leo", "Ana (tú)"])
    user.click("Ver su máquina")
    assert "La máquina de Leo" in user.text
    user.press("Right")
    user.wait_until(lambda: "llegó a la salida" in user.text)


def test_a_downloaded_stage_plays_offline_and_its_win_is_sent_later(open_window, server, tmp_path):
    upload_as_teacher(server, tmp_path, stage := own_stage())
    server.take_as_pupil()
    user = class_tab(open_window)
    user.wait_until(lambda: "Sin descargar" in user.text)
    with user.answering():
        user.click(stage.name)
    with switched_off(server):
        user.click("Escenarios")
        user.wait_until(lambda: "Puedes jugar los que ya descargaste" in user.text)
        win(user, stage)
        user.wait_until(lambda: "Tu máquina está guardada" in user.text)
    user.wait_until(lambda: user.rows("Clasificación", 1) == ["Ana (tú)"])
    user.wait_until(lambda: not status_of(Database()).waiting)


def test_an_author_removes_their_own_stage(open_window, server):
    server.take_as_pupil()
    upload(own_stage(), "Ana")
    user = class_tab(open_window)
    user.wait_until(lambda: user.buttons("Quitar del servidor"))
    with user.answering("Quitar"):
        user.click("Quitar del servidor")
    user.wait_until(lambda: "Aún no hay escenarios" in user.text)


def test_a_pupil_on_the_roll_removes_their_stage_with_their_pictures(open_window, server, tmp_path):
    pictures = share(tmp_path / "docente", server)
    with elsewhere(tmp_path / "docente"):
        upload(own_stage(), "Sara")
    server.take_as_pupil()
    user = class_tab(open_window, "Sara")
    user.wait_until(lambda: user.buttons("Quitar del servidor"))
    with user.answering("Quitar"):
        user.click("Quitar del servidor")
    with user.answering():
        tap(user, pictures["Sara"])
    user.wait_until(lambda: "Aún no hay escenarios" in user.text)


def test_a_ranking_tells_of_a_new_version_and_not_of_another_stages_refusal(
    open_window, server, tmp_path
):
    upload_as_teacher(server, tmp_path, stage := own_stage())
    server.take_as_pupil()
    Contest(Database(), pupil("Ana"), own_stage()).enter(Attempt(stage, solution_of(stage)))
    user = class_tab(open_window)
    win(user, stage)
    user.wait_until(lambda: user.rows("Clasificación", 1) == ["Ana (tú)"])
    upload_as_teacher(server, tmp_path, replace(stage, gravity=9))
    user.click("Actualizar")
    user.wait_until(lambda: "Hay una versión nueva" in user.text)
    assert "no está en el servidor" not in user.text
