from random import Random

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from recreo.core.database import Database
from recreo.maquinas.play.lab import Phase
from recreo.maquinas.play.lab_missions import FALL, MISSIONS
from recreo.maquinas.play.lab_work import LabWork
from recreo.maquinas.presentation.game.lab_notebook import ResultsChart
from recreo.maquinas.presentation.game.lab_page import BenchPage
from recreo.maquinas.presentation.game.lab_scene import LabScene
from recreo.maquinas.presentation.game.lab_screen import LabScreen
from recreo.ui.window import Activity
from tests.support.clipping import clipped
from tests.support.school import pupil
from tests.support.user import LEFT, User

TABLE = "Tus mediciones"


class Scientist(User):
    @property
    def bench(self):
        return self.visible(BenchPage)[0].bench

    @property
    def chart(self):
        return self.visible(ResultsChart)[0]

    def drawn(self, condition):
        """Returns how many points the chart has, and whether it has the curve."""
        points, curve = self.chart.points[condition], self.chart.curves[condition]
        return len(points.data), len(curve.getData()[0]) > 0

    def wait_for_run(self):
        """Hurries the run to its end, since it takes real seconds."""
        bench = self.bench
        assert bench.is_running
        while bench.trial.result is None:
            bench.advance(0.2)
        bench.trial.advance(0.7)
        self.wait_until(lambda: not bench.is_running)
        self.settle()

    def measure(self, *moves):
        for keys in moves:
            self.press(*keys.split(), "Return")
            self.wait_for_run()

    def reach_challenge(self):
        self.measure("Home", "Right Right", "Right Right", "End")

    def predict(self, text):
        self.type(text)
        self.press("Return")
        self.wait_for_run()


@pytest.fixture
def lab(open_window, qtbot):
    def start(**preferences):
        def create():
            activity = Activity("")
            work = LabWork(Database(), pupil("Ana"), Random(0))
            activity.show_screen(LabScreen(work, activity.close))
            return activity

        return Scientist(qtbot, open_window(create, **preferences).window)

    return start


def test_the_scene_follows_the_slider_while_it_is_dragged_and_with_the_arrows(lab):
    user = lab()
    slider, (scene,) = user.field("Altura"), user.visible(LabScene)
    before = scene.grab().toImage()
    user.drag(slider, *(slider.place_of(notch).toPoint() for notch in (5, 8)), release=False)
    assert "Altura: 5 m" in user.text
    assert scene.grab().toImage() != before
    QTest.mouseRelease(slider, LEFT)
    user.press("Left")
    assert "Altura: 4,5 m" in user.text


def test_each_run_adds_a_row_and_a_point_but_no_curve(lab):
    user = lab(animations=True)
    user.click("¡Soltar!")
    assert user.rows(TABLE) == []
    user.wait_until(lambda: user.rows(TABLE))
    user.press("Home", "Space")
    user.wait_until(lambda: len(user.rows(TABLE)) == 2)
    assert (user.rows(TABLE), user.rows(TABLE, 1)) == (["1,0", "3,5"], ["0,45", "0,85"])
    assert user.drawn(FALL.usual) == (2, False)
    assert "2 de 4" in user.text


def test_the_formula_comes_only_after_a_prediction_is_checked(lab):
    user = lab()
    user.reach_challenge()
    assert "?" in user.rows(TABLE, 1)
    assert not user.button("¡Soltar!").isEnabled()
    user.type("mucho")
    user.press("Return")
    assert "Escribe un número, como" in user.text
    assert "fórmula" not in user.text
    assert not user.buttons("¿Y en la Luna?")
    user.predict(FALL.measured.figure(FALL.formula(user.bench.value, 9.8)))
    assert "t = √(2·h / g)" in user.text
    assert user.field("3 de 3 estrellas")
    assert user.drawn(FALL.usual) == (5, True)
    assert QApplication.focusWidget() is user.field("Altura")


def test_a_click_on_the_chart_proposes_a_prediction(lab):
    user = lab()
    user.reach_challenge()
    plot = user.chart.plot
    place = plot.mapFromScene(plot.getViewBox().mapViewToScene(QPointF(3, 0.3)))
    QTest.mouseClick(plot.viewport(), LEFT, pos=place)
    assert user.field("Tu predicción").text() == "0,30"
    assert [list(each) for each in user.chart.prediction.getData()] == [[user.bench.value], [0.3]]
    user.click("¡Comprobar!")
    user.wait_for_run()
    assert user.field("0 de 3 estrellas")


def test_the_switch_adds_a_second_series_and_all_is_kept_until_starting_again(lab):
    user = lab()
    user.reach_challenge()
    user.predict("1")
    user.click("¿Y en la Luna?")
    user.measure("Home")
    assert [user.rows(TABLE, column)[0] for column in range(3)] == ["1,0", "0,45", "1,12"]
    assert user.drawn(FALL.surprise) == (1, True)
    assert "En la Luna" in user.text
    stars, user = user.bench.stars, lab()
    assert [user.rows(TABLE, column)[0] for column in range(3)] == ["1,0", "0,45", "1,12"]
    assert user.field(f"{stars} de 3 estrellas")
    user.click("Empezar de nuevo")
    assert (user.rows(TABLE), user.bench.phase) == ([], Phase.MEASURING)
    assert LabWork(Database(), pupil("Ana"), Random(0)).bench_for(FALL).measured_values == []


def test_the_keyboard_reaches_every_mission_and_each_keeps_its_data(lab):
    user = lab()
    user.measure("Home")
    user.press("Tab", "Tab", "Tab")
    assert user.button("La caída").hasFocus()
    user.press("Right", "Right", "Return", "End")
    assert "Largo: 6 m" in user.text
    assert user.rows(TABLE) == []
    user.press("Return")
    user.click("La caída")
    assert user.rows(TABLE) == ["1,0"]
    assert QApplication.focusWidget() is user.field("Altura")


@pytest.mark.parametrize("mission", MISSIONS, ids=lambda mission: mission.title)
def test_every_step_is_whole_on_a_small_screen_even_with_a_full_table(lab, mission):
    user = lab(dark=True)
    user.click(mission.title)
    faults = clipped(user)
    user.reach_challenge()
    user.press("Return")
    faults += clipped(user)
    user.predict("2")
    faults += clipped(user)
    user.click(mission.switch_text)
    user.bench.results[mission.surprise] = {
        value: mission.formula(value, mission.surprise.amount) for value in mission.values
    }
    user.press("Home")
    assert faults + clipped(user) == []
    table = user.field(TABLE)
    assert len(user.rows(TABLE)) == len(mission.values)
    assert table.verticalScrollBar().maximum() == table.horizontalScrollBar().maximum() == 0
    assert user.window.size().toTuple() == (1024, 600)
