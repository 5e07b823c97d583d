import gc
import math
from collections import namedtuple
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from recreo.maquinas.geometry import Point
from recreo.maquinas.piece import LINEAR
from recreo.maquinas.play.legality import violations
from recreo.maquinas.play.machine_file import encode_machine
from recreo.maquinas.play.run import Ending, Run, run_to_end
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import ExitArea, Kind
from tests.support.command import recreo_json
from tests.support.machines import disc, line, rocket, sandbox_stage, wall

ANCHORS = [(300, 300), (600, 250), (500, 590)]


def playground(*, driven, breakforce=600):
    pieces = {kind: {"breakforce": breakforce} for kind in LINEAR}
    if not driven:
        pieces |= {Kind.WHEEL: {"torque": 0}, Kind.ROCKET: {"strength": 0}}
    walls = [
        wall((100, 600), (900, 600)),
        wall((100, 600), (60, 300)),
        wall((900, 600), (940, 300)),
    ]
    return sandbox_stage(*walls, ball=(450, 100), fixed=ANCHORS, pieces=pieces)


def random_machine(stage, seed, size=14):
    random = Random(seed)
    machine = ()

    def point():
        joints = [*ANCHORS, *(each for piece in machine for each in piece.points)]
        free = (random.randint(150, 850), random.randint(120, 570))
        return random.choice(joints) if random.random() < 0.65 else free

    while len(machine) < size:
        kind, angle = random.choice(list(Kind)), random.randrange(360)
        if kind in LINEAR:
            piece = line(kind, point(), point())
        elif kind is Kind.ROCKET:
            piece = rocket(point(), angle)
        else:
            rim_angle = angle if kind is Kind.WHEEL else 0
            piece = disc(kind, point(), random.randint(5, 40), angle=rim_angle)
        if not any(violations((*machine, piece), stage)):
            machine = (*machine, piece)
    return machine


Pose = namedtuple("Pose", "ball ball_angle polylines loads")


def frame_of(run):
    ball, snapshot = run.simulation.ball, run.simulation.snapshot()
    return Pose(
        ball=ball.position,
        ball_angle=ball.angle,
        polylines=snapshot.polylines(),
        loads=snapshot.loads(),
    )


def frame_after(stage, machine, times, **options):
    run = Run(stage, machine, **options)
    for seconds in times:
        run.advance_to(seconds)
    return frame_of(run)


@pytest.mark.parametrize("seed", range(12))
def test_a_random_machine_gains_no_energy(seed):
    stage = playground(driven=False, breakforce=600 if seed % 2 else None)
    run = Run(stage, random_machine(stage, seed))
    first = run.simulation.energy()
    weight = sum(body.raw.mass for body in run.simulation._assembly.bodies) * stage.gravity
    for tick in range(1, 61):
        run.advance_to(tick / 20)
        assert run.simulation.energy() <= first + weight * 0.02  # as if all rose by one pixel


@pytest.mark.parametrize("seed", range(6))
def test_a_random_driven_machine_stays_finite_even_with_absurd_numbers(seed):
    stage = playground(driven=True)
    if seed % 2:
        mass = 0 if seed % 4 == 1 else 1e5
        stage = replace(stage, gravity=200).with_properties(Kind.MASS, mass=mass)
        stage = stage.with_properties(Kind.ROCKET, strength=1e6).with_properties(
            Kind.WHEEL, torque=1e6
        )
    frame = frame_after(stage, random_machine(stage, seed), [3], measure_all=True)
    points = [frame.ball, *(point for piece in frame.polylines for run in piece for point in run)]
    assert all(map(math.isfinite, [*sum(points, ()), *sum(frame.loads.values(), ())]))


@pytest.mark.parametrize("seed", range(5))
def test_a_run_ignores_playback_measuring_and_the_order_and_direction_of_the_pieces(seed):
    stage = playground(driven=True)
    machine = random_machine(stage, seed)
    backwards = tuple(
        replace(piece, at=piece.to, to=piece.at) if piece.kind in LINEAR else piece
        for piece in reversed(machine)
    )
    expected = frame_after(stage, machine, [3])
    shuffled = frame_after(stage, backwards, [n / 173 for n in range(520)], measure_all=True)
    assert (shuffled.ball, shuffled.ball_angle) == (expected.ball, expected.ball_angle)
    assert shuffled.polylines[::-1] == expected.polylines


@pytest.mark.parametrize(
    ("seed", "centre"),
    [
        (0, (429.256, 473.779)),
        (1, (571.894, 530.907)),
        (2, (479.893, 547.037)),
        (3, (714.422, 574.306)),
        (4, (493.481, 432.692)),
        (5, (545.454, 492.488)),
        (6, (487.499, 441.711)),
        (7, (358.898, 420.176)),
    ],
)
def test_a_breaking_machine_moves_as_it_did_in_the_first_release(seed, centre):
    """Stored machines depend on every detail of the physics, and most have no formula."""
    stage = playground(driven=True, breakforce=None)
    run = Run(stage, random_machine(stage, seed))
    run.advance_to(0.5)
    assembly = run.simulation._assembly
    for index in assembly.order[::2]:  # That release's loads were wrong, so they do not choose.
        assembly.break_in_two(assembly.parts[index])
    run.advance_to(1.5)
    frame = frame_of(run)
    points = [frame.ball, *(point for piece in frame.polylines for line in piece for point in line)]
    xs, ys = zip(*points, strict=True)
    assert Point(fmean(xs), fmean(ys)) == pytest.approx(centre, abs=0.01)


def test_a_run_is_the_same_in_another_process(tmp_path):
    stage = replace(playground(driven=True, breakforce=100), hold=4)  # The next exit ends the run.
    stage = stage.with_elements(stage.elements.adding(ExitArea(posx=500, posy=400, radius=900)))
    machine = random_machine(stage, 3)[:8]
    BusinessDelegate().save_stage(stage, tmp_path / "s.xml")
    (tmp_path / "m.json").write_bytes(encode_machine(machine))
    here = run_to_end(stage, machine)
    there = recreo_json("maquinas", "run", tmp_path / "s.xml", tmp_path / "m.json")
    assert there["time"] == here.time
    assert there["ball"] == list(here.ball)
    assert there["broken"] == len(here.broken) > 0


def test_hundreds_of_runs_leak_no_world():
    """The engine has room for 128. The collector is off, so a reference cycle would show."""
    stage = playground(driven=True, breakforce=1)
    machine = (
        line("rope", ANCHORS[0], (300, 400)),
        line("platform", ANCHORS[1], (700, 300)),
        rocket((300, 400), 0),
    )
    gc.disable()
    try:
        assert len({frame_after(stage, machine, [0.05]).ball for _run in range(300)}) == 1
    finally:
        gc.enable()


@pytest.mark.parametrize(
    ("stage", "ending", "time"),
    [
        (sandbox_stage(ExitArea(posx=100, posy=385), ball=(100, 100)), Ending.WON, 1),
        (
            sandbox_stage(ExitArea(posx=100, posy=385), ball=(100, 100), hold=1, height=575),
            Ending.LEFT,
            1.41,
        ),
        (sandbox_stage(ExitArea(posx=3900, posy=100), hold=3), Ending.WON, 3),
        (sandbox_stage(), Ending.RESTED, 1.25),
    ],
)
def test_how_a_run_ends(stage, ending, time):
    result = run_to_end(stage, ())
    assert result.ending == ending
    assert result.time == pytest.approx(time, abs=0.01)


def test_a_swinging_pendulum_runs_out_of_time():
    result = run_to_end(sandbox_stage(fixed=[(500, 100)]), (line("bar", (500, 100), (600, 100)),))
    assert result.ending == Ending.TIMED_OUT
    assert result.time == 60


def test_a_piece_that_falls_for_ever_does_not_keep_a_run_going():
    assert run_to_end(sandbox_stage(), (disc("mass", (500, 3900)),)).ending is Ending.RESTED


def test_a_run_is_not_at_rest_while_a_rocket_burns():
    pinned = rocket((500, 100), 0)
    stage = sandbox_stage(fixed=pinned.points, pieces={"rocket": {"decaytime": 3}})
    assert run_to_end(stage, (pinned,)).time > 3


def test_tapes_in_one_joined_run_pass_through_each_other():
    anchors = [(400, 300), (600, 300), (600, 200)]
    tapes = [line("tape", *anchors[:2]), line("tape", *anchors[1:])]
    falling = line("tape", (600, 200), (420, 150))
    frame = frame_after(sandbox_stage(fixed=anchors), (falling, *tapes), [1])
    assert max(point.y for point in frame.polylines[0][0]) > 350
