"""Retakes the pictures in docs/images, with the tests' own simulated user.

.venv/bin/pytest scripts/screenshots.py -p tests.conftest
"""

from pathlib import Path

from PySide6.QtGui import QCursor

from recreo.ahorcado.presentation.activity import AhorcadoActivity
from recreo.combate.presentation.activity import CombateActivity
from recreo.launcher.activity import Launcher
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.presentation.editor.activity import EditorActivity
from recreo.maquinas.presentation.game.stage_activity import StageActivity
from recreo.maquinas.serialization import BusinessDelegate
from tests.support.author import Author

IMAGES = Path(__file__).parent.parent / "docs/images"


def take(user, name):
    QCursor.setPos(1500, 1500)
    user.settle()
    assert user.window.grab().save(str(IMAGES / f"{name}.png"))


def test_launcher(open_window):
    take(open_window(Launcher), "launcher")


def test_ahorcado(open_window):
    user = open_window(lambda: AhorcadoActivity(seed=1))
    user.press("Return")
    user.fill("Tu nombre", "Sara")
    user.press("Return", "F1")
    user.type("aeiosnr")
    take(user, "ahorcado")


def test_combate(open_window):
    user = open_window(lambda: CombateActivity(seed=2), dark=True)
    user.wait_until(lambda: user.buttons("Falcorn"))
    user.click("Falcorn")
    user.click("¡A combatir!")
    user.click("Rápido")
    user.wait_until(lambda: "Vida 2" in user.text)
    take(user, "combate")
    user.click("Salir")


def test_editor_and_guide(open_window, qtbot):
    author = Author(qtbot, open_window(EditorActivity).window)
    author.drag_from_toolbar("Pelota", (130, 100))
    author.drag_from_toolbar("Salida", (870, 420))
    author.place("Obstáculo", (70, 160), (380, 240))
    author.place("Obstáculo", (620, 380), (950, 490))
    author.press("Esc")
    take(author, "guide-1-draw")
    author.drag_from_toolbar("Punto fijo", (390, 240))
    author.drag_from_toolbar("Punto fijo", (610, 350))
    author.click("Plataforma")
    take(author, "guide-2-pieces")
    author.press("F5")
    author.draw((390, 240), (610, 350))
    author.press("Space", "Right")
    author.wait_until(lambda: author.buttons("Guardar como solución"))
    take(author, "guide-3-try")
    author.click("Guardar como solución")
    author.draw((20, 580))
    author.tab("Puntaje")
    for _verdict in range(2):
        author.wait_to_be_told("La solución gana")
        author.click("Proponer valores")
    take(author, "guide-4-score")
    with author.answering("Descartar los cambios"):
        author.choose("Hora de la siesta")
    author.tab("Escenario")
    author.draw(author.elements.exit_areas[0].center)
    author.wait_to_be_told("La solución gana")
    take(author, "editor")


def test_maquinas(open_window):
    stage = BusinessDelegate().open_stage(campaign_stages()[6])
    user = open_window(lambda: StageActivity(Attempt(stage, solution_of(stage), 75), "Escenarios"))
    user.press("Space")
    user.wait_until(lambda: user.activity.recording.run.simulation.time > 2.4)
    take(user, "maquinas")
    user.press("P")
