import pytest

from recreo.core.backups import back_up_changes
from recreo.core.database import Database
from recreo.core.settings import Settings, load_settings
from recreo.games import GAMES
from recreo.launcher.activity import Launcher
from recreo.ui import theme


@pytest.fixture
def user(open_window):
    return open_window(Launcher)


@pytest.mark.parametrize("name", [game.name for game in GAMES.values()])
def test_each_card_opens_its_game_and_leaving_returns(user, name):
    assert not user.needs_scrolling()
    user.click(name)
    assert name in user.window.windowTitle()
    user.click("Volver" if name == "Máquinas" else "Salir")
    assert user.button(name).hasFocus()


def test_settings_apply_at_once_and_are_kept(user):
    user.click("Ajustes")
    user.click("Oscuro")
    user.click("150\u00a0%")
    user.click("English")
    assert user.window.palette().window().color().name().upper() == theme.DARK.background
    assert user.button("English").font().pixelSize() == 24
    assert load_settings() == Settings("en", dark=True, text_size=150, animations=False)
    user.press("Esc")
    assert user.button("Settings")


def test_a_data_folder_that_cannot_be_made_is_explained(user, home):
    home.write_text("a file is in the way")
    with user.answering("Entendido") as messages:
        user.click("Ahorcado")
    assert str(home) in messages[0]
    assert user.button("Combate")


def test_a_card_offers_the_backup_of_a_damaged_database(user, home):
    Database()
    back_up_changes()
    (home / "recreo.db").write_text("basura" * 99)
    with user.answering("Ahora no", "Entendido"):
        user.click("Ahorcado")
    with user.answering("Usar la copia", "Entendido"):
        user.click("Ahorcado")
    assert user.button("Jugar")
