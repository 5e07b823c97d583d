"""The rules on where a machine's piece may lie: inside the stage, and clear of other things.

They hold both for the pieces that the player buys and for those that come with the stage.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from recreo.core.i18n import _
from recreo.maquinas.contacts import against_obstacles
from recreo.maquinas.machine import Machine, joints_of
from recreo.maquinas.piece import SOLID, Piece
from recreo.maquinas.shape_index import ShapeIndex, overlap
from recreo.maquinas.vehicle_layout import cars_of

if TYPE_CHECKING:  # Serialization checks a stage's given pieces with this module.
    from recreo.maquinas.serialization.model import Stage

MAX_SOLIDS_AT_JOINT = 32  # The engine needs an exception for each pair of them.


class Placement:
    """Checks that a machine's pieces lie inside the stage and overlap nothing that they may not."""

    def __init__(self, pieces: Machine, stage: Stage) -> None:
        self._pieces = pieces
        self._stage = stage
        self._joints = joints_of(pieces, stage)
        self._vehicle = [shape for car in cars_of(stage) for shape in car.shapes]
        self._solids_at = Counter(
            self._joints[point] for piece in pieces if piece.kind in SOLID for point in piece.points
        )

    def problem_of(self, piece: Piece) -> str | None:
        """Returns why the piece cannot be where it is on the stage, or None if it can."""
        stage, elements = self._stage, self._stage.elements
        if not all(stage.box.contains(point.rounded()) for point in piece.points):
            return _("Queda fuera del escenario.")
        if piece.kind not in SOLID:
            return None
        if any(self._solids_at[self._joints[at]] > MAX_SOLIDS_AT_JOINT for at in piece.points):
            text = _("Una unión admite hasta {limit} piezas sólidas.")
            return text.format(limit=MAX_SOLIDS_AT_JOINT)
        if elements.ball and overlap(piece.shape, elements.ball.shape):
            return _("Atraviesa la pelota.")
        if any(overlap(piece.shape, shape) for shape in self._vehicle):
            return _("Atraviesa el vehículo.")
        exposed = against_obstacles(piece, self._joints, stage)
        if exposed and elements.obstacles.shape_index.overlaps_any(exposed):
            return _("Atraviesa un obstáculo.")
        if exposed and elements.terrain.overlaps(exposed):
            return _("Atraviesa el terreno.")
        return None

    def crossings(self) -> Iterator[tuple[int, int]]:
        """Yields the indexes of each pair of solid pieces that overlap without sharing a joint.

        The pairs go from left to right, and each has its lower index first.
        """
        pieces, joints = self._pieces, self._joints
        solids = [index for index, piece in enumerate(pieces) if piece.kind in SOLID]
        solids.sort(key=lambda index: pieces[index].shape.box)
        shapes = ShapeIndex([pieces[index].shape for index in solids])
        for place, index in enumerate(solids):
            own_joints = {joints[point] for point in pieces[index].points}
            for later in sorted(shapes.overlapping(pieces[index].shape)):
                other = solids[later]
                if later > place and own_joints.isdisjoint(map(joints.get, pieces[other].points)):
                    yield min(index, other), max(index, other)


def crosses_piece(index: int, pieces: Machine) -> str:
    """Returns the message for a piece that overlaps `pieces[index]` without joining it."""
    text = _("Atraviesa la pieza {number} ({name}) sin unirse a ella.")
    return text.format(number=index + 1, name=pieces[index].kind.label)
