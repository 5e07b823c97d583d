"""The mouse, as the editor's and the game's rules see it."""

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
        """Returns whether it has barely moved: a hand that clicks also trembles a little."""
        return math.dist(start.at, self.at) < start.reach / 3


class PointerListener(Protocol):
    def press(self, pointer: Pointer) -> None: ...

    def move(self, pointer: Pointer) -> None:
        """Follows the pointer, with the button down or not."""

    def release(self, pointer: Pointer) -> None: ...


def to_step(value: float, step: float) -> float:
    return round(value / step) * step


def on_grid(point: Point, step: float = GRID) -> Point:
    return Point(to_step(point.x, step), to_step(point.y, step))
