"""The installed program on a real X server, worked from outside with xdotool."""

import pytest

from recreo.ahorcado.history import word_results
from recreo.core.database import Database
from recreo.core.text import fold
from recreo.maquinas.serialization import BusinessDelegate
from recreo.questions.library import Library
from recreo.questions.vocabulary import Word, built_in_themes
from tests.support.command import eventually
from tests.support.limits import HANG_SECONDS
from tests.support.stages import valid_stage
from tests.support.themes import change_words


def test_a_full_game_of_ahorcado_by_keyboard(desktop):
    word = built_in_themes()[0].words[0]
    with desktop.running("ahorcado", "--seed", 4) as program:
        desktop.type("Ana")
        desktop.keys("Return", "Return", "Escape")  # This takes an avatar, and skips the level.
        desktop.keys("Tab", "1", "Return", "dead_acute", "a")
        desktop.type(fold(word.text))
        desktop.keys("Return", "Escape", "Escape", "Escape")
        assert program.wait(HANG_SECONDS) == 0
        assert program.stderr.read() == b""
    with Database().transaction() as connection:
        (row,) = connection.execute(word_results.select())
    assert row.word == word.text
    assert row.won
    assert row.guesses[0] == "a"


def test_a_phrase_and_a_double_click_do_not_spill_into_the_next_word(desktop):
    library = Library(Database())
    library.set_hidden(library.all(), True)
    change_words(library, library.create("Frases"), add=map(Word, ["la ala", "al ala", "ala la"]))
    with desktop.running("ahorcado"):
        desktop.type("Ana")
        desktop.keys("Return", "Return", "Return")
        desktop.type("la xala")
        desktop.double_click((900, 506))  # This is «Sí, continuar», and then a letter.
        desktop.type("al")
    with Database().reading() as connection:
        rows = connection.execute(word_results.select().order_by("played_at"))
        assert [row.guesses for row in rows] == ["la", "al"]


@pytest.mark.usefixtures("used_before")
def test_a_combate_from_the_launcher(desktop, home):
    def go_on_until_a_result():
        # Nothing outside the window says when the fighters have loaded, so the steps are repeated.
        desktop.keys("Return", "Return")
        desktop.click((820, 555))  # This is «Al instante».
        return list(home.glob("combates/*.json"))

    with desktop.running():
        desktop.keys("Tab", "Tab", "Return")
        desktop.focus("Combate")
        desktop.keys("Tab", "Tab", "Tab", "Tab", "Return")  # This is «Combate clásico».
        eventually(go_on_until_a_result)
    assert not (home / "log.txt").exists()


@pytest.mark.usefixtures("used_before")
def test_a_stage_is_drawn_saved_and_reopened(desktop, tmp_path):
    path = tmp_path / "mi escenario.xml"
    with desktop.running("editor") as program:
        desktop.drag((50, 105), (300, 220))
        desktop.drag((140, 105), (600, 350))
        desktop.keys("ctrl+s")
        desktop.focus("Guardar escenario")
        desktop.type(str(path))
        desktop.keys("Return")
        desktop.focus("mi escenario")
        desktop.keys("ctrl+w")
        assert program.wait(HANG_SECONDS) == 0
    first = BusinessDelegate().open_stage(path).elements
    with desktop.running("editor", path):
        desktop.focus("mi escenario")
        desktop.drag((300, 220), (400, 220))
        desktop.keys("ctrl+s")
        eventually(lambda: BusinessDelegate().open_stage(path).elements != first)
    second = BusinessDelegate().open_stage(path).elements
    assert second.exit_areas == first.exit_areas
    assert second.ball.posx > first.ball.posx + 100


@pytest.mark.usefixtures("used_before")
def test_unsaved_work_is_recovered_after_a_kill(desktop, home, tmp_path):
    path = tmp_path / "mío.xml"
    BusinessDelegate().save_stage(valid_stage(), path)
    with desktop.running("editor", path):
        desktop.drag((50, 170), (450, 280))
        eventually(lambda: list(home.glob("autosave/*/stage.xml")))
    assert not BusinessDelegate().open_stage(path).elements.obstacles
    with desktop.running("editor"):
        desktop.focus("^Recreo$")
        desktop.keys("Return")
        desktop.focus("o.xml")
        desktop.keys("ctrl+s")
        eventually(lambda: BusinessDelegate().open_stage(path).elements.obstacles)
        eventually(lambda: not list(home.glob("autosave/*")))
