"""Estimates how far the ball is from winning at any place, so the solver can compare lost runs.

The distance goes round obstacles, and allows for climbing against gravity.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import product

from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra

from recreo.maquinas.geometry import Capsule, Point
from recreo.maquinas.serialization.model import Checkpoint, Circle, Stage

_CELLS = 4000
_MOST_ACROSS = 400
_CLIMB = 2  # Each pixel upwards counts as this many more.
_THROUGH_SOLID = 30  # A way through a wall is long but finite, so that every place has a distance.


class DistanceMap:
    def __init__(self, stage: Stage) -> None:
        self._box = box = stage.box
        width, height = box.right - box.left, box.bottom - box.top
        self._side = max(math.sqrt(width * height / _CELLS), max(width, height) / _MOST_ACROSS)
        self._columns, self._rows = (int(side / self._side) + 1 for side in (width, height))
        self._centers = [
            Point(box.left + (column + 0.5) * self._side, box.top + (row + 0.5) * self._side)
            for row, column in product(range(self._rows), range(self._columns))
        ]
        self._graph = self._steps_backwards(stage)
        self._to_exits = self._distances_to(stage.elements.exit_areas)
        self._to_ring = {ring: self._distances_to([ring]) for ring in stage.elements.checkpoints}
        # It is more than any way on the map, so that passing a ring is always progress.
        self._per_ring = 2 * (1 + _CLIMB) * (width + height)

    def distance(self, at: Point, rings_left: Sequence[Checkpoint]) -> float:
        cell = self._cell_of(at)
        outside = math.dist(at, self._box.nearest(at))
        maps = [self._to_ring[ring] for ring in rings_left] or [self._to_exits]
        nearest = min(self._interpolated(distances, cell, at) for distances in maps)
        return nearest + outside + self._per_ring * len(rings_left)

    def _interpolated(self, distances: list[float], cell: int, at: Point) -> float:
        """Returns the distance to the goal from an exact point, given that of each cell of a grid.

        It goes by way of the best of the cells around `at`. Unlike the cell's own distance, this
        changes as the ball moves within the cell.
        """
        return min(
            distances[other] + math.dist(at, self._centers[other])
            for other in (cell, *self._neighbours(cell))
        )

    def _cell_of(self, at: Point) -> int:
        x, y = self._box.nearest(at)
        column, row = (x - self._box.left) / self._side, (y - self._box.top) / self._side
        return int(row) * self._columns + int(column)

    def _neighbours(self, cell: int) -> list[int]:
        row, column = divmod(cell, self._columns)
        rows = range(max(0, row - 1), min(self._rows, row + 2))
        columns = range(max(0, column - 1), min(self._columns, column + 2))
        return [r * self._columns + c for r in rows for c in columns if (r, c) != (row, column)]

    def _steps_backwards(self, stage: Stage) -> coo_array:
        """Returns the graph of moves between neighbouring cells, with each edge reversed.

        A search from a goal then gives every cell's distance to that goal.
        """
        elements = stage.elements
        spots = (Capsule(center, center, self._side / 2) for center in self._centers)
        is_solid = [
            elements.obstacles.shape_index.overlaps_any(spot) or elements.terrain.overlaps(spot)
            for spot in spots
        ]
        steps = []
        for start, here in enumerate(self._centers):
            for end in self._neighbours(start):
                there = self._centers[end]
                climb = _CLIMB * max(0, here.y - there.y) if stage.gravity else 0
                cost = (math.dist(here, there) + climb) * (_THROUGH_SOLID if is_solid[end] else 1)
                steps.append((cost, end, start))
        costs, *places = zip(*steps, strict=True)
        return coo_array((costs, places))

    def _distances_to(self, goals: Iterable[Circle]) -> list[float]:
        cells = sorted({self._cell_of(goal.center) for goal in goals})
        distances: list[float] = dijkstra(self._graph, indices=cells, min_only=True).tolist()
        return distances
