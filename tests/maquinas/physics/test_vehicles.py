"""Vehicles, heavy pieces and wind, against statics."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from recreo.maquinas.geometry import Point
from recreo.maquinas.piece import LINEAR, Kind, Piece
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.projects import project_stages
from recreo.maquinas.play.run import Ending, Run, run_to_end
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Heading, VehicleKind
from tests.support.bridges import DECK, LEFT, crossing_errors, gap, warren


@pytest.mark.parametrize("seed", [1, 32])  # In the last, a heavy wheel crosses a hinge.
def test_a_slow_vehicle_loads_a_truss_as_its_influence_lines_say(seed):
    assert max(crossing_errors(Random(seed))) < 0.02


def top_chord_peak(mass):
    run = Run(
        gap(400, kind=VehicleKind.TRUCK, mass=mass, force=4 * mass),
        warren(4, 100, 90),
        measure_all=True,
    )
    run.advance_to(0.9)
    unloaded = run.simulation.loads()[5].along
    assert run.finish().won
    return run.simulation.peaks[5].along - unloaded


def test_a_lorry_twice_as_heavy_loads_the_bridge_twice_as_much():
    assert top_chord_peak(4000) == pytest.approx(2 * top_chord_peak(2000), rel=0.01)


def step_to(simulation, seconds):
    """Goes on where a run would end, because nothing moves."""
    while simulation.time < seconds:
        simulation.step()


def test_the_heaviest_masses_stand_still_on_a_truss_of_short_platforms():
    """Fifteen tonnes, let go at once, have stopped ringing a second later."""
    stage = gap(600, speed=0).with_properties(Kind.MASS, number=3, mass=5000)
    masses = (Piece(Kind.MASS, Point(LEFT + 30 * bay, DECK), radius=8) for bay in (6, 10, 14))
    run = Run(stage, (*warren(20, 30, 70), *masses), measure_all=True)
    frames = []
    for frame in range(60, 120):
        step_to(run.simulation, frame / 60)
        frames.append(run.simulation.snapshot())
    assert np.ptp([each.points.imag for each in frames], axis=0).max() < 0.01
    loads = np.array([each.readings[2] for each in frames])
    assert np.ptp(loads, axis=0).max() < 0.01 * loads.max()


def test_a_cargo_that_is_dropped_on_a_tower_does_not_bounce():
    stage = BusinessDelegate().open_stage(project_stages()[4])
    for kind in LINEAR:
        stage = stage.with_properties(kind, breakforce=None)
    lifted = stage.elements.adding(stage.elements.ball.moved(Point(0, -15)))
    simulation = Run(stage.with_elements(lifted), solution_of(stage)).simulation
    depths = []
    while simulation.time < 1:
        simulation.step()
        depths.append(simulation.ball.position.y)
    assert depths[-1] - depths[0] == pytest.approx(15, abs=1)
    assert (np.maximum.accumulate(depths) - depths).max() < 1


def test_a_damped_mass_still_falls_freely_and_shows_its_whole_weight():
    stage = gap(200, speed=0).with_properties(Kind.MASS, number=2, mass=1000)
    hook, bob, loose = Point(LEFT + 200, DECK), Point(LEFT + 200, 200), Point(LEFT + 100, 50)
    masses = (Piece(Kind.MASS, at, radius=10) for at in (loose, bob))
    simulation = Run(stage, (*masses, Piece(Kind.BAR, hook, bob)), measure_all=True).simulation
    step_to(simulation, 1)
    snapshot = simulation.snapshot()
    assert snapshot.polylines()[0][0][0].y - loose.y == pytest.approx(4.9 * 50, rel=0.002)
    assert snapshot.loads()[2].along == pytest.approx(-9800, rel=0.002)
    assert max(joint.weight for joint in snapshot.joint_forces()) == pytest.approx(9800)


@pytest.mark.parametrize("heading", Heading)
def test_a_train_keeps_its_speed_with_its_wagons_behind_it(heading):
    stage = gap(300, kind=VehicleKind.TRAIN, wagons=2, force=12_000, speed=1.5, heading=heading)
    ball = stage.elements.ball.moved(Point(0 if heading is Heading.RIGHT else -200, 0))
    run = Run(stage.with_elements(stage.elements.adding(ball)), warren(3, 100, 90))
    run.advance_to(3)
    way = 1 if heading is Heading.RIGHT else -1
    hulls = [way * body.position.x for body in run.simulation.vehicle_bodies[:3]]
    assert run.simulation.ball.motion.vx == pytest.approx(way * 1.5, rel=0.02)
    assert hulls == sorted(hulls, reverse=True)


def test_the_wind_pulls_a_stay_as_statics_says():
    stage = replace(gap(200, speed=0), wind=300)
    top = Point(LEFT + 200, DECK - 200)
    mast, stay = (
        Piece(Kind.BAR, Point(LEFT + 200, DECK), top),
        Piece(Kind.ROPE, Point(LEFT, DECK), top),
    )
    run = Run(stage, (mast, stay), measure_all=True)
    step_to(run.simulation, 4.02)  # This is a full gust, on half of the mast's four metres.
    assert run.simulation.loads()[1].along == pytest.approx(300 * 2 * 2**0.5, rel=0.02)


@pytest.mark.parametrize(("metres", "ending"), [(0.15, Ending.RESTED), (0.3, Ending.WRECKED)])
def test_a_cargo_is_wrecked_by_a_fall_faster_than_its_limit(metres, ending):
    stage = gap(200, kind=VehicleKind.CRATE, maximpact=2)  # That is a fall of 0.2 m.
    lifted = stage.elements.adding(stage.elements.ball.moved(Point(0, -50 * metres)))
    assert run_to_end(stage.with_elements(lifted), ()).ending is ending
