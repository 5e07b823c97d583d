"""No game is more than three clicks from the launcher, apart from a newcomer's welcome."""

import pytest

from recreo.ahorcado.presentation.word_screen import WordScreen
from recreo.combate.presentation.duel.screen import DuelScreen
from recreo.core.avatar import Avatar
from recreo.core.database import Database
from recreo.launcher.activity import Launcher
from recreo.maquinas.presentation.game.play_screen import PlayScreen
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.pupils.recent_pupils import recent_pupils
from tests.support.classroom import play_words
from tests.support.duelling import play_duel

PLAYING = {"Ahorcado": WordScreen, "Máquinas": PlayScreen, "Combate": DuelScreen}


def click_through(user, clicks):
    for name in clicks:
        user.click(name)
        user.skip_welcome()
    return user.visible(PLAYING[clicks[0]])


@pytest.mark.parametrize(
    "clicks",
    [
        ("Ahorcado", "Ana", "Jugar el paso 1"),
        ("Máquinas", "Ana", "La primera rampa"),
        ("Combate", "Duelo", "Ana"),
    ],
)
def test_a_pupil_on_the_roll_plays_for_the_first_time_in_three_clicks(open_window, clicks):
    Players(Database()).enrol([Details("Ana")])
    assert click_through(open_window(Launcher), clicks)


def test_a_newcomer_types_a_name_and_plays_in_three_clicks(open_window):
    user = open_window(Launcher)
    user.click("Ahorcado")
    user.type("Ana")
    user.click("Jugar")
    user.skip_welcome()
    user.click("Jugar el paso 1")
    assert user.visible(WordScreen)


@pytest.mark.parametrize(
    "clicks",
    [
        ("Ahorcado", "Jugar", "Jugar el paso 1"),
        ("Máquinas", "La primera rampa"),
        ("Combate", "Duelo", "Don Migaja"),
    ],
)
def test_a_returning_pupil_plays_in_three_clicks_at_most(open_window, clicks):
    players = Players(Database())
    players.choose_avatar(players.find_or_add("Ana"), Avatar("fox"))
    players.make_current(players.find_or_add("Ana"))
    play_duel(Database(), "Ana")
    play_words(Database(), "Ana", won=["pera"], theme="Colores")
    user = open_window(Launcher)
    for name in clicks:
        user.click(name)
    assert user.visible(PLAYING[clicks[0]])


@pytest.mark.parametrize("clicks", [("Ahorcado",), ("Máquinas",), ("Combate", "Duelo")])
def test_whoever_enters_through_a_game_is_offered_an_avatar(open_window, clicks):
    Players(Database()).enrol([Details("Ana")])
    user = open_window(Launcher)
    for name in (*clicks, "Ana", "Zorro"):
        user.click(name)
    assert recent_pupils()[0].avatar == "fox"
    assert not user.buttons("Zorro")
