"""Adds a random deck, a track for the ball to roll on, to a machine that the solver is trying.

It adds the deck's supports too, such as ropes or a truss.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from recreo.maquinas.geometry import Point
from recreo.maquinas.piece import Kind
from recreo.maquinas.solver.sketch import DeadEnd, Sketch

_SURFACES = (Kind.PLATFORM, Kind.TAPE)
_BRACES = (Kind.BAR, Kind.ROPE)


def add_deck(sketch: Sketch) -> None:
    kind = sketch.pick(sketch.in_stock(*_SURFACES))
    longest = sketch.sizes(kind)[1]
    target = sketch.target()
    start = sketch.anchor_near(target, sketch.around(sketch.below(target), 25))
    end = _far_end(sketch, start, longest * min(sketch.stock_of(kind), 6))
    span = math.dist(start, end)
    sag = span * sketch.random.expovariate(10) if sketch.chance(0.4) else 0
    count = math.ceil(math.hypot(span, 2 * sag) / longest + 0.001) + sketch.chance(0.2)
    shares = (step / count for step in range(count + 1))
    deck = [start.towards(end, s).plus(Point(0, 4 * sag * s * (1 - s))).rounded() for s in shares]
    for ends in pairwise(deck):
        sketch.link(*ends, [kind] if sketch.in_stock(kind) else _SURFACES)
    hold = sketch.pick((_tie_to_anchors, _hang_from_hub, _add_truss, _pin_down, _leave_loose))
    hold(sketch, deck)


def _far_end(sketch: Sketch, start: Point, reach: float) -> Point:
    """Picks at random where a new track for the ball, beginning at `start`, is to end.

    That is a fixed point within `reach`, or a place in the air that is roughly towards the goal.
    """
    others = [anchor for anchor in sketch.anchors if 0 < math.dist(anchor, start) < reach]
    if others and sketch.chance(0.6):
        return sketch.pick(others)
    length = reach * math.sqrt(sketch.random.uniform(0.02, 1))
    is_rightward = (sketch.goal().x > start.x) != sketch.chance(0.15)
    slope = sketch.random.gauss(8, 20)
    return start.at_angle(slope if is_rightward else 180 - slope, length)


def _free(sketch: Sketch, deck: Sequence[Point]) -> list[Point]:
    anchors = sketch.anchors
    return [joint for joint in deck if joint not in anchors]


def _leave_loose(_sketch: Sketch, _deck: Sequence[Point]) -> None:
    """Does nothing: it is the solver's option of giving a new track for the ball no supports.

    The track then hangs between its ends or rests on the ground.
    """


def _pin_down(sketch: Sketch, deck: Sequence[Point]) -> None:
    for joint in reversed(_free(sketch, deck)):
        sketch.add_disc(Kind.FIXED_POINT, joint)
        if sketch.chance(0.5):
            break


def tie(sketch: Sketch, joint: Point, supports: Sequence[Point]) -> Point:
    """Holds up a joint of the solver's machine with a bar or a rope to one of the `supports`.

    It returns the point that it chose at random. It seldom uses a rope for one below the joint.
    """
    options = [
        (kind, support)
        for support in supports
        for kind in sketch.kinds_that_span(joint, support, _BRACES)
        if kind is Kind.BAR or support.y < joint.y or sketch.chance(0.2)
    ]
    kind, support = sketch.pick(options)
    sketch.link(joint, support, [kind])
    return support


def _tie_to_anchors(sketch: Sketch, deck: Sequence[Point]) -> None:
    supports = [anchor for anchor in sketch.anchors if anchor not in deck]
    if not supports:
        supports = [sketch.add_disc(Kind.FIXED_POINT, _off_deck(sketch, deck)).at]
    for joint in _free(sketch, deck):
        with suppress(DeadEnd):
            tie(sketch, joint, supports)


def _off_deck(sketch: Sketch, deck: Sequence[Point]) -> Point:
    height = sketch.random.uniform(40, 240) * (1 if sketch.chance(0.3) else -1)
    along = deck[0].towards(deck[-1], sketch.random.uniform(0, 0.8))
    return along.plus(Point(0, height)).rounded()


def _hang_from_hub(sketch: Sketch, deck: Sequence[Point]) -> None:
    """Supports a track for the ball by hanging its joints from one new joint, as from a crane.

    That joint is braced from two fixed points. `deck` lists the track's joints.
    """
    hub = _off_deck(sketch, deck)
    anchors = sketch.anchors
    for _leg in range(2):
        anchors.remove(tie(sketch, hub, anchors))
    for joint in _free(sketch, deck):
        with suppress(DeadEnd):
            sketch.link(joint, hub, _BRACES if hub.y < joint.y else [Kind.BAR])


def _add_truss(sketch: Sketch, deck: Sequence[Point]) -> None:
    bay = math.dist(deck[0], deck[1])
    turn = deck[0].angle_to(deck[-1]) + sketch.pick((90, -90))
    height = bay * sketch.random.uniform(0.3, 0.8)
    chord = [a.towards(b, 0.5).at_angle(turn, height).rounded() for a, b in pairwise(deck)]
    for apex, base in zip(chord, pairwise(deck), strict=True):
        for joint in base:
            sketch.link(apex, joint, [Kind.BAR])
    for ends in pairwise(chord):
        sketch.link(*ends, [Kind.BAR])
    if deck[-1] not in sketch.anchors:  # With one end in the air, it needs a second anchor.
        tie(sketch, chord[0], [anchor for anchor in sketch.anchors if anchor not in deck])
