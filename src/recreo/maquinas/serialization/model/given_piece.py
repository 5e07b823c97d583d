"""Describes a machine piece that a stage's author has already put in place for the player.

It is free, and the player cannot remove it.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, ClassVar, Self

from recreo.core.i18n import N_
from recreo.maquinas.geometry import Capsule, Point
from recreo.maquinas.piece import AIMED, LINEAR, ROCKET_LENGTH, ROUND, USUAL_RADIUS, Kind, Piece
from recreo.maquinas.serialization.model.elements import Segment
from recreo.maquinas.serialization.model.tag import choice


class Turn(StrEnum):
    CLOCKWISE = "clockwise"
    ANTICLOCKWISE = "anticlockwise"


@dataclass(frozen=True, kw_only=True)
class GivenPiece(Segment):
    """A free piece that comes with the stage, stored as a start point and an end point.

    A round piece starts at its centre and ends on its rim. A rocket starts at its base and points
    at the end.
    """

    label: ClassVar = N_("Pieza dada")
    kind: Kind = choice(Kind.PLATFORM)
    turn: Turn = choice(Turn.CLOCKWISE)

    @classmethod
    def of(cls, piece: Piece) -> Self:
        end = (
            piece.at.at_angle(piece.angle, piece.radius) if piece.kind in ROUND else piece.points[1]
        )
        turn = Turn.CLOCKWISE if piece.clockwise else Turn.ANTICLOCKWISE
        return cls(kind=piece.kind, turn=turn).between(piece.at, end.rounded())

    @cached_property
    def piece(self) -> Piece:
        start, end = self.handles
        if self.kind in LINEAR:
            return Piece(self.kind, start, end)
        return Piece(
            self.kind,
            start,
            radius=self.length if self.kind in ROUND else 0,
            angle=start.angle_to(end) if self.kind in AIMED else 0,
            clockwise=self.kind is not Kind.WHEEL or self.turn is Turn.CLOCKWISE,
        )

    @property
    def shape(self) -> Capsule:
        return self.piece.shape

    @property
    def center(self) -> Point:
        return self.shape.box.center

    @property
    def size_limits(self) -> tuple[float, float]:
        return (ROCKET_LENGTH, ROCKET_LENGTH) if self.kind is Kind.ROCKET else (0, 0)

    def resized(self, handle: int, point: Point) -> Self:
        """Returns a copy of the piece with its start (`handle` 0) or its end (1) at `point`.

        A round piece starts at its centre, so moving its start moves the whole piece.
        """
        if self.kind in ROUND and handle == 0:
            return self.moved(point.minus(self.handles[0]))
        return super().resized(handle, point)

    def changed(self, **values: Any) -> Self:
        """Returns a copy with these attributes changed.

        A change of kind gives the piece that kind's usual size, except among bars, platforms, ropes
        and tapes. Changing the start of a round piece or a rocket moves the whole piece.
        """
        start = Point(
            values.get("startposx", self.startposx), values.get("startposy", self.startposy)
        )
        carried = self if self.kind in LINEAR else self.moved(start.minus(self.handles[0]))
        new = replace(carried, **values)
        if new.kind is self.kind or (new.kind in LINEAR and self.kind in LINEAR):
            return new
        start, end = new.handles
        length = {**USUAL_RADIUS, Kind.ROCKET: ROCKET_LENGTH}.get(new.kind, 2 * ROCKET_LENGTH)
        return new.resized(1, start.at_angle(start.angle_to(end), length))
