"""Adds, changes or removes a stage's vehicle, and adjusts the pieces so that the stage still works.

A vehicle weighs hundreds of times what the ball does. The pieces must be heavier to carry it
without shaking, and whatever holds or moves those pieces must be stronger by as much.
"""

from dataclasses import replace

from recreo.maquinas.geometry import Point
from recreo.maquinas.piece import LINEAR, Kind
from recreo.maquinas.presentation.editor.vehicle_placing import set_down, shifted, standing_as
from recreo.maquinas.serialization.model import Ball, Heading, Stage, Vehicle, VehicleKind
from recreo.maquinas.serialization.model.tag import Tag, ranges_of
from recreo.maquinas.serialization.model.vehicle import MOST_MASS_PER_HEFT
from recreo.maquinas.vehicle_layout import cars_of

_USUAL_HEFT = 50
_USUAL_MASSES = {
    VehicleKind.CAR: 1000,
    VehicleKind.BUS: 2500,
    VehicleKind.TRUCK: 2000,
    VehicleKind.TRAIN: 3000,
    VehicleKind.ROVER: 800,
    VehicleKind.CRATE: 800,
    VehicleKind.TANK: 2000,
    VehicleKind.STATUE: 1500,
}
_FORCE_PER_KILOGRAM = 5  # On Earth, that climbs a slope of 30°.
_WEIGHTS_BORNE = 2  # A piece that can break bears at least this many times the vehicle's weight.
_SCALED = ("breakforce", "mass", "torque", "strength", "wind")


def with_vehicle(stage: Stage, kind: VehicleKind | None) -> Stage:
    """Returns the stage with that kind of vehicle, standing on the ground.

    The mass and the motor are the kind's usual ones, unless the author has set others. With no
    vehicle, the pieces go back to their usual weight.
    """
    old = stage.vehicle
    if kind is None:
        return _with_heft(replace(stage, vehicle=None), 1) if old else stage
    if old is None:
        return set_down(_fitted(_with_first_vehicle(stage, kind)))
    if old != _as_usual(old, old.kind):
        return _settled(standing_as(stage, replace(old, kind=kind)))
    return _settled(_fitted(standing_as(stage, _as_usual(old, kind))))


def _settled(stage: Stage) -> Stage:
    """Returns the stage with its vehicle set on the ground, if that is within a metre.

    A longer vehicle may have ended up inside a slope, while one high in the air is there on
    purpose.
    """
    return set_down(stage, within=50)


def _as_usual(vehicle: Vehicle, kind: VehicleKind) -> Vehicle:
    """Returns the vehicle changed to another kind, with its default mass and motor force."""
    mass = _USUAL_MASSES[kind]
    return replace(vehicle, kind=kind, mass=mass, force=_FORCE_PER_KILOGRAM * mass)


def _with_first_vehicle(stage: Stage, kind: VehicleKind) -> Stage:
    """Adds a vehicle to a stage that had none.

    It stands where the bottom of the ball was, within the stage's sides, and faces the exit.
    """
    box, exits = stage.box, stage.elements.exit_areas
    ball = stage.elements.ball or Ball.at(Point(box.left + 150, box.top + 150))
    heading = Heading.LEFT if exits and exits[0].posx < ball.posx else Heading.RIGHT
    stage = replace(
        stage,
        vehicle=_as_usual(Vehicle(heading=heading), kind),
        elements=stage.elements.adding(ball),
    )
    (car,) = cars_of(stage)
    half = car.hull.right - car.foot.x
    x = min(max(ball.posx, box.left + half), box.right - half)
    return shifted(stage, Point(x, ball.posy + ball.radius).minus(car.foot))


def _fitted(stage: Stage) -> Stage:
    """Returns the stage with its pieces made heavy and strong enough for its vehicle."""
    mass = stage.vehicle.mass if stage.vehicle else 0
    if mass > MOST_MASS_PER_HEFT * (stage.heft or 1):
        stage = _with_heft(stage, _USUAL_HEFT)
    least = round(_WEIGHTS_BORNE * mass * stage.gravity)
    for kind in LINEAR:
        if limit := stage.breakforce_of(kind):
            stage = stage.with_properties(kind, breakforce=max(limit, least))
    most = MOST_MASS_PER_HEFT * (stage.heft or 1)
    return stage.with_properties(Kind.MASS, mass=min(stage.mass_properties.mass, most))


def _with_heft(stage: Stage, heft: float) -> Stage:
    """Returns the stage with its pieces made `heft` times their normal weight, to suit a vehicle.

    Breaking forces, motors, masses and the wind are scaled in step, so that machines behave alike.
    """
    factor = heft / (stage.heft or 1)
    for kind in Kind:
        stage = stage.with_properties(kind, **_scaled(stage.properties_of(kind), factor))
    wind = _scaled(stage, factor).get("wind")
    return replace(stage, heft=None if heft == 1 else heft, wind=wind)


def _scaled(tag: Tag, factor: float) -> dict[str, float]:
    """Returns the tag's forces and masses multiplied by `factor`, each kept within its range.

    Attributes that are not set are left out.
    """
    return {
        name: min(max(round(value * factor, 6), allowed.low), allowed.high)
        for name, allowed in ranges_of(type(tag)).items()
        if name in _SCALED and (value := getattr(tag, name))
    }
