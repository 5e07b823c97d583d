"""What zones, rings, given pieces and hints do to building and to a run."""

from dataclasses import replace

import pytest

from recreo.maquinas.geometry import Point
from recreo.maquinas.play.builder import EditTool, MachineBuilder
from recreo.maquinas.play.hints import Hints
from recreo.maquinas.play.legality import violations
from recreo.maquinas.play.machine_file import encode_machine
from recreo.maquinas.play.run import Ending, Run, explain_result, run_to_end
from recreo.maquinas.pointer import Pointer
from recreo.maquinas.serialization.model import ElementContainer, ExitArea, GivenPiece, Kind
from tests.support.machines import disc, line, ring, sandbox_stage, terrain, zone

ZONES = sandbox_stage(
    zone("allowed", 100, 100, 500, 500),
    zone("allowed", 500, 100, 700, 200),
    zone("forbidden", 200, 300, 300, 400),
)


def causes(stage, *machine):
    return [cause for _piece, cause in violations(machine, stage)]


@pytest.mark.parametrize(
    "piece",
    [
        line("platform", (100, 100), (500, 100)),
        line("rope", (400, 150), (690, 150)),
        line("bar", (200, 300), (300, 300)),
        disc("mass", (120, 120), 20),
        disc("fixed_point", (100, 100)),
    ],
    ids=["along the edge", "across two", "along a forbidden edge", "touching", "on the corner"],
)
def test_a_piece_may_reach_a_zone_s_edge(piece):
    assert causes(ZONES, piece) == []


@pytest.mark.parametrize(
    ("piece", "cause"),
    [
        (line("bar", (150, 350), (350, 350)), "zona rayada"),
        (disc("fixed_point", (250, 350)), "zona rayada"),
        (disc("wheel", (190, 350), 20), "zona rayada"),
        (line("rope", (450, 450), (690, 150)), "Se sale"),
        (disc("mass", (110, 200), 20), "Se sale"),
        (line("bar", (800, 800), (900, 800)), "Se sale"),
    ],
)
def test_a_piece_may_not_pass_a_zone_s_edge_even_between_its_ends(piece, cause):
    (found,) = causes(ZONES, piece)
    assert cause in found


def test_terrain_stops_solid_pieces_even_wholly_inside_but_no_bars():
    stage = sandbox_stage(terrain("ground", (0, 500), (900, 500), (900, 900), (0, 900)))
    assert causes(stage, disc("mass", (400, 700))) == ["Atraviesa el terreno."]
    assert causes(stage, disc("mass", (400, 490)), line("bar", (9, 700), (99, 700))) == []


def falling_past(*rings, gravity=9.8):
    exit_area = ExitArea.at(Point(500, 3000))
    return run_to_end(sandbox_stage(exit_area, *rings, ball=(500, 100), gravity=gravity), ())


def test_rings_count_in_any_order():
    assert falling_past(ring((500, 2000)), ring((520, 400))).won


def test_an_exit_does_not_count_while_a_ring_is_left():
    result = falling_past(ring((500, 400)), ring((531, 400)), ring((500, 3500)))
    assert result.ending is Ending.LEFT
    assert explain_result(result).endswith("Le faltó pasar por 1 aro.")


def test_a_fast_ball_does_not_skip_a_small_ring():
    assert falling_past(*(ring((500, y), 2) for y in range(2000, 2100, 7)), gravity=200).won


SHELF = sandbox_stage(
    GivenPiece.of(line("platform", (400, 300), (600, 300))),
    ball=(450, 200),
    fixed=[(400, 300), (600, 100)],
    pieces={Kind.PLATFORM: {"number": 1, "price": 50}},
)
ROPE = line("rope", (600, 300), (600, 100))


def test_a_player_s_piece_joins_a_given_one():
    assert run_to_end(SHELF, ()).ending is Ending.LEFT
    run = Run(SHELF, (ROPE,))
    run.advance_to(1.2)
    assert run.simulation.ball.position.y == pytest.approx(280, abs=1)


def test_a_given_piece_breaks_as_its_kind_does_and_is_numbered_last():
    fragile = SHELF.with_properties(Kind.PLATFORM, breakforce=30)
    assert run_to_end(fragile, (ROPE,)).broken == (1,)


def test_a_piece_may_not_cross_a_given_one_unjoined():
    (cause,) = causes(SHELF, line("platform", (550, 250), (550, 350)))
    assert "pieza dada" in cause


def test_a_given_piece_is_free_and_cannot_be_erased():
    builder = MachineBuilder(SHELF)
    builder.choose(EditTool.ERASE)
    builder.press(Pointer(Point(500, 300)))
    assert builder.cost == 0
    assert builder.stock_of(Kind.PLATFORM) == 1
    assert builder.history.undo_name is None


def test_a_new_piece_snaps_to_a_given_one():
    builder = MachineBuilder(SHELF)
    builder.grid = False
    builder.press(Pointer(Point(604, 297)))
    builder.release(Pointer(Point(700, 300)))
    assert builder.machine[0].at == (600, 300)


def test_the_goal_says_when_any_exit_will_do_and_keeps_the_seconds_with_their_unit():
    one = replace(SHELF.with_elements(ElementContainer().adding(ExitArea.at(Point(9, 9)))), hold=4)
    two = one.with_elements(one.elements.adding(ExitArea.at(Point(500, 9))))
    assert Hints(one).text.endswith("a la salida. Debe quedarse allí 4\u00a0s.")
    assert "Vale cualquiera de las salidas." in Hints(two).text


def test_hints_come_in_turn_and_then_one_piece_that_the_player_lacks():
    bar = line("bar", (600, 300), (700, 300))
    stage = replace(SHELF, hint="¿Qué falta?", hint3="Átala.", solution=encode_machine((bar, ROPE)))
    hints, seen = Hints(stage), []
    for machine in [(), (), (bar,), (bar, ROPE), (), ()]:
        hints.show_next(machine)
        seen.append((hints.text, hints.piece))
    assert seen[:2] == [("Pista 1 de 3: ¿Qué falta?", None), ("Pista 2 de 3: Átala.", None)]
    assert [piece for _text, piece in seen[2:]] == [ROPE] * 4
