"""Measures the forces on each bar, platform, rope and tape, averaged over 50 ms."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from recreo.maquinas.physics.engine import STEPS_PER_SECOND, World
from recreo.maquinas.physics.force_balance import ForceBalance
from recreo.maquinas.physics.force_lines import Numbers, Points, Poses, unit
from recreo.maquinas.physics.parts import Part
from recreo.maquinas.serialization.model import Kind

STEPS_PER_READING = STEPS_PER_SECOND // 60
_READINGS = 3


class Loads(NamedTuple):
    """The forces on a machine's pieces, in newtons: along each piece, across it and in total.

    Each array has an entry for every piece whose forces are being measured.
    """

    along: Numbers
    across: Numbers
    total: Numbers


class LoadMeter:
    """Measures the forces on a machine's bars, platforms, ropes and tapes during a simulation.

    Call `read` every STEPS_PER_READING steps, and `refresh` after a piece breaks.
    """

    def __init__(self, world: World, parts: Sequence[Part]) -> None:
        self._world = world
        self.parts = list(parts)
        # Along a piece's own axis, the real part is tension and the imaginary part bending.
        self._on_axes = np.zeros((_READINGS, 2, len(parts)), complex)
        self._on_joints = np.zeros_like(self._on_axes)
        self._turn = 0
        self._is_hinged = np.array(
            [part.piece.kind in (Kind.PLATFORM, Kind.TAPE) for part in parts]
        )
        self._is_tape = np.array([part.piece.kind is Kind.TAPE for part in parts])
        spans = np.array([complex(*part.piece.to.minus(part.piece.at)) for part in parts])
        self._first_axes = unit(spans)
        self.loads = Loads(*np.zeros((3, len(parts))))
        world.start_log()
        self.refresh()

    def refresh(self) -> None:
        self._balance = ForceBalance(self._world.mechanism)
        self.poses = read_poses(self._world)
        first_line = self._balance.links.first_line
        self._is_whole = np.array([bool(part.load_constraints) for part in self.parts])
        self._lines, self._end_bodies = np.zeros((2, 2, len(self.parts)), np.intp)
        for place, part in enumerate(self.parts):
            if part.load_constraints:
                self._lines[:, place] = [first_line[part.load_constraints[end]] for end in (0, -1)]
            if part.bodies:
                self._end_bodies[:, place] = [part.bodies[end].number for end in (0, -1)]

    def read(self) -> None:
        """Measures the forces since the last reading, and updates the averages in `loads`."""
        before, self.poses = self.poses, read_poses(self._world)
        log, seconds = self._world.take_log(), STEPS_PER_READING / STEPS_PER_SECOND
        forces, lines, middle = self._balance.solve(
            before, self.poses, log, seconds, STEPS_PER_READING
        )
        pulls = np.append(forces * lines.direction, [0, 0])
        # Each link of a piece has its first body nearer the piece's start, so this is the tension.
        pull = (pulls[self._lines] + pulls[self._lines + 1] * self._is_hinged) * self._is_whole
        rod_axes = np.append(lines.direction, 0)[self._lines]
        axes = np.where(
            self._is_hinged, self._first_axes * middle.rotation[self._end_bodies], rod_axes
        )
        self._on_axes[self._turn] = pull * axes.conj()
        self._on_joints[self._turn] = pull * [[1], [-1]]
        self._turn = (self._turn + 1) % _READINGS
        self.loads = self._averaged()

    @property
    def pulls_on_joints(self) -> Points:
        """Returns each piece's force on its joints: a row for the starts, and one for the ends."""
        return np.asarray(self._on_joints.mean(axis=0))

    def _averaged(self) -> Loads:
        ends = self._on_axes.sum(axis=0) * (self._is_whole / _READINGS)
        total = np.abs(ends).max(axis=0)
        first, last = ends.real
        along = np.where(np.abs(first) >= np.abs(last), first, last)
        # Canvas turns to lie along whatever pulls it.
        across = np.abs(ends.imag).max(axis=0) * (self._is_hinged & ~self._is_tape)
        return Loads(np.where(self._is_tape, total, along), across, total)


def read_poses(world: World) -> Poses:
    table = np.fromiter(chain.from_iterable(world.states()), float).reshape(-1, 7)
    position, rotation, velocity = table[:, :6].copy().view(complex).T
    return Poses(position, rotation, velocity, table[:, 6])
