from dataclasses import replace

import pytest

from recreo.core.errors import RecreoError
from recreo.maquinas.geometry import Point
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import (
    Ball,
    ElementRef,
    GivenPiece,
    Heading,
    Kind,
    Obstacle,
    Vehicle,
    VehicleKind,
)
from tests.support.machines import line, terrain
from tests.support.stages import BALL, EXIT, FORMAT_2, valid_stage, xml

delegate = BusinessDelegate()
TRAIN = Vehicle(
    kind=VehicleKind.TRAIN, heading=Heading.LEFT, mass=90.5, force=7, speed=3, wagons=2, maximpact=4
)
ADDITIONS = {
    "vehicle": valid_stage(vehicle=TRAIN),
    "heft": valid_stage(heft=50),
    "wind": valid_stage(wind=-120.5),
    "story": valid_stage(story="¡Hay que cruzar el río!"),
    "metreprice": valid_stage().with_properties(Kind.ROPE, metreprice=15),
}
NEWER_NAMES = {
    "heft": ('heft="50"', ""),
    "wind": ('wind="fuerte"', ""),
    "story": ('story="Hola"', ""),
    "metreprice": ("", '<RopeProperties metreprice="5"/>'),
    "Vehicle": ("", '<Vehicle kind="zeppelin"/>'),
}


def errors_of(stage):
    return [problem for problem in delegate.validate(stage) if problem.is_error]


def version_of(stage):
    return delegate.identify(stage).version


@pytest.mark.parametrize("stage", ADDITIONS.values(), ids=ADDITIONS)
def test_each_addition_makes_it_format_3_and_comes_back(read, written, stage):
    assert b'format="3"' in written(stage)
    assert read(written(stage)) == stage


def test_a_whole_project_is_valid_and_is_written_as_it_was_read(read, written):
    project = delegate.new_project()
    assert delegate.validate(project) == []
    assert written(read(written(project))) == written(project)
    assert delegate.unpack(delegate.pack(project), "project.zip") == project


def test_a_blank_vehicle_is_a_car_with_the_defaults(read):
    stage = read(xml('format="3"', BALL + EXIT + "<VEHICLE/>"))
    assert stage.vehicle == Vehicle(kind=VehicleKind.CAR, mass=1000, force=4000, speed=2)


def test_the_lowest_format_that_holds_the_stage_is_written(read, written):
    assert b'format="1"' in written(read(xml('format="3"')))
    assert written(read(FORMAT_2.replace('format="2"', 'format="3"'))).decode() == FORMAT_2


@pytest.mark.parametrize("older", ["", 'format="1"', 'format="2"'])
@pytest.mark.parametrize("name", NEWER_NAMES)
def test_an_older_format_keeps_the_newer_names_unknown_and_warns(read, written, older, name):
    attribute, element = NEWER_NAMES[name]
    stage = read(xml(f"{older} {attribute}", BALL + EXIT + element))
    assert (stage.vehicle, stage.heft, stage.wind, stage.story) == (None,) * 4
    assert stage.metreprice_of(Kind.ROPE) == 0
    assert any('format="3"' in problem.text for problem in delegate.validate(stage))
    assert errors_of(stage) == []
    assert name.encode() in written(stage)
    assert b'format="3"' not in written(stage)


def test_a_vehicle_takes_the_place_of_one_that_was_ignored(read, written):
    stage = read(xml(body=BALL + EXIT + "<Vehicle/><!-- nota -->"))
    assert read(written(replace(stage, vehicle=TRAIN))).vehicle == TRAIN


def test_an_older_stage_keeps_its_fingerprint_in_format_3(read):
    stage = read(FORMAT_2.replace('format="2"', 'format="3" story="Hola"'))
    assert version_of(stage) == "98734163549548efe64d984119c33edb"


def test_all_but_the_story_alters_the_fingerprint():
    changes = {"kind": VehicleKind.BUS, "heading": Heading.RIGHT}
    changes |= dict.fromkeys(("mass", "force", "speed", "wagons", "maximpact"), 1)
    others = [valid_stage(vehicle=replace(TRAIN, **{key: new})) for key, new in changes.items()]
    stages = [*ADDITIONS.values(), *others]
    assert len(set(map(version_of, stages))) == len(stages)
    assert version_of(ADDITIONS["story"]) == version_of(valid_stage())


@pytest.mark.parametrize(
    "solid", [terrain("ground", (0, 140), (300, 140), (0, 400)), Obstacle.at(Point(100, 150))]
)
def test_a_sunk_vehicle_is_an_error_of_the_ball(solid):
    (error,) = errors_of(valid_stage(solid, vehicle=Vehicle(), heft=10))
    assert error.text.startswith("El vehículo está dentro")
    assert error.culprit == ElementRef(Ball, 0)


def test_a_given_piece_may_not_cross_the_vehicle():
    plank = GivenPiece.of(line("platform", (20, 130), (200, 130)))
    (error,) = errors_of(valid_stage(plank, vehicle=Vehicle(), heft=10))
    assert error.text == "Pieza dada 1: Atraviesa el vehículo."


def test_a_load_may_weigh_a_hundred_times_the_heft():
    stage = valid_stage(vehicle=Vehicle(mass=1000), heft=10)
    assert errors_of(stage) == []
    (error,) = errors_of(replace(stage, heft=9))
    assert "Baja su masa a 900 kg, o sube «Peso de las piezas» a 10." in error.text
    assert (error.culprit, error.attribute) == (Vehicle, "mass")
    (error,) = errors_of(stage.with_properties(Kind.MASS, mass=1001))
    assert (error.culprit, error.attribute) == (Kind.MASS, "mass")
    assert errors_of(stage.with_properties(Kind.MASS, mass=1001, number=0)) == []


@pytest.mark.parametrize(
    ("attributes", "element", "message"),
    [
        ('format="4"', "", "format.*más nueva"),
        ('format="3" heft="0.5"', "", "heft.*fuera del rango"),
        ('format="3"', '<Vehicle kind="zeppelin"/>', "<Vehicle>.*kind.*car, bus"),
        ('format="3"', '<Vehicle wagons="7"/>', "wagons.*fuera del rango"),
        ('format="3"', '<RopeProperties metreprice="1.5"/>', "metreprice.*entero"),
        ('format="3"', "<Vehicle/><Vehicle/>", "<Vehicle> aparece dos veces"),
    ],
)
def test_a_refusal_names_its_cause(read, attributes, element, message):
    with pytest.raises(RecreoError, match=message):
        read(xml(attributes, BALL + EXIT + element))
