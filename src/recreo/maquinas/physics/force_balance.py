"""Finds the forces between bodies from how the bodies' momentum changed.

The engine reports a force for only the last of a step's substeps, where rounding makes it wrong
in a way that no average mends. But each body obeys Newton's second law over the whole step, so
the forces are those that account for its motion. Of several such sets, the one that stores the
least elastic energy is taken. Nothing here touches the motion.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from recreo.maquinas.physics.force_lines import ContactLines, Lines, LinkLines, Numbers, Poses, unit
from recreo.maquinas.physics.mechanism import Mechanism, StepLog

_SOFTNESS = 1e-6  # This keeps a straight chain, which balances nothing sideways, solvable.
_MOST_ROUNDS = 8
_NEGLIGIBLE = 0.01  # newtons
_MOST_DENSE_ROWS = 120  # Past this many equations, sparse matrices are quicker.
_FOR_SMALL_SYMMETRIC_SYSTEMS = {
    "permc_spec": "MMD_AT_PLUS_A",
    "diag_pivot_thresh": 0,
    "relax": 1,
    "panel_size": 1,
    "options": {"SymmetricMode": True, "Equil": False},
}

Mask = NDArray[np.bool_]


class _Matrix(NamedTuple):
    """The coefficients of the bodies' equations of motion, with the forces as the unknowns.

    A row is an equation, and a column is one direction in which a bar, rope, hinge or contact can
    exert a force. The matrix is sparse, and its entries are listed column by column.
    """

    values: Numbers
    rows: NDArray[np.intp]
    columns: NDArray[np.intp]
    shape: tuple[int, int]


class ForceBalance:
    """Solves the bodies' equations of motion for the forces in the links between them.

    It holds for one set of bodies and links, so a new one is needed after a piece breaks.
    """

    def __init__(self, mechanism: Mechanism) -> None:
        self.links = LinkLines(mechanism.links)
        self._contacts = ContactLines(mechanism.outlines)
        self._gravity = mechanism.gravity
        self._mass, self._moment, self._damping = np.array(mechanism.bodies).T
        moves, turns = self._mass > 0, self._moment > 0
        # A torque is divided by its body's radius of gyration, so that every row is in newtons.
        per_metre = np.sqrt(self._mass / np.where(turns, self._moment, 1)) * turns
        self._row_scales = np.array([moves, moves, per_metre], float)
        self._has_row = self._row_scales > 0
        self._rows = np.zeros(self._has_row.shape, np.intp)
        self._rows[self._has_row] = np.arange(self._has_row.sum())
        self._idle_ropes: Mask | None = None

    def solve(
        self, before: Poses, after: Poses, log: StepLog, seconds: float, steps: int
    ) -> tuple[Numbers, Lines, Poses]:
        """Works out the forces in the bars, ropes and hinges from how the bodies moved.

        `before` and `after` are the bodies' states, `steps` physics steps apart. It returns the
        mean force along each line of action (one for a bar or rope, two for a hinge), those lines,
        and the bodies' states half way through.
        """
        middle = after._replace(
            position=(before.position + after.position) / 2,
            rotation=unit(before.rotation + after.rotation),
        )
        lines = of_links = self.links.at(middle, log)
        if log.touching or log.struck:
            lines = lines.joined(self._contacts.at(before, middle, after, log))
        count = len(of_links.direction)
        is_used = lines.stiffness > 0
        if self._idle_ropes is not None:  # Last time's answer is nearly always this time's.
            is_used[:count] &= ~self._idle_ropes
        needed = self._needed(before, after, log, seconds, steps)
        forces = _least_forces(self._solver_for(lines, needed), lines, is_used)[:count]
        self._idle_ropes = of_links.is_one_way & (of_links.stiffness > 0) & (forces <= 0)
        return forces, of_links, middle

    def _needed(
        self, before: Poses, after: Poses, log: StepLog, seconds: float, steps: int
    ) -> Numbers:
        """Returns the force and torque that bars, ropes, hinges and contacts put on each body.

        That is the body's change of momentum, less what gravity, drag and applied forces such as
        motors and rockets account for.
        """
        drag = self._damping * (before.velocity + after.velocity) / 2
        force = self._mass * (
            (after.velocity - before.velocity) / seconds - 1j * self._gravity + drag
        )
        table = np.array(
            [force.real, force.imag, self._moment * (after.spin - before.spin) / seconds]
        )
        for body, total in log.drives.items():
            table[:, body] -= np.divide(total, steps)
        return np.asarray((table * self._row_scales)[self._has_row])

    def _solver_for(self, lines: Lines, needed: Numbers) -> Callable[[Numbers], Numbers]:
        """Returns a function that solves for how far each bar, rope, hinge or contact stretches.

        Each is treated as a spring along its line of force. The function takes their stiffnesses,
        and finds the stretches at which they put the `needed` forces on the bodies.
        """
        pull = lines.direction * [[1], [-1]]
        effects = np.array([pull.real, pull.imag, (lines.arms.conj() * pull).imag])
        values = (effects * self._row_scales[:, lines.bodies]).ravel(order="F")
        rows = self._rows[:, lines.bodies].ravel(order="F")
        columns = np.repeat(np.arange(len(lines.direction)), 6)
        shape = len(needed), len(lines.direction)
        make = _dense_solver if len(needed) <= _MOST_DENSE_ROWS else _sparse_solver
        return make(_Matrix(values, rows, columns, shape), needed)


def _least_forces(stretches: Callable[[Numbers], Numbers], lines: Lines, is_used: Mask) -> Numbers:
    """Solves for the forces in bars, ropes, hinges and contacts, with no impossible ones.

    A rope cannot push and a contact cannot pull, so it solves again without those that would, for
    up to _MOST_ROUNDS rounds. It returns one force for each of the `lines` of action.
    """
    for number in range(_MOST_ROUNDS):
        forces = lines.stiffness * stretches(lines.stiffness * is_used)
        is_wrong = lines.is_one_way & np.where(is_used, forces < -_NEGLIGIBLE, forces > _NEGLIGIBLE)
        if number >= _MOST_ROUNDS // 2:
            is_wrong &= is_used  # Later rounds only drop lines, so the search cannot go in circles.
        if not is_wrong.any():
            break
        is_used = is_used ^ is_wrong
    return np.asarray(np.where(lines.is_one_way, np.maximum(forces, 0), forces) * is_used, float)


def _dense_solver(entries: _Matrix, needed: Numbers) -> Callable[[Numbers], Numbers]:
    values, rows, columns, shape = entries
    matrix = np.bincount(rows * shape[1] + columns, values, shape[0] * shape[1]).reshape(shape)
    softness = _SOFTNESS * np.eye(shape[0])

    def stretches(stiffness: Numbers) -> Numbers:
        system = (matrix * stiffness) @ matrix.T + softness
        shift = np.linalg.solve(system, needed)
        return np.asarray((shift + _SOFTNESS * np.linalg.solve(system, shift)) @ matrix)

    return stretches


def _sparse_solver(entries: _Matrix, needed: Numbers) -> Callable[[Numbers], Numbers]:
    from scipy.sparse import csc_array, csr_array
    from scipy.sparse.linalg import splu

    # The softness enters as one more line for each row, which spares a sum of matrices.
    values, rows, columns, (row_count, line_count) = entries
    filled = values.nonzero()[0]
    values = np.append(values[filled], np.ones(row_count))
    rows = np.append(rows[filled], np.arange(row_count))
    columns = np.append(columns[filled], line_count + np.arange(row_count))
    starts = np.searchsorted(columns, np.arange(line_count + row_count + 1))
    rows, starts = rows.astype(np.int32), starts.astype(np.int32)  # SciPy would check and copy.
    transposed = csr_array((values, rows, starts), (line_count + row_count, row_count))
    softness = np.full(row_count, _SOFTNESS)

    def stretches(stiffness: Numbers) -> Numbers:
        weights = np.append(stiffness, softness)[columns]
        weighted = csc_array((values * weights, rows, starts), transposed.shape[::-1])
        solve = splu(weighted @ transposed, **_FOR_SMALL_SYMMETRIC_SYSTEMS).solve
        shift = solve(needed)
        return np.asarray(transposed @ (shift + _SOFTNESS * solve(shift)))[:line_count]

    return stretches
