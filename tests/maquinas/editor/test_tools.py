import re
from operator import methodcaller

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from recreo.maquinas.geometry import Point
from recreo.maquinas.pointer import Pointer
from recreo.maquinas.presentation.editor.arranging import Arrangement
from recreo.maquinas.presentation.editor.form import NumberField
from recreo.maquinas.presentation.editor.gui import Manipulation
from recreo.maquinas.presentation.field_texts import FIELD_TEXTS, VEHICLE_TEXTS
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Ball, ExitArea, FixedPoint, Kind, Obstacle
from tests.support.stages import valid_stage
from tests.support.user import CTRL, PLAIN, SHIFT

PINS = [(300, 200), (340, 330), (600, 260)]


@pytest.fixture
def pinned(editing):
    return editing(valid_stage(*(FixedPoint.at(Point(*each)) for each in PINS)))


def pins(author):
    return [each.center for each in author.elements.fixed_points]


def test_the_chosen_element_shows_under_the_pointer(author):
    spot = author.on_screen((505, 305))
    empty = author.canvas.grab().toImage().pixelColor(spot)
    author.click("Obstáculo")
    QTest.mouseMove(author.canvas, spot)
    assert author.canvas.grab().toImage().pixelColor(spot) != empty
    assert not author.elements


def test_a_band_and_shift_select_several_and_they_move_as_one_named_step(pinned):
    pinned.draw((250, 150), (400, 400))
    pinned.draw(PINS[2], modifiers=SHIFT)
    pinned.draw(PINS[0], modifiers=SHIFT)
    assert "2 elementos" in pinned.text
    pinned.draw(PINS[1], (350, 350), (392, 369))
    assert pins(pinned) == [PINS[0], (390, 370), (650, 300)]
    pinned.choose("Deshacer: Mover")
    assert pins(pinned) == PINS


def test_copy_paste_and_duplicate_never_make_a_second_ball(pinned):
    ball = pinned.elements.ball
    pinned.draw((20, 20), (320, 220))
    pinned.press("Ctrl+C", "Ctrl+V", "Ctrl+V", "Ctrl+D")
    assert pins(pinned)[3:] == [(320, 220), (340, 240), (360, 260)]
    assert pinned.elements.ball == ball


@pytest.mark.parametrize(
    ("button", "xs", "ys"),
    [
        ("Alinear a la izquierda", [300] * 3, [200, 330, 260]),
        ("Centrar en una columna", [450] * 3, [200, 330, 260]),
        ("Alinear a la derecha", [600] * 3, [200, 330, 260]),
        ("Repartir a lo ancho", [300, 450, 600], [200, 330, 260]),
        ("Alinear arriba", [300, 340, 600], [200] * 3),
        ("Centrar en una fila", [300, 340, 600], [265] * 3),
        ("Alinear abajo", [300, 340, 600], [330] * 3),
        ("Repartir a lo alto", [300, 340, 600], [200, 330, 265]),
    ],
)
def test_align_and_distribute(pinned, button, xs, ys):
    pinned.draw((250, 150), (700, 400))
    pinned.click(button)
    assert pins(pinned) == list(zip(xs, ys, strict=True))


def test_arrows_nudge_by_a_pixel_or_with_shift_by_ten(pinned):
    pinned.draw(PINS[0])
    pinned.press("Right", "Right", "Shift+Up")
    assert pins(pinned)[0] == (302, 190)
    assert pinned.field("x").text() == "6,04 m"


def test_an_arrow_that_is_held_down_is_one_step(pinned):
    pinned.draw(PINS[0])
    pinned.press("Right")
    repeat = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Right, PLAIN, "", True)
    QApplication.sendEvent(pinned.canvas, repeat)
    assert pins(pinned)[0] == (302, 200)
    pinned.press("Ctrl+Z")
    assert pins(pinned) == PINS


def test_the_panel_takes_exact_coordinates(pinned):
    pinned.draw(PINS[0])
    pinned.fill("y", "2,465")
    assert pinned.elements.fixed_points[0].handles == ((310, 123.25),)


def test_a_value_that_is_not_edited_is_not_rounded(editing):
    author = editing(valid_stage(FixedPoint(posx=300.12345, posy=200.0049, radius=10.0071)))
    author.draw((300, 200))
    for name in ("x", "y", "Radio"):
        author.field(name).setFocus()
        author.press("Return", "Tab")
    assert author.handler.is_saved
    author.fill("y", "5")
    (pin,) = author.elements.fixed_points
    assert (pin.posx, pin.posy, pin.radius) == (300.12345, 250, 10.0071)


def test_the_panel_follows_a_drag(pinned):
    pinned.draw(PINS[0], (450, 200), release=False)
    assert pinned.field("x").text() == "9 m"


def test_what_is_cut_can_be_pasted(pinned):
    pinned.draw(PINS[0])
    pinned.press("Ctrl+X", "Ctrl+V")
    assert pins(pinned) == [*PINS[1:], (320, 220)]


def test_undoing_a_deletion_does_not_select_another_element(pinned):
    pinned.draw(PINS[0])
    pinned.press("Del")
    pinned.draw(PINS[1])
    pinned.press("Ctrl+Z", "Del")
    assert pins(pinned) == PINS


def test_an_element_past_the_limit_is_refused(pinned, monkeypatch):
    monkeypatch.setattr("recreo.maquinas.presentation.editor.editing.MAX_ELEMENTS", 5)
    with pinned.answering("Entendido") as messages:
        pinned.place("Punto fijo", (500, 100))
    assert "hasta 5 elementos" in messages[0]
    assert pins(pinned) == PINS


def test_undo_is_offered_only_when_there_is_a_step(author):
    assert not author.button("Deshacer").isEnabled()
    author.place("Pelota", (100, 100))
    assert author.button("Deshacer").isEnabled()


def test_selected_elements_are_outlined(pinned):
    around = QRect(pinned.on_screen((280, 180)), pinned.on_screen((320, 220)))
    plain = pinned.canvas.grab(around).toImage()
    pinned.press("Ctrl+A")
    assert pinned.canvas.grab(around).toImage() != plain


def test_the_advice_follows_the_tool(author):
    assert "Empieza por arrastrar la pelota" in author.text
    author.click("Borrar")
    assert "Haz clic en un elemento para borrarlo." in author.text


def test_the_grid_snaps_until_it_is_switched_off(author):
    author.place("Punto fijo", (303, 197))
    author.press("G")
    author.place("Punto fijo", (405, 195))
    assert pins(author)[0] == (300, 200)
    assert pins(author)[1] == pytest.approx((405, 195), abs=2)


def test_ctrl_turns_an_obstacle_in_steps_of_15_degrees(author):
    def slope():
        return Point.angle_to(*author.elements.obstacles[0].handles)

    author.place("Obstáculo", (200, 200), (400, 305), modifiers=CTRL)
    assert slope() == pytest.approx(30, abs=0.01)
    author.draw(author.elements.obstacles[0].handles[1], (400, 140), modifiers=CTRL)
    assert slope() == pytest.approx(-15, abs=0.01)


def test_zoom_pan_and_fit(pinned):
    fitted = pinned.on_screen(PINS[0])
    pinned.press("Ctrl++")
    zoomed = pinned.on_screen(PINS[0])
    pinned.drag(pinned.canvas, zoomed, zoomed + QPoint(30, 20), button=Qt.MouseButton.RightButton)
    assert zoomed != fitted
    assert pinned.on_screen(PINS[0]) == zoomed + QPoint(30, 20)
    pinned.draw(PINS[0], (350, 250))
    assert pins(pinned)[0] == (350, 250)
    pinned.click("Ver todo")
    assert pinned.on_screen(PINS[0]) == fitted


def test_the_list_and_the_canvas_share_the_selection(pinned):
    pinned.tab("Lista")
    assert pinned.rows("Elementos")[:3] == [
        "Pelota   (2 m; 2 m)",
        "Salida 1   (16 m; 10 m)",
        "Punto fijo 1   (6 m; 4 m)",
    ]
    pinned.click_row("Elementos", 2)
    pinned.click_row("Elementos", 4, CTRL)
    pinned.press("Del")
    assert pins(pinned) == [PINS[1]]
    pinned.draw(PINS[1])
    assert [index.row() for index in pinned.field("Elementos").selectedIndexes()] == [2]


def test_every_number_shows_its_unit_its_range_and_a_tooltip(editing):
    author = editing(valid_stage(Obstacle.at(Point(500, 300))))
    seen = set()
    openers = [lambda kind=kind: author.click(kind.label, -1) for kind in Kind]
    for opener in (
        *openers,
        lambda: author.draw((500, 300)),
        lambda: author.draw((100, 100)),
        lambda: author.tab("Puntaje"),
        lambda: author.click("Constantes"),
        lambda: author.tab("Proyecto"),
        lambda: author.pick("Vehículo", "Auto"),
    ):
        opener()
        for field in author.visible(NumberField):
            assert field.suffix().strip()
            assert re.fullmatch(r".+\nDe -?[\d,]+ a \d+ .+", field.toolTip())
            assert "px" not in field.text() + field.toolTip()
            seen.add(field.accessibleName())
    texts = (*FIELD_TEXTS.values(), *VEHICLE_TEXTS.values())
    assert seen == {text.name for text in texts if text.unit}


points = st.builds(
    Point, st.integers(0, 10).map(lambda n: n * 99.5), st.integers(0, 6).map(lambda n: n * 100)
)
tools = st.sampled_from([*Manipulation, Manipulation.MOVE, Ball, ExitArea, FixedPoint, Obstacle])
numbers = st.integers(0, 200)


def dragging(tool, start, end, shift, ctrl):
    def edit(editing):
        editing.choose_tool(tool)
        editing.press(Pointer(start, shift=shift))
        editing.move(Pointer(end, ctrl=ctrl))
        editing.release(Pointer(end, ctrl=ctrl))

    return edit


edits = st.one_of(
    st.builds(dragging, tools, points, points, st.booleans(), st.booleans()),
    st.sampled_from(
        ["select_all", "cut", "copy", "paste", "duplicate", "undo", "redo", "toggle_grid"]
    ).map(methodcaller),
    st.builds(methodcaller, st.just("nudge"), points, is_repeat=st.booleans()),
    st.builds(methodcaller, st.just("arrange"), st.just("x"), st.sampled_from(Arrangement)),
    st.builds(methodcaller, st.just("change_stage"), st.just("x"), gravity=numbers),
    st.builds(
        methodcaller, st.just("change_piece"), st.just("x"), st.sampled_from(Kind), price=numbers
    ),
)


@settings(max_examples=25)
@given(st.lists(edits, min_size=10, max_size=25))
def test_undoing_any_edits_gives_the_first_stage_and_redoing_them_the_last(pinned, tmp_path, steps):
    editing = pinned.handler.editing
    first = BusinessDelegate().open_stage(tmp_path / "stage.xml")
    editing.start_over(first)
    for step in steps:
        step(editing)
    last, undone = editing.stage, 0
    while editing.history.undo_name:
        editing.undo()
        undone += 1
    assert editing.stage == first
    for _step in range(undone):
        editing.redo()
    assert editing.stage == last
