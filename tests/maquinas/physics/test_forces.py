"""Loads against statics and dynamics, worked out here without the simulation's code."""

import math
from random import Random

import numpy as np
import pytest

from recreo.maquinas.geometry import Point
from tests.maquinas.physics.test_textbook import G, start, watch, where
from tests.support.machines import disc, line, rocket, sandbox_stage, wall


def within_2_percent(expected, largest=0):
    """A member that carries next to nothing is judged against the machine's largest force."""
    return pytest.approx(expected, rel=0.02, abs=0.002 * largest)


def method_of_joints(members, weights):
    """Returns each member's tension. `weights` has the newtons that hang from each free joint."""
    joints = list(weights)
    matrix = np.zeros((2 * len(joints), len(members)))
    for column, ends in enumerate(members):
        for here, there in (ends, ends[::-1]):
            if here in weights:
                row = 2 * joints.index(here)
                matrix[row : row + 2, column] = np.subtract(there, here) / math.dist(here, there)
    return np.linalg.solve(matrix, [part for joint in joints for part in (0, -weights[joint])])


def random_truss(random, joint_count):
    """Hangs each new joint from two earlier ones, which keeps it statically determinate."""
    anchors = [(1500, 1500), (1500 + random.randint(-60, 60), 1500 + random.randint(90, 160))]
    points, members = list(anchors), []
    while len(points) < joint_count + 2:
        first, second = random.sample(points[-4:], 2)
        new = (first[0] + random.randint(-60, 170), first[1] + random.randint(-150, 150))
        turn = math.sin(
            math.radians(Point(*new).angle_to(Point(*first)) - Point(*new).angle_to(Point(*second)))
        )
        if (
            abs(turn) > 0.5
            and all(math.dist(new, each) > 70 for each in points)
            and math.dist(new, second) < 250
        ):
            points.append(new)
            members += [(first, new), (second, new)]
    return anchors, points[2:], members


@pytest.mark.parametrize("seed", range(20))
def test_random_trusses_of_bars_and_ropes_carry_what_statics_says(seed):
    random = Random(seed)
    anchors, joints, members = random_truss(random, random.randint(1, 6))
    mass, loaded = (
        random.choice([2, 10, 25]),
        random.sample(joints, random.randint(1, min(2, len(joints)))),
    )
    expected = method_of_joints(members, {at: G * (mass if at in loaded else 1) for at in joints})
    kinds = ["rope" if force > 5 and random.random() < 0.5 else "bar" for force in expected]
    stage = sandbox_stage(fixed=anchors, pieces={"mass": {"mass": mass}})
    pieces = [line(kind, *ends) for kind, ends in zip(kinds, members, strict=True)]
    simulation = start(stage, *pieces, *(disc("mass", at) for at in loaded))
    watch(simulation, 2)
    found = [simulation.loads()[index].along for index in range(len(members))]
    assert found == within_2_percent(list(expected), max(abs(expected)))


def test_a_truss_too_large_for_dense_matrices_carries_what_statics_says():
    anchors, members, weights = [], [], {}
    for copy in range(16):
        a, b = (600, 200 + 200 * copy), (600, 300 + 200 * copy)
        chain = [a, b, *((680 + 60 * i, a[1] + 100 * (i % 2)) for i in range(4))]
        anchors += chain[:2]
        members += [(chain[i - back], chain[i]) for i in range(2, 6) for back in (1, 2)]
        weights |= dict.fromkeys(chain[2:], G)
    expected = method_of_joints(members, weights)
    simulation = start(sandbox_stage(fixed=anchors), *(line("bar", *ends) for ends in members))
    watch(simulation, 0.5)
    found = [simulation.loads()[index].along for index in range(len(members))]
    assert found == within_2_percent(list(expected), max(abs(expected)))


def test_two_equal_ropes_carry_the_same():
    anchors, knot = [(430, 120), (650, 120)], (540, 330)
    ropes = [line("rope", anchor, knot) for anchor in anchors]
    simulation = start(sandbox_stage(fixed=anchors), *ropes, disc("mass", knot, 15))
    watch(simulation, 1)
    assert [load.along for load in simulation.loads().values()] == pytest.approx(
        [55.3] * 2, abs=0.1
    )


def test_three_bars_share_a_weight_by_their_stiffness():
    """The textbook's indeterminate truss: the middle bar takes W / (1 + 2 cos³)."""
    anchors, knot = [(400, 100), (500, 100), (600, 100)], (500, 200)
    bars = [line("bar", anchor, knot) for anchor in anchors]
    simulation = start(sandbox_stage(fixed=anchors), *bars, disc("mass", knot))
    watch(simulation, 0.5)
    assert simulation.loads()[1].along == within_2_percent(10 * G / (1 + 2 * 0.5**1.5))


@pytest.mark.parametrize("kind", ["rope", "bar"])
@pytest.mark.parametrize(("degrees", "length"), [(20, 300), (55, 120), (85, 200)])
def test_a_pendulums_tension_through_its_swing(kind, degrees, length):
    pivot = Point(1000, 500)
    bob = pivot.at_angle(90 - degrees, length)
    simulation = start(sandbox_stage(fixed=[pivot]), line(kind, pivot, bob), disc("mass", bob))
    watch(simulation, 0.1)
    for _reading in range(60):
        heights = watch(simulation, 0.05, lambda: (where(simulation, 1).y - pivot.y) / length)
        expected = 10 * G * (3 * np.mean(heights) - 2 * math.cos(math.radians(degrees)))
        assert simulation.loads()[0].along == within_2_percent(expected, 5 * 10 * G)


def test_a_strut_under_a_rolling_ball():
    """Moments about the hinge give the strut's force wherever the ball is."""
    hinge, tip, foot = Point(400, 400), Point(700, 430), Point(560, 600)
    slope = hinge.angle_to(tip)
    ball = hinge.at_angle(slope, 40).at_angle(slope - 90, 20)
    stage = sandbox_stage(ball=ball, fixed=[hinge, foot])
    simulation = start(stage, line("platform", hinge, tip), line("bar", foot, tip))
    watch(simulation, 0.3)
    span, angle = math.dist(hinge, tip), math.radians(slope)
    arm = span * math.sin(angle - math.radians(foot.angle_to(tip)))
    for _reading in range(40):
        places = watch(simulation, 0.05, lambda: math.dist(simulation.ball.position, hinge))
        along = math.sqrt(np.mean(places) ** 2 - 20**2)
        # A rolling disc drags the surface, 5 px above the axis, with a third of its pull downhill.
        moment = G * math.cos(angle) * (5 * along + 2 * span / 2 + 1 * span)
        moment += 5 * 5 * G * math.sin(angle) / 3
        assert simulation.loads()[1].along == within_2_percent(-moment / arm)
    assert along > 100


@pytest.mark.parametrize("drop", [60, 101, 137])
def test_a_blow_reaches_the_ropes_that_hold_the_platform(drop):
    anchors, ends = [(400, 100), (600, 100)], [(400, 400), (600, 400)]
    ropes = [line("rope", *pair) for pair in zip(anchors, ends, strict=True)]
    stage = sandbox_stage(ball=(500, 380 - drop), fixed=anchors)
    simulation = start(stage, *ropes, line("platform", *ends))
    ball, (deck,) = simulation.ball, simulation._assembly.parts[2].bodies
    momenta = np.array(watch(simulation, 0.85, lambda: 5 * ball.motion.vy + 4 * deck.motion.vy))[
        3::4
    ]
    stopping = max(momenta[:-3] - momenta[3:]) / 0.05
    assert simulation.peaks[0].along == pytest.approx((stopping + (5 + 4) * G) / 2, rel=0.02)


def test_a_platform_that_bends_is_neither_stretched_nor_pressed():
    ends = [(400, 400), (600, 400)]
    simulation = start(sandbox_stage(ball=(450, 380), fixed=ends), line("platform", *ends))
    watch(simulation, 0.5)
    assert simulation.loads()[0].along == pytest.approx(0, abs=0.5)
    assert simulation.loads()[0].across == within_2_percent(5 * G * 3 / 4 + G)


def test_a_hanging_platform_is_stretched_and_not_bent():
    simulation = start(sandbox_stage(fixed=[(500, 100)]), line("platform", (500, 100), (500, 300)))
    watch(simulation, 0.5)
    assert simulation.loads()[0].along == within_2_percent(3 * G)
    assert simulation.loads()[0].across == pytest.approx(0, abs=0.5)


def test_the_ground_takes_the_weight_of_what_rests_on_it():
    stage = sandbox_stage(wall((100, 425), (900, 425)), fixed=[(500, 200)])
    simulation = start(stage, line("rope", (500, 200), (560, 400)), disc("mass", (560, 400)))
    watch(simulation, 1)
    assert simulation.loads()[0].along < 0.02 * 10 * G


def test_a_rope_holds_a_rocket_back_with_its_thrust():
    stage = sandbox_stage(
        fixed=[(300, 500)], gravity=0, pieces={"rocket": {"strength": 40, "decaytime": 4}}
    )
    simulation = start(stage, line("rope", (300, 500), (500, 500)), rocket((500, 500), 0))
    watch(simulation, 1.025)
    assert simulation.loads()[0].along == within_2_percent(30)


def test_the_forces_at_a_resting_joint_add_up_to_nothing():
    anchors, tip = [(400, 200), (400, 350)], (600, 300)
    pieces = [line("rope", anchors[0], tip), line("platform", anchors[1], tip), disc("mass", tip)]
    simulation = start(sandbox_stage(fixed=anchors), *pieces)
    watch(simulation, 1)
    (joint,) = (each for each in simulation.snapshot().joint_forces() if each.weight)
    assert joint.weight == pytest.approx(10 * G)
    assert np.sum(list(joint.pulls.values()), axis=0) == pytest.approx([0, -10 * G], abs=0.5)
