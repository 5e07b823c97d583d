"""One character for all the games, and the things that sweets buy for it."""

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtSvg import QSvgRenderer

from recreo.combate.duel.match import duelist_of
from recreo.core.avatar import ITEMS, Avatar
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.standing import Standing
from recreo.games import shop_of
from recreo.launcher.activity import Launcher
from recreo.pupils.players import Players
from recreo.pupils.preferences import store_preferences
from recreo.pupils.recent_pupils import recent_pupils
from recreo.pupils.shop import Shop
from recreo.replication.exporting import export_progress
from recreo.replication.merging import merge_files
from recreo.ui.avatar_svg import Mood, badge_svg
from tests.support.classroom import first_step, play_words, win_stage


def shop_in(database):
    return shop_of(database, Players(database).find_or_add("Ana"))


def test_every_item_and_mood_has_a_picture_of_its_own(qapp):
    fox = Avatar("fox")
    for slot, items in ITEMS.items():
        pictures = {badge_svg(fox.wearing(**{slot: item})) for item in items}
        assert len(pictures) == len(items)
        assert all(QSvgRenderer(each.encode()).isValid() for each in pictures)
    assert len({badge_svg(fox, mood) for mood in Mood}) == len(Mood)


@given(st.builds(Avatar, **{slot: st.sampled_from([*items]) for slot, items in ITEMS.items()}))
def test_an_avatar_comes_back_from_its_code_and_from_its_preferences(avatar):
    assert Avatar.from_code(avatar.code) == avatar
    assert Avatar.from_preferences(avatar.as_preferences()) == avatar


def test_a_fighter_of_the_last_release_keeps_its_look():
    look = {"skin": "blue", "clothes": "pink", "hat": "crown", "extra": "mask"}
    preferences = {f"combate.{name}": value for name, value in look.items()}
    assert Avatar.from_preferences(preferences).code == "blue.pink.crown.mask"
    assert Avatar.from_preferences({**preferences, "avatar": "owl"}).code == "owl.pink.crown.mask"


def test_stars_from_any_game_buy_things_and_a_thing_is_paid_for_once():
    win_stage(Database(), "Ana")
    shop = shop_in(Database())
    with pytest.raises(RecreoError, match="no te alcanzan"):
        shop.wear("hat", "cap")
    for item in ("sky", "plain", "sky"):
        shop.wear("backdrop", item)
    assert (shop_in(Database()).sweets, shop_in(Database()).avatar.backdrop) == (0, "sky")


def test_a_hat_that_stars_in_combate_have_won_costs_nothing():
    shop = Shop(Database(), shop_in(Database()).pupil, {"combate": Standing(6, (), "")})
    shop.wear("hat", "ears")
    assert (shop.sweets, shop.owns("hat", "horns")) == (60, False)


def test_the_same_sweets_spent_on_two_computers_keep_both_things(tmp_path):
    here, other = Database(), Database(tmp_path / "otro.db")
    play_words(here, "Ana", won=first_step("Frutas"))
    merge_files(other, [export_progress(here, tmp_path / "uno.recreo")])
    shop_in(here).wear("hat", "cap")
    shop_in(other).wear("hat", "bow")
    merge_files(here, [export_progress(other, tmp_path / "dos.recreo")])
    shop = shop_in(here)
    assert (shop.owns("hat", "cap"), shop.owns("hat", "bow"), shop.sweets) == (True, True, 0)


@pytest.mark.parametrize("paid", ["-500", "mucho", "9" * 5000, "²"])
def test_a_damaged_purchase_gives_no_sweets(paid):
    store_preferences(Database(), shop_in(Database()).pupil, {"bought.hat.cap": paid})
    assert (shop_in(Database()).sweets, shop_in(Database()).owns("hat", "cap")) == (0, False)


def test_what_is_only_tried_on_is_not_kept_and_what_is_bought_goes_to_the_duel(open_window):
    play_words(Database(), "Ana", won=first_step("Frutas"))
    user = open_window(Launcher)
    user.click("Elige tu nombre y tu avatar")
    user.fill("Tu nombre", "Ana")
    for button in ("Zorro", "Mi personaje", "Gorra", "Comprar por 40", "Corona"):
        user.click(button)
    assert "Te faltan: 490 dulces" in user.text
    assert not user.button("Comprar por 500").isEnabled()
    user.press("Return", "Esc")
    assert recent_pupils()[0].avatar == "fox.orange.cap"
    assert duelist_of(Database(), shop_in(Database()).pupil).fighter.avatar.code == "fox.orange.cap"


@pytest.mark.parametrize(("code", "drawn"), [("fox.teal.cap", "fox.teal.cap"), ("owl.<b>", "owl")])
def test_the_server_draws_any_avatar(server, code, drawn):
    picture = httpx.get(f"{server.url}/static/avatars/{code}.svg")
    assert picture.headers["content-type"] == "image/svg+xml"
    assert picture.text == badge_svg(Avatar.from_code(drawn))
