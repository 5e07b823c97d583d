from dataclasses import replace
from itertools import pairwise

import pytest

from recreo.maquinas.geometry import Point
from recreo.maquinas.machine import cost_of
from recreo.maquinas.piece import Piece
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.play.score import Score
from recreo.maquinas.presentation.editor.form import NumberField
from recreo.maquinas.presentation.editor.project_panel import ProjectPanel
from recreo.maquinas.presentation.editor.vehicle_choice import with_vehicle
from recreo.maquinas.presentation.editor.vehicle_placing import BALL
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import (
    Ball,
    ExitArea,
    Heading,
    Kind,
    Obstacle,
    Vehicle,
    VehicleKind,
)
from recreo.maquinas.vehicle_layout import MODELS, cars_of
from tests.support.clipping import clipped
from tests.support.machines import terrain
from tests.support.stages import valid_stage

delegate = BusinessDelegate()
ROAD = terrain("ground", (0, 540), (1000, 540), (1000, 600), (0, 600))
PLAIN = valid_stage(ROAD).with_properties(Kind.BAR, breakforce=1000)


def foot_of(stage):
    return cars_of(stage)[0].foot


@pytest.fixture
def project(author):
    author.click("Nuevo proyecto")
    author.tab("Proyecto")
    return author


def test_the_panel_is_built_when_it_is_first_shown(author):
    assert not author.window.findChildren(ProjectPanel)
    author.tab("Proyecto")
    assert author.visible(ProjectPanel)


def test_a_first_vehicle_fits_the_stage_in_one_step(editing):
    author = editing(PLAIN)
    author.tab("Proyecto")
    author.pick("Vehículo", "Camión")
    stage = author.stage
    assert (stage.vehicle.kind, stage.heft, foot_of(stage)) == (VehicleKind.TRUCK, 50, (100, 540))
    assert stage.breakforce_of(Kind.BAR) == 50_000
    assert stage.breakforce_of(Kind.ROPE) is None
    assert stage.mass_properties.mass == 500
    assert (stage.wheel_properties.torque, stage.rocket_properties.strength) == (1000, 10_000)
    author.press("Ctrl+Z")
    assert author.stage == PLAIN
    assert author.field("Vehículo").currentText() == "Ninguno"


@pytest.mark.parametrize("kind", VehicleKind)
def test_every_kind_stands_on_the_ground_and_one_with_wheels_drives_to_the_exit(kind):
    stage = with_vehicle(valid_stage(ROAD, ExitArea.at(Point(300, 490))), kind)
    assert delegate.validate(stage) == []
    assert foot_of(stage).y == 540
    assert run_to_end(stage, ()).won == bool(MODELS[kind].wheel_radius)


@pytest.mark.parametrize(
    ("elements", "foot"),
    [
        ((ROAD, Ball.at(Point(100, 570))), (100, 540)),
        ((ROAD, Obstacle.at(Point(100, 300))), (100, 285)),
        ((ROAD, Ball.at(Point(5, 100))), (45, 540)),
        ((), (100, 115)),
    ],
    ids=["buried", "over an obstacle", "at the edge", "over nothing"],
)
def test_where_a_first_vehicle_stands(elements, foot):
    assert foot_of(with_vehicle(valid_stage(*elements), VehicleKind.CAR)) == foot


def test_a_first_vehicle_brings_a_ball_faces_the_exit_and_finds_pieces_that_bear_it():
    assert with_vehicle(delegate.new_stage(), VehicleKind.CAR).elements.ball
    stage = valid_stage(Ball.at(Point(900, 100))).with_properties(Kind.ROPE, breakforce=40)
    stage = with_vehicle(stage.with_properties(Kind.MASS, mass=500), VehicleKind.CAR)
    assert stage.vehicle.heading is Heading.LEFT
    assert stage.breakforce_of(Kind.ROPE) == 19_600
    assert delegate.validate(stage) == []


def test_each_field_is_set_and_undone(project):
    first = project.stage
    typed = {"Masa": "3000", "Fuerza": "12.000", "Velocidad": "3,5", "Vagones": "1"}
    typed |= {"Golpe máximo": "4", "Peso de las piezas": "60", "Viento": "-200", "Historia": "¡Ya!"}
    for name, text in typed.items():
        project.fill(name, text)
    project.pick("Sentido", "A la izquierda")
    project.pick("Vehículo", "Bus")
    stage = project.stage
    assert stage.vehicle == Vehicle(
        kind=VehicleKind.BUS,
        heading=Heading.LEFT,
        mass=3000,
        force=12_000,
        speed=3.5,
        wagons=1,
        maximpact=4,
    )
    assert (stage.heft, stage.wind, stage.story) == (60, -200, "¡Ya!")
    assert foot_of(stage) == foot_of(first)
    assert clipped(project) == []
    project.press(*["Ctrl+Z"] * (len(typed) + 2))
    assert project.stage == first


def test_a_cargo_hides_the_motor_and_the_wagons(project):
    project.pick("Vehículo", "Caja")
    shown = {field.accessibleName() for field in project.visible(NumberField)}
    assert shown == {"Masa", "Golpe máximo", "Peso de las piezas", "Viento"}


def test_clearing_it_all_writes_the_lower_format(editing, tmp_path):
    author = editing(PLAIN)
    before = (tmp_path / "stage.xml").read_bytes()
    author.tab("Proyecto")
    author.click("Barra")
    for name, text, blank in (
        ("Peso de las piezas", "20", "1"),
        ("Viento", "5", "0"),
        ("Historia", "Hola", " "),
        ("Precio por metro", "15", "0"),
    ):
        author.fill(name, text)
        author.press("Ctrl+S")
        assert b'format="3"' in (tmp_path / "stage.xml").read_bytes()
        author.fill(name, blank)
        author.press("Ctrl+S")
        assert (tmp_path / "stage.xml").read_bytes() == before
    author.pick("Vehículo", "Auto")
    author.pick("Vehículo", "Ninguno")
    author.press("Ctrl+S")
    assert b'format="2"' in (tmp_path / "stage.xml").read_bytes()
    assert replace(author.stage, elements=PLAIN.elements) == PLAIN


def test_the_vehicle_is_a_handle_for_the_ball_and_stays_on_the_road(project):
    project.pick("Vehículo", "Auto")
    project.draw((140, 370))
    assert project.handler.editing.selection == {BALL}
    project.draw((140, 370), (200, 370))
    assert foot_of(project.stage).x == pytest.approx(230, abs=10)
    assert foot_of(project.stage).y == 395
    project.draw((200, 370), (200, 170))
    assert foot_of(project.stage).y < 210
    project.click("Apoyar en el suelo")
    assert foot_of(project.stage).y == 395


def test_a_problem_leads_to_the_field_that_mends_it(editing):
    stage = delegate.new_project().with_properties(Kind.MASS, number=1, mass=900)
    author = editing(replace(stage, heft=5))
    for row, shown in enumerate(("2000 kg", "900 kg")):
        author.click_row("Problemas", row)
        assert author.window.focusWidget().text() == shown


def test_the_template_is_tried_with_f5(project):
    project.press("F5")
    assert project.activity.current.attempt.stage.vehicle.kind is VehicleKind.TRUCK
    project.press("F5")
    assert project.visible(ProjectPanel)


def test_the_template_needs_a_truss():
    stage = delegate.new_project()
    joints = [Point(x, 400) for x in range(350, 851, 100)]
    top = [Point(x, 300) for x in range(400, 801, 100)]
    deck = tuple(Piece(Kind.PLATFORM, *ends) for ends in pairwise(joints))
    bars = (Piece(Kind.BAR, *ends) for ends in (*pairwise(top), *pairwise(sorted(joints + top))))
    truss = (*deck, *bars)
    assert not run_to_end(stage, ()).won
    assert not run_to_end(stage, deck).won
    result = run_to_end(stage, truss)
    assert (result.won, result.broken) == (True, ())
    assert Score.of(stage, 120, result.time, cost_of(truss, stage)).total > 500
