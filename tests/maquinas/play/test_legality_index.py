"""The indexed check of legality says the same as comparing every pair."""

from random import Random

import pytest

from recreo.maquinas.contacts import against_obstacles
from recreo.maquinas.geometry import Point
from recreo.maquinas.machine import joints_of
from recreo.maquinas.piece import SOLID
from recreo.maquinas.play.legality import violations
from recreo.maquinas.shape_index import ShapeIndex, overlap
from tests.support.machines import disc, line, rocket, sandbox_stage, wall


def random_case(seed):
    """Mixes lengths and densities. On a grid, shapes are often collinear or just touch."""
    random = Random(seed)
    side, grid = random.choice([300, 1000, 3000]), random.choice([0.01, 0.5, 19.5])

    def snapped(point):
        return Point(*(round(value / grid) * grid for value in point))

    def anywhere():
        return snapped((random.uniform(0, side), random.uniform(0, side)))

    def near(point):
        angle = random.choice([0, 45, 90, random.uniform(0, 360)])
        return snapped(point.at_angle(angle, random.choice([0, 30, 120, side])))

    starts = [anywhere() for _each in range(random.randrange(80))]
    walls = [wall(start, near(start)) for start in starts]
    fixed = [anywhere(), *starts[:8]]
    machine, points = [], list(fixed)
    for _each in range(random.randrange(60)):
        at = random.choice([anywhere(), random.choice(points)])
        linear = line(random.choice(["platform", "tape", "bar", "rope"]), at, near(at))
        round_ = disc(random.choice(["mass", "wheel", "fixed_point"]), at, random.randint(2, 90))
        machine.append(random.choice([linear, linear, round_, rocket(at, random.randrange(360))]))
        points += machine[-1].points
    return tuple(machine), sandbox_stage(*walls, fixed=fixed)


def verdicts(seed):
    machine, stage = random_case(seed)
    joints = joints_of(machine, stage)
    exposed = [against_obstacles(each, joints, stage) for each in machine if each.kind in SOLID]
    return [*violations(machine, stage), *exposed]


def by_every_pair(index, shape):
    return (place for place, other in enumerate(index._shapes) if overlap(shape, other))


@pytest.mark.parametrize("seed", range(30))
def test_the_index_misses_nothing_and_adds_nothing(seed, monkeypatch):
    indexed = verdicts(seed)
    monkeypatch.setattr(ShapeIndex, "overlapping", by_every_pair)
    assert indexed == verdicts(seed)
