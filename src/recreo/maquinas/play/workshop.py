"""Builds the stages of the workshop, a sandbox mode in which cost does not count.

The player chooses a landscape, and whether a vehicle or the ball alone must cross it.
"""

from dataclasses import replace
from typing import NamedTuple
from uuid import UUID, uuid5

from recreo.core.i18n import N_
from recreo.maquinas.geometry import Point
from recreo.maquinas.piece import LINEAR, Kind
from recreo.maquinas.play.campaign import DATA
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import (
    Ball,
    ElementContainer,
    ExitArea,
    FixedPoint,
    Setting,
    Stage,
    Terrain,
    Vehicle,
    VehicleKind,
    Vertex,
)
from recreo.maquinas.vehicle_layout import MODELS

_NAMESPACE = UUID("7f0a3c52-6d1e-4b8a-9c47-2e5b8d1f6a90")
_WIDTH, _HEIGHT, _HEFT = 1500, 750, 50
_MASSES = {
    VehicleKind.CAR: 1000,
    VehicleKind.BUS: 3000,
    VehicleKind.TRUCK: 5000,
    VehicleKind.TRAIN: 3000,
    VehicleKind.ROVER: 700,
}
RIDES: tuple[VehicleKind | None, ...] = (None, *_MASSES)  # With None, the ball goes alone.


class _Scenery(NamedTuple):
    """One landscape of the workshop, the game's sandbox mode: its terrain, gravity and wind.

    `lands` are the terrain's polygons. The gap to cross runs from the second corner of the first
    polygon to the second corner of the last.
    """

    name: str
    setting: Setting
    lands: tuple[str, ...]  # Each has its corners, as in an SVG polygon.
    gravity: float = 9.8
    wind: float = 0


_SCENERIES = (
    _Scenery(
        N_("El cañón"),
        Setting.DESERT,
        (
            "0,295 380,295 370,380 410,470 390,560 450,660 470,750 0,750",
            "1500,295 1180,295 1200,390 1150,480 1170,590 1110,670 1100,750 1500,750",
        ),
    ),
    _Scenery(
        N_("Las islas"),
        Setting.COAST,
        (
            "0,445 360,445 380,540 430,620 440,750 0,750",
            "700,750 730,640 770,595 810,595 850,650 880,750",
            "1500,445 1260,445 1230,530 1190,630 1180,750 1500,750",
        ),
    ),
    _Scenery(
        N_("La cumbre ventosa"),
        Setting.SNOW,
        (
            "0,595 380,595 430,680 560,705 700,690 780,750 0,750",
            "1500,295 1280,295 1260,400 1190,500 1170,620 1060,690 1020,750 1500,750",
        ),
        wind=8,
    ),
    _Scenery(
        N_("El cráter"),
        Setting.MOON,
        (
            "0,345 360,345 420,500 560,640 780,700 780,750 0,750",
            "1500,345 1300,345 1220,510 1040,650 780,700 780,750 1500,750",
        ),
        gravity=1.6,
    ),
)


def sceneries(ride: VehicleKind | None) -> list[Stage]:
    """Returns a stage for each landscape of the workshop, the game's sandbox mode.

    `ride` is the vehicle that must cross them, or None for the ball alone. A landscape has the same
    id for every vehicle, so the player's saved machine stays when the vehicle is changed.
    """
    own = [_stage_of(scenery, ride) for scenery in _SCENERIES]
    return own if ride else [*own, BusinessDelegate().open_stage(DATA / "taller.xml")]


def _stage_of(scenery: _Scenery, ride: VehicleKind | None) -> Stage:
    lands = [[Point(*map(float, x.split(","))) for x in land.split()] for land in scenery.lands]
    start, end, heft = lands[0][1], lands[-1][1], _HEFT if ride else 1
    foot = start.plus(Point(-90, 0))
    edges = (corner for land in lands for corner in land[1:-1] if corner.y < _HEIGHT)
    elements = ElementContainer().adding(
        Ball.at(foot.plus(MODELS[ride].seat) if ride else start.plus(Point(30, -140))),
        ExitArea.at(end.plus(Point(140, -45))),
        *(Terrain(vertices=tuple(Vertex(posx=x, posy=y) for x, y in land)) for land in lands),
        *map(FixedPoint.at, dict.fromkeys(Point(x, y + y % 10) for x, y in edges)),
    )
    stage = Stage(
        id=str(uuid5(_NAMESPACE, scenery.name)),
        name=scenery.name,
        story=N_("Aquí todo es gratis y nada cuenta. Inventa lo que quieras, y mira si aguanta."),
        width=_WIDTH,
        height=_HEIGHT,
        setting=scenery.setting,
        gravity=scenery.gravity,
        wind=scenery.wind * heft or None,
        elements=elements,
    )
    for kind in Kind:
        stage = stage.with_properties(kind, number=99)
    for kind in LINEAR:
        longest = {Kind.PLATFORM: 120, Kind.BAR: 200, Kind.TAPE: 200}.get(kind, 0)
        stage = stage.with_properties(kind, maxlength=longest, breakforce=2000 * heft)
    stage = stage.with_properties(Kind.MASS, mass=20 * heft)
    stage = stage.with_properties(Kind.WHEEL, torque=30 * heft, decaytime=20)
    stage = stage.with_properties(Kind.ROCKET, strength=300 * heft)
    if ride is None:
        return stage
    wagons = 2 if ride is VehicleKind.TRAIN else 0
    force = 5 * _MASSES[ride] * (1 + wagons)
    vehicle = Vehicle(kind=ride, mass=_MASSES[ride], force=force, speed=3, wagons=wagons)
    return replace(stage, heft=heft, vehicle=vehicle)
