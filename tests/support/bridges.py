"""A gap with a road on each side, and trusses across it, for vehicles to cross."""

import math
from itertools import pairwise

import numpy as np

from recreo.maquinas.geometry import Point
from recreo.maquinas.piece import LINEAR, Kind, Piece
from recreo.maquinas.play.run import Run
from recreo.maquinas.serialization.model import (
    Ball,
    ElementContainer,
    ExitArea,
    FixedPoint,
    Stage,
    Terrain,
    Vehicle,
    VehicleKind,
    Vertex,
)
from recreo.maquinas.vehicle_layout import MODELS

DECK, LEFT = 400, 500  # The deck's joints are on this row, from this column on.


def ground(left, right, top=DECK - 5):
    corners = ((left, top), (right, top), (right, 700), (left, 700))
    return Terrain(vertices=tuple(Vertex(posx=x, posy=y) for x, y in corners))


def gap(span, heft=50, breakforce=None, **vehicle):
    load = Vehicle(**vehicle)
    seat = Point(LEFT - 100, DECK - 5).plus(MODELS[load.kind].seat)
    elements = ElementContainer().adding(
        Ball.at(seat),
        ExitArea.at(Point(LEFT + span + 200, DECK - 50)),
        *(FixedPoint.at(Point(x, DECK)) for x in (LEFT, LEFT + span)),
        ground(0, LEFT),
        ground(LEFT + span, LEFT + span + 300),
    )
    stage = Stage(width=LEFT + span + 300, height=700, heft=heft, elements=elements, vehicle=load)
    for kind in LINEAR:
        stage = stage.with_properties(kind, number=300, price=10, breakforce=breakforce)
    return stage


def warren(bays, bay, height):
    """Returns the deck, then the top chord, and then the diagonals from left to right."""
    deck = [Point(LEFT + bay * number, DECK) for number in range(bays + 1)]
    top = [Point(LEFT + bay * (number + 0.5), DECK - height) for number in range(bays)]
    bars = (*pairwise(top), *pairwise(sorted(deck + top)))
    return (
        *(Piece(Kind.PLATFORM, *ends) for ends in pairwise(deck)),
        *(Piece(Kind.BAR, *ends) for ends in bars),
    )


def influence_lines(bays, bay, height):
    """Returns the tension in each bar of `warren` for a unit weight on each joint of the deck.

    It is the method of sections on a simply supported span, and shares nothing with the engine.
    """
    span, slope = bays * bay, math.hypot(bay / 2, height) / height
    lines = np.zeros((3 * bays - 1, 2 * bays + 1))
    for place, x in enumerate(np.arange(2 * bays + 1) * bay / 2):
        left_support = 1 - x / span
        for number in range(1, bays):
            cut = number * bay
            lines[number - 1, place] = -(left_support * cut - max(0, cut - x)) / height
        for number in range(2 * bays):
            shear = left_support - (place <= number)
            lines[bays - 1 + number, place] = shear * slope * (1 if number % 2 else -1)
    return lines


def crossing_errors(random):
    """Drives a random vehicle slowly over a random truss.

    Returns the worst error of any bar at any moment, as a share of the greatest load in any bar,
    and the worst error in a bar's own peak, as a share of that peak.
    """
    bays, bay, height = random.randint(3, 9), random.randrange(60, 130, 10), random.randint(60, 130)
    kind = random.choice([VehicleKind.CAR, VehicleKind.TRUCK, VehicleKind.BUS])
    heft = random.choice([20, 50, 100])
    mass = heft * random.uniform(15, 100)
    speed = max(0.3, (bays * bay + 160) / 50 / 55)  # It has to be across within a minute.
    stage = gap(bays * bay, heft, kind=kind, mass=mass, force=3 * mass, speed=speed)
    run = Run(stage, warren(bays, bay, height), measure_all=True)
    lines, places = influence_lines(bays, bay, height), np.arange(bays + 1) * bay
    # A deck's joint carries itself and two half platforms, and a top one only itself.
    own_weight = np.array([3, 1] * bays + [3]) * heft * stage.gravity
    model = MODELS[kind]
    front = 0.5 + 0.02 * model.seat.x / (2 * model.axle)  # The ball is 2 % of the mass.
    measured, expected = [], []
    run.advance_to(1.5)
    while (middle := run.simulation.ball.position.x - model.seat.x - LEFT) < bays * bay + 60:
        weights = own_weight.copy()
        for axle, share in ((middle + model.axle, front), (middle - model.axle, 1 - front)):
            weights[::2] += (
                share * mass * stage.gravity * np.maximum(0, 1 - abs(places - axle) / bay)
            )
        loads = run.simulation.loads()
        # At either bank, a round wheel rests on the edge a little longer than a point would.
        axles = (middle - model.axle, middle + model.axle)
        if not any(0 < min(axle, bays * bay - axle) < 10 for axle in axles):
            measured.append([loads[index].along for index in range(bays, 4 * bays - 1)])
            expected.append(lines @ weights)
        run.advance_to(run.simulation.time + 0.1)
        assert run.result is None
    measured, expected = np.array(measured), np.array(expected)
    peaks, true_peaks = abs(measured).max(axis=0), abs(expected).max(axis=0)
    return abs(measured - expected).max() / true_peaks.max(), (abs(peaks / true_peaks - 1)).max()
