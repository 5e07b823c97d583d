"""Draws a machine's pieces, in the right order, wherever their points are at one moment.

Points come as one flat list of complex numbers, x + yj in the stage's pixels, as a run records
them. Making a `Point` for each of them at every frame would take a good part of the frame.
"""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtGui import QPainter

from recreo.maquinas.geometry import Box, Point
from recreo.maquinas.machine import Machine
from recreo.maquinas.piece import LINEAR, Piece
from recreo.maquinas.presentation import piece_art
from recreo.maquinas.presentation.member_art import Segment, draw_segments, look_of
from recreo.maquinas.serialization.model import Kind, Stage

_BACK_TO_FRONT = (Kind.MASS, Kind.WHEEL, Kind.ROCKET, Kind.FIXED_POINT)
_SEGMENTS_IN_A_SAG = 12

# A function that paints the rock in a box again, over the bars and ropes that pass behind it.
Cover = Callable[[QPainter, Box], object]


def point_of(number: complex) -> Point:
    return Point(number.real, number.imag)


def points_in_order(piece: Piece) -> Sequence[Point]:
    """Returns the piece's points in the order in which a run records them.

    A linear piece goes from left to right, whichever end it was drawn from.
    """
    return sorted(piece.points) if piece.kind in LINEAR else piece.points


class MachineDrawing:
    """Draws one machine again and again, with its pieces wherever a run has moved them.

    Each frame gives the positions of all the pieces' ends and links as one flat list. For each
    piece, `point_counts` says how many of those are its own: one count if the piece is whole, or
    one for each half if it is broken. So a break needs a new drawing.
    """

    def __init__(
        self, machine: Machine, stage: Stage | None, point_counts: Sequence[Sequence[int]]
    ) -> None:
        self.point_counts = point_counts
        self.first_points: list[int] = []  # Each piece's points begin at this place in the list.
        self._looks = {kind: look_of(kind, stage) for kind in LINEAR}
        # For each straight segment: where its first point is in the list, and its piece's index.
        self._straight: dict[Kind, list[tuple[int, int]]] = {kind: [] for kind in LINEAR}
        self._whole_ropes: list[tuple[int, int, float]] = []  # The same, and the rope's length.
        self._rigid: list[tuple[Piece, int, int]] = []  # With its first and last point's places.
        self._pins: dict[Point, int] = {}  # Pieces built on the same point share one pin.
        first = 0
        for index, (piece, counts) in enumerate(zip(machine, point_counts, strict=True)):
            self.first_points.append(first)
            for count in counts:
                self._add(piece, index, first, first + count - 1, is_whole=len(counts) == 1)
                first += count
        self._rigid.sort(key=lambda placed: _BACK_TO_FRONT.index(placed[0].kind))

    def _add(self, piece: Piece, index: int, first: int, last: int, *, is_whole: bool) -> None:
        if piece.kind not in LINEAR:
            self._rigid.append((piece, first, last))
        elif piece.kind is Kind.ROPE and is_whole:
            self._whole_ropes.append((first, index, piece.size))
        else:
            self._straight[piece.kind] += [(place, index) for place in range(first, last)]
        if is_whole and piece.kind is not Kind.FIXED_POINT:
            built = points_in_order(piece)
            self._pins[built[0]], self._pins[built[-1]] = first, last

    def draw(
        self,
        painter: QPainter,
        points: Sequence[complex],
        shades: Sequence[int],
        flame: float,
        cover: Cover | None,
    ) -> None:
        """Draws the machine's pieces with their points at the given positions, each as x + yj.

        `shades` tints each piece to show its load, and `flame` is the length of the rockets' fire.
        `cover` repaints the terrain over the bars and ropes that pass behind it.
        """
        segments = {
            kind: [(points[place], points[place + 1], shades[index]) for place, index in places]
            for kind, places in self._straight.items()
        }
        for place, index, length in self._whole_ropes:
            segments[Kind.ROPE] += _sagging(points[place], points[place + 1], length, shades[index])
        for kind in (Kind.ROPE, Kind.BAR):
            draw_segments(painter, self._looks[kind], segments[kind])
        if cover and (behind := segments[Kind.ROPE] + segments[Kind.BAR]):
            cover(painter, _box_around(behind))
        for kind in (Kind.TAPE, Kind.PLATFORM):
            draw_segments(painter, self._looks[kind], segments[kind])
        for piece, first, last in self._rigid:
            _draw_rigid(painter, piece, point_of(points[first]), point_of(points[last]), flame)
        piece_art.draw_pins(painter, [points[place] for place in self._pins.values()])


def _sagging(start: complex, end: complex, length: float, shade: int) -> list[Segment]:
    """Returns a rope's segments: one if it is taut, or else a parabola of about its length."""
    span = abs(end - start)
    if span > length - 0.5:
        return [(start, end, shade)]
    sag = math.sqrt(length**2 - span**2) * 0.45
    shares = (step / _SEGMENTS_IN_A_SAG for step in range(_SEGMENTS_IN_A_SAG + 1))
    curve = (start + (end - start) * share + 4j * sag * share * (1 - share) for share in shares)
    return [(before, after, shade) for before, after in pairwise(curve)]


def _box_around(segments: Sequence[Segment]) -> Box:
    starts, ends, _shades = zip(*segments, strict=True)
    points = {*starts, *ends}
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return Box.around(Point(min(xs), min(ys)), Point(max(xs), max(ys)), margin=4)


def _draw_rigid(painter: QPainter, piece: Piece, at: Point, tip: Point, flame: float) -> None:
    if piece.kind is Kind.MASS:
        piece_art.draw_mass(painter, at, piece.radius)
    elif piece.kind is Kind.WHEEL:
        piece_art.draw_wheel(painter, at, piece.radius, at.angle_to(tip), piece.clockwise)
    elif piece.kind is Kind.ROCKET:
        piece_art.draw_rocket(painter, at, at.angle_to(tip), flame)
    else:
        piece_art.draw_fixed_point(painter, at, piece.radius)
