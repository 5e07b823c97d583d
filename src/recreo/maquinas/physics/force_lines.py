"""Works out where and in which direction bars, ropes, hinges and contacts can exert forces.

The sizes of the forces along those lines are then solved for in `force_balance.py`.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from recreo.maquinas.physics.mechanism import Link, LinkKind, Outline, StepLog

# A point or a direction is a complex number, so that turning it is one product.
Points = NDArray[np.complex128]
Numbers = NDArray[np.float64]

# Where statics leaves a choice, stiffer lines take more. A bar's stiffness is 1 over its length.
_HINGE_STIFFNESS, _CONTACT_STIFFNESS = 10, 30
_TOUCHING = 0.008  # A gap of this many metres is a contact. It is more than the engine's slack.
_SLIDING = 0.02  # m/s


class Poses(NamedTuple):
    """The position, rotation, velocity and spin of every body at one moment."""

    position: Points
    rotation: Points
    velocity: Points
    spin: Numbers


class Lines(NamedTuple):
    """Lines along which one body can pull another, as arrays with an entry for each line.

    A positive force pulls the line's first body along `direction`, and the second the opposite way.
    `bodies` and `arms` have a row for each of those two. An arm runs from a body's centre of mass
    to where the force acts.
    """

    bodies: NDArray[np.intp]
    arms: Points
    direction: Points
    stiffness: Numbers
    is_one_way: NDArray[np.bool_]  # Its force cannot be negative.

    def joined(self, other: "Lines") -> "Lines":
        return Lines(*(np.concatenate(pair, axis=-1) for pair in zip(self, other, strict=True)))


class LinkLines:
    """Works out where, and in which direction, each bar, rope and hinge can exert a force.

    A bar or a rope has one line of action, along itself. A hinge has a horizontal and a vertical
    one.
    """

    def __init__(self, links: dict[object, Link]) -> None:
        self.first_line: dict[object, int] = {}
        rows: list[tuple[Link, complex]] = []
        for constraint, link in links.items():
            self.first_line[constraint] = len(rows)
            rows += [(link, 1), (link, 1j)] if link.kind is LinkKind.HINGE else [(link, 0)]
        self._bodies = np.array([link.bodies for link, _axis in rows], np.intp).reshape(-1, 2).T
        self._anchors = _points([link.anchors for link, _axis in rows]).T
        self._axes = np.array([axis for _link, axis in rows], complex)
        self._is_rope = np.array([link.kind is LinkKind.ROPE for link, _axis in rows], bool)
        lengths = np.array([link.length for link, _axis in rows])
        self._stiffness = np.where(lengths > 0, 1 / np.maximum(lengths, 0.1), _HINGE_STIFFNESS)

    def at(self, poses: Poses, log: StepLog) -> Lines:
        """Returns where and in which direction each bar, rope and hinge acts on the posed bodies.

        A rope that `log` does not list as taut gets no stiffness, so that it carries no force.
        """
        arms = self._anchors * poses.rotation[self._bodies]
        first, second = poses.position[self._bodies] + arms
        direction = np.where(self._axes == 0, unit(second - first), self._axes)
        is_slack = self._is_rope.copy()
        taut = (self.first_line.get(rope) for rope in log.taut_ropes)
        is_slack[[line for line in taut if line is not None]] = False
        return Lines(self._bodies, arms, direction, self._stiffness * ~is_slack, self._is_rope)


class ContactLines:
    """Works out where, and in which directions, bodies that touch can push on each other.

    A contact pushes along the two edges of its cone of friction, or along one edge if it slides.
    """

    def __init__(self, outlines: Sequence[Outline]) -> None:
        self._bodies = np.array([outline.body for outline in outlines], np.intp)
        self._ends = _points([(outline.start, outline.end) for outline in outlines])
        self._radii = np.array([outline.radius for outline in outlines])
        self._frictions = np.array([outline.friction for outline in outlines])
        self._firmness = np.array([outline.firmness for outline in outlines], float)

    def at(self, before: Poses, middle: Poses, after: Poses, log: StepLog) -> Lines:
        listed = sorted(log.touching | log.struck)
        pairs = np.array(listed, np.intp).T
        bodies, radii = self._bodies[pairs], self._radii[pairs]
        ends = middle.position[bodies, None] + self._ends[pairs] * middle.rotation[bodies, None]
        spots = _nearest_spots(ends)
        gaps = np.abs(spots[1] - spots[0]) - radii.sum(axis=0)[:, None]
        # After a blow the two may be far apart again, so their nearest spots count at any gap.
        is_struck = np.array([pair in log.struck for pair in listed])
        reach = _TOUCHING + np.where(is_struck, np.maximum(gaps.min(axis=1), 0), 0)
        pair, candidate = (gaps <= reach[:, None]).nonzero()
        bodies, spots = bodies[:, pair], spots[:, pair, candidate]
        normal = unit(spots[1] - spots[0])
        arms = spots - middle.position[bodies] + radii[:, pair] * normal * [[1], [-1]]
        slips = np.array([_slip(poses, bodies, arms, normal) for poses in (before, after)])
        friction = np.sqrt(self._frictions[pairs].prod(axis=0))[pair]
        stiffness = _CONTACT_STIFFNESS * self._firmness[pairs].min(axis=0)[pair]
        # Friction drags the first body the way that the second slides over it.
        is_steady = ~is_struck[pair]
        edges = [
            Lines(
                bodies,
                arms,
                normal * (-1 + 1j * way * friction),
                stiffness * ~(is_steady & (way * slips < -_SLIDING).all(axis=0)),
                np.ones(len(pair), bool),
            )
            for way in (1, -1)
        ]
        return edges[0].joined(edges[1])


def _nearest_spots(ends: Points) -> Points:
    """Pairs each of two segments' four ends with the nearest spot of the other segment."""
    start, span = ends[::-1, :, :1], ends[::-1, :, 1:] - ends[::-1, :, :1]
    shares = ((ends - start) * span.conj()).real / np.maximum(np.abs(span) ** 2, 1e-12)
    nearest = start + span * shares.clip(0, 1)
    on_first, on_second = np.hstack([ends[0], nearest[1]]), np.hstack([nearest[0], ends[1]])
    return np.array([on_first, on_second])


def _slip(poses: Poses, bodies: NDArray[np.intp], arms: Points, normal: Points) -> Numbers:
    first, second = poses.velocity[bodies] + 1j * poses.spin[bodies] * arms
    return np.asarray(((second - first) * normal.conj()).imag)


def _points(pairs: Sequence[object]) -> Points:
    return np.asarray(np.array(pairs, float).reshape(-1, 2, 2) @ np.array([1, 1j]))


def unit(points: Points) -> Points:
    return np.asarray(points / np.maximum(np.abs(points), 1e-12))
