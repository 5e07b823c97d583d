"""Describes the vehicle or the cargo in which the ball rides on some stages.

It stores no position, since it stands where the ball is.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from recreo.core.i18n import N_, _
from recreo.maquinas.serialization.model.tag import Tag, choice, quantity

MOST_MASS_PER_HEFT = 100  # kg. A heavier load makes the joints under it shake.


class VehicleKind(StrEnum):
    CAR = "car"
    BUS = "bus"
    TRUCK = "truck"
    TRAIN = "train"
    ROVER = "rover"
    CRATE = "crate"
    TANK = "tank"
    STATUE = "statue"

    @property
    def label(self) -> str:
        return _(_LABELS[self])


_LABELS = {
    VehicleKind.CAR: N_("Auto"),
    VehicleKind.BUS: N_("Bus"),
    VehicleKind.TRUCK: N_("Camión"),
    VehicleKind.TRAIN: N_("Tren"),
    VehicleKind.ROVER: N_("Explorador lunar"),
    VehicleKind.CRATE: N_("Caja"),
    VehicleKind.TANK: N_("Tanque de agua"),
    VehicleKind.STATUE: N_("Estatua"),
}


class Heading(StrEnum):
    RIGHT = "right"
    LEFT = "left"


@dataclass(frozen=True, kw_only=True)
class Vehicle(Tag):
    """The vehicle or cargo in which the ball rides, in kilograms, newtons and m/s.

    A kind with no wheels is a cargo, which ignores `force`, `speed` and `wagons`.
    """

    label: ClassVar = N_("Vehículo")
    kind: VehicleKind = choice(VehicleKind.CAR)
    heading: Heading = choice(Heading.RIGHT)
    mass: float = quantity(1000, 1, 100_000)  # Each wagon has this mass too.
    force: float = quantity(4000, 0, 1e7)  # This is the most that its motor pushes with.
    speed: float = quantity(2, 0, 20)
    wagons: int = quantity(0, 0, 6, whole=True)
    maximpact: float | None = quantity(None, 0, 100)  # A harder blow, in m/s, wrecks it.
