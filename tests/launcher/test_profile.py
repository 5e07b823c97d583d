"""One name, avatar and set of stars across the games."""

import pytest

from recreo.core.database import Database
from recreo.launcher.activity import Launcher
from recreo.pupils.players import Players
from recreo.pupils.preferences import preferences_of, store_preferences
from recreo.pupils.recent_pupils import FILE_NAME, recent_pupils
from tests.support.classroom import first_step, play_words, predict_fights, recall_words, win_stage
from tests.support.command import recreo_json


def choose(user, name, animal="Llama"):
    user.click("Otra persona" if recent_pupils() else "Elige tu nombre y tu avatar")
    user.fill("Tu nombre", name)
    user.click(animal)
    user.wait_until(lambda: "★" in user.text)


@pytest.fixture
def user(open_window):
    play_words(Database(), "Ana", won=first_step("Frutas"))
    recall_words(Database(), "Ana", first_step("Frutas"))
    win_stage(Database(), "Ana")
    predict_fights(Database(), "Ana", right=2)
    user = open_window(Launcher)
    choose(user, "Ana")
    return user


def test_the_cards_show_what_the_command_prints(user):
    shown = recreo_json("players", "show", "Ana")
    assert shown["stars"] == {"ahorcado": 3, "maquinas": 3, "combate": 1}
    assert shown["medals"] == ["Primera figurita", "Paso perfecto", "Primer invento", "Buen ojo"]
    assert shown["sweets"] == 5 * (8 + 3) + 7 * 10
    assert user.button("Mi personaje").text() == "125\ndulces"
    for game, stars in shown["stars"].items():
        assert f"{shown['left_off'][game]}\n★ {stars}" in user.text
    user.click("Medallas: 4")
    assert all(f"✓ {medal}" in user.text for medal in shown["medals"])


def test_the_choice_outlasts_the_window(user, open_window):
    assert "¡Hola, Ana!" in open_window(Launcher).text
    assert recent_pupils()[0].avatar == "llama"


def test_switching_back_takes_one_click(user):
    choose(user, "Beto", "Zorro")
    assert "★ 3" not in user.text
    user.click("Cambiar a Ana")
    user.wait_until(lambda: "★ 3" in user.text)
    assert "Medalla" not in user.text


def test_five_pupils_with_long_names_fit(user):
    for name in ("Maximiliano", "Wenceslao Wu", "Guadalupe del Carmen", "María de los Ángeles"):
        choose(user, name + " Montenegro")
    assert not user.needs_scrolling()


def test_ahorcado_asks_with_the_name_filled_in(user):
    user.click("Ahorcado")
    assert user.field("Tu nombre").selectedText() == "Ana"


def test_maquinas_goes_straight_to_the_pupils_map(user):
    user.click("Máquinas")
    assert "★ 3 / 216" in user.text


def test_a_medal_won_in_a_game_is_announced_on_coming_back(user):
    user.click("Ahorcado")
    play_words(Database(), "Ana", lost=["coco"])
    play_words(Database(), "Ana", won=["coco"])
    user.click("Salir")
    user.wait_until(lambda: "¡Medalla nueva: Segunda oportunidad!" in user.text)


def test_a_removed_pupil_is_no_longer_greeted(user, open_window):
    players = Players(Database())
    players.remove(players.all())
    later = open_window(Launcher)
    later.wait_until(lambda: later.buttons("Elige tu nombre y tu avatar"))


@pytest.mark.parametrize(
    "content", ["{", '{"pupils": 3}', '{"pupils": [{"id": 1}]}', '{"pupils": [[]]}']
)
def test_a_damaged_list_of_recent_pupils_lists_nobody(home, content):
    home.mkdir()
    (home / FILE_NAME).write_text(content)
    assert recent_pupils() == []


def test_a_choice_made_after_a_join_outranks_the_joined_records():
    database, players = Database(), Players(Database())
    ana, other = map(players.find_or_add, ("Ana", "Anita"))
    for animal in ("cat", "fox", "toucan"):
        store_preferences(database, other, {"avatar": animal})
    players.join(ana, other)
    (joined,) = players.all()
    store_preferences(database, joined, {"avatar": "axolotl"})
    assert preferences_of(database, joined) == {"avatar": "axolotl"}
