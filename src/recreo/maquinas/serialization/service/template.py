"""The starting contents of a new stage in the editor, with a ball alone or with a vehicle."""

from dataclasses import replace
from uuid import uuid4

from recreo.core.i18n import _
from recreo.maquinas.geometry import Point
from recreo.maquinas.serialization.model import (
    Ball,
    ElementContainer,
    ExitArea,
    FixedPoint,
    Kind,
    Setting,
    Stage,
    Terrain,
    Vehicle,
    VehicleKind,
)
from recreo.maquinas.vehicle_layout import MODELS

_PIECES = {
    Kind.BAR: {"number": 12, "price": 20, "minlength": 20, "maxlength": 200},
    Kind.PLATFORM: {"number": 6, "price": 50, "minlength": 20, "maxlength": 250},
    Kind.ROPE: {"number": 6, "price": 10, "minlength": 20, "maxlength": 400},
    Kind.TAPE: {"number": 2, "price": 40, "minlength": 40, "maxlength": 300},
    Kind.MASS: {"number": 2, "price": 30, "minradius": 10, "maxradius": 40},
    Kind.WHEEL: {"number": 2, "price": 100, "minradius": 15, "maxradius": 60},
    Kind.ROCKET: {"number": 1, "price": 150},
    Kind.FIXED_POINT: {"number": 0, "price": 120, "minradius": 8, "maxradius": 15},
}

_PROJECT_HEFT = 50
_PROJECT_PIECES = {
    Kind.BAR: {"number": 60, "price": 20, "metreprice": 10, "breakforce": 75_000},
    Kind.PLATFORM: {"number": 12, "price": 30, "metreprice": 15, "breakforce": 60_000},
    Kind.ROPE: {"number": 20, "price": 10, "metreprice": 5, "breakforce": 50_000, "maxlength": 400},
    Kind.TAPE: {"number": 0, "metreprice": 10, "breakforce": 30_000},
    Kind.MASS: {"number": 0, "mass": 10 * _PROJECT_HEFT},
    Kind.WHEEL: {"number": 0, "torque": 20 * _PROJECT_HEFT},
    Kind.ROCKET: {"number": 0, "strength": 200 * _PROJECT_HEFT},
}
_ROAD = 395  # It is half a platform's thickness above the anchors, so that a deck meets it level.
_LEFT_CLIFF = (
    *((0, _ROAD), (350, _ROAD), (350, 420), (335, 455), (370, 495), (370, 520)),
    *((355, 560), (400, 605), (420, 650), (0, 650)),
)
_RIGHT_CLIFF = (
    *((1200, _ROAD), (850, _ROAD), (850, 425), (870, 465), (830, 495), (830, 525)),
    *((840, 570), (805, 600), (770, 650), (1200, 650)),
)
_ANCHORS = ((350, 400), (850, 400), (370, 500), (830, 500))


def new_stage() -> Stage:
    stage = Stage(id=str(uuid4()), width=1000, height=600)
    for kind, values in _PIECES.items():
        stage = stage.with_properties(kind, **values)
    return stage


def new_project() -> Stage:
    lorry = Vehicle(kind=VehicleKind.TRUCK, mass=2000, force=10_000)
    elements = ElementContainer().adding(
        Ball.at(Point(170, _ROAD).plus(MODELS[lorry.kind].seat)),
        ExitArea.at(Point(1070, _ROAD - 50)),
        *(FixedPoint.at(Point(*anchor)) for anchor in _ANCHORS),
        *(Terrain().through(map(Point._make, cliff)) for cliff in (_LEFT_CLIFF, _RIGHT_CLIFF)),
    )
    stage = replace(
        new_stage(),
        width=1200,
        height=650,
        a=270_000,  # A bridge costs far more than a ramp, and its cost comes off the score.
        c=15_000,
        setting=Setting.MOUNTAINS,
        story=_("El camión lleva la cosecha al mercado. ¡Hazle un puente para cruzar el barranco!"),
        heft=_PROJECT_HEFT,
        vehicle=lorry,
        elements=elements,
    )
    for kind, values in _PROJECT_PIECES.items():
        stage = stage.with_properties(kind, **values)
    return stage.with_properties(Kind.PLATFORM, maxlength=150)
