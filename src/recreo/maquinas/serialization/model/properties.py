"""The stock, price and characteristics of each piece that the player can buy."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from recreo.core.i18n import N_, _
from recreo.maquinas.serialization.model.tag import Tag, count, quantity, size_limit


class Kind(StrEnum):
    BAR = "bar"
    PLATFORM = "platform"
    ROPE = "rope"
    TAPE = "tape"
    MASS = "mass"
    WHEEL = "wheel"
    ROCKET = "rocket"
    FIXED_POINT = "fixed_point"

    @property
    def label(self) -> str:
        return _(_LABELS[self])


_LABELS = {
    Kind.BAR: N_("Barra"),
    Kind.PLATFORM: N_("Plataforma"),
    Kind.ROPE: N_("Cuerda"),
    Kind.TAPE: N_("Lona"),
    Kind.MASS: N_("Masa"),
    Kind.WHEEL: N_("Rueda"),
    Kind.ROCKET: N_("Cohete"),
    Kind.FIXED_POINT: N_("Punto fijo"),
}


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
    """Returns the least and the greatest length or radius. A greatest of 0 is no limit."""
    if isinstance(properties, LinearProperties):
        return properties.minlength, properties.maxlength
    if isinstance(properties, RocketProperties):
        return 0, 0
    return properties.minradius, properties.maxradius
