from dataclasses import replace

import pytest

from recreo.maquinas.geometry import Point
from recreo.maquinas.machine import cost_of
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.play.score import Score
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import FixedPoint, Kind
from tests.support.stages import RELEASED_STAGES, campaign_path, valid_stage

FIRST = BusinessDelegate().open_stage(RELEASED_STAGES[0])

pytestmark = pytest.mark.usefixtures("teachers_computer")


def test_each_change_rechecks_the_solution(editing):
    author = editing(FIRST)
    author.wait_to_be_told("La solución gana en")
    author.draw(FIRST.elements.exit_areas[0].center, (600, 80))
    author.wait_to_be_told("La solución ya no gana")
    author.press("Ctrl+Z")
    author.wait_to_be_told("La solución gana en")
    author.click("Plataforma")
    author.fill("Cantidad", "0")
    author.wait_to_be_told("No quedan más")


def test_a_ball_that_wins_alone_is_a_warning(author):
    author.place("Pelota", (100, 100))
    author.place("Salida", (100, 400))
    author.wait_to_be_told("sin ninguna máquina")
    assert not author.handler.errors


def test_clicking_a_problem_goes_to_its_culprit(editing):
    stage = valid_stage(FixedPoint.at(Point(5000, 300))).with_properties(Kind.ROPE, minlength=999)
    author = editing(stage)
    author.click_row("Problemas", 0)
    assert author.field("Largo mínimo").text() == "19,98 m"
    author.click_row("Problemas", 1)
    assert author.canvas.visible.contains(Point(5000, 300))
    author.press("Del")
    assert not author.elements.fixed_points


def test_the_score_is_plotted_and_proposed_from_the_solution(editing):
    author = editing(replace(FIRST, a=0, c=0))
    assert "Con estas constantes, el puntaje siempre será 0." in author.problems
    author.tab("Puntaje")
    author.wait_to_be_told("La solución gana")
    author.click("Proponer valores")
    author.wait_to_be_told("La solución gana")
    stage, solution = author.stage, solution_of(FIRST)
    score = Score.of(stage, 120, run_to_end(stage, solution).time, cost_of(solution, stage))
    assert score.total == pytest.approx(1000, abs=2)
    author.settle()
    times, scores = author.field("Puntaje").listDataItems()[0].getData()
    assert scores[list(times).index(120)] == score.total


def test_a_copy_of_a_campaign_stage_is_another_stage(author):
    original = BusinessDelegate().open_stage(campaign_path("la-primera-rampa"))
    author.choose(original.name)
    assert author.elements == original.elements
    assert author.stage.solution == original.solution
    assert author.stage.id != original.id
    with author.answering(None):
        author.click("Guardar")


def test_a_finished_check_does_not_disturb_typing(editing):
    author = editing(FIRST)
    author.fill("Gravedad", "9")
    author.fill("Nombre", "Mi ", confirm=False)
    author.wait_to_be_told("La solución gana")
    author.type("rampa")
    author.press("Return")
    assert author.stage.name == "Mi rampa"


def test_a_valid_stage_with_no_solution_is_told_so_and_gets_no_proposal(editing):
    author = editing(valid_stage())
    assert author.problems[0] == "El escenario es válido."
    assert "Aún no tiene solución" in author.problems[1]
    author.tab("Puntaje")
    assert not author.button("Proponer valores").isEnabled()
