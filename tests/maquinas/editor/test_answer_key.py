from dataclasses import replace
from uuid import uuid4

import pytest

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.maquinas.answer_key import require_may_solve, without_answer_key
from recreo.maquinas.play import projects
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.machine_file import encode_machine, solution_of
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.players import Players
from tests.support.machines import line
from tests.support.stages import campaign_path

delegate = BusinessDelegate()
PATH = campaign_path("la-primera-rampa")
RAMP = delegate.open_stage(PATH)
OWN = encode_machine((line("bar", (10, 10), (60, 10)),))


def enter_as(name):
    players = Players(Database())
    players.make_current(pupil := players.find_or_add(name))
    return pupil


def win(pupil, stage):
    Progress(Database(), pupil, stage).record_win(Attempt(stage, solution_of(stage)), 3)


def test_a_copy_has_the_solution_only_for_the_pupil_who_has_won(author):
    ana = enter_as("Ana")
    author.choose(RAMP.name)
    assert author.stage.solution is None
    author.wait_to_be_told("cuando ya lo ganaste")
    author.press("F5")
    assert author.activity.current.attempt.builder.machine == ()
    author.press("F5")
    win(ana, RAMP)
    author.choose(RAMP.name)
    assert author.stage.solution == RAMP.solution
    enter_as("Leo")
    author.choose(RAMP.name)
    assert author.stage.solution is None


def test_winning_another_stage_is_not_enough():
    win(enter_as("Ana"), delegate.open_stage(campaign_path("el-puntal")))
    assert without_answer_key(RAMP).solution is None


@pytest.mark.usefixtures("teachers_computer")
def test_a_teacher_has_it():
    assert without_answer_key(RAMP) is RAMP


@pytest.mark.parametrize("name", ["copia.xml", "copia.zip", None])
def test_opening_the_file_or_a_changed_copy_does_not_give_it(author, tmp_path, name):
    path = tmp_path / name if name else PATH
    if name:
        delegate.save_stage(replace(RAMP, id="otro", name="Mío", gravity=9), path)
    with author.answering(path):
        author.press("Ctrl+O")
    assert author.elements == RAMP.elements
    assert author.stage.solution is None
    assert author.handler.is_saved


def test_an_authors_own_machine_stays_with_a_copy():
    copy = replace(RAMP, id="otro", solution=OWN)
    assert without_answer_key(copy) is copy


def test_a_project_hides_each_of_its_solutions(author, tmp_path, monkeypatch):
    monkeypatch.setattr(projects, "FOLDER", tmp_path)
    project = replace(delegate.new_project(), name="El barranco", solution=OWN)
    delegate.save_stage(project, tmp_path / "01-barranco.xml")
    other = encode_machine((line("rope", (10, 10), (60, 10)),))
    (tmp_path / "01-barranco.solution-2.json").write_bytes(other)
    author.choose("El barranco")
    assert (author.stage.vehicle, author.stage.solution) == (project.vehicle, None)
    assert without_answer_key(replace(project, id="otro", solution=other)).solution is None
    win(enter_as("Ana"), project)
    author.choose("El barranco")
    assert author.stage.solution == OWN


def test_the_solver_waits_until_the_pupil_has_won_the_stage_of_which_this_is_a_copy():
    original = BusinessDelegate().open_stage(campaign_stages()[0])
    copy = replace(original, id=str(uuid4()), name="Mío", solution=None)
    players = Players(Database())
    players.make_current(pupil := players.find_or_add("Lía"))
    with pytest.raises(RecreoError, match="Gánalo primero"):
        require_may_solve(copy)
    require_may_solve(replace(copy, gravity=1.6))
    Progress(Database(), pupil, original).record_win(Attempt(original, solution_of(original)), 5)
    require_may_solve(copy)
