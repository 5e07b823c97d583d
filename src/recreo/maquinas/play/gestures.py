"""Works out what each mouse drag does to the machine that the player is building.

A gesture is a function from the pointer's position to a `Draft`, the machine as it would be if the
mouse button were released there.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from recreo.core.i18n import _
from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.machine import JOINING_DISTANCE, Machine, stock_left, with_points_moved
from recreo.maquinas.piece import LINEAR
from recreo.maquinas.play.drafting import Snapper, carried_line, draft_line, draft_rigid
from recreo.maquinas.play.patterns import arc
from recreo.maquinas.pointer import Pointer
from recreo.maquinas.serialization.model import Kind, Stage


@dataclass(frozen=True)
class Draft:
    """A preview of a drag: the machine as it would be if the mouse button were released now."""

    name: str
    machine: Machine
    selection: frozenset[int] = frozenset()
    band: Box | None = None


Gesture = Callable[[Pointer], Draft]


def piece_under(machine: Machine, pointer: Pointer) -> int | None:
    """Returns the index of the piece under the pointer, or None if there is none.

    The piece whose axis is nearest is chosen, so that a bar across a disc can be picked.
    """
    near = {
        index: abs(distance + piece.shape.radius)
        for index, piece in enumerate(machine)
        if (distance := piece.shape.distance_to(pointer.at)) <= pointer.reach
    }
    return min(reversed(near), key=near.__getitem__, default=None)  # The newest wins a tie.


def drawing(
    stage: Stage,
    machine: Machine,
    kind: Kind,
    start: Pointer | None,
    *,
    grid: bool,
    clockwise: Callable[[], bool],
) -> Gesture:
    """Returns a function that previews the machine with a piece drawn from `start` to the mouse.

    With no `start`, the piece is being dragged ready-made from the shop, the panel of pieces on
    sale.
    """
    snapper = Snapper(stage, machine, grid=grid)
    stock = stock_left(kind, machine, stage)

    def pieces(pointer: Pointer) -> Machine:
        if kind not in LINEAR:
            piece = draft_rigid(stage, kind, snapper, start or pointer, pointer)
            return (replace(piece, clockwise=clockwise()) if kind is Kind.WHEEL else piece,)
        if start is None:
            return (carried_line(stage, kind, snapper, pointer),)
        return draft_line(stage, kind, snapper, start, pointer, stock)

    name = _("Colocar {name}").format(name=kind.label.lower())
    return lambda pointer: Draft(name, machine + pieces(pointer))


def bending(stage: Stage, machine: Machine, chord: Draft) -> Gesture:
    """Returns a function that previews the line of pieces just drawn, bent into an arc.

    `chord` is the machine with that straight line added. The function takes the mouse's position,
    which sets how deep the arc is.
    """
    first, last = chord.machine[len(machine)], chord.machine[-1]

    def draft(pointer: Pointer) -> Draft:
        return Draft(_("Arco"), machine + arc(stage, first.kind, first.at, last.to, pointer.at))

    return draft


def moving_joint(
    stage: Stage,
    machine: Machine,
    joint: Point,
    start: Pointer,
    selection: frozenset[int],
    *,
    grid: bool,
) -> Gesture:
    """Returns the gesture that drags a joint, with every piece that meets there.

    If some of those pieces are selected, only they move, which detaches them from the others.
    """
    there = [
        index
        for index, piece in enumerate(machine)
        if any(math.dist(point, joint) <= JOINING_DISTANCE for point in piece.points)
    ]
    detached = sorted(selection.intersection(there))
    affected = detached or range(len(machine))
    others = (piece for index, piece in enumerate(machine) if index not in (detached or there))
    snapper = Snapper(stage, others, grid=grid)

    def draft(pointer: Pointer) -> Draft:
        if pointer.is_click_from(start):
            nearest = min(
                there, key=lambda index: math.dist(machine[index].shape.box.center, joint)
            )
            return Draft("", machine, frozenset({nearest}))
        moved = with_points_moved(
            tuple(machine[i] for i in affected), {joint: snapper.place(pointer)}
        )
        return Draft(
            _("Mover una unión"), _replacing(machine, affected, moved), frozenset(detached)
        )

    return draft


def moving_pieces(
    stage: Stage, machine: Machine, selection: frozenset[int], start: Pointer, *, grid: bool
) -> Gesture:
    indexes = sorted(selection)
    snapper = Snapper(stage, (p for i, p in enumerate(machine) if i not in selection), grid=grid)

    def draft(pointer: Pointer) -> Draft:
        if pointer.is_click_from(start):
            return Draft("", machine, selection)
        offset = pointer.at.minus(start.at)
        moved = snapper.moved(tuple(machine[i] for i in indexes), offset, pointer.reach)
        return Draft(_("Mover"), _replacing(machine, indexes, moved), selection)

    return draft


def pasting(stage: Stage, machine: Machine, pieces: Machine, *, grid: bool) -> Gesture:
    center = center_of(pieces)
    snapper = Snapper(stage, machine, grid=grid)
    added = frozenset(range(len(machine), len(machine) + len(pieces)))

    def draft(pointer: Pointer) -> Draft:
        copies = snapper.moved(pieces, pointer.at.minus(center), pointer.reach)
        return Draft(_("Pegar"), machine + copies, added)

    return draft


def selecting(machine: Machine, kept: frozenset[int], start: Pointer) -> Gesture:
    def draft(pointer: Pointer) -> Draft:
        band = Box.around(start.at, pointer.at)
        inside = (i for i, piece in enumerate(machine) if band.contains(piece.shape.box.center))
        return Draft("", machine, kept.union(inside), band)

    return draft


def center_of(pieces: Machine) -> Point:
    return Box.around(*(point for piece in pieces for point in piece.shape[:2])).center


def _replacing(machine: Machine, indexes: Sequence[int], pieces: Machine) -> Machine:
    changed = dict(zip(indexes, pieces, strict=True))
    return tuple(changed.get(index, piece) for index, piece in enumerate(machine))
