import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip

from recreo.maquinas.geometry import Point
from recreo.maquinas.presentation.editor.form import NumberField
from recreo.maquinas.serialization.model import Ball, FixedPoint, Kind, Obstacle
from tests.support.stages import valid_stage
from tests.support.user import LEFT, SHIFT

NAMES = ["Pelota", "Salida", "Obstáculo", "Punto fijo"]


def near(x, y):
    return pytest.approx((x, y), abs=3)


def test_a_new_stage_is_empty_and_has_its_four_zones(editing):
    def box(widget):
        return QRect(widget.mapTo(author.window, QPoint()), widget.size())

    author = editing(valid_stage())
    author.click("Nuevo escenario")
    assert not author.elements
    canvas = box(author.canvas)
    for name in (*NAMES, *(kind.label for kind in Kind)):
        assert box(author.button(name)).right() < canvas.left(), name
    for name in ("Mover", "Tamaño", "Borrar"):
        assert box(author.button(name)).bottom() < canvas.top(), name
    assert box(author.field("Gravedad")).left() > canvas.right()


@pytest.mark.parametrize("name", NAMES)
def test_placing_by_button_then_click(author, name):
    author.place(name, (300, 200))
    (element,) = author.elements
    assert element.label == name
    assert element.center == near(300, 200)


@pytest.mark.parametrize("name", NAMES)
def test_placing_by_dragging_from_the_toolbar(author, name):
    author.drag_from_toolbar(name, (50, 50), (300, 200))
    (element,) = author.elements
    assert element.label == name
    assert element.center == near(300, 200)


def test_a_drag_that_ends_off_the_canvas_places_nothing(author):
    author.drag_from_toolbar("Salida", (50, 50), (-200, 50))
    assert not author.elements


def test_there_is_one_ball_and_shift_places_many_of_the_rest(author):
    author.place("Pelota", (100, 100))
    author.place("Pelota", (200, 100))
    author.place("Punto fijo", (300, 300), modifiers=SHIFT)
    author.draw((400, 300))
    author.draw((500, 300))
    assert author.elements.ball.center == near(200, 100)
    assert len(author.elements) == 3


def test_moving_resizing_and_deleting_are_one_step_each(editing):
    author = editing(valid_stage(Obstacle.at(Point(500, 300))))
    stages = [author.stage]
    author.draw((800, 500), (750, 450), (700, 400))
    assert author.elements.exit_areas[0].center == near(700, 400)
    stages.append(author.stage)
    author.draw(author.elements.exit_areas[0].handles[0], (780, 400))
    assert author.elements.exit_areas[0].radius == pytest.approx(80, abs=3)
    stages.append(author.stage)
    author.place("Tamaño", (560, 300), (600, 200))
    assert author.elements.obstacles[0].handles == ((420, 300), near(600, 200))
    stages.append(author.stage)
    author.place("Borrar", (100, 100))
    assert "Falta la pelota." in author.problems
    stages.append(author.stage)
    for earlier in reversed(stages[:-1]):
        author.press("Ctrl+Z")
        assert author.stage == earlier
    assert author.handler.is_saved
    for later in stages[1:]:
        author.press("Ctrl+Y")
        assert author.stage == later


def test_a_small_element_can_be_selected_and_then_moved(editing):
    author = editing(valid_stage(FixedPoint.at(Point(300, 300))))
    author.draw((300, 300))
    assert author.handler.is_saved
    author.draw((300, 300), (400, 300))
    assert author.elements.fixed_points[0].center == near(400, 300)
    assert author.elements.fixed_points[0].radius == 10
    author.press("Del")
    assert not author.elements.fixed_points


@pytest.mark.parametrize("key", ["Esc", "Ctrl+Z", "B"])
def test_a_key_in_the_middle_of_placing_leaves_nothing_behind(author, key):
    author.place("Pelota", (500, 100))
    author.place("Obstáculo", (100, 100), (300, 200), release=False)
    author.press(key)
    QTest.mouseRelease(author.canvas, LEFT)
    assert list(author.elements) == [author.elements.ball]


@pytest.mark.parametrize(
    ("kind", "field", "attribute"),
    [
        (Kind.BAR, "Largo máximo", "maxlength"),
        (Kind.PLATFORM, "Se rompe con", "breakforce"),
        (Kind.ROPE, "Largo mínimo", "minlength"),
        (Kind.TAPE, "Largo máximo", "maxlength"),
        (Kind.MASS, "Masa", "mass"),
        (Kind.WHEEL, "Torque", "torque"),
        (Kind.ROCKET, "Empuje", "strength"),
        (Kind.FIXED_POINT, "Radio máximo", "maxradius"),
    ],
)
def test_each_piece_has_its_panel(author, kind, field, attribute):
    author.click(kind.label, index=-1)
    for name, text in (("Cantidad", "7"), ("Precio", "33"), (field, "62,5")):
        author.fill(name, text)
    properties = author.stage.properties_of(kind)
    assert properties.number == 7
    assert properties.price == 33
    assert getattr(properties, attribute) == (
        3125 if attribute.startswith(("min", "max")) else 62.5
    )


def test_the_stages_properties_take_either_separator_and_can_be_undone(author):
    typed = {
        "Gravedad": "1.62",
        "Tiempo máximo": "90",
        "Premio (a)": "1.000",
        "Margen (b)": "2,5",
        "Premio (c)": "3",
        "Margen (d)": "4",
    }
    author.tab("Puntaje")
    assert not author.visible(NumberField)
    author.click("Constantes")
    for name, text in typed.items():
        author.tab("Puntaje" if "(" in name else "Escenario")
        author.fill(name, text)
    stage = author.stage
    assert stage.gravity == 1.62
    assert stage.maxtime == 90
    assert stage.a == 1000
    assert stage.b == 2.5
    assert stage.c == 3
    assert stage.d == 4
    author.press(*["Ctrl+Z"] * len(typed))
    assert author.handler.is_saved
    author.tab("Escenario")
    assert author.field("Gravedad").text() == "9,8 m/s²"


def test_every_text_of_the_stage_can_be_typed(author):
    for name in ("Nombre", "Autor", "Pista"):
        author.fill(name, f"Mi {name}")
    assert author.stage.name == "Mi Nombre"
    assert author.stage.author == "Mi Autor"
    assert author.stage.hint == "Mi Pista"


@pytest.mark.parametrize(
    "leave", [lambda a: a.click("Masa"), lambda a: a.draw((9, 9)), lambda a: a.click("Borrar")]
)
def test_a_value_being_typed_counts_when_its_panel_goes_away(author, leave):
    author.click("Rueda")
    author.fill("Cantidad", "9", confirm=False)
    leave(author)
    assert author.stage.wheel_properties.number == 9


def test_a_number_out_of_range_changes_nothing_and_shows_the_range(author):
    author.fill("Gravedad", "250")
    assert author.stage.gravity == 9.8
    assert "De 0 a 200" in QToolTip.text()


def test_escape_drops_what_was_being_typed(editing):
    author = editing(valid_stage())
    author.draw((100, 100))
    author.fill("x", "300", confirm=False)
    author.press("Esc")
    assert author.handler.is_saved


def test_a_pieces_button_shows_its_stock(author):
    author.click("Rueda")
    author.fill("Cantidad", "9")
    assert author.button("Rueda").accessibleDescription() == "9"


def test_an_emptied_optional_value_is_unset(editing):
    author = editing(valid_stage(budget=100))
    author.fill("Presupuesto", "0")
    assert author.stage.budget is None


def test_a_ball_that_is_placed_again_keeps_its_size(editing):
    author = editing(valid_stage(Ball(posx=100, posy=100, radius=30)))
    author.place("Pelota", (300, 200))
    assert author.elements.ball.radius == 30
