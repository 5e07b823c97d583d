"""Makes a new machine for the solver to try, by changing one that has been run."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random

from recreo.maquinas.geometry import Point, clamp
from recreo.maquinas.machine import Machine, cost_of, joints_of, stage_joints, with_points_moved
from recreo.maquinas.piece import LINEAR, Kind
from recreo.maquinas.play.legality import violations
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.solver import decks, mechanisms
from recreo.maquinas.solver.sketch import DeadEnd, Sketch
from recreo.maquinas.solver.trial import Trial

Change = Callable[[Sketch], None]

_ATTEMPTS = 200
# Without several attempts each, whatever is easiest to make legal would crowd the rest out.
_ATTEMPTS_PER_CHANGE = 12
_STEP_SIZES = (3, 10, 30, 80)  # pixels


def mutate(stage: Stage, parent: Trial, random: Random, most_cost: float) -> Machine | None:
    """Returns a new machine for the solver to try: one already tried, with one or two changes.

    `parent` holds the machine already tried, and the changes are random. It returns None if it
    finds no legal result that costs at most `most_cost`.
    """
    changes, weights = list(_WEIGHTS), list(_WEIGHTS.values())
    for attempt in range(_ATTEMPTS):
        if attempt % _ATTEMPTS_PER_CHANGE == 0:
            chosen = random.choices(changes, weights, k=random.choice((1, 1, 1, 2)))
        sketch = Sketch(stage, parent, random)
        with suppress(DeadEnd):
            for change in chosen:
                change(sketch)
            while sketch.pieces and cost_of(sketch.pieces, stage) > most_cost:
                _remove_piece(sketch)
            machine = _without_repeats(sketch)
            if machine and machine != parent.machine and not any(violations(machine, stage)):
                return machine
    return None


def _without_repeats(sketch: Sketch) -> Machine:
    """Returns the sketch's pieces without duplicates in one place, which no player can draw."""
    return tuple({piece.place: piece for piece in sketch.pieces}.values())


def _some_piece(sketch: Sketch) -> int:
    return sketch.pick(range(len(sketch.pieces)))


def _step(sketch: Sketch) -> Point:
    return sketch.around(Point(0, 0), sketch.pick(_STEP_SIZES))


def _joined_to(sketch: Sketch, first: int) -> set[int]:
    """Returns the indexes of the pieces connected to piece `first`, directly or through others.

    Joints that belong to the stage, such as its fixed points, do not count as connections.
    """
    pieces = tuple(sketch.pieces)
    joints = joints_of(pieces, sketch.stage)
    held = stage_joints(sketch.stage)
    free = [{joints[point].at for point in piece.points} - held for piece in pieces]
    group = [first]
    for index in group:
        group += [i for i, other in enumerate(free) if other & free[index] and i not in group]
    return set(group)


def _move_joint(sketch: Sketch) -> None:
    held = stage_joints(sketch.stage)
    joint = sketch.pick([at for piece in sketch.pieces for at in piece.points if at not in held])
    moves = {joint: joint.plus(_step(sketch)).rounded()}
    sketch.pieces = list(with_points_moved(tuple(sketch.pieces), moves))


def _move_mechanism(sketch: Sketch) -> None:
    """Varies the solver's machine by shifting one group of connected pieces a random distance.

    Joints that belong to the stage, such as its fixed points, stay where they are.
    """
    held = stage_joints(sketch.stage)
    step = _step(sketch)
    group = (sketch.pieces[index] for index in sorted(_joined_to(sketch, _some_piece(sketch))))
    moves = {
        at: at.plus(step).rounded() for piece in group for at in piece.points if at not in held
    }
    sketch.pieces = list(with_points_moved(tuple(sketch.pieces), moves))


def _adjust_piece(sketch: Sketch) -> None:
    """Varies the machine that the solver is trying, by altering one piece chosen at random.

    It changes a bar, platform, rope or tape into another of those, or else a rocket's aim, a round
    piece's radius or a wheel's direction.
    """
    piece = sketch.pieces.pop(_some_piece(sketch))
    amount = _step(sketch).x
    if piece.kind in LINEAR:
        sketch.link(piece.at, piece.to, [kind for kind in LINEAR if kind is not piece.kind])
    elif piece.kind is Kind.ROCKET:
        sketch.add_rocket(piece.at, piece.angle + amount / 2)
    elif piece.kind is Kind.WHEEL and sketch.chance(0.25):
        sketch.add(replace(piece, clockwise=not piece.clockwise))
    else:
        radius = clamp(round(piece.radius + amount / 3, 2), *sketch.sizes(piece.kind))
        sketch.add(replace(piece, radius=radius))


def _remove_piece(sketch: Sketch) -> None:
    del sketch.pieces[_some_piece(sketch)]


def _remove_mechanism(sketch: Sketch) -> None:
    group = _joined_to(sketch, _some_piece(sketch))
    sketch.pieces = [piece for index, piece in enumerate(sketch.pieces) if index not in group]


_WEIGHTS: dict[Change, float] = {
    decks.add_deck: 6,
    mechanisms.add_pendulum: 1.5,
    mechanisms.add_swing: 0.5,
    mechanisms.add_lever: 1,
    mechanisms.add_cart: 1,
    mechanisms.add_rollers: 1,
    mechanisms.add_rocket: 1.5,
    mechanisms.add_loose_piece: 1,
    mechanisms.attach_piece: 2.5,
    _move_joint: 5,
    _move_mechanism: 2,
    _adjust_piece: 1.5,
    _remove_piece: 1,
    _remove_mechanism: 0.5,
}
