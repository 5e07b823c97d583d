"""Vehicles, heavy pieces and wind, against statics."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from recreo.maquinas.geometry import Point
from recreo.maquinas.piece import Kind, Piece
from recreo.maquinas.play.run import Ending, Run, run_to_end
from recreo.maquinas.serialization.model import Heading, VehicleKind
from tests.support.bridges import DECK, LEFT, crossing_errors, gap, warren


@pytest.mark.parametrize("seed", range(3))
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
    """Fifteen tonnes, let go at once, ring by less than a pixel, which halves each second."""
    stage = gap(600, speed=0).with_properties(Kind.MASS, number=3, mass=5000)
    masses = (Piece(Kind.MASS, Point(LEFT + 30 * bay, DECK), radius=8) for bay in (6, 10, 14))
    run = Run(stage, (*warren(20, 30, 70), *masses), measure_all=True)
    frames = []
    for frame in range(480, 540):
        step_to(run.simulation, frame / 60)
        frames.append(run.simulation.snapshot())
    assert np.ptp([each.points.imag for each in frames], axis=0).max() < 0.1
    loads = np.array([each.readings[2] for each in frames])
    assert np.ptp(loads, axis=0).max() < 0.01 * loads.max()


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
