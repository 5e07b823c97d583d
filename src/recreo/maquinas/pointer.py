"""The mouse pointer in stage coordinates, so that the editor's and the game's rules need no Qt."""

import math
from dataclasses import dataclass
from typing import Protocol

from recreo.maquinas.geometry import Point

GRID = 10
ANGLE_STEP = 15


@dataclass(frozen=True)
class Pointer:
    at: Point
    reach: float = 6  # It grabs what is within this distance.
    shift: bool = False
    ctrl: bool = False

    def is_click_from(self, start: "Pointer") -> bool:
        """Returns whether the pointer is still so near `start` that this is a click and no drag."""
        return math.dist(start.at, self.at) < start.reach / 3


class PointerListener(Protocol):
    def press(self, pointer: Pointer) -> None: ...

    def move(self, pointer: Pointer) -> None:
        """Handles a move of the pointer, whether or not the button is down."""

    def release(self, pointer: Pointer) -> None: ...


def to_step(value: float, step: float) -> float:
    return round(value / step) * step


def on_grid(point: Point, step: float = GRID) -> Point:
    return Point(to_step(point.x, step), to_step(point.y, step))
