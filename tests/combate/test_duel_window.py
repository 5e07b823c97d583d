import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from recreo.combate.duel.guessing import options_for
from recreo.combate.duel.results import past_duels
from recreo.combate.duel.rivals import RIVALS
from recreo.combate.duel.rules import Kind
from recreo.combate.presentation.activity import CombateActivity
from recreo.combate.presentation.chance_line import ChanceLine
from recreo.combate.presentation.duel import activity
from recreo.combate.presentation.duel.screen import DuelScreen
from recreo.combate.standing import standing_of
from recreo.core.database import Database
from recreo.pupils.players import Players
from tests.support.duelling import (
    finish_duel,
    play_duel,
    striking_at,
    wait_to_choose,
    without_waits,
)


@pytest.fixture
def user(open_window, monkeypatch):
    monkeypatch.setattr(activity, "new_seed", lambda: 2)  # The seed below is for the first duel.
    players = Players(Database())
    players.make_current(players.find_or_add("Sara"))
    with without_waits():
        yield open_window(lambda: CombateActivity(seed=1, asks_name=False))


def duels_of(name):
    return past_duels(Database(), Players(Database()).find_or_add(name))


def test_a_win_is_reviewed_and_stored_and_opens_the_next_rival(user):
    user.click("Duelo")
    finish_duel(user)
    assert user.text.startswith("¡Ganaste!")
    assert not user.visible(ChanceLine)
    assert "Siempre golpea después de un solo dado." not in user.text
    assert "Primera victoria" in user.text
    assert "Gorro andino" in user.text
    (stored,) = duels_of("Sara")
    assert stored.choices == " ".join(
        str(move.choice) for move in play_duel(Database(), "Eva").duel.moves
    )
    user.press("Return")
    assert "Don Migaja" in user.text


def test_the_review_names_the_worst_choice_and_tells_each_move_under_the_pointer(user):
    user.click("Duelo")
    finish_duel(user, striking_at(5))
    user.click("¿Por qué?")
    assert "tu «Golpear»" in user.text
    assert "Un punto es un 1 % de probabilidad" in user.text
    (line,) = user.visible(ChanceLine)
    QTest.mouseMove(line, QPoint(line.width() - 3, 50))
    user.wait_until(lambda: "golpea, y quita" in line.caption)


def test_a_habit_is_guessed_once_after_each_duel_and_a_right_guess_is_a_star(user):
    def guess(habit):
        finish_duel(user, striking_at(20))
        stars = standing_of(Database(), sara).stars
        for button in ("Tiene una manía. ¿La descubres?", habit, "Comprobar", "Listo"):
            user.click(button)
        assert not user.buttons("Tiene una manía. ¿La descubres?")
        return standing_of(Database(), sara).stars - stars, RIVALS[0].secret in user.text

    sara = Players(Database()).current()
    user.click("Duelo")
    assert guess(next(x for x in options_for(RIVALS[0]) if x != RIVALS[0].secret)) == (0, False)
    user.click("Revancha")
    assert guess(RIVALS[0].secret) == (1, True)


def test_walking_out_is_a_loss_that_is_asked_about(user):
    user.click("Duelo")
    wait_to_choose(user)
    user.click("Tirar")
    with user.answering("Cancelar", "Se rinde Sara"):
        user.press("Esc")
        assert duels_of("Sara") == []
        user.click("Volver")
    assert [(each.won, each.cost) for each in duels_of("Sara")] == [(False, None)]
    user.click("Mis duelos")
    assert user.rows("Mis duelos", 2) == ["Te rendiste"]


def test_closing_the_window_is_a_loss_too(user):
    user.click("Duelo")
    wait_to_choose(user)
    user.click("Tirar")
    user.window.close()
    assert [each.won for each in duels_of("Sara")] == [False]


def test_the_coach_shows_the_chances_and_that_is_stored(user):
    user.click("Duelo")
    wait_to_choose(user)
    user.press("F2")
    user.wait_until(lambda: "★ Tirar: 5" in user.text or "★ Tirar: 4" in user.text)
    finish_duel(user)
    assert duels_of("Sara")[0].coached


def test_a_character_of_the_roster_is_dressed_and_fights(user):
    user.click("Duelo")
    user.press("Esc")
    assert not user.button("Don Migaja").isEnabled()
    user.click("Vestir")
    for button in ("Mi personaje", "Zorro", "Cabeza", "Rizos", "Corona"):
        user.click(button)
    assert "También se gana con 24 estrellas" in user.text
    user.press("Esc")
    characters = user.field("Personaje")
    user.wait_until(lambda: characters.count() == 3)
    characters.setFocus()
    user.press("Down", "Down")
    user.click("Listo")
    user.click("Tembleque")
    own = user.visible(DuelScreen)[0].match.duelists[0].fighter
    assert (own.name, own.kind, own.avatar.code) == ("NWBZPWNR", Kind.HECHICERO, "fox.orange.curls")
    wait_to_choose(user)
    user.click("Otro dado")
    user.click("¡Lanzar!")
    moves = user.visible(DuelScreen)[0].match.duel.moves
    assert next(len(move.dice) for move in moves if move.side == 0) == 4


def test_two_classmates_each_get_their_result_and_the_computer_keeps_its_pupil(user):
    user.click("Dos jugadores")
    with user.answering("Entendido"):
        user.enter_as("Sara")
    user.enter_as("Mateo")
    for button in ("Listo", "Hechicero", "Listo"):
        user.click(button)
    finish_duel(user)
    assert sorted(duels_of(name)[0].won for name in ("Sara", "Mateo")) == [False, True]
    last_chances = set()
    user.click("¿Por qué?")
    for name in ("Sara", "Mateo"):
        user.click(name)
        last_chances.add(user.visible(ChanceLine)[0].chances[-1])
    assert last_chances == {0, 1}
    assert Players(Database()).current().name == "Sara"


def test_a_past_duel_is_replayed_to_the_same_end(user):
    life = play_duel(Database(), "Sara").duel.position.lives[0]
    for button in ("Duelo", "Mis duelos", "Ver de nuevo"):
        user.click(button)
    user.wait_until(lambda: user.buttons("Ver la repetición"))
    user.click("Ver la repetición")
    user.wait_until(lambda: "¡Gana Sara!" in user.text)
    assert f"♥ {life}" in user.text
    assert len(duels_of("Sara")) == 1


def test_a_paused_replay_goes_one_move_at_a_time(user):
    moves = len(play_duel(Database(), "Sara").duel.moves)
    for button in ("Duelo", "Mis duelos", "Ver de nuevo"):
        user.click(button)
    user.wait_until(lambda: user.buttons("Ver la repetición"))
    user.button("Ver la repetición").click()  # No event runs between this and the pause.
    user.button("Pausa").click()
    for _round in range(10):
        user.settle()
    assert f"Jugada 1 de {moves}" in user.text
    user.click("Siguiente jugada")
    assert f"Jugada 2 de {moves}" in user.text
    user.click("Continuar")
    user.wait_until(lambda: user.buttons("Listo"))


@pytest.mark.parametrize("name", ["Sara", "Mateo"])
def test_of_two_classmates_the_one_who_gives_up_loses(user, name):
    user.click("Dos jugadores")
    user.enter_as("Mateo")
    for button in ("Listo", "Listo", "Tirar"):
        user.click(button)
    with user.answering(f"Se rinde {name}"):
        user.press("Esc")
    assert not duels_of(name)[0].won
