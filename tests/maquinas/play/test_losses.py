"""What a lost run says of itself, and which piece the last hint shows."""

from dataclasses import replace

import pytest

from recreo.maquinas.geometry import Point
from recreo.maquinas.piece import Kind, Piece
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.hints import Hints
from recreo.maquinas.play.loss import explain_loss
from recreo.maquinas.play.machine_file import encode_machine
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import (
    Ball,
    Checkpoint,
    ElementContainer,
    ExitArea,
    Stage,
    VehicleKind,
)
from tests.support.bridges import DECK, LEFT, gap, warren


def recorded(stage, machine=()):
    recording = Recording(stage, machine)
    recording.advance_to(70)
    return recording


def loss_of(stage, machine=()):
    return explain_loss(recorded(stage, machine)).text.replace("\u00a0", " ")


def test_the_first_break_is_named_with_its_load():
    stage = gap(400, mass=4000, force=16_000).with_properties(Kind.BAR, breakforce=30_000)
    text = loss_of(stage, warren(4, 100, 70))
    assert text.startswith("Barra: se rompió a los")
    assert "por compresión, con 30" in text
    assert "Aguanta 30 kN." in text


def test_a_road_with_no_triangles_is_said_to_sink():
    machine = warren(4, 100, 90)[:3]
    assert "Nada se rompió, pero el camino se hundió" in loss_of(gap(400), machine)


def test_a_slope_that_is_too_steep_is_measured_against_the_motor():
    top = Point(LEFT + 300, DECK - 140)  # This is 25°, and 2,500 N lift 1,000 kg up 14.8°.
    ramp = (
        Piece(Kind.PLATFORM, Point(LEFT, DECK), top),
        Piece(Kind.BAR, Point(LEFT + 300, DECK), top),
    )
    text = loss_of(gap(300, force=2500, speed=1), ramp)
    assert "no pudo con una cuesta" in text
    assert "sube hasta 14°" in text


def test_a_wrecked_cargo_tells_its_speed():
    stage = gap(200, kind=VehicleKind.CRATE, maximpact=2)
    lifted = stage.elements.adding(stage.elements.ball.moved(Point(0, -100)))
    assert "solo aguanta 2 m/s" in loss_of(stage.with_elements(lifted))


def falling_past(*goals, **settings):
    return Stage(elements=ElementContainer().adding(Ball.at(Point(100, 50)), *goals), **settings)


@pytest.mark.parametrize(
    ("stage", "text"),
    [
        (falling_past(ExitArea.at(Point(240, 300))), "Se quedó a 2 m de la salida. Luego se salió"),
        (
            falling_past(ExitArea.at(Point(100, 400)), Checkpoint.at(Point(180, 200))),
            "a 1 m del aro",
        ),
        (
            falling_past(ExitArea.at(Point(100, 300)), hold=3),
            "Estuvo 0,1 s en la salida, y debe quedarse 3 s",
        ),
        (falling_past(ExitArea.at(Point(300, 300)), gravity=0), "casi no se movió"),
    ],
)
def test_a_miss_is_measured(stage, text):
    assert text in loss_of(stage)


@pytest.mark.parametrize("path", campaign_stages()[::4], ids=lambda path: path.stem)
def test_an_empty_stage_says_more_than_that_it_was_lost(path):
    assert "ya no va a llegar" not in loss_of(BusinessDelegate().open_stage(path))


def hinted(stage, machine, last_run=None):
    hints = Hints(stage)
    hints.show_next(machine, last_run)
    return hints.piece


def test_the_hint_shows_what_this_machine_lacks_though_the_rest_is_a_little_off():
    solution = warren(3, 100, 90)
    stage = replace(gap(300), solution=encode_machine(solution))
    for lacking in (solution[1], solution[4], solution[8]):
        machine = tuple(piece.moved(Point(8, 5)) for piece in solution if piece != lacking)
        assert hinted(stage, machine) == lacking


def test_after_a_break_the_hint_shows_the_missing_brace_nearest_to_it():
    solution = warren(4, 100, 90)
    stage = replace(gap(400, breakforce=30_000), solution=encode_machine(solution))
    run = recorded(stage, solution[:4])
    piece = hinted(stage, solution[:4], run)
    assert piece.kind is Kind.BAR
    assert piece.shape.distance_to(run.first_break.at) < 50
