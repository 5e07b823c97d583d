import threading

from PySide6.QtWidgets import QPlainTextEdit

from recreo.combate.duel import Duel
from recreo.combate.presentation.activity import CombateActivity
from recreo.combate.presentation.life_bar import LifeBar
from tests.support.command import recreo


def begin(open_window):
    user = open_window(lambda: CombateActivity(Duel(seed=3)))
    user.wait_until(lambda: user.buttons("¡A combatir!"))
    assert user.text.count("Vida 500 / 500") == 2
    user.press("Return")
    return user


def test_the_window_shows_the_consoles_fight(open_window, home):
    user = begin(open_window)
    user.click("Al instante")
    user.wait_until(lambda: user.buttons("Otro combate"))
    assert len(list((home / "combates").iterdir())) == 1
    console = recreo("combate", "fight", "--seed", 3, "--fast").stdout.splitlines()
    told = user.visible(QPlainTextEdit)[0].toPlainText().splitlines()
    assert told == [line for line in console if line.strip("-")]
    shares = sorted(bar.share for bar in user.visible(LifeBar))
    assert shares[0] == 0 < shares[1]
    assert not user.needs_scrolling()


def test_leaving_stops_the_fight_and_saves_nothing(open_window, home):
    threads = threading.active_count()
    user = begin(open_window)
    user.press("Esc")
    user.wait_until(lambda: threading.active_count() <= threads)
    assert not (home / "combates").exists()


def test_a_bad_database_is_explained_in_the_window(open_window, tmp_path):
    user = open_window(lambda: CombateActivity(Duel(url=f"sqlite:///{tmp_path / 'no.db'}")))
    user.wait_until(lambda: user.buttons("Reintentar"))
    assert "No existe la base de datos" in user.text
