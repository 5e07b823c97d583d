"""The solver's working copy of a machine, to which it makes random changes before a run."""

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from recreo.maquinas.geometry import Point, clamp
from recreo.maquinas.machine import stock_left, with_given
from recreo.maquinas.piece import LINEAR, ROUND, USUAL_RADIUS, Kind, Piece
from recreo.maquinas.play.legality import allowed_sizes
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.solver.trial import Trial

T = TypeVar("T")

_UNLIMITED_RADIUS = 60
_NEAR = 80  # pixels


class DeadEnd(Exception):
    """Raised when the solver's random change to a machine cannot be made, so it tries another.

    The change needs something that the stage lacks, such as a fixed point or a piece in stock.
    """


class Sketch:
    """A working copy of a machine, to which the solver adds and changes pieces at random.

    Its methods pick random places and pieces that suit the stage and the ball's last path.
    """

    def __init__(self, stage: Stage, parent: Trial, random: Random) -> None:
        assert stage.elements.ball  # The parent has been run.
        self.stage = stage
        self.random = random
        self.pieces = list(parent.machine)
        self.ball_radius = stage.elements.ball.radius
        self._path, self._nearest = parent.path, parent.nearest

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, options: Sequence[T]) -> T:
        if not options:
            raise DeadEnd
        return self.random.choice(options)

    def pick_near(self, points: Sequence[Point], target: Point) -> Point:
        if not points:
            raise DeadEnd
        weights = [(_NEAR + math.dist(point, target)) ** -2 for point in points]
        return self.random.choices(points, weights)[0]

    def around(self, point: Point, spread: float) -> Point:
        return Point(*(self.random.gauss(value, spread) for value in point))

    def stock_of(self, kind: Kind) -> int:
        return stock_left(kind, self.pieces, self.stage)

    def in_stock(self, *kinds: Kind) -> list[Kind]:
        return [kind for kind in kinds if self.stock_of(kind) > 0]

    def sizes(self, kind: Kind) -> tuple[float, float]:
        low, high = allowed_sizes(self.stage, kind)
        box = self.stage.box
        unlimited = _UNLIMITED_RADIUS if kind in ROUND else math.dist(box[:2], box[2:])
        return low, high or max(low, unlimited)

    def some_size(self, kind: Kind) -> float:
        low, high = self.sizes(kind)
        return high if self.chance(0.25) else self.random.uniform(low, high)

    @property
    def joints(self) -> list[Point]:
        pieces = with_given(tuple(self.pieces), self.stage)
        return list(dict.fromkeys(point for piece in pieces for point in piece.points))

    @property
    def anchors(self) -> list[Point]:
        pieces = with_given(tuple(self.pieces), self.stage)
        added = [piece.at for piece in pieces if piece.kind is Kind.FIXED_POINT]
        return [anchor.center for anchor in self.stage.elements.fixed_points] + added

    def anchor_near(self, target: Point, place_to_buy: Point) -> Point:
        """Returns a point to build from, usually a fixed point near `target`.

        At times it is another joint, or a new fixed point that it adds at `place_to_buy`.
        """
        if self.in_stock(Kind.FIXED_POINT) and (self.chance(0.5) or not self.anchors):
            return self.add_disc(Kind.FIXED_POINT, place_to_buy).at
        return self.pick_near(self.anchors + (self.joints if self.chance(0.25) else []), target)

    def target(self) -> Point:
        """Picks a random point on the ball's last path, near which the solver will add pieces.

        It is often the ball's start, or the place where it came nearest to winning.
        """
        path, nearest = self._path, self._nearest
        if self.chance(0.25):
            return path[0]
        if self.chance(0.4):
            return self.stage.box.nearest(self.pick(path[max(0, nearest - 12) : nearest + 3]))
        return self.stage.box.nearest(self.pick(path[: nearest + 10]))

    def goal(self) -> Point:
        elements = self.stage.elements
        return self.pick(
            [area.center for area in elements.exit_areas.items + elements.checkpoints.items]
        )

    def below(self, ball: Point) -> Point:
        return ball.plus(Point(0, self.ball_radius + 6 + self.random.expovariate(1 / 25)))

    def add(self, piece: Piece) -> Piece:
        if not self.in_stock(piece.kind):
            raise DeadEnd
        self.pieces.append(piece)
        return piece

    def add_disc(self, kind: Kind, at: Point) -> Piece:
        usual = clamp(USUAL_RADIUS[kind], *self.sizes(kind))
        radius = usual if kind is Kind.FIXED_POINT else round(self.some_size(kind), 2)
        piece = Piece(kind, at.rounded(), radius=radius)
        return self.add(replace(piece, clockwise=self.chance(0.5)) if kind is Kind.WHEEL else piece)

    def add_rocket(self, base: Point, angle: float) -> Piece:
        return self.add(Piece(Kind.ROCKET, base.rounded(), angle=round(angle, 2)))

    def kinds_that_span(self, start: Point, end: Point, kinds: Sequence[Kind]) -> list[Kind]:
        length = math.dist(start, end)
        return [
            kind
            for kind in self.in_stock(*kinds)
            if self.sizes(kind)[0] <= length <= self.sizes(kind)[1] + 0.01
        ]

    def link(self, start: Point, end: Point, kinds: Sequence[Kind] = LINEAR) -> Piece:
        """Adds a piece between the points, of any of `kinds` that is in stock and can span them."""
        kind = self.pick(self.kinds_that_span(start, end, kinds))
        return self.add(Piece(kind, start.rounded(), end.rounded()))
