from contextlib import suppress
from dataclasses import replace

import psutil
import pytest

from recreo.maquinas.play.machine_file import encode_machine, solution_of
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.presentation.editor import search_activity
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Kind
from recreo.maquinas.solver.search import Effort
from tests.support.limits import HANG_SECONDS
from tests.support.stages import RELEASED_STAGES, picture

RAMP = replace(BusinessDelegate().open_stage(RELEASED_STAGES[0]), solution=None)


@pytest.fixture(autouse=True)
def time_to_spare(monkeypatch):
    """On a busy computer, the usual 30 s could end a search before it has found anything."""
    monkeypatch.setattr(search_activity, "USUAL_EFFORT", Effort(seconds=HANG_SECONDS))


def workers():
    found = set()
    for child in psutil.Process().children():
        with suppress(psutil.Error):  # It may end meanwhile.
            if "--multiprocessing-fork" in child.cmdline():
                found.add(child.pid)
    return found


def test_what_the_search_finds_is_kept_as_the_solution_with_undo(editing):
    author = editing(replace(RAMP, image=picture("magenta"), background="f.png"))
    author.click("Buscar solución")
    shown = author.canvas.grab().toImage()
    assert shown.pixelColor(author.on_screen((RAMP.box.right - 20, 20))).name() == "#ff00ff"
    author.wait_until(lambda: "No se puede gastar menos" in author.text)
    assert "Sí." in author.text
    assert "guarda primero una solución tuya" in author.text
    assert "no tiene una solución" not in author.text
    author.click("Verla funcionar")
    author.press("Esc")
    author.click("Guardar como solución")
    assert run_to_end(RAMP, solution_of(author.stage)).won
    author.press("Ctrl+Z")
    assert author.stage.solution is None


def test_stopping_ends_the_workers_and_claims_nothing(editing):
    before = workers()
    author = editing(RAMP.with_properties(Kind.PLATFORM, maxlength=41, number=1))
    author.press("F6")
    author.wait_until(lambda: author.button("Verla funcionar").isEnabled())
    assert workers() > before
    author.click("Detener")
    author.wait_until(lambda: author.buttons("Buscar más") and workers() <= before)
    assert "puede haber una solución" in author.text
    assert not author.button("Guardar como solución").isEnabled()


def test_a_saved_machine_that_loses_is_not_said_to_make_the_stage_unwinnable(editing):
    author = editing(replace(RAMP, id="mine", solution=encode_machine(())))
    author.press("F6")
    author.wait_until(lambda: "Sí." in author.text)
    assert "La máquina que guardaste ya no sirve para comparar" in author.text
    author.press("Esc")


def test_an_invalid_stage_is_not_searched(author):
    with author.answering("Entendido") as messages:
        author.press("F6")
    assert "Falta la pelota" in messages[0]
