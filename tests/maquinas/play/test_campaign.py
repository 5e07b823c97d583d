from random import Random
from uuid import UUID

import pytest

from recreo.maquinas.machine import cost_of
from recreo.maquinas.play.campaign import CHAPTERS, campaign_stages
from recreo.maquinas.play.legality import violations
from recreo.maquinas.play.machine_file import decode_machine
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.play.score import Score
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Kind
from tests.support.machines import jittered

TRIALS = 20

each_stage = pytest.mark.parametrize(
    "path", campaign_stages(), ids=lambda path: f"{path.parent.name}/{path.stem}"
)


def load(path):
    stage = BusinessDelegate().open_stage(path)
    return stage, decode_machine(stage.solution, path.name)


@each_stage
def test_a_stage_is_lost_empty_and_won_by_its_solution(path):
    stage, solution = load(path)
    assert (bool(stage.name), bool(stage.hint), BusinessDelegate().validate(stage)) == (
        True,
        True,
        [],
    )
    assert not run_to_end(stage, ()).won
    result = run_to_end(stage, solution)
    assert result.won
    assert Score.of(stage, 120, result.time, cost_of(solution, stage)).total > 0


@each_stage
def test_a_solution_needs_no_pixel_precision(path):
    stage, solution = load(path)
    random = Random(1)
    trials = (jittered(solution, stage, random) for _trial in range(TRIALS))
    wins = sum(not any(violations(each, stage)) and run_to_end(stage, each).won for each in trials)
    assert wins >= 0.8 * TRIALS


def test_the_campaign_is_whole():
    stages, solutions = zip(*map(load, campaign_stages()), strict=True)
    assert len({UUID(stage.id) for stage in stages}) == len({stage.name for stage in stages}) >= 24
    assert all(chapter.stages for chapter in CHAPTERS)
    assert {piece.kind for solution in solutions for piece in solution} == set(Kind)
