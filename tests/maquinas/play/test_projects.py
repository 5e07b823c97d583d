"""The twelve projects, the workshop's stages, and recording in a second process."""

import time
from dataclasses import replace

import numpy as np
import pytest

from recreo.maquinas.geometry import Point
from recreo.maquinas.machine import cost_of
from recreo.maquinas.piece import Kind, Piece
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.legality import violations
from recreo.maquinas.play.machine_file import read_machine
from recreo.maquinas.play.projects import SAFE_SHARE, project_stages, solutions_of
from recreo.maquinas.play.recorder_process import RecorderProcess
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.play.run import Run, run_to_end
from recreo.maquinas.play.score import par_of, stars_for
from recreo.maquinas.play.workshop import RIDES, sceneries
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import VehicleKind
from recreo.maquinas.serialization.service.validation import problems_of
from tests.support.bridges import gap, warren
from tests.support.command import recreo_json

delegate = BusinessDelegate()
each_project = pytest.mark.parametrize("path", project_stages(), ids=lambda path: path.stem)


def test_there_are_twelve_projects_with_ids_and_names_of_their_own():
    stages = list(map(delegate.open_stage, [*project_stages(), *campaign_stages()]))
    assert len({stage.id for stage in stages}) == len({stage.name for stage in stages}) == 72


@each_project
def test_a_project_has_a_story_and_a_load_and_is_lost_with_no_machine(path):
    stage = delegate.open_stage(path)
    assert all((stage.story, stage.vehicle, stage.heft, stage.idea, len(stage.hints) == 3))
    assert delegate.validate(stage) == []
    assert not run_to_end(stage, ()).won


@each_project
def test_three_solutions_win_and_one_is_safe_and_the_hinted_one_misses_three_stars(path):
    stage, machines = delegate.open_stage(path), list(map(read_machine, solutions_of(path)))
    shares = []
    for machine in machines:
        run = Run(stage, machine)
        result = run.finish()
        assert (result.won, result.broken, 25 <= len(machine) <= 120) == (True, (), True)
        peaks = run.simulation.peaks.items()
        shares.append(max(x.total / stage.breakforce_of(run.pieces[i].kind) for i, x in peaks))
    assert len(set(machines)) >= 3
    assert min(cost_of(machine, stage) for machine in machines) < par_of(stage)
    assert stars_for(cost_of(machines[0], stage), par_of(stage)) == 2
    assert min(shares) <= SAFE_SHARE


def test_a_changed_copy_of_a_project_takes_its_three_star_cost_from_its_solution():
    path = project_stages()[0]
    stage = replace(delegate.open_stage(path), gravity=9)
    assert par_of(stage) == cost_of(read_machine(solutions_of(path)[0]), stage)


def test_a_joint_holds_one_mass_except_in_stages_of_older_formats():
    stage = gap(200).with_properties(Kind.MASS, number=2)
    stack = tuple(Piece(Kind.MASS, Point(x, 100), radius=20) for x in (600, 600.3))
    assert list(violations(stack, stage)) == [(1, "Ya hay una pieza igual ahí.")]
    assert list(violations(stack, replace(stage, heft=None, vehicle=None))) == []


def test_the_command_lists_the_projects_with_their_solutions():
    rows = recreo_json("maquinas", "stages", "--projects")["stages"]
    assert [len(row["solutions"]) for row in rows] == [3] * 12
    assert all(row["solution"] == row["solutions"][0] for row in rows)


@pytest.mark.parametrize("ride", RIDES)
def test_every_scenery_of_the_workshop_is_sound_and_keeps_its_id_whatever_rides(ride):
    for stage, with_the_ball in zip(sceneries(ride), sceneries(None), strict=False):
        assert delegate.validate(stage) == []
        assert stage.id == with_the_ball.id


def recorded_to_the_end(recording, meanwhile=lambda: None):
    while not recording.is_over:
        recording.advance_to(recording.duration + 0.5)
        meanwhile()
        time.sleep(0.001)
    return recording


@pytest.mark.parametrize("is_interrupted", [False, True])
def test_a_run_is_the_same_when_another_process_records_it_or_stops_halfway(is_interrupted):
    stage, machine = (
        gap(560, mass=4000, force=16_000, speed=4, breakforce=50_000),
        warren(7, 80, 60),
    )
    here = recorded_to_the_end(Recording(stage, machine))
    there = Recording(stage, machine, may_lag=True)

    def start_another_run():
        if is_interrupted and there.duration > 1:
            next(RecorderProcess.shared().takes_of(stage, (), ends_if_hopeless=True))

    recorded_to_the_end(there, start_another_run)
    assert here.breaks
    assert (there.samples, there.outcome, there.breaks) == (here.samples, here.outcome, here.breaks)
    assert np.array_equal(there.points_at(99)[0], here.points_at(99)[0])


def test_wagons_beyond_the_stage_need_ground():
    stage = sceneries(VehicleKind.TRAIN)[0]
    longer = replace(stage, vehicle=replace(stage.vehicle, wagons=5))
    (problem,) = (each for each in problems_of(longer) if each.is_error)
    assert "vagones fuera" in problem.text
