"""Generates random Máquinas stages, each with a machine that wins it, to measure the solver on.

That machine is called the *witness*, since it proves that the stage can be won.
"""

import math
import sys
from itertools import pairwise
from pathlib import Path
from random import Random

from recreo.maquinas import serialization
from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.machine import Machine
from recreo.maquinas.piece import LINEAR, ROUND, Kind, Piece
from recreo.maquinas.play.legality import violations
from recreo.maquinas.play.run import TIME_LIMIT, Run
from recreo.maquinas.serialization import model
from recreo.maquinas.serialization.model import Element, Material, Stage

sys.path.insert(0, str(Path(__file__).parent.parent))
from recreo.maquinas.machine import jittered
from tests.support.machines import disc, line, rocket, wall

WIDTH, HEIGHT = 1000, 600
CLEARANCE = 150  # The exit's rim is this far from the path of the ball left alone.
LONGEST_RUN = 12  # seconds
ATTEMPTS = 500
PRICES = dict(zip(Kind, (20, 50, 10, 40, 30, 100, 150, 120), strict=True))


class Draft:
    """A stage being generated, with the machine that should win it (its `witness`).

    Callers lay out everything from left to right. Half of the drafts mirror what they are given.
    """

    def __init__(self, random: Random) -> None:
        self.random, self.pick = random, random.randint
        self.is_mirrored = random.random() < 0.5
        self.elements: list[Element] = []
        self.witness: list[Piece] = []
        self.figures: dict[Kind, dict[str, float]] = {}
        self.lowest_exit: float = HEIGHT - 50

    def placed(self, x: float, y: float) -> Point:
        return Point(WIDTH - x if self.is_mirrored else x, y).rounded()

    def turned(self, piece: Piece) -> Piece:
        return piece.mirrored(WIDTH / 2) if self.is_mirrored else piece

    def ball(self, x: float, y: float) -> None:
        self.elements.append(model.Ball.at(self.placed(x, y)))

    def anchors(self, *points: Point) -> None:
        self.elements += [model.FixedPoint.at(self.placed(*point)) for point in points]

    def ledge(self, *top: tuple[float, float]) -> None:
        """Adds a chain of obstacles whose upper side follows the points."""
        points = [self.placed(x, y + 15) for x, y in top]
        self.elements += [wall(start, end) for start, end in pairwise(points)]

    def land(self, *top: tuple[float, float], material: Material = Material.GROUND) -> None:
        outline = (*top, (top[-1][0], HEIGHT), (top[0][0], HEIGHT))
        points = [self.placed(*point) for point in outline]
        self.elements.append(model.Terrain(material=material).through(points))

    def build(self, *pieces: Piece) -> None:
        self.witness += map(self.turned, pieces)

    def give(self, *pieces: Piece) -> None:
        self.elements += [model.GivenPiece.of(self.turned(piece)) for piece in pieces]


# Each function below lays out one family of stages, and returns the least x for the exit.


def truss(draft: Draft) -> float:
    """Lays out a bridge that bars must prop from below, and returns the least x for the exit.

    The gap is wider than a platform, and there is nothing overhead to hang one from.
    """
    deck = _deck(draft, _run_up(draft), draft.pick(2, 5), draft.pick(105, 125))
    feet = [end.plus(Point(0, draft.pick(110, 160))) for end in (deck[0], deck[-1])]
    draft.anchors(*feet)
    draft.build(*_supports("bar", feet, deck))
    draft.figures[Kind.BAR] = {"breakforce": draft.pick(4, 9) * 100}
    return _far_bank(draft, deck[-1])


def hanging_bridge(draft: Draft) -> float:
    deck = _deck(draft, _run_up(draft), draft.pick(3, 5), draft.pick(105, 125))
    hooks = [Point(deck[i].x + draft.pick(-40, 40), draft.pick(30, 90)) for i in (1, -2)]
    draft.anchors(*hooks)
    draft.build(*_supports("rope", hooks, deck))
    draft.figures[Kind.ROPE] = {"breakforce": draft.pick(2, 5) * 100}
    return _far_bank(draft, deck[-1])


def slide(draft: Draft) -> float:
    """Lays out a tape that the ball slides down onto rubber, and returns the least x for the exit.

    The stage has a fixed point for only one end of the tape, so the player must add the other.
    """
    top = Point(draft.pick(60, 200), draft.pick(110, 190))
    end = top.plus(Point(draft.pick(190, 280), draft.pick(70, 140)))
    draft.ball(top.x + draft.pick(35, 60), top.y - draft.pick(30, 70))
    draft.anchors(top)
    draft.build(line("tape", top, end), disc("fixed_point", end))
    x, y = end.x + draft.pick(40, 90), draft.pick(470, 550)
    draft.land((x, y), (x + 240, y + draft.pick(-15, 25)), material=Material.RUBBER)
    draft.ledge((x + 300, y - draft.pick(0, 60)), (980, y - draft.pick(20, 90)))
    return x + 200


def pendulum(draft: Draft) -> float:
    edge = _knock(draft)
    x, y = edge.x + draft.pick(10, 40), edge.y + draft.pick(70, 110)
    end = Point(x + draft.pick(200, 280), y + draft.pick(30, 60))
    draft.ledge((x, y), end)
    draft.land((end.x + 30, end.y + 70), (WIDTH, end.y + draft.pick(40, 100)))
    return end.x


def rollers(draft: Draft) -> float:
    """Lays out driven wheels that carry the ball over a pit, and returns the exit's least x."""
    count, radius = draft.pick(2, 5), draft.pick(12, 20)
    x, y, drop = draft.pick(120, 300), draft.pick(150, 280), draft.pick(8, 20)
    hubs = [Point(x + i * (2 * radius + 6), y + i * drop) for i in range(count)]
    draft.ball(x + draft.pick(2, 6), y - radius - draft.pick(20, 50))
    draft.anchors(*hubs)
    draft.build(*(disc("wheel", hub, radius) for hub in hubs))
    draft.figures[Kind.WHEEL] = {"torque": draft.pick(2, 8), "decaytime": draft.pick(4, 9)}
    return _far_bank(draft, hubs[-1].plus(Point(radius + draft.pick(40, 90), 130)))


def rocket_climb(draft: Draft) -> float:
    x, y = draft.pick(160, 300), draft.pick(430, 540)
    foot, rise = x + draft.pick(120, 200), draft.pick(70, 170)
    crest = Point(foot + draft.pick(260, 330), y - rise)
    top = (0, y), (foot, y), (foot + 80, y - rise / 8), crest
    draft.land(*top, material=draft.random.choice((Material.ICE, Material.GROUND)))
    draft.ledge((crest.x + 80, crest.y + 40), (985, crest.y + draft.pick(20, 80)))
    draft.ball(x, y - 15)
    draft.build(rocket((x - draft.pick(80, 130), y - 12), 0))
    draft.figures[Kind.ROCKET] = {"strength": draft.pick(8, 25) * 10, "decaytime": draft.pick(1, 3)}
    return crest.x


def catapult(draft: Draft) -> float:
    """Lays out a lever with the ball on one arm, and returns the least x for the exit.

    The player wins by dropping a mass on the other arm.
    """
    pivot, arm = Point(draft.pick(300, 700), draft.pick(380, 450)), draft.pick(120, 170)
    left, right, keel = (pivot.plus(Point(*offset)) for offset in ((-arm, 0), (arm, 0), (0, 50)))
    draft.anchors(pivot)
    draft.give(line("platform", left, pivot), line("platform", pivot, right))
    draft.give(*(line("bar", keel, end) for end in (left, pivot, right)))
    draft.ledge((left.x - 30, pivot.y + 6), (left.x + 10, pivot.y + 6))
    draft.ledge((right.x - 50, pivot.y + 90), (right.x + 30, pivot.y + 90))
    draft.ball(left.x + 25, pivot.y - 20)
    draft.build(disc("mass", (right.x - draft.pick(25, 60), draft.pick(60, 220)), 20))
    draft.figures[Kind.MASS] = {"mass": draft.pick(10, 25)}
    draft.lowest_exit = pivot.y - 150
    return left.x


def relay(draft: Draft) -> float:
    """Lays out a pendulum that knocks the ball onto a bridge, and returns the exit's least x."""
    start = _knock(draft).plus(Point(25, 8))
    deck = _deck(draft, start, 2, draft.pick(140, 180))
    draft.figures[Kind.PLATFORM] = {"breakforce": draft.pick(28, 40) * 10}
    hook = Point(deck[1].x + draft.pick(-30, 30), deck[1].y - draft.pick(130, 200))
    draft.build(disc("fixed_point", hook), line("rope", hook, deck[1]))
    return _far_bank(draft, deck[-1])


FAMILIES = (truss, slide, pendulum, rollers, hanging_bridge, rocket_climb, relay, catapult)


def _run_up(draft: Draft) -> Point:
    edge = Point(draft.pick(130, 220), draft.pick(200, 320))
    high = edge.y - draft.pick(25, 60)
    draft.land((0, high), edge, material=draft.random.choice((Material.ICE, Material.GROUND)))
    draft.ball(35, high - 20)
    return edge.plus(Point(10, 10))


def _deck(draft: Draft, start: Point, spans: int, length: int) -> list[Point]:
    drop = draft.pick(6, 20)
    deck = [start.plus(Point(i * length, i * drop)) for i in range(spans + 1)]
    draft.anchors(deck[0], deck[-1])
    draft.build(*(line("platform", *ends) for ends in pairwise(deck)))
    # A taut chain of unbreakable platforms would need no support.
    draft.figures[Kind.PLATFORM] = {"breakforce": draft.pick(15, 30) * 10}
    return deck


def _supports(kind: str, anchors: list[Point], deck: list[Point]) -> list[Piece]:
    return [line(kind, min(anchors, key=lambda a: abs(a.x - at.x)), at) for at in deck[1:-1]]


def _far_bank(draft: Draft, end: Point) -> float:
    x, y = end.x + 20, end.y + 10
    lay = draft.random.choice((draft.land, draft.ledge))
    lay((x, y), ((x + WIDTH) / 2, y + draft.pick(10, 45)), (WIDTH, y + draft.pick(10, 60)))
    return x + 50


def _knock(draft: Draft) -> Point:
    """Adds the ball on a shelf and a pendulum that strikes it, and returns the shelf's far end."""
    x, y, length = draft.pick(230, 330), draft.pick(240, 320), draft.pick(120, 190)
    hook, edge = Point(x - 25, y - 25 - length), Point(x + draft.pick(50, 100), y)
    bob = hook.at_angle(draft.pick(135, 175), length).rounded()
    draft.ledge((x - 10, y), edge)
    draft.ball(x, y - 15)
    draft.anchors(hook)
    draft.build(line(draft.random.choice(("rope", "bar")), hook, bob), disc("mass", bob, 18))
    draft.figures[Kind.MASS] = {"mass": draft.pick(5, 20)}
    return edge


def _stocked(stage: Stage, draft: Draft) -> Stage:
    unneeded = [kind for kind in Kind if all(piece.kind is not kind for piece in draft.witness)]
    decoys = draft.random.sample(unneeded, draft.pick(1, 2))
    for kind in Kind:
        sizes = [piece.size for piece in draft.witness if piece.kind is kind]
        if not sizes and kind not in decoys:
            continue
        figures = {"number": len(sizes) + draft.pick(1, 2), **draft.figures.get(kind, {})}
        longest = round(max(sizes, default=150) + draft.pick(15, 40), -1)
        if kind in LINEAR:
            figures |= {"minlength": 20, "maxlength": longest}
        elif kind in ROUND:
            figures |= {"minradius": 8, "maxradius": 15 if kind is Kind.FIXED_POINT else 45}
        stage = stage.with_properties(kind, price=PRICES[kind], **figures)
    return stage


def _adding(stage: Stage, *elements: Element) -> Stage:
    return stage.with_elements(stage.elements.adding(*elements))


def _play(stage: Stage, machine: Machine, seconds: int = LONGEST_RUN) -> tuple[list[Point], bool]:
    """Runs a machine on a stage, and returns the ball's path and whether the machine won.

    An illegal machine is not run, and gives an empty path.
    """
    if any(violations(machine, stage)):
        return [], False
    run, path = Run(stage, machine), []
    while run.result is None and run.simulation.time < seconds:
        run.advance_to(run.simulation.time + 1 / 30)
        path.append(run.simulation.ball.position)
    return path, bool(run.result and run.result.won)


def _goals(draft: Draft, beyond: float, path: list[Point], alone: list[Point]) -> list[Element]:
    """Returns an exit placed late on the ball's `path`, sometimes with a ring and a no-build zone.

    The exit lies past the x in `beyond`, and far from `alone`, the ball's path with no machine. If
    there is no such place, the list is empty.
    """
    radius, inside = draft.pick(30, 50), Box(50, 50, WIDTH - 50, draft.lowest_exit)
    places = [
        point
        for point in path
        if inside.contains(point)
        and draft.placed(*point).x > beyond
        and all(math.dist(point, other) > CLEARANCE + radius + 1 for other in alone)
    ]
    if not places:
        return []
    goal = draft.random.choice(places[len(places) // 2 :])
    center = goal.rounded(0)
    goals: list[Element] = [model.ExitArea.at(center).changed(radius=radius)]
    rings = [p for p in path[: path.index(goal)] if inside.contains(p)]
    rings = [p for p in rings if min(math.dist(p, goal), math.dist(p, path[0])) > 110]
    if rings and draft.random.random() < 0.35:
        goals.append(model.Checkpoint.at(draft.random.choice(rings).rounded(0)))
    if draft.random.random() < 0.35:
        corners = Box.around(center, margin=draft.pick(70, 120)).corners
        goals.append(model.Zone().through(map(Box(0, 0, WIDTH, HEIGHT).nearest, corners)))
    return goals


def _is_reliable(stage: Stage, witness: Machine, random: Random) -> bool:
    """Says whether the machine wins as built, and in eight runs with its pieces slightly moved.

    That keeps out most machines that win by luck.
    """
    trials = (witness, *(jittered(witness, stage, random) for _ in range(8)))
    return all(_play(stage, trial)[1] for trial in trials)


def _needs_every_kind(stage: Stage, witness: Machine) -> bool:
    kinds = {piece.kind for piece in witness}
    lacking = (tuple(piece for piece in witness if piece.kind is not kind) for kind in kinds)
    return not any(_play(stage, machine)[1] for machine in lacking)


def generate_stage(seed: int) -> tuple[Stage, Machine]:
    """Returns a random stage that cannot be won without building, and a machine that wins it."""
    family, random = FAMILIES[seed % len(FAMILIES)], Random(seed)
    blank = Stage(width=WIDTH, height=HEIGHT, name=f"{family.__name__} {seed}")
    for _ in range(ATTEMPTS):
        draft = Draft(random)
        beyond = family(draft)
        stage, witness = _stocked(_adding(blank, *draft.elements), draft), tuple(draft.witness)
        # A stage cannot run without an exit, so it has one out of reach for now.
        trial = _adding(stage, model.ExitArea.at(Point(-5000, -5000)))
        path, alone = _play(trial, witness)[0], _play(trial, (), TIME_LIMIT)[0]
        if goals := _goals(draft, beyond, path, alone):
            stage = _adding(stage, *goals)
            if _needs_every_kind(stage, witness) and _is_reliable(stage, witness, random):
                serialization.BusinessDelegate().require_valid(stage)
                return stage, witness
    raise RuntimeError(f"No fair stage was found for seed {seed}.")
