from random import Random
from uuid import UUID

import pytest

from recreo.maquinas.machine import cost_of, jittered
from recreo.maquinas.play.campaign import CHAPTERS, campaign_stages
from recreo.maquinas.play.legality import violations
from recreo.maquinas.play.machine_file import decode_machine
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.play.score import Score
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Kind

TRIALS = 20
# The first release gave these times. Stored machines must go on ending as they did.
WINNING_SECONDS = {
    "1-la-primera-rampa": 4.979,
    "2-de-isla-en-isla": 3.958,
    "3-clavos-en-el-aire": 3.546,
    "4-salto-de-esqui": 3.317,
    "1-el-puntal": 5.917,
    "2-el-triangulo": 5.55,
    "3-el-puente-del-tren": 4.504,
    "4-el-balcon": 4.896,
    "1-la-rampa-colgante": 4.104,
    "2-la-grua-del-puerto": 5.325,
    "3-hora-de-la-siesta": 6.487,
    "4-el-gran-puente-colgante": 5.783,
    "1-toc-toc": 2.492,
    "2-el-contrapeso": 6.425,
    "3-la-catapulta": 2.413,
    "4-el-ariete": 3.942,
    "1-rueda-que-rueda": 9.671,
    "2-el-carrito": 4.333,
    "3-los-rodillos": 4.846,
    "1-tres-dos-uno": 1.617,
    "2-puente-volador": 4.308,
    "3-un-gran-salto": 4.825,
    "1-el-correo-cohete": 4.146,
    "2-correo-expres": 3.783,
    "3-la-gran-maquina": 7.233,
}

each_stage = pytest.mark.parametrize(
    "path", campaign_stages(), ids=lambda path: f"{path.parent.name}/{path.stem}"
)


def load(path):
    stage = BusinessDelegate().open_stage(path)
    return stage, decode_machine(stage.solution, path.name)


@each_stage
def test_a_stage_has_a_name_a_hint_and_no_problems(path):
    stage, _solution = load(path)
    assert stage.name
    assert stage.hint
    assert BusinessDelegate().validate(stage) == []


@each_stage
def test_a_stage_is_lost_with_no_machine(path):
    stage, _solution = load(path)
    assert not run_to_end(stage, ()).won


@each_stage
def test_a_solution_wins_in_its_usual_time_and_scores(path):
    stage, solution = load(path)
    result = run_to_end(stage, solution)
    assert result.won
    assert result.time == pytest.approx(WINNING_SECONDS[path.stem], abs=0.01)
    assert Score.of(stage, 120, result.time, cost_of(solution, stage)).total > 0


@each_stage
def test_a_solution_needs_no_pixel_precision(path):
    stage, solution = load(path)
    random = Random(1)
    trials = (jittered(solution, stage, random) for _trial in range(TRIALS))
    wins = sum(not any(violations(each, stage)) and run_to_end(stage, each).won for each in trials)
    assert wins >= 0.8 * TRIALS


def test_each_stage_has_its_own_id_and_name():
    stages = [load(path)[0] for path in campaign_stages()]
    assert len({UUID(stage.id) for stage in stages}) == len(WINNING_SECONDS)
    assert len({stage.name for stage in stages}) == len(WINNING_SECONDS)


def test_no_chapter_is_empty():
    assert [chapter.title for chapter in CHAPTERS if not chapter.stages] == []


def test_the_solutions_use_every_kind_of_piece():
    assert {piece.kind for path in campaign_stages() for piece in load(path)[1]} == set(Kind)
