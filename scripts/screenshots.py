"""Retakes the pictures in docs/images, with the tests' own simulated user.

.venv/bin/pytest scripts/screenshots.py -p tests.conftest
"""

from pathlib import Path

from recreo.ahorcado.presentation.activity import AhorcadoActivity
from recreo.combate.duel import Duel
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
    user = open_window(lambda: CombateActivity(Duel(seed=2)), dark=True)
    user.wait_until(lambda: user.buttons("¡A combatir!"))
    user.click("Rápido")
    user.click("¡A combatir!")
    user.wait_until(lambda: "Vida 3" in user.text)
    take(user, "combate")
    user.click("Salir")


def test_editor(open_window, qtbot):
    author = Author(qtbot, open_window(EditorActivity).window)
    author.place("Pelota", (110, 80))
    author.place("Obstáculo", (60, 170), (300, 220))
    author.place("Obstáculo", (640, 470), (940, 500))
    author.place("Punto fijo", (360, 260))
    author.place("Punto fijo", (600, 400))
    author.place("Salida", (870, 430))
    author.click("Plataforma")
    take(author, "editor")


def test_maquinas(open_window):
    stage = BusinessDelegate().open_stage(campaign_stages()[6])
    user = open_window(lambda: StageActivity(Attempt(stage, solution_of(stage), 75), "Escenarios"))
    user.press("Space")
    user.wait_until(lambda: user.activity.recording.run.simulation.time > 2.4)
    take(user, "maquinas")
    user.press("P")
