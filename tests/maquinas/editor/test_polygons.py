"""Terrain and zones, drawn and edited point by point."""

import pytest

from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Building, Material
from tests.support.machines import terrain
from tests.support.stages import valid_stage
from tests.support.user import CTRL

POINTS = ((200, 500), (300, 300), (500, 320), (600, 500))
INSIDE = (400, 430)


def points_of(author):
    return author.elements.terrain[0].shape.points


def trace(author, *points):
    author.click("Terreno")
    for point in points:
        author.draw(point)


@pytest.fixture
def hill(editing):
    author = editing(valid_stage(terrain("ground", *POINTS)))
    author.draw(INSIDE)
    return author


@pytest.mark.parametrize("closing", [POINTS[0], POINTS[-1], "Return"])
def test_clicks_draw_a_polygon_which_either_end_or_enter_closes(author, closing):
    trace(author, *POINTS)
    assert not author.elements.terrain
    author.press(closing) if closing == "Return" else author.draw(closing)
    assert points_of(author) == POINTS


def test_a_whole_polygon_is_one_undo_step(author):
    trace(author, *POINTS, POINTS[0])
    author.press("Ctrl+Z")
    assert not author.elements.terrain
    author.press("Ctrl+Y")
    assert points_of(author) == POINTS


@pytest.mark.parametrize("key", ["Backspace", "Ctrl+Z"])
def test_the_last_point_can_be_taken_back_while_drawing(author, key):
    trace(author, *POINTS)
    author.press(key, "Return")
    assert points_of(author) == POINTS[:3]


def test_two_points_do_not_close_and_escape_drops_them(author):
    trace(author, *POINTS[:2], POINTS[0])
    author.press("Return")
    assert author.handler.editing.outline == POINTS[:2]
    author.press("Esc")
    assert author.handler.editing.outline == ()
    assert author.handler.is_saved


def test_ctrl_keeps_an_edge_level(author):
    trace(author, (200, 300))
    author.draw((500, 320), modifiers=CTRL)
    assert author.handler.editing.outline[1].y == 300


def test_a_drag_draws_a_rectangle(author):
    author.place("Zona", (500, 400), (200, 100))
    assert author.elements.zones[0].shape.box == (200, 100, 500, 400)


def test_one_can_be_dragged_in_from_the_toolbar(author):
    author.drag_from_toolbar("Terreno", (300, 300), (400, 300))
    assert author.elements.terrain[0].center == (400, 300)


def test_a_point_is_dragged_and_the_rest_stay(hill):
    hill.draw(POINTS[1], (280, 200))
    assert points_of(hill) == (POINTS[0], (280, 200), *POINTS[2:])
    hill.press("Ctrl+Z")
    assert points_of(hill) == POINTS


def test_dragging_its_inside_moves_it_whole(hill):
    hill.draw(INSIDE, (450, 430))
    assert points_of(hill) == tuple((x + 50, y) for x, y in POINTS)


def test_the_middle_of_an_edge_gives_a_new_point(hill):
    hill.draw((400, 310), (400, 200))
    assert points_of(hill) == (*POINTS[:2], (400, 200), *POINTS[2:])


def test_a_chosen_point_takes_arrows_and_typed_coordinates(hill):
    hill.draw(POINTS[2])
    hill.press("Shift+Up", "Left")
    assert points_of(hill)[2] == (499, 310)
    hill.fill("y", "5")
    assert points_of(hill) == (*POINTS[:2], (499, 250), POINTS[3])


def test_del_removes_the_chosen_point_but_never_the_third(hill):
    hill.draw(POINTS[2])
    hill.press("Del")
    hill.draw(POINTS[1])
    with hill.answering("Entendido") as messages:
        hill.press("Del")
    assert "tres puntos" in messages[0]
    assert points_of(hill) == (*POINTS[:2], POINTS[3])


def test_del_removes_the_polygon_when_no_point_is_chosen(hill):
    hill.press("Del")
    assert not hill.elements.terrain


def test_a_crossing_is_listed_at_once_and_a_draft_keeps_it(hill, tmp_path):
    hill.draw(POINTS[1], (700, 400))
    assert any("Terreno 1: Su borde se cruza" in problem for problem in hill.problems)
    with hill.answering("Guardar borrador"):
        hill.press("Ctrl+S")
    assert BusinessDelegate().open_stage(tmp_path / "stage.xml").elements == hill.elements
    hill.press("Ctrl+Z")
    assert not any("se cruza" in problem for problem in hill.problems)


def test_the_panel_sets_the_material_with_undo(hill):
    hill.field("Material").setFocus()
    hill.press("Down")
    assert hill.elements.terrain[0].material is Material.ICE
    hill.press("Ctrl+Z")
    assert hill.field("Material").currentText() == "Tierra"


def test_the_panel_allows_building_in_a_zone(author):
    author.place("Zona", (200, 100), (500, 400))
    author.field("Construir").setFocus()
    author.press("Up")
    assert author.elements.zones[0].building is Building.ALLOWED


def test_what_lies_on_a_polygon_is_picked_before_it(hill):
    hill.place("Punto fijo", INSIDE)
    hill.press("Esc")
    hill.draw((INSIDE[0] + 14, INSIDE[1]))
    assert "Punto fijo 1" in hill.text
