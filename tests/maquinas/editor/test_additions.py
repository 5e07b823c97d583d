"""Rings, given pieces, hints and the idea, from the editor to a trial."""

from recreo.maquinas.geometry import Point
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import FixedPoint, GivenPiece, Kind
from tests.support.machines import disc, line
from tests.support.stages import FORMAT_2_FILE, valid_stage

LAKE = BusinessDelegate().open_stage(FORMAT_2_FILE)


def given(author):
    return [each.piece for each in author.elements.given_pieces]


def test_a_ring_is_placed_and_a_trial_asks_for_it(editing):
    author = editing(valid_stage())
    author.place("Aro", (400, 200))
    author.press("F5")
    assert "pasar por el aro" in author.text
    author.press("Space", "Right")
    author.wait_until(lambda: "del aro" in author.text)


def test_a_given_piece_snaps_to_a_fixed_point_and_to_another(editing):
    author = editing(valid_stage(FixedPoint.at(Point(303, 204))))
    author.place("Pieza dada", (300, 200), (400, 300))
    author.place("Pieza dada", (600, 300), (306, 207))
    assert given(author)[0] == line("platform", (303, 204), (400, 300))
    assert given(author)[1].to == (303, 204)


def test_a_given_piece_s_kind_is_chosen_and_only_a_wheel_turns(editing):
    author = editing(valid_stage())
    author.place("Pieza dada", (300, 200), (500, 200))
    assert "Giro" not in author.text
    author.field("Pieza").setCurrentText("Rueda")
    author.settle()
    author.field("Giro").setCurrentText("Antihorario")
    assert given(author) == [disc("wheel", (300, 200), 30, clockwise=False)]
    author.press("Ctrl+Z", "Ctrl+Z")
    assert given(author)[0].kind is Kind.PLATFORM


def test_the_machine_of_a_trial_can_be_given(editing):
    author = editing(valid_stage())
    author.press("F5")
    author.draw((300, 200), (500, 200))
    author.press("F5")
    author.choose("Dar las piezas de la última prueba")
    assert given(author) == [line("platform", (300, 200), (500, 200))]
    author.press("F5")
    assert author.activity.current.attempt.builder.machine == ()


def test_undoing_the_gift_brings_the_trial_s_machine_back(editing):
    author = editing(LAKE)
    author.press("F5", "F5")
    author.choose("Dar las piezas de la última prueba")
    author.press("Ctrl+Z", "F5")
    assert len(author.activity.current.attempt.builder.machine) == 1


def test_typing_a_given_wheel_s_start_moves_it(editing):
    author = editing(valid_stage(GivenPiece.of(disc("wheel", (300, 200), 30))))
    author.draw((290, 190))
    author.fill("Inicio x", "10")
    assert given(author) == [disc("wheel", (500, 200), 30)]


def test_hints_are_typed_and_come_one_at_a_time(editing):
    author = editing(valid_stage())
    author.fill("Pista", "¿Cae?")
    author.fill("Pista 2", "<b>Rampa</b>")
    author.press("F5")
    assert "¿Cae?" not in author.text
    author.click("Pista (F1)")
    assert "Pista 1 de 2: ¿Cae?" in author.text
    author.press("H")
    assert "Pista 2 de 2: <b>Rampa</b>" in author.text


def test_a_long_hint_is_shown_whole(editing):
    author = editing(valid_stage())
    author.fill("Pista", "La pelota necesita un camino. " * 4)
    assert author.field("Pista").document().lineCount() > 3
    assert author.field("Pista").verticalScrollBar().maximum() == 0


def test_the_last_hint_draws_a_piece_of_the_solution(editing):
    author = editing(LAKE)
    author.press("F5", "Ctrl+A", "Del", "H", "H", "H")

    def color_on_bridge():
        return author.canvas.grab().toImage().pixelColor(author.on_screen((485, 305)))

    before = color_on_bridge()
    author.press("H")
    assert color_on_bridge().blue() < before.blue() - 10


def test_a_win_shows_the_idea_and_the_charts_number_given_pieces_too(editing):
    author = editing(LAKE)
    author.press("F5", "Space", "Right")
    author.wait_until(lambda: author.buttons("Mejorar"))
    assert LAKE.idea in author.text
    author.click("Gráficas")
    assert author.buttons("Guardar GIF…")
    assert list(author.activity.current.recording.peaks) == [0, 1, 2]
