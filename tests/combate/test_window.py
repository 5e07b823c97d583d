import csv
import socket
import threading

import pytest
from PIL import Image
from PySide6.QtWidgets import QPlainTextEdit

from recreo.combate.character import Character
from recreo.combate.history import FightHistory
from recreo.combate.presentation.activity import CombateActivity
from recreo.combate.presentation.fight_view import ChanceLine
from recreo.combate.presentation.life_bar import LifeBar
from recreo.combate.presentation.tournament_page import Bracket
from recreo.combate.roster import Roster
from recreo.core.database import Database
from tests.support.command import recreo


@pytest.fixture
def user(open_window):
    user = open_window(lambda: CombateActivity(seed=3))
    user.wait_until(lambda: user.buttons("Falcorn"))
    return user


def log_of(user):
    return user.visible(QPlainTextEdit)[0].toPlainText().splitlines()


def watch_to_the_end(user):
    user.click("Al instante")
    user.wait_until(lambda: user.buttons("Otro combate"))
    return log_of(user)


def test_predict_see_the_odds_and_watch_the_consoles_fight(user, home):
    user.fill("Tu nombre", "Ana", confirm=False)
    assert "39,6" not in user.text
    user.click("NWBZPWNR")
    assert "Falcorn: 39,6 %. NWBZPWNR: 60,4 %" in user.text
    user.press("Return")
    told = watch_to_the_end(user)
    assert len(list((home / "combates").iterdir())) == 1
    console = recreo("combate", "fight", "--seed", 3, "--fast").stdout.splitlines()
    assert told == [line for line in console if line.strip("-")]
    was_right = "NWBZPWNR" in told[-1]
    assert f"Aciertos de Ana: {int(was_right)} de 1" in user.text
    chances = user.visible(ChanceLine)[0].chances
    assert (len(chances), chances[-1]) == (1 + len(told) // 3, float(not was_right))
    assert min(bar.share for bar in user.visible(LifeBar)) == 0
    assert not user.needs_scrolling()


def test_a_paused_fight_stands_still_and_leaving_saves_nothing(user, home, qtbot):
    threads = threading.active_count()
    user.press("Return", "Return")
    user.click("Rápido")
    user.click("Pausa")
    qtbot.wait(200)
    told = log_of(user)
    qtbot.wait(1200)
    assert log_of(user) == told
    user.press("Esc")
    user.wait_until(lambda: threading.active_count() <= threads)
    assert not (home / "combates").exists()
    assert FightHistory(Database()).all() == []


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
    user.wait_until(lambda: "Fin de la repetición" in user.text)
    assert (log_of(user), len(FightHistory(Database()).all())) == (first, 1)


def test_the_roster_shows_the_librarys_messages_and_saves(user):
    user.tab("Personajes")
    user.click("Nuevo")
    user.fill("Nivel", "101", confirm=False)
    user.click("Guardar")
    assert "no puede estar vacío" in user.text
    assert "entre 1 y 100, y es 101" in user.text
    user.fill("Nivel", "5", confirm=False)
    user.fill("Nombre", "<i>Ñusta</i>")
    user.wait_until(lambda: len(user.rows("Personajes")) == 3)
    assert Roster().get(3) == Character(3, "<i>Ñusta</i>", 5, 1)


def test_a_tournament_is_played_to_its_champion(open_window):
    Roster().save(Character(0, f"P{n}", 1, 1 + n % 2) for n in range(3))
    user = open_window(CombateActivity)
    user.wait_until(lambda: user.buttons("Falcorn"))
    user.tab("Torneo")
    (bracket,) = user.visible(Bracket)
    for still_in in (5, 4, 2):
        user.wait_until(lambda still_in=still_in: len(bracket.chances) == still_in)
        assert sum(bracket.chances.values()) == pytest.approx(1)
        with user.answering():
            user.click("Jugar la ronda")
    assert "gana el torneo" in user.text
    assert len(FightHistory(Database()).all()) == 4


@pytest.mark.parametrize(
    ("view", "words"),
    [
        ("Daño", "bloqueados"),
        ("Duración", "48,6 rondas"),
        ("Niveles", "Cada casilla"),
        ("Simulación", "En 1000 combates"),
    ],
)
def test_each_chart_of_the_lab_is_explained_and_exported(user, tmp_path, view, words):
    user.tab("Laboratorio")
    user.fill("Nivel de A", "7")
    user.fill("Nivel de B", "6")
    user.click(view)
    user.wait_until(lambda: words in user.text and "95,4 %" in user.text)
    user.settle()
    assert not user.needs_scrolling()
    for kind in ("PNG", "CSV"):
        with user.answering(kind, tmp_path / "g", "Entendido"):
            user.click("Exportar…")
    with Image.open(tmp_path / "g.png") as image:
        assert image.width > 800
    _header, *rows = csv.reader((tmp_path / "g.csv").read_text("utf-8-sig").splitlines())
    if view in ("Daño", "Duración"):
        assert sum(float(row[1]) for row in rows) == pytest.approx(100, abs=0.02)
    else:
        assert pytest.approx(95.3539826) in [float(cell) for row in rows for cell in row]


def test_a_database_that_never_answers_does_not_freeze_the_window(open_window):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"postgresql://u:clave@127.0.0.1:{silent.getsockname()[1]}/db?connect_timeout=2"
        user = open_window(lambda: CombateActivity(url=url))
        user.tab("Laboratorio")
        assert not user.buttons("Reintentar")
        user.wait_until(lambda: user.buttons("Reintentar"))
    assert "No se pudo usar la base de datos" in user.text
    assert "clave" not in user.text


def test_editing_the_roster_leaves_a_fight_and_a_tournament_alone(user):
    user.press("Return", "Return")
    user.click("Pausa")
    user.tab("Torneo")
    with user.answering():
        user.click("Jugar la ronda")
    user.tab("Personajes")
    user.fill("Nombre", "Nueva")
    user.wait_until(lambda: len(user.rows("Personajes")) == 3)
    user.tab("Torneo")
    assert "gana el torneo" in user.text
    user.tab("Arena")
    watch_to_the_end(user)
    user.click("Otro combate")
    assert user.rows("Primer personaje")[-1] == "Nueva"
