"""A stage's settings for each kind of piece on sale, such as stock, price, size and strength."""

from dataclasses import dataclass
from typing import ClassVar

from recreo.maquinas.piece import Kind
from recreo.maquinas.serialization.model.tag import Tag, count, quantity, size_limit


@dataclass(frozen=True, kw_only=True)
class MassProperties(Tag):
    kind: ClassVar = Kind.MASS
    mass: float = quantity(10, 0, 100_000)
    maxradius: float = size_limit()
    minradius: float = size_limit()
    number: int = count()
    price: int = count()


@dataclass(frozen=True, kw_only=True)
class LinearProperties(Tag):
    kind: ClassVar[Kind]
    maxlength: float = size_limit()
    minlength: float = size_limit()
    number: int = count()
    price: int = count()
    breakforce: float | None = quantity(None, 0, 1e9)
    metreprice: int | None = quantity(None, 0, 1_000_000, whole=True)  # It adds to `price`.


class MetalBarProperties(LinearProperties):
    kind = Kind.BAR


class RopeProperties(LinearProperties):
    kind = Kind.ROPE


class MetalPlatformProperties(LinearProperties):
    kind = Kind.PLATFORM


class CanvasTapeProperties(LinearProperties):
    kind = Kind.TAPE


@dataclass(frozen=True, kw_only=True)
class WheelProperties(Tag):
    kind: ClassVar = Kind.WHEEL
    torque: float = quantity(20, 0, 1e6)
    decaytime: float = quantity(5, 0, 100_000)
    maxradius: float = size_limit()
    minradius: float = size_limit()
    number: int = count()
    price: int = count()


@dataclass(frozen=True, kw_only=True)
class RocketProperties(Tag):
    kind: ClassVar = Kind.ROCKET
    decaytime: float = quantity(3, 0, 100_000)
    strength: float = quantity(200, 0, 1e6)
    number: int = count()
    price: int = count()


@dataclass(frozen=True, kw_only=True)
class FixedPointProperties(Tag):
    kind: ClassVar = Kind.FIXED_POINT
    maxradius: float = size_limit()
    minradius: float = size_limit()
    number: int = count()
    price: int = count()


PieceProperties = (
    MassProperties | LinearProperties | WheelProperties | RocketProperties | FixedPointProperties
)


def size_limits(properties: PieceProperties) -> tuple[float, float]:
    """Returns the piece's least and greatest length or radius. A maximum of 0 is no limit."""
    if isinstance(properties, LinearProperties):
        return properties.minlength, properties.maxlength
    if isinstance(properties, RocketProperties):
        return 0, 0
    return properties.minradius, properties.maxradius
