"""Stores the positions and forces of a machine's pieces in one frame of its simulation.

The form is compact enough to keep one for every frame, for replays.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from recreo.maquinas.geometry import PIXELS_PER_METRE, Point
from recreo.maquinas.physics.body import Pin
from recreo.maquinas.physics.force_lines import Numbers, Points, Poses
from recreo.maquinas.physics.parts import Part
from recreo.maquinas.physics.readings import JointForces, Load


class _Joint(NamedTuple):
    weight: float
    ends: list[tuple[int, int]]  # Each is a piece, and 0 for its start or 1 for its end.


class Layout:
    """An index of which points and joints belong to each piece, shared by the frames of a run.

    Each frame then stores only bare arrays of positions and forces. A new index is needed after a
    piece breaks.
    """

    def __init__(
        self, parts: Sequence[Part], measured: Mapping[int, int], weight_at: Callable[[Pin], float]
    ) -> None:
        """Indexes the points and joints of each of the machine's pieces, which are the `parts`.

        `measured` maps the index of each unbroken piece whose forces are measured to its column in
        a frame's array of forces. `weight_at` gives the weight that acts on a joint.
        """
        pins = [pin for part in parts for polyline in part.polylines for pin in polyline]
        self._bodies = np.array([pin.body.number for pin in pins], np.intp)
        self._offsets = np.array([complex(pin.local.x, pin.local.y) for pin in pins], complex)
        self.lengths = [list(map(len, part.polylines)) for part in parts]
        self.measured = measured
        joints: dict[int, _Joint] = {}
        for index in measured:
            for end, pin in enumerate(parts[index].joints):
                joints.setdefault(id(pin), _Joint(weight_at(pin), [])).ends.append((index, end))
        self.joints = list(joints.values())

    def points_at(self, poses: Poses) -> Points:
        metres = poses.position[self._bodies] + self._offsets * poses.rotation[self._bodies]
        return np.asarray(metres * PIXELS_PER_METRE)


class Snapshot(NamedTuple):
    """The positions of a machine's pieces and the forces on them, at one moment."""

    layout: Layout
    points: Points
    readings: Numbers  # There is a row for each field of Load.
    pulls: Points  # The rows are the forces on the joints at the pieces' starts and ends.

    def polylines(self) -> list[list[list[Point]]]:
        """Returns the lines to draw for each piece: one list of points, or two if it has broken."""
        points = map(Point, self.points.real.tolist(), self.points.imag.tolist())
        return [[list(islice(points, count)) for count in piece] for piece in self.layout.lengths]

    def loads(self) -> dict[int, Load]:
        """Returns the forces on each piece in this frame of the run, by the piece's index.

        Pieces that have broken, or whose forces are not measured, are left out.
        """
        readings = self.readings.T.tolist()
        return {index: Load(*readings[place]) for index, place in self.layout.measured.items()}

    def joint_forces(self) -> list[JointForces]:
        """Returns the forces at each joint of the measured pieces that have not broken."""
        polylines, found = self.polylines(), []
        for weight, ends in self.layout.joints:
            pulls = {index: self.pulls[end, self.layout.measured[index]] for index, end in ends}
            index, end = ends[0]
            forces = {index: Point(pull.real, pull.imag) for index, pull in pulls.items()}
            found.append(JointForces(polylines[index][0][-end], weight, forces))
        return found
