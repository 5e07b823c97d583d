"""The solver's changes that add a mechanism, such as a pendulum or a cart, near the ball's path."""

import math
from dataclasses import replace

from recreo.maquinas.geometry import Point
from recreo.maquinas.piece import LINEAR, ROCKET_LENGTH, Kind
from recreo.maquinas.solver.sketch import Sketch

_WEIGHTS = (Kind.MASS, Kind.WHEEL)
_HANGERS = (Kind.ROPE, Kind.BAR)


def add_pendulum(sketch: Sketch) -> None:
    kind = sketch.pick(sketch.in_stock(*_WEIGHTS))
    target = sketch.target()
    pivot = sketch.anchor_near(target, sketch.around(target.plus(Point(0, -180)), 50))
    length = sketch.random.gauss(math.dist(pivot, target), 15)
    bob = sketch.add_disc(kind, pivot.at_angle(sketch.random.uniform(0, 360), length))
    sketch.link(pivot, bob.at, _HANGERS if sketch.in_stock(*_HANGERS) else LINEAR)


def add_swing(sketch: Sketch) -> None:
    """Adds a swing to the solver's machine: a platform hung from two fixed points.

    Its hangers are parallel, so the platform keeps its slope as it swings.
    """
    target = sketch.target()
    first = sketch.pick_near(sketch.anchors, target)
    second = sketch.pick_near([other for other in sketch.anchors if other != first], first)
    length = sketch.random.gauss(target.y - first.y, 25)
    offset = Point(0, 0).at_angle(sketch.random.uniform(0, 180), length)
    ends = [anchor.plus(offset) for anchor in (first, second)]
    sketch.link(ends[0], ends[1], [Kind.PLATFORM])
    for anchor, end in zip((first, second), ends, strict=True):
        sketch.link(anchor, end, _HANGERS)
    if weights := sketch.in_stock(*_WEIGHTS):
        sketch.add_disc(sketch.pick(weights), sketch.pick(ends))


def add_lever(sketch: Sketch) -> None:
    """Adds a lever to the machine that the solver is trying, to lift or throw the ball.

    One arm lies under the ball's path, and a weight is on the other side of the pivot.
    """
    under = sketch.below(sketch.target())
    pivot = sketch.anchor_near(under, sketch.around(under, 100))
    arm = pivot.angle_to(under)
    tip = pivot.at_angle(arm, math.dist(pivot, under) + sketch.random.uniform(10, 130))
    sketch.link(pivot, tip, [Kind.PLATFORM])
    angle = arm + 180 + sketch.random.gauss(0, 45)
    place = pivot.at_angle(angle, sketch.random.uniform(50, 220))
    weight = sketch.add_disc(sketch.pick(sketch.in_stock(*_WEIGHTS)), place)
    for joint in (pivot, tip):
        sketch.link(joint, weight.at, [Kind.BAR] if sketch.in_stock(Kind.BAR) else LINEAR)


def add_cart(sketch: Sketch) -> None:
    target = sketch.target()
    middle = sketch.below(target) if sketch.chance(0.7) else sketch.around(target, 90)
    middle = sketch.around(middle, 10)
    kind = sketch.pick(sketch.in_stock(Kind.PLATFORM, Kind.PLATFORM, Kind.BAR))
    half = Point(sketch.some_size(kind) / 2, 0)
    axles = middle.minus(half), middle.plus(half)
    sketch.link(*axles, [kind])
    wheel = sketch.add_disc(Kind.WHEEL, axles[0])
    sketch.pieces[-1] = wheel = replace(wheel, clockwise=sketch.goal().x > middle.x)
    sketch.add(replace(wheel, at=axles[1].rounded()))


def add_rollers(sketch: Sketch) -> None:
    """Adds identical motor wheels to the solver's machine, on fixed points near the ball's path."""
    target = sketch.target()
    first = sketch.anchor_near(target, sketch.around(sketch.below(sketch.below(target)), 25))
    wheel = sketch.add_disc(Kind.WHEEL, first)
    others = sorted(
        set(sketch.anchors) - {first}, key=lambda other: (math.dist(other, first), other)
    )
    for anchor in others[: sketch.random.randint(0, min(8, sketch.stock_of(Kind.WHEEL)))]:
        sketch.add(replace(wheel, at=anchor.rounded()))


def add_rocket(sketch: Sketch) -> None:
    """Adds a rocket to the machine that the solver is trying, aimed so as to push the ball.

    It usually points along the ground.
    """
    target = sketch.target()
    aim = sketch.random.gauss(sketch.pick((0, 180)), 8)
    if sketch.chance(0.4):
        aim = sketch.random.gauss(target.angle_to(sketch.goal()), 60)
    gap = ROCKET_LENGTH + 9 + sketch.ball_radius + sketch.random.expovariate(1 / 40)
    sketch.add_rocket(sketch.around(target.at_angle(aim, -gap), 5), aim)


def add_loose_piece(sketch: Sketch) -> None:
    kind = sketch.pick(sketch.in_stock(*_WEIGHTS, Kind.PLATFORM, Kind.TAPE))
    place = sketch.around(sketch.target(), sketch.pick((40, 90, 200)))
    if kind in _WEIGHTS:
        sketch.add_disc(kind, place)
    else:
        half = Point(0, 0).at_angle(sketch.random.gauss(0, 35), sketch.some_size(kind) / 2)
        sketch.link(place.minus(half), place.plus(half), [kind])


def attach_piece(sketch: Sketch) -> None:
    """Attaches a random piece to a joint of the machine that the solver is trying.

    A bar, platform, rope or tape ends at another joint or in the air.
    """
    kind = sketch.pick(sketch.in_stock(*Kind))
    joints = sketch.joints + sketch.anchors
    joint = sketch.pick_near(sketch.joints if sketch.chance(0.7) else joints, sketch.target())
    angle = sketch.random.uniform(0, 360)
    if kind is Kind.ROCKET:
        angle = sketch.random.gauss(-90, 30) if sketch.chance(0.5) else angle
        is_by_tip = sketch.chance(0.5)
        sketch.add_rocket(joint.at_angle(angle, -ROCKET_LENGTH * is_by_tip), angle)
    elif kind not in LINEAR:
        sketch.add_disc(kind, joint)
    elif kind in _HANGERS or sketch.chance(0.4):
        reachable = [other for other in joints if sketch.kinds_that_span(joint, other, [kind])]
        sketch.link(joint, sketch.pick(reachable), [kind])
    else:
        sketch.link(joint, joint.at_angle(angle, sketch.some_size(kind)), [kind])
