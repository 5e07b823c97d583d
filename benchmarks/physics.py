"""Times a Máquinas run against the bare physics engine, and with ten times as many pieces.

`frames.py` times the drawing.
"""

import sys
import time
from itertools import pairwise

from recreo.maquinas.geometry import Point
from recreo.maquinas.physics.assembly import Assembly
from recreo.maquinas.physics.engine import ENGINE_STEP, STEPS_PER_SECOND, SUBSTEPS
from recreo.maquinas.piece import LINEAR, Piece
from recreo.maquinas.play.run import Run
from recreo.maquinas.serialization.model import (
    Ball,
    ElementContainer,
    ExitArea,
    FixedPoint,
    Kind,
    Stage,
)

SECONDS = 10


def bridges(count):
    """Returns a stage, and a machine of `count` bridges with 40 pieces each.

    Each bridge has a truss, a tape, and two pendulums that keep the run from coming to rest.
    """
    pieces, anchors = [], []
    for number in range(count):
        corner = Point(100 + number // 5 * 1000, 60 + number % 5 * 108)
        deck = [corner.plus(Point(100 * bay, 40)) for bay in range(9)]
        top = [corner.plus(Point(100 * bay + 50, 0)) for bay in range(8)]
        zigzag = sorted(deck + top)
        anchors += [deck[0], deck[-1]]
        pieces += [Piece(Kind.PLATFORM, *ends) for ends in pairwise(deck)]
        pieces += [Piece(Kind.BAR, *ends) for ends in (*pairwise(top), *pairwise(zigzag))]
        pieces += [Piece(Kind.ROPE, a, b) for a, b in zip(top[:4], deck[2:], strict=False)]
        pieces.append(Piece(Kind.TAPE, top[3], top[4]))
        for hook in (deck[2], deck[6]):
            bob = hook.plus(Point(12, 25))
            pieces += [Piece(Kind.ROPE, hook, bob), Piece(Kind.MASS, bob, radius=8)]
    parked = [Ball.at(Point(500, -1e5)), ExitArea.at(Point(30, 30)), *map(FixedPoint.at, anchors)]
    stage = Stage(
        width=200 * max(5, count), height=600, elements=ElementContainer().adding(*parked)
    )
    for kind in Kind:
        stage = stage.with_properties(
            kind, number=2000, **({"breakforce": 1e6} if kind in LINEAR else {})
        )
    return stage, tuple(pieces)


def timed(work, *args):
    start = time.perf_counter()
    work(*args)
    return time.perf_counter() - start


def whole_run(stage, machine):
    run = Run(stage, machine)
    run.advance_to(SECONDS)
    assert run.simulation.time == SECONDS


def bare_engine(stage, machine):
    """Returns the seconds that the physics engine alone takes to step through a machine's run.

    Unlike `whole_run`, this leaves out checking and building the machine.
    """
    world = Assembly(stage, stage.elements.ball, machine).world.raw
    return timed(
        lambda: [world.step(ENGINE_STEP, SUBSTEPS) for _step in range(SECONDS * STEPS_PER_SECOND)]
    )


if __name__ == "__main__":
    small, large = bridges(5), bridges(50)
    trials = [
        (bare_engine(*small), timed(whole_run, *small), timed(whole_run, *large))
        for _trial in range(5)
    ]
    bare, run, tenfold = map(min, zip(*trials, strict=True))
    figures = {
        f"run of {len(small[1])} pieces / bare engine": (run / bare, 3),
        "seconds per simulated second": (run / SECONDS, 1 / 5),
        f"run of {len(large[1])} pieces / run of {len(small[1])}": (tenfold / run, 12),
    }
    for name, (value, limit) in figures.items():
        print(f"{name}: {value:.2f} (limit {limit:.3g})")
    sys.exit(any(value > limit for value, limit in figures.values()))
