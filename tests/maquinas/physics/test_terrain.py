import math
from random import Random

import pytest
import shapely

from recreo.maquinas.geometry import PIXELS_PER_METRE, Point
from recreo.maquinas.play.legality import violations
from recreo.maquinas.play.run import Run
from tests.support.machines import disc, line, sandbox_stage, terrain

G = 9.8


def floor(material, y=1000):
    return terrain(material, (0, y), (4000, y), (4000, 2000), (0, 2000))


def acceleration_down(material, degrees):
    top = Point(100, 200)
    foot = top.at_angle(degrees, 3000)
    start = top.at_angle(degrees, 100).at_angle(degrees - 90, 15)
    run = Run(sandbox_stage(terrain(material, top, foot, (top.x, foot.y)), ball=start), ())
    run.advance_to(1.5)
    return math.hypot(*run.simulation.ball.motion[:2]) / 1.5


@pytest.mark.parametrize("seed", range(8))
def test_the_ball_rolls_on_ground_and_slides_on_ice(seed):
    degrees = Random(seed).uniform(10, 45)
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    assert acceleration_down("ground", degrees) == pytest.approx(2 / 3 * G * sine, rel=0.02)
    assert acceleration_down("ice", degrees) == pytest.approx(G * (sine - 0.02 * cosine), rel=0.02)


@pytest.mark.parametrize(("material", "restitution"), [("rubber", 0.9), ("ground", 0.2)])
@pytest.mark.parametrize("metres", [3, 7, 12])
def test_a_bounce_keeps_the_square_of_the_restitution(material, restitution, metres):
    run = Run(sandbox_stage(floor(material), ball=(500, 985 - metres * PIXELS_PER_METRE)), ())
    landing = math.sqrt(2 * metres / G)
    run.advance_to(landing * (1 + restitution))
    height = (985 - run.simulation.ball.position.y) / PIXELS_PER_METRE
    assert height == pytest.approx(metres * restitution**2, rel=0.03, abs=0.03)


def test_either_winding_and_repeated_points_give_the_same_ground():
    corners = [(0, 1000), (0, 1000), (0.2, 1000), (4000, 1000), (2000, 2000), (0, 1000)]
    for points in (corners, corners[::-1]):
        run = Run(sandbox_stage(terrain("ground", *points), ball=(500, 900)), ())
        assert run.finish().ball.y == pytest.approx(985, abs=0.5)


def test_a_platform_slides_over_a_straight_edge_s_points_without_snagging():
    top = [(x, 1000 + x / 5) for x in range(0, 4000, 40)]
    places = []
    for points in (top, [top[0], top[-1]]):
        stage = sandbox_stage(terrain("ice", *points, (0, 3000)))
        run = Run(stage, (line("platform", (100, 1014), (250, 1044)),))
        run.advance_to(3)
        places.append(run.simulation.snapshot().polylines()[0][0][0].x)
    assert places[0] > 400
    assert places[0] == pytest.approx(places[1], rel=0.01)


@pytest.mark.parametrize("seed", range(12))
def test_nothing_that_falls_on_jagged_terrain_ends_up_inside_it(seed):
    random = Random(seed)
    top = [(x, random.uniform(2500, 2900)) for x in range(0, 4001, 100)]
    land = terrain(random.choice(["ground", "ice", "rubber"]), *top, (4000, 4000), (0, 4000))
    stage = sandbox_stage(land, ball=(random.uniform(500, 3500), 100))
    machine = []
    for x in range(400, 3700, 400):
        at = Point(x, random.uniform(300, 2200))
        kind = random.choice(["platform", "tape", "mass", "wheel"])
        end = at.at_angle(random.uniform(0, 360), random.uniform(40, 180))
        is_linear = kind in ("platform", "tape")
        machine.append(line(kind, at, end) if is_linear else disc(kind, at, random.uniform(5, 40)))
    run = Run(stage, tuple(machine))
    run.advance_to(6)
    pieces = run.simulation.snapshot().polylines()
    points = [run.simulation.ball.position, *(at for piece in pieces for at in piece[0])]
    depths = shapely.Polygon(land.shape.points).buffer(-3)
    assert [at for at in points if depths.contains(shapely.Point(at))] == []


@pytest.mark.parametrize("seed", range(6))
def test_a_rope_that_holds_a_mass_on_an_icy_slope_reads_its_share_of_the_weight(seed):
    degrees = Random(seed).uniform(25, 60)
    top = Point(500, 500)
    foot = top.at_angle(degrees, 1500)
    anchor, center = (top.at_angle(degrees, far).at_angle(degrees - 90, 20) for far in (100, 400))
    stage = sandbox_stage(terrain("ice", top, foot, (top.x, foot.y)), fixed=[anchor])
    run = Run(stage, (line("rope", anchor, center), disc("mass", center, 20)), measure_all=True)
    run.advance_to(1)
    expected = 10 * G * math.sin(math.radians(degrees))
    assert run.simulation.loads()[0].along == pytest.approx(expected, rel=0.02)


def test_a_platform_may_hang_from_a_fixed_point_on_the_terrain_s_edge():
    cliff = terrain("ground", (0, 500), (500, 500), (500, 900), (0, 900))
    stage = sandbox_stage(cliff, fixed=[(490, 510)])
    assert list(violations((line("platform", (490, 510), (700, 510)),), stage)) == []
