from random import Random

import pytest
from pyqtgraph import BarGraphItem, PlotWidget, ScatterPlotItem, TextItem
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from scipy.stats import binom

from recreo.combate.lessons.catalogue import lessons
from recreo.combate.lessons.experiment import Tally
from recreo.combate.lessons.record import answers_of
from recreo.combate.presentation.activity import CombateActivity
from recreo.combate.presentation.lessons.dice_tray import FaceRow
from recreo.combate.report import build_report
from recreo.combate.standing import standing_of
from recreo.core.database import Database
from recreo.pupils import pin
from recreo.pupils.players import Players
from tests.support.duelling import run_experiment, throw_for_prediction
from tests.support.user import LEFT

EXPERIMENTS = {each.id: each for lesson in lessons() for each in lesson.experiments}


@pytest.fixture
def user(open_window):
    players = Players(Database())
    players.make_current(players.find_or_add("Sara"))
    user = open_window(lambda: CombateActivity(seed=1, asks_name=False))
    user.click("Lecciones")
    return user


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_many_throws_come_close_to_every_exact_bar(name):
    experiment = EXPERIMENTS[name]
    tally = Tally(experiment, Random(2))
    for _throw in range(20_000):
        tally.throw()
    exact = [float(experiment.scale * each) for each in experiment.exact.values()]
    assert tally.heights == pytest.approx(exact, abs=2 if experiment.scale == 100 else 0.5)


def test_the_series_of_fights_agree_with_scipy():
    for fights, chance in EXPERIMENTS["who-is-stronger"].exact.items():
        assert float(chance) == pytest.approx(binom.sf(fights // 2, fights, 2 / 3))


def test_the_right_answers():
    right = [
        each.options[each.right_option].replace("\u00a0", " ") for each in EXPERIMENTS.values()
    ]
    assert right == [
        *("Todos por igual", "40 %", "7", "6", "4", "Es igual", "20", "5"),
        *("Igual que al empezar", "Es igual", "21 combates", "34 %"),
        *("Dado A", "Dado B", "Al llegar a 30", "Al llegar a 10"),
    ]


def test_a_lesson_goes_from_prediction_to_explanation_and_reaches_the_report(user):
    user.click("Dos dados")
    user.click("12")
    run_experiment(user)
    assert "Predijiste: 12. La respuesta es: 7" in user.text
    assert "16,7 %" in user.text
    assert_the_chart_shows_its_values_under_the_pointer(user)
    user.click("Siguiente pregunta")
    user.click("6")
    run_experiment(user)
    assert "¡Acertaste!" in user.text
    user.click("Terminar")
    user.click("Dos dados")
    user.click("7")
    throw_for_prediction(user)
    pupils = Players(Database()).all()
    assert standing_of(Database(), pupils[0]).stars == 3
    assert build_report(Database(), pupils).sheets[-1].rows == [
        ("Dos dados 1", 1, 0, "12"),
        ("Dos dados 2", 1, 100, None),
    ]


def stored_answers():
    (pupil,) = Players(Database()).all()
    return [(each.question, each.answer) for each in answers_of(Database(), pupil.ids)]


def test_mashing_enter_and_space_picks_no_answer(user):
    user.press(*["Return", "Space"] * 15)
    assert "Un dado justo · 1/2" in user.text
    assert not user.button("Comprobar con los dados").isEnabled()


def test_tapping_on_and_on_where_a_lesson_was_gives_no_answer(user):
    for height in range(10, user.button("¿Ya toca?").height(), 30):
        tile = user.button("¿Ya toca?")
        place = tile.mapTo(user.window, QPoint(tile.width() // 2, height))
        for _tap in range(4):
            QTest.mouseClick(user.window.windowHandle(), LEFT, pos=place)
            user.settle()
        assert "¿Ya toca? · 1/2" in user.text
        user.press("Esc")


def test_a_question_is_done_by_keyboard_and_haste_skips_neither_its_answer_nor_the_next(user):
    user.press("Return", "Down", "Right", "Return")
    assert "Tu predicción: 3" in user.text
    user.press(*["Return"] * 11)
    user.wait_until(user.button("Ver la respuesta exacta").isEnabled)
    user.press(*["Return"] * 3)
    assert "La respuesta es: Todos por igual" in user.text
    user.wait_until(user.button("Siguiente pregunta").isEnabled)
    user.press(*["Return"] * 20)
    assert "Un dado justo · 2/2" in user.text
    assert stored_answers() == [("one-die", 1)]


def test_a_prediction_counts_only_once_it_has_been_thrown_for(user):
    for button in ("Dos dados", "7", "Comprobar con los dados", *["Tirar"] * 9):
        user.click(button)
    assert not user.button("Mil tiradas más").isEnabled()
    user.click("Tirar")
    assert not user.button("Ver la respuesta exacta").isEnabled()
    assert not user.buttons("Siguiente pregunta")
    assert stored_answers() == []
    for throws in (1010, 2010):
        user.click("Mil tiradas más")
        user.wait_until(lambda throws=throws: f"{throws} tiradas" in user.text)
    assert stored_answers() == [("sum-of-two", 1)]


def test_a_bar_is_labelled_with_what_was_measured_and_the_exact_value_is_named_apart(user):
    user.click("Un dado justo")
    user.click("6")
    run_experiment(user)
    (plot,) = user.visible(PlotWidget)
    items = plot.getPlotItem().items
    (heights,) = (each.opts["height"] for each in items if isinstance(each, BarGraphItem))
    labels = [each.toPlainText() for each in items if isinstance(each, TextItem)]
    written = [float(each.split()[0].replace(",", ".")) for each in labels if each]
    assert written == pytest.approx(heights, abs=0.05)
    assert len(set(written)) > 1
    (marks,) = (each for each in items if isinstance(each, ScatterPlotItem))
    assert list(marks.getData()[1]) == pytest.approx([100 / 6] * 6)
    assert "Valor exacto" in plot.getAxis("top").labelText


def test_unusual_dice_show_all_their_faces_before_and_after_the_prediction(user):
    shown = ["Dado A: fallo, fallo, 8, 9, 10 y 11", "Dado B: fallo, 2, 3, 4, 5 y 6"]
    user.click("Dados raros")
    assert [each.accessibleName() for each in user.visible(FaceRow)] == shown
    user.click("Dado A")
    run_experiment(user)
    assert [each.accessibleName() for each in user.visible(FaceRow)] == shown
    assert "¡Acertaste!" in user.text
    assert not user.needs_scrolling()


@pytest.mark.parametrize("title", ["Dados raros", "Armadura y espinas"])
def test_the_teachers_page_fits_the_screen(user, title):
    user.click(title)
    user.click("Para docentes")
    assert "El error más común" in user.text
    assert not user.needs_scrolling()


def assert_the_chart_shows_its_values_under_the_pointer(user):
    (plot,) = user.visible(PlotWidget)
    QTest.mouseMove(
        plot.viewport(), plot.mapFromScene(plot.getViewBox().mapViewToScene(QPointF(5, 8)))
    )
    notes = [each for each in plot.scene().items() if isinstance(each, TextItem)]
    user.wait_until(lambda: any("Exacto: 16,7 %" in each.toPlainText() for each in notes))


def test_the_page_with_the_answers_asks_for_the_pin(user):
    pin.set_pin("1234")
    user.click("Cuándo parar")
    with user.answering("0000", "Entendido"):
        user.click("Para docentes")
    assert "El error más común" not in user.text
    with user.answering("1234"):
        user.click("Para docentes")
    assert "El error más común" in user.text
