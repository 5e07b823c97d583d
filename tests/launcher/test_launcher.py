import pytest
from PySide6.QtCore import QCoreApplication

from recreo.core.backups import back_up_changes
from recreo.core.database import Database
from recreo.core.settings import Settings, load_settings
from recreo.games import GAMES
from recreo.launcher.activity import Launcher
from recreo.ui import theme
from recreo.ui.art import Illustration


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
    assert user.window.windowTitle() == "Recreo"


def test_each_card_has_its_picture(user):
    for game in GAMES.values():
        assert not user.button(game.name).findChild(Illustration).frame.isEmpty(), game.name


def test_the_first_card_starts_with_the_keyboard(user):
    assert user.button("Ahorcado").hasFocus()


@pytest.mark.parametrize(("button", "words"), [("Docentes", "Informes"), ("Mi clase", "Código")])
def test_the_header_leads_to_the_teachers_area_and_the_class(user, button, words):
    user.click(button)
    assert words in user.text


def test_the_windows_title_follows_the_games(user):
    user.click("Ahorcado")
    user.activity.current.setWindowTitle("Otro título")
    assert user.window.windowTitle() == "Otro título"


@pytest.fixture
def in_settings(user):
    user.click("Ajustes")
    return user


def test_dark_colours_apply_at_once_and_are_kept(in_settings):
    in_settings.click("Oscuro")
    assert in_settings.window.palette().window().color().name().upper() == theme.DARK.background
    assert load_settings() == Settings(dark=True, animations=False)


def test_a_text_size_applies_at_once_and_is_kept(in_settings):
    in_settings.click("150\u00a0%")
    assert in_settings.button("English").font().pixelSize() == 24
    assert load_settings().text_size == 150


def test_a_language_applies_at_once_and_is_kept(in_settings):
    in_settings.click("English")
    in_settings.press("Esc")
    assert in_settings.button("Settings")
    assert load_settings().language == "en"


def test_qts_own_words_follow_the_language(in_settings):
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancelar"
    in_settings.click("English")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel"


def test_the_keyboard_stays_on_the_setting_that_changed(in_settings):
    in_settings.click("Oscuro")
    assert in_settings.button("Oscuro").hasFocus()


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
