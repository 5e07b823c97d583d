import pytest
from PySide6.QtTest import QTest

from recreo.maquinas.geometry import Point
from recreo.maquinas.serialization.model import FixedPoint, Kind, Obstacle
from tests.support.stages import valid_stage
from tests.support.user import LEFT, SHIFT

NAMES = ["Pelota", "Salida", "Obstáculo", "Punto fijo"]


def near(x, y):
    return pytest.approx((x, y), abs=3)


@pytest.mark.parametrize("name", NAMES)
def test_placing_by_button_then_click(author, name):
    author.place(name, (300, 200))
    (element,) = author.elements
    assert (element.label, element.center) == (name, near(300, 200))


@pytest.mark.parametrize("name", NAMES)
def test_placing_by_dragging_from_the_toolbar(author, name):
    author.drag_from_toolbar(name, (50, 50), (300, 200))
    (element,) = author.elements
    assert (element.label, element.center) == (name, near(300, 200))


def test_a_drag_that_ends_off_the_canvas_places_nothing(author):
    author.drag_from_toolbar("Salida", (50, 50), (-200, 50))
    assert not author.elements


def test_there_is_one_ball_and_shift_places_many_of_the_rest(author):
    author.place("Pelota", (100, 100))
    author.place("Pelota", (200, 100))
    author.place("Punto fijo", (300, 300), modifiers=SHIFT)
    author.draw((400, 300))
    author.draw((500, 300))
    assert (author.elements.ball.center, len(author.elements)) == (near(200, 100), 3)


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
    assert author.elements.obstacles[0].handles == ((425, 300), near(600, 200))
    stages.append(author.stage)
    author.place("Borrar", (100, 100))
    assert "Falta la pelota" in author.text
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
    assert (author.elements.fixed_points[0].center, author.elements.fixed_points[0].radius) == (
        near(400, 300),
        10,
    )
    author.press("Del")
    assert not author.elements.fixed_points


@pytest.mark.parametrize("key", ["Esc", "Ctrl+Z", "Del"])
def test_a_key_in_the_middle_of_placing_leaves_nothing_behind(author, key):
    author.place("Pelota", (500, 100))
    author.place("Obstáculo", (100, 100), (300, 200), release=False)
    author.press(key)
    QTest.mouseRelease(author.canvas, LEFT)
    assert not author.elements.obstacles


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
    assert (properties.number, properties.price, getattr(properties, attribute)) == (7, 33, 62.5)


def test_the_stages_properties_take_either_separator_and_can_be_undone(author):
    typed = {"Gravedad": "1.62", "Tiempo máximo": "90", "a": "1", "b": "2,5", "c": "3", "d": "4"}
    for name, text in typed.items():
        author.fill(name, text)
    stage = author.stage
    assert (stage.gravity, stage.maxtime, stage.a, stage.b, stage.c, stage.d) == (
        1.62,
        90,
        1,
        2.5,
        3,
        4,
    )
    author.press(*["Ctrl+Z"] * len(typed))
    assert author.handler.is_saved
    assert author.field("Gravedad").text() == "9,8 m/s²"
