import csv

import pytest
from PIL import Image
from pyqtgraph import PlotWidget

from recreo.combate.presentation.activity import CombateActivity
from recreo.combate.presentation.lab_charts import LevelMap


@pytest.fixture
def user(open_window):
    user = open_window(lambda: CombateActivity(seed=1))
    user.click("Lecciones")
    user.enter_as("Sara")
    user.click("Laboratorio")
    return user


def test_each_chart_of_the_lab_is_drawn_explained_and_exported(user, tmp_path):
    user.fill("Nivel de A", "7")
    user.fill("Nivel de B", "6")
    for view, words in (
        ("Daño", "bloqueados"),
        ("Duración", "48,6 rondas"),
        ("Niveles", "Cada casilla"),
        ("Simulación", "En 1000 combates"),
    ):
        (folder := tmp_path / view).mkdir()
        check_chart(user, folder, view, words)


def check_chart(user, folder, view, words):
    user.click(view)
    user.wait_until(lambda: words in user.text and "95,4 %" in user.text)
    user.settle()
    assert len(user.visible(LevelMap if view == "Niveles" else PlotWidget)) == 1
    assert not user.needs_scrolling()
    for answers in (["PNG"], ["CSV", "Coma"]):
        with user.answering(*answers, folder / "g", "Entendido"):
            user.click("Exportar…")
    with Image.open(folder / "g.png") as image:
        assert image.width > 800
    _header, *rows = csv.reader((folder / "g.csv").read_text("utf-8-sig").splitlines())
    if view in ("Daño", "Duración"):
        assert sum(float(row[1]) for row in rows) == pytest.approx(100, abs=0.02)
    else:
        assert pytest.approx(95.3539826) in [float(cell) for row in rows for cell in row]


def test_the_lab_works_by_keyboard_and_leads_back_to_the_lessons(user):
    user.press("Right")
    user.wait_until(lambda: "rondas" in user.text)
    user.press("Esc")
    assert user.buttons("Un dado justo")
