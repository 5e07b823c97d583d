import socket
import sqlite3
import sys
import threading
from contextlib import closing
from itertools import product
from statistics import median

import pytest
from PySide6.QtWidgets import QPlainTextEdit

from recreo.combate.character import Character
from recreo.combate.history import FightHistory
from recreo.combate.presentation.arena import Arena
from recreo.combate.presentation.chance_line import ChanceLine
from recreo.combate.presentation.classic_activity import ClassicActivity
from recreo.combate.presentation.life_bar import LifeBar
from recreo.combate.roster import Roster
from recreo.core.database import Database
from recreo.ui import theme
from tests.support.command import recreo
from tests.support.limits import HANG_SECONDS

# This is how the fight with the seed below ends.
WINNER, LOSER = "Falcorn", "NWBZPWNR"


@pytest.fixture
def user(open_window):
    user = open_window(lambda: ClassicActivity(seed=3))
    user.wait_until(lambda: user.buttons("Falcorn"))
    yield user
    user.activity.may_leave()  # It stops a fight that a test has left running.


def log_of(user):
    return user.visible(QPlainTextEdit)[0].toPlainText().splitlines()


def watch_to_the_end(user):
    user.click("Al instante")
    user.wait_until(lambda: user.buttons("Otro combate"))
    return log_of(user)


def fight_predicting(user, fighter):
    user.click(fighter)
    user.click("¡A combatir!")
    return watch_to_the_end(user)


def paused_threads():
    """Returns the threads that wait for a fight's speed to change, and not for time to pass."""
    frames = sys._current_frames()
    return [
        thread
        for thread in threading.enumerate()
        if (frame := frames.get(thread.ident))
        and frame.f_code is threading.Condition.wait.__code__
        and frame.f_back.f_code is threading.Condition.wait_for.__code__
    ]


def test_the_odds_show_only_after_the_prediction(user):
    assert "39,6" not in user.text
    user.click("NWBZPWNR")
    assert "Falcorn: 39,6 %. NWBZPWNR: 60,4 %" in user.text


def test_the_window_tells_and_saves_the_consoles_fight(user, home):
    told = fight_predicting(user, "Solo mirar")
    assert len(list((home / "combates").iterdir())) == 1
    console = recreo("combate", "fight", "--seed", 3, "--fast").stdout.splitlines()
    assert told == [line for line in console if line.strip("-")]


def test_the_chart_the_bars_and_the_arena_end_with_the_winner(user):
    told = fight_predicting(user, "Solo mirar")
    assert f"Ganó {WINNER}" in user.text
    chances = user.visible(ChanceLine)[0].chances
    assert len(chances) == 1 + len(told) // 3
    assert chances[-1] == 1
    assert [bar.share > 0 for bar in user.visible(LifeBar)] == [True, False]
    assert side_that_says_victory(user) == "left"
    assert not user.needs_scrolling()


def side_that_says_victory(user):
    image = user.visible(Arena)[0].grab().toImage()
    top = product(range(image.width()), range(image.height() // 4))
    golden = [x for x, y in top if image.pixelColor(x, y).name() == "#ffd45e"]
    return "left" if median(golden) < image.width() / 2 else "right"


@pytest.mark.parametrize(
    ("fighter", "verdict", "right"), [(WINNER, "¡Acertaste!", 1), (LOSER, "no acertaste", 0)]
)
def test_a_prediction_counts_for_the_name_typed(user, fighter, verdict, right):
    user.fill("Tu nombre", "Ana", confirm=False)
    fight_predicting(user, fighter)
    assert verdict in user.text
    assert f"Aciertos de Ana: {right} de 1" in user.text
    user.tab("Historial")
    assert user.rows("Predicciones") == ["Ana"]
    assert user.rows("Predicciones", 1) == [str(right)]


def test_the_history_says_who_won_and_who_lost(user):
    fight_predicting(user, "Solo mirar")
    user.tab("Historial")
    assert user.rows("Combates", 1) == [f"{WINNER} (Guerrero 1)"]
    assert user.rows("Combates", 2) == [f"{LOSER} (Hechicero 1)"]


def test_leaving_ends_a_paused_fight_and_saves_nothing(user, home):
    user.press("Return", "Return")
    user.click("Pausa")
    user.wait_until(paused_threads)
    (fight,) = paused_threads()
    user.press("Esc")
    user.wait_until(lambda: not fight.is_alive())
    assert not (home / "combates").exists()
    assert FightHistory(Database()).all() == []


def test_the_fight_after_a_paused_one_starts_at_the_speed_before(user):
    user.press("Return", "Return")
    user.click("Pausa")
    user.click("Detener")
    user.press("Return", "Return")
    assert user.button("Normal").isChecked()


def test_a_fight_replays_the_same_after_its_fighters_change(user):
    user.press("Return", "Return")
    first = watch_to_the_end(user)
    user.tab("Personajes")
    user.click_row("Personajes", 0)
    with user.answering("Eliminar"):
        user.click("Eliminar")
    user.wait_until(lambda: user.rows("Personajes") == ["NWBZPWNR"])
    user.tab("Historial")
    user.click("Ver de nuevo")
    assert watch_to_the_end(user) == first
    assert "Fin de la repetición" in user.text
    assert len(FightHistory(Database()).all()) == 1


def test_the_roster_asks_how_to_read_a_files_accents(user, tmp_path):
    (tmp_path / "p.csv").write_text("nombre;clase\nÑusta;Hechicero\n", encoding="cp850")
    user.tab("Personajes")
    with user.answering(tmp_path / "p.csv", "«Ñusta»", "Entendido"):
        user.click("Importar…")
        user.wait_until(lambda: "Ñusta" in user.rows("Personajes"))


def test_the_roster_shows_the_librarys_messages(user):
    user.tab("Personajes")
    user.click("Nuevo")
    user.fill("Nivel", "101", confirm=False)
    user.click("Guardar")
    assert "no puede estar vacío" in user.text
    assert "entre 1 y 100, y es 101" in user.text


def test_an_invalid_character_is_listed_but_cannot_fight(open_window, home):
    Roster().save([Character(3, "Rota", 1, 1)])
    with closing(sqlite3.connect(home / "COMBATE_DB")) as connection, connection:
        connection.execute("UPDATE PERSONAJES SET nivel = 0 WHERE id = 3")
    user = open_window(ClassicActivity)
    user.wait_until(lambda: user.buttons("Falcorn"))
    assert "Rota" not in user.rows("Primer personaje")
    user.tab("Personajes")
    assert "Rota" in user.rows("Personajes")


def test_the_roster_saves_a_new_character(user):
    user.tab("Personajes")
    user.click("Nuevo")
    user.fill("Nivel", "5", confirm=False)
    user.fill("Nombre", "<i>Ñusta</i>")
    user.wait_until(lambda: len(user.rows("Personajes")) == 3)
    assert Roster().get(3) == Character(3, "<i>Ñusta</i>", 5, 1)


def test_a_database_that_never_answers_does_not_freeze_the_window(open_window):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        port = silent.getsockname()[1]
        url = f"postgresql://u:clave@127.0.0.1:{port}/db?connect_timeout={HANG_SECONDS}"
        user = open_window(lambda: ClassicActivity(url=url))
        silent.settimeout(HANG_SECONDS)
        connection, _address = silent.accept()
    with connection:
        user.tab("Historial")
        assert not user.buttons("Reintentar")
    user.wait_until(lambda: user.buttons("Reintentar"))
    assert "No se pudo usar la base de datos" in user.text
    assert "clave" not in user.text


def test_editing_the_roster_leaves_a_fight_alone(user):
    user.press("Return", "Return")
    user.click("Pausa")
    user.tab("Personajes")
    user.fill("Nombre", "Nueva")
    user.wait_until(lambda: len(user.rows("Personajes")) == 3)
    user.tab("Arena")
    watch_to_the_end(user)
    user.click("Otro combate")
    assert user.rows("Primer personaje")[-1] == "Nueva"


def test_each_fight_starts_at_the_normal_speed(user):
    user.click("Falcorn")
    user.click("¡A combatir!")
    watch_to_the_end(user)
    for button in ("Otro combate", "Falcorn", "¡A combatir!"):
        user.click(button)
    assert user.button("Normal").isChecked()


def test_the_lists_of_fighters_look_dead_during_a_fight(user):
    def background():
        chooser = user.field("Primer personaje")
        return chooser.grab().toImage().pixelColor(chooser.width() - 60, 8).name().upper()

    assert background() == theme.LIGHT.surface
    user.click("Falcorn")
    user.click("¡A combatir!")
    assert background() == theme.LIGHT.sunken
