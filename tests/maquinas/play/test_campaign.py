from uuid import UUID

import pytest

from recreo.maquinas.machine import cost_of
from recreo.maquinas.play.campaign import CHAPTERS, campaign_stages
from recreo.maquinas.play.campaign_entries import built_in_stage
from recreo.maquinas.play.machine_file import decode_machine
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.play.score import Score
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Kind, Setting

each_stage = pytest.mark.parametrize(
    "path", campaign_stages(), ids=lambda path: f"{path.parent.name}/{path.stem}"
)


def load(path):
    stage = built_in_stage(path)
    return stage, decode_machine(stage.solution, path.name)


@each_stage
def test_a_stage_has_a_name_three_hints_an_idea_and_no_problems(path):
    stage, _solution = load(path)
    assert stage.name
    assert len(stage.hints) == 3
    assert stage.hint.endswith("?")
    assert stage.idea
    assert BusinessDelegate().validate(stage) == []


@each_stage
def test_a_stage_is_lost_with_no_machine(path):
    stage, _solution = load(path)
    assert not run_to_end(stage, ()).won


@each_stage
def test_a_solution_wins_and_scores(path):
    stage, solution = load(path)
    result = run_to_end(stage, solution)
    assert result.won
    assert Score.of(stage, 120, result.time, cost_of(solution, stage)).total > 0


def test_each_stage_has_its_own_id_and_name():
    stages = [load(path)[0] for path in campaign_stages()]
    assert len({UUID(stage.id) for stage in stages}) == len(stages)
    assert len({stage.name for stage in stages}) == len(stages)


def test_each_chapter_has_six_stages_in_a_setting_of_its_own():
    assert [len(chapter.stages) for chapter in CHAPTERS] == [6] * 10
    for chapter, setting in zip(CHAPTERS, Setting, strict=False):
        for stage in (load(path)[0] for path in chapter.stages):
            assert stage.setting is (setting if stage.gravity else Setting.SPACE)


def test_the_solutions_use_every_kind_of_piece():
    assert {piece.kind for path in campaign_stages() for piece in load(path)[1]} == set(Kind)
