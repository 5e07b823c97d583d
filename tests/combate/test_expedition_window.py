from datetime import UTC, datetime

import pytest
import time_machine

from recreo.combate.expedition import session
from recreo.combate.expedition.record import past_expeditions
from recreo.combate.expedition.session import Expedition
from recreo.combate.expedition.trail import Phase
from recreo.combate.presentation.activity import CombateActivity
from recreo.combate.presentation.dice import DieFaces
from recreo.core.database import Database
from recreo.pupils.players import Players
from tests.support.duelling import (
    begin_expedition,
    finish_duel,
    play_expedition,
    wait_to_choose,
    without_waits,
)
from tests.support.expedition_tour import publish_one_question


@pytest.fixture
def user(open_window, monkeypatch):
    monkeypatch.setattr(session, "new_seed", lambda: 1)  # The seed below decides only the map.
    players = Players(Database())
    players.make_current(players.find_or_add("Sara"))
    with without_waits():
        yield open_window(lambda: CombateActivity(seed=1, asks_name=False))


def stored():
    sara = Players(Database()).current()
    return Expedition.open(Database(), sara, past_expeditions(Database(), sara)[-1].id)


def at_first_prize():
    return play_expedition(begin_expedition(Database(), "Sara"), lambda x: x.phase is Phase.PICKING)


def test_an_expedition_is_played_to_its_end_and_a_fight_of_it_is_replayed(user):
    user.click("Expedición")
    user.click("Nueva expedición")
    while (trail := stored().trail).phase is not Phase.OVER:
        if trail.stop == 1 and trail.phase is Phase.PACKING:
            # The window plays the first fight and the boss. Those between would show nothing new.
            user.press("Esc")
            play_expedition(stored(), lambda trail: trail.stop == 4)
            user.click("Seguir la expedición")
            continue
        if trail.phase is Phase.PICKING:
            assert not user.button("Elige uno").isEnabled()
            user.click(trail.on_offer[0].name)
            user.click("Me lo quedo")
            continue
        assert trail.next_foe.rule in user.text
        assert not user.button("Elige un dado").isEnabled()
        user.click(trail.dice[-1].name)
        user.press("Return")
        finish_duel(user)
        assert "jugando perfecto, ganas el" in user.text
        user.press("Return")
    assert f"{stored().summary.score} puntos" in user.text
    first = trail.fights[0]
    user.click(f"{'✓' if first.won else '✗'} {first.foe.name}")
    user.wait_until(lambda: "¡Gana" in user.text)
    assert f"♥ {max(first.duel.position.lives)}" in user.text
    user.click("Listo")
    user.click("Repetir este mapa")
    assert (stored().trail.route, stored().trail.steps) == (trail.route, [])


def test_leaving_in_the_middle_of_a_turn_loses_nothing_and_undoes_nothing(user):
    for button in ("Expedición", "Nueva expedición", "Dado común", "¡A pelear!"):
        user.click(button)
    while not (position := wait_to_choose(user)).charge:
        user.click("Tirar")
    user.press("Esc")
    user.click("Seguir la expedición")
    assert wait_to_choose(user) == position
    assert user.button("Golpear").isEnabled()


def test_a_fight_that_ended_as_the_window_closed_is_judged_when_it_opens(user):
    expedition = at_first_prize()
    expedition.marks.clear()
    expedition.answer(is_right=False)
    user.click("Expedición")
    user.click("Seguir la expedición")
    user.wait_until(lambda: "¡Ganaste!" in user.text)
    assert stored().marks[-1].won


@pytest.mark.parametrize(("typed", "prizes"), [("marte", 4), ("Venus", 3), (None, 3)])
def test_a_right_answer_adds_a_fourth_prize_and_there_is_no_second_try(user, typed, prizes):
    publish_one_question()
    offer = at_first_prize().trail.route.offers[0]
    for button in ("Expedición", "Seguir la expedición", "Un premio más"):
        user.click(button)
    if typed:
        user.type(typed)
        user.click("Comprobar")
        assert "Marte" not in user.text
    user.press("Esc")
    assert sum(bool(user.buttons(x.name)) for x in (*offer.three, offer.fourth)) == prizes
    assert not user.buttons("Un premio más")


@time_machine.travel(datetime(2027, 3, 1, 12, tzinfo=UTC))  # The date decides the map.
def test_the_days_expedition_is_played_once(user):
    for button in ("Expedición", "Expedición del día", "Dado común", "¡A pelear!"):
        user.click(button)
    user.press("Esc")
    user.click("Expedición del día")
    assert wait_to_choose(user)
    assert len(past_expeditions(Database(), Players(Database()).current())) == 1
    assert [each.faces for each in user.visible(DieFaces)] == [
        side.faces for side in stored().trail.fights[0].duel.start.sides
    ]


def test_past_expeditions_are_listed_newest_first_and_the_chosen_one_opens(user):
    at_first_prize()
    begin_expedition(Database(), "Sara", seed=5)
    user.click("Expedición")
    user.click("Mis expediciones")
    newest, oldest = user.rows("Mis expediciones", 2)
    assert newest == "Sin terminar"
    assert "✓" in oldest
    user.field("Mis expediciones").selectRow(1)
    user.click("Abrir")
    assert "Elige tu premio" in user.text
