"""A double click on a .recreo file."""

from functools import partial

import pytest

from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.launcher.file_opening import LauncherWithFile
from recreo.pupils import pin
from recreo.pupils.players import Players
from recreo.replication.exporting import export_handout, export_progress
from recreo.replication.merging import open_handout
from tests.support.classroom import play_words
from tests.support.command import recreo
from tests.support.computers import hand_out
from tests.support.school import at, set_words


@pytest.fixture
def results(tmp_path):
    with at(tmp_path / "otro"):
        play_words(Database(), "Sara", won=["coco"])
        return partial(LauncherWithFile, export_progress(Database(), tmp_path / "otro.recreo"))


def test_a_handout_opens_with_no_pin_and_leads_to_the_games(open_window, tmp_path):
    with at(tmp_path / "docente"):
        set_words()
        path = export_handout(Database(), tmp_path / "trabajos.recreo")
    pin.set_pin("1234")
    user = open_window(partial(LauncherWithFile, path))
    user.click("Abrir los trabajos")
    assert len(Assignments(Database()).all()) == 1
    assert user.buttons("Ahorcado")
    assert not user.buttons("Docentes")


def test_a_pupils_computer_merges_no_results(open_window, results, tmp_path):
    open_handout(Database(), hand_out(tmp_path / "docente")[0])
    before = Players(Database()).all()
    user = open_window(results)
    with user.answering("Entendido") as messages:
        user.click("Unir los resultados")
    assert "Este equipo es de estudiantes" in messages[0]
    assert Players(Database()).all() == before


def test_results_are_merged_with_the_pin(open_window, results):
    pin.set_pin("1234")
    user = open_window(results)
    with user.answering("1234"):
        user.click("Unir los resultados")
    assert user.rows("Resultados nuevos") == ["Sara"]


def test_a_wrong_pin_merges_nothing(open_window, results):
    pin.set_pin("1234")
    user = open_window(results)
    with user.answering("0000", "Entendido"):
        user.click("Unir los resultados")
    assert Players(Database()).all() == []


def test_going_back_merges_nothing(open_window, results):
    user = open_window(results)
    user.press("Esc")
    assert user.buttons("Ahorcado")
    assert Players(Database()).all() == []


@pytest.mark.parametrize(
    ("name", "advice"), [("A.RECREO", "progress merge"), ("a.zip", "maquinas")]
)
def test_a_file_alone_asks_for_its_window(name, advice):
    assert f"«recreo {advice}" in recreo(name).stderr


def test_a_computer_with_work_of_its_own_is_asked_before_it_becomes_a_pupils(open_window, tmp_path):
    set_words("Lo mío")
    user = open_window(partial(LauncherWithFile, hand_out(tmp_path / "colega")[0]))
    with user.answering("Cancelar") as messages:
        user.click("Abrir los trabajos")
    assert "pasará a ser de estudiantes" in messages[0]
    assert len(Assignments(Database()).all()) == 1
    with user.answering("Abrirlo"):
        user.click("Abrir los trabajos")
    assert user.buttons("Ahorcado")
    assert not user.buttons("Docentes")
