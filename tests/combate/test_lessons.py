from random import Random

import pytest
from pyqtgraph import PlotWidget, TextItem
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from scipy.stats import binom

from recreo.combate.lessons.catalogue import lessons
from recreo.combate.lessons.experiment import Tally
from recreo.combate.presentation.activity import CombateActivity
from recreo.combate.report import build_report
from recreo.combate.standing import standing_of
from recreo.core.database import Database
from recreo.pupils import pin
from recreo.pupils.players import Players
from tests.support.duelling import run_experiment

EXPERIMENTS = {each.id: each for lesson in lessons() for each in lesson.experiments}


@pytest.fixture
def user(open_window):
    user = open_window(lambda: CombateActivity(seed=1))
    user.click("Lecciones")
    user.enter_as("Sara")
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
    ]


def test_a_lesson_goes_from_prediction_to_explanation_and_reaches_the_report(user):
    user.click("Dos dados")
    user.click("12")
    assert not user.button("Mil tiradas más").isEnabled()
    assert not user.button("Ver la respuesta exacta").isEnabled()
    run_experiment(user)
    assert "Predijiste: 12. La respuesta es: 7" in user.text
    assert "16,7 %" in user.text
    user.click("Siguiente pregunta")
    user.click("6")
    run_experiment(user)
    assert "¡Acertaste!" in user.text
    user.click("Terminar")
    user.click("Dos dados")
    user.click("7")
    pupils = Players(Database()).all()
    assert standing_of(Database(), pupils[0]).stars == 3
    assert build_report(Database(), pupils).sheets[-1].rows == [
        ("Dos dados 1", 1, 0, "12"),
        ("Dos dados 2", 1, 100, None),
    ]


def test_the_chart_shows_its_values_under_the_pointer(user):
    user.click("Dos dados")
    user.click("7")
    run_experiment(user)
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
