"""The physics against closed-form results, within 1 %."""

import math
from itertools import pairwise

import pytest

from recreo.maquinas.geometry import Point
from recreo.maquinas.physics.body import Motion
from recreo.maquinas.physics.simulation import Simulation
from recreo.maquinas.serialization.model import Ball
from tests.support.machines import disc, line, rocket, sandbox_stage, wall

G = 9.8
PX = 50


def close_to(value):
    return pytest.approx(value, rel=0.01)


def start(stage, *machine):
    return Simulation(stage, stage.elements.ball, machine, measure_all=True)


def watch(simulation, seconds, reading=lambda: None):
    """Advances, and returns the reading after each step."""
    readings = []
    for _step in range(round(seconds * 240)):
        simulation.step()
        readings.append(reading())
    return readings


def where(simulation, piece=0, point=0):
    return simulation.snapshot().polylines()[piece][0][point]


def speed_of(simulation, piece=0):
    first, *_rest, last = watch(simulation, 0.1, lambda: where(simulation, piece))
    return (last.x - first.x) / PX / (23 / 240)


@pytest.mark.parametrize("gravity", [1.62, G, 200])
def test_free_fall(gravity):
    simulation = start(sandbox_stage(ball=(100, 100), gravity=gravity))
    watch(simulation, 0.5)
    assert (simulation.ball.position.y - 100) / PX == close_to(gravity * 0.5**2 / 2)
    assert simulation.ball.motion.vy == close_to(gravity * 0.5)


@pytest.mark.parametrize("degrees", [10, 30])
def test_a_disc_rolls_down_a_slope_at_two_thirds_of_g_sine(degrees):
    top = Point(100, 200)
    ball = top.at_angle(degrees, 50).at_angle(degrees - 90, 30)
    simulation = start(sandbox_stage(wall(top, top.at_angle(degrees, 2000)), ball=ball))
    watch(simulation, 2)
    vx, vy, spin = simulation.ball.motion
    assert math.hypot(vx, vy) == close_to(2 / 3 * G * math.sin(math.radians(degrees)) * 2)
    assert spin * 15 / PX == close_to(math.hypot(vx, vy))


@pytest.mark.parametrize("kind", ["bar", "rope"])
def test_a_pendulums_period(kind):
    bob = Point(500, 100).at_angle(85, 200)
    simulation = start(
        sandbox_stage(fixed=[(500, 100)]), disc("mass", bob), line(kind, (500, 100), bob)
    )
    (mass,) = simulation._assembly.parts[0].bodies
    xs = watch(simulation, 13, lambda: mass.position.x - 500)
    crossings = [step / 240 for step, (a, b) in enumerate(pairwise(xs)) if a > 0 >= b]
    assert (crossings[-1] - crossings[0]) / (len(crossings) - 1) == close_to(
        2 * math.pi * math.sqrt(4 / G)
    )


@pytest.mark.parametrize("mass", [10, 80])
def test_the_forces_in_a_loaded_truss(mass):
    """A 3-4-5 cantilever of two bays, solved by the method of joints. Joints weigh 1 kg."""
    top, bottom, upper, lower, tip = (100, 100), (100, 175), (200, 100), (200, 175), (300, 175)
    load, joint = mass * G, G
    expected = {
        (upper, tip): load * 5 / 3,
        (lower, tip): -load * 4 / 3,
        (top, upper): load * 4 / 3,
        (upper, lower): -(load + joint),
        (top, lower): (load + 2 * joint) * 5 / 3,
        (bottom, lower): -(2 * load + 2 * joint) * 4 / 3,
    }
    stage = sandbox_stage(fixed=[top, bottom], pieces={"mass": {"mass": mass}})
    simulation = start(stage, *(line("bar", *ends) for ends in expected), disc("mass", tip))
    watch(simulation, 3)
    readings = watch(simulation, 2, simulation.loads)
    means = [sum(each[index].along for each in readings) / len(readings) for index in range(6)]
    assert means == close_to(list(expected.values()))


@pytest.mark.parametrize(("strength", "decay"), [(20, 2), (60, 0.5)])
def test_a_rocket_gains_half_its_thrust_times_its_duration(strength, decay):
    stage = sandbox_stage(gravity=0, pieces={"rocket": {"strength": strength, "decaytime": decay}})
    simulation = start(stage, rocket((100, 500), 0))
    watch(simulation, decay + 0.5)
    assert speed_of(simulation) == close_to(strength * decay / 2 / 2)


@pytest.mark.parametrize(("torque", "decay", "clockwise"), [(6, 2, True), (10, 1, False)])
def test_a_wheel_rolls_off_with_its_angular_impulse(torque, decay, clockwise):
    stage = sandbox_stage(
        wall((100, 545), (3000, 545)), pieces={"wheel": {"torque": torque, "decaytime": decay}}
    )
    simulation = start(stage, disc("wheel", (1500, 500), 30, clockwise=clockwise))
    watch(simulation, decay + 0.5)
    speed = torque * decay / 2 / (1.5 * 3 * 30 / PX)
    assert speed_of(simulation) == close_to(speed if clockwise else -speed)


def test_a_rope_never_pushes():
    simulation = start(
        sandbox_stage(fixed=[(500, 500)]),
        disc("mass", (500, 300)),
        line("rope", (500, 500), (500, 300)),
    )
    watch(simulation, 1)
    assert (where(simulation).y - 300) / PX == close_to(G / 2)
    watch(simulation, 3)
    assert where(simulation).y == close_to(700)
    assert simulation.loads()[1].along == close_to(10 * G)


@pytest.mark.parametrize("kind", ["bar", "rope"])
def test_the_ball_passes_through_bars_and_ropes(kind):
    ends = [(400, 200), (600, 200)]
    simulation = start(sandbox_stage(ball=(500, 100), fixed=ends), line(kind, *ends))
    watch(simulation, 1)
    assert simulation.ball.motion.vy == close_to(G)


@pytest.mark.parametrize("kind", ["platform", "tape", "obstacle"])
@pytest.mark.parametrize("radius", [3, 15])
@pytest.mark.parametrize("offset", [0, 3, 6.25, 41])
def test_the_ball_never_passes_through_a_solid_at_30_metres_a_second(kind, radius, offset):
    ends = [(400, 300), (600, 300)]
    ball = Ball(posx=500 + offset, posy=100 + offset, radius=radius)
    stage = sandbox_stage(ball, *([wall(*ends)] if kind == "obstacle" else []), fixed=ends)
    simulation = start(stage, *([] if kind == "obstacle" else [line(kind, *ends)]))
    simulation.ball.set_motion(Motion(0, 30, 0))
    depths = watch(simulation, 0.3, lambda: simulation.ball.position.y)
    assert depths[-1] < 300
    assert 260 < max(depths) < 330


def test_a_tape_bends_under_the_ball():
    stage = sandbox_stage(ball=(500, 270), fixed=[(380, 200), (620, 200)])
    hangers = [line("rope", (380, 200), (420, 300)), line("rope", (620, 200), (580, 300))]
    simulation = start(stage, line("tape", (420, 300), (580, 300)), *hangers)
    watch(simulation, 4)
    tape = simulation.snapshot().polylines()[0][0]
    lowest = max(point.y for point in tape)
    assert lowest > tape[0].y + 10
    assert lowest > simulation.ball.position.y


def test_a_cart_drives_over_platforms():
    posts = [(100 + 200 * index, 500) for index in range(6)]
    road = [line("platform", *ends) for ends in pairwise(posts)]
    cart = [
        disc("wheel", (150, 470), 25),
        disc("wheel", (250, 470), 25),
        line("platform", (150, 470), (250, 470)),
    ]
    simulation = start(sandbox_stage(fixed=posts, pieces={"wheel": {"torque": 10}}), *cart, *road)
    watch(simulation, 3.5)
    assert where(simulation).x > 550
    assert where(simulation).y == pytest.approx(470, abs=1)


def after_hanging_50_kg(kind, breakforce):
    stage = sandbox_stage(
        fixed=[(500, 100)], pieces={kind: {"breakforce": breakforce}, "mass": {"mass": 50}}
    )
    simulation = start(stage, line(kind, (500, 100), (500, 200)), disc("mass", (500, 200)))
    watch(simulation, 1)
    return simulation


@pytest.mark.parametrize("kind", ["bar", "platform", "rope", "tape"])
@pytest.mark.parametrize("breakforce", [None, 1500])
def test_a_piece_holds_a_load_below_its_breakforce(kind, breakforce):
    simulation = after_hanging_50_kg(kind, breakforce)
    assert simulation.broken == []
    assert where(simulation, 1).y < 300
    assert 0 in simulation.loads()


@pytest.mark.parametrize("kind", ["bar", "platform", "rope", "tape"])
def test_an_overloaded_piece_breaks_and_its_halves_stay_on_their_joints(kind):
    simulation = after_hanging_50_kg(kind, 400)
    mass = where(simulation, 1)
    assert simulation.broken == [0]
    assert mass.y > 300
    assert 0 not in simulation.loads()
    upper, lower = simulation.snapshot().polylines()[0]
    assert min(math.dist(point, (500, 100)) for point in upper) < 1
    assert min(math.dist(point, mass) for point in lower) < 1


@pytest.mark.parametrize("kind", ["platform", "tape"])
def test_a_piece_that_hangs_on_an_obstacle_starts_with_no_jolt_and_still_lands_on_it(kind):
    stage = sandbox_stage(wall((100, 500), (900, 500)), fixed=[(300, 484)])
    simulation = start(stage, line(kind, (300, 484), (440, 360)))
    first = simulation.energy()
    assert max(watch(simulation, 3, simulation.energy)) <= first + 0.5
    assert 460 < max(watch(simulation, 3, lambda: where(simulation, 0, -1).y)) < 490


def test_solids_collide_unless_they_are_joined():
    shelf = [(400, 300), (600, 300)]
    falling = [disc("mass", (440, 200)), line("platform", (600, 300), (560, 200))]
    simulation = start(sandbox_stage(fixed=shelf), *falling, line("platform", *shelf))
    lowest = max(watch(simulation, 2, lambda: where(simulation, 1).y))
    assert where(simulation).y == pytest.approx(285, abs=1)
    assert lowest > 390


@pytest.mark.parametrize("drop", range(100, 112))
def test_an_impact_loads_a_piece_by_its_momentum_whatever_instant_it_falls_on(drop):
    speed = math.sqrt(2 * G * drop / PX)
    ends = [(400, 400), (600, 400)]
    struck = start(sandbox_stage(ball=(500, 380 - drop), fixed=ends), line("platform", *ends))
    jerked = start(
        sandbox_stage(fixed=[(500, 400)]),
        line("rope", (500, 400), (500, 400 - drop / 2)),
        disc("mass", (500, 400 - drop / 2)),
    )
    # The blow takes the ball's momentum and gives it that of its bounce, within 50 ms.
    speeds = watch(struck, 0.8, lambda: struck.ball.motion.vy)[3::4]
    change = max(before - after for before, after in zip(speeds, speeds[3:], strict=False))
    watch(jerked, 0.8)
    assert struck.peaks[0].across == close_to((5 * change / 0.05 + (5 + 2) * G) / 2)
    assert jerked.peaks[0].total == pytest.approx(10 * speed / 0.05 + 5 * G, rel=0.05)


def test_a_rolling_ball_keeps_its_energy_and_turns_by_its_distance():
    top = Point(100, 200)
    ball = top.at_angle(10, 50).at_angle(-80, 30)
    simulation = start(sandbox_stage(wall(top, top.at_angle(10, 2000)), ball=ball))
    energy = simulation.energy()
    watch(simulation, 1)
    assert simulation.energy() == pytest.approx(energy, abs=0.2)
    turn = math.degrees(math.dist(ball, simulation.ball.position) / 15)
    assert simulation.ball.angle == close_to(turn)


def test_the_ball_bounces_back_at_a_fifth_of_its_speed():
    simulation = start(sandbox_stage(wall((400, 300), (600, 300)), ball=(500, 250), gravity=0))
    simulation.ball.set_motion(Motion(0, 2, 0))
    watch(simulation, 0.5)
    assert simulation.ball.motion.vy == close_to(-0.4)


def test_metal_slides_down_an_obstacle_against_their_mean_friction():
    top = Point(100, 200)
    stage = sandbox_stage(wall(top, top.at_angle(45, 2000)), pieces={"rocket": {"strength": 0}})
    simulation = start(stage, rocket(top.at_angle(45, 50).at_angle(-45, 23), 45))
    first = where(simulation)
    watch(simulation, 2)
    acceleration = G * math.sqrt(0.5) * (1 - math.sqrt(0.6 * 0.8))
    assert math.dist(first, where(simulation)) / PX == close_to(acceleration * 2**2 / 2)


@pytest.mark.parametrize("x", [499.9, 500.1], ids=["by its last end", "by its first end"])
def test_a_hanging_tape_is_loaded_by_its_whole_weight(x):
    simulation = start(sandbox_stage(fixed=[(500, 100)]), line("tape", (500, 100), (x, 300)))
    watch(simulation, 1)
    assert simulation.loads()[0].along == close_to((200 / PX + 1) * G)


def test_a_mass_weighs_at_least_100_grams():
    stage = sandbox_stage(fixed=[(500, 100)], pieces={"mass": {"mass": 0}})
    simulation = start(stage, line("bar", (500, 100), (500, 200)), disc("mass", (500, 200)))
    watch(simulation, 0.5)
    assert simulation.loads()[0].along == close_to(0.1 * G)


def test_a_platform_that_lands_on_an_obstacle_is_bent_by_stopping_its_joints():
    stage = sandbox_stage(wall((500, 400), (500, 500)))
    simulation = start(stage, line("platform", (400, 280), (600, 280)))
    watch(simulation, 0.8)
    assert simulation.peaks[0].total == pytest.approx(
        math.sqrt(2 * G * 100 / PX) / 0.05 + G, rel=0.03
    )


def test_a_bar_across_one_wheel_has_no_load():
    wheel = disc("wheel", (500, 100), 40)
    simulation = start(sandbox_stage(), wheel, line("bar", *wheel.points))
    watch(simulation, 0.1)
    assert simulation.loads() == {}


def test_an_impact_stops_counting_once_it_is_over():
    ends = [(400, 400), (600, 400)]
    simulation = start(sandbox_stage(ball=(500, 280), fixed=ends), line("platform", *ends))
    watch(simulation, 2)
    assert simulation.loads()[0].across == pytest.approx((5 + 2) * G / 2, rel=0.05)
