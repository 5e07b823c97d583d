"""A test asks for the pupil's pictures on a pupil's computer, and the games never do."""

import time
from datetime import date
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QProgressBar

from recreo.ahorcado.presentation.word_screen import WordScreen
from recreo.combate.presentation.duel.screen import DuelScreen
from recreo.core.database import Database
from recreo.exercises.presentation.practice_activity import PracticeActivity
from recreo.maquinas.presentation.game.play_screen import PlayScreen
from recreo.pupils import sign_in
from recreo.pupils.pictures import PICTURES
from recreo.pupils.players import Players
from recreo.replication.merging import open_handout
from recreo.replication.syncing import sync
from tests.support.computers import (
    ASKS_FOR_PICTURES,
    close,
    elsewhere,
    hand_in,
    hand_out,
    launcher_for,
    share,
    switched_off,
    tap,
)
from tests.support.school import WORDS, answer, pupil, set_words
from tests.support.timed_input import TimedInput
from tests.support.user import LEFT

FIRST_QUESTION = "Pregunta 1 de 4"


@pytest.fixture(scope="module")
def handed_out(qapp, tmp_path_factory):
    """The pictures are seeded, since their places on the screen matter to a double tap."""
    with patch("secrets.SystemRandom", return_value=Random(1)):
        return hand_out(tmp_path_factory.mktemp("escuela") / "docente")


@pytest.fixture
def pictures(handed_out):
    """Opens a handout on this computer, and gives its pupils' pictures."""
    handout, pictures = handed_out
    open_handout(Database(), handout)
    return pictures


@pytest.fixture
def sara(open_window, pictures):
    """She has given her pictures, and is at the test's first question."""
    user = launcher_for(open_window, "Sara")
    start_the_test(user)
    tap(user, pictures["Sara"])
    user.click("Empezar")
    return user


@pytest.fixture
def pass_minutes(monkeypatch):
    passed = []
    clock = SimpleNamespace(time=lambda: time.time() + 60 * sum(passed))
    monkeypatch.setattr(sign_in, "time", clock)
    return passed.append


def start_the_test(user):
    user.wait_until(lambda: user.buttons("Frutas 1"))
    user.click("Frutas 1")


def question_on(user):
    """Goes past the instructions, if they are on show."""
    if user.buttons("Empezar"):
        user.click("Empezar")
    return next((bar.text() for bar in user.visible(QProgressBar)), None)


def test_by_stick_a_test_opens_only_with_the_pupils_own_pictures(open_window, pictures):
    user = launcher_for(open_window, "Sara")
    start_the_test(user)
    user.click("Ahora no")
    start_the_test(user)
    first = user.button(PICTURES[0].name)
    place = first.mapTo(user.window, first.rect().center())
    tap(user, reversed(pictures["Sara"]))
    assert "Esos no son tus dibujos" in user.text
    assert first.mapTo(user.window, first.rect().center()) == place
    tap(user, pictures["Sara"][1:])
    user.click("Empezar de nuevo")
    tap(user, pictures["Sara"])
    assert question_on(user) == FIRST_QUESTION


def test_a_double_tap_on_a_picture_counts_once(open_window, pictures):
    user = launcher_for(open_window, "Sara")
    start_the_test(user)
    first, *rest = pictures["Sara"]
    tap(user, [first])
    QTest.mouseDClick(button := user.button(PICTURES[first].name), LEFT)
    QTest.mouseRelease(button, LEFT)
    tap(user, rest)
    assert question_on(user) == FIRST_QUESTION


def test_esc_leaves_a_finished_test(sara):
    for word in WORDS:
        sara.type(word)
        sara.press("Return")
    hand_in(sara)
    assert sara.buttons("Listo")
    sara.press("Esc")
    assert sara.buttons("Ahorcado")


def test_with_the_server_off_a_test_still_takes_the_pictures(open_window, server, tmp_path):
    pictures = share(tmp_path / "docente", server)
    server.take_as_pupil()
    close(launcher_for(open_window, "Sara"))
    with switched_off(server):
        user = launcher_for(open_window, "Sara")
        start_the_test(user)
        tap(user, reversed(pictures["Sara"]))
        assert "Esos no son tus dibujos" in user.text
        with user.answering():
            tap(user, pictures["Sara"])
        assert question_on(user) == FIRST_QUESTION


def test_the_pictures_bring_what_the_pupil_answered_elsewhere(open_window, server, tmp_path):
    pictures = share(tmp_path / "docente", server)
    with elsewhere(tmp_path / "ayer") as database:
        server.take_as_pupil()
        Players(database).make_current(pupil("Sara"))
        sync(database)
        answer("Sara", *WORDS[:2], pictures=pictures["Sara"])
        sync(database)
    server.take_as_pupil()
    user = launcher_for(open_window, "Sara")
    assert "Prueba · 0/4" in user.text
    user.click("Entrar con mis dibujos")
    tap(user, pictures["Sara"])
    user.wait_until(lambda: "Prueba · 2/4" in user.text)
    assert not user.buttons("Entrar con mis dibujos")


@pytest.mark.parametrize(
    ("clicks", "playing"),
    [
        (("Ahorcado", "Jugar", "Jugar el paso 1"), WordScreen),
        (("Máquinas", "La primera rampa"), PlayScreen),
        (("Combate", "Duelo"), DuelScreen),
        (("Para practicar", "Ejercicios"), PracticeActivity),
    ],
)
def test_the_games_and_practice_never_ask(open_window, tmp_path, clicks, playing):
    handout, _pictures = hand_out(tmp_path / "docente", name="Para practicar", kind="practice")
    open_handout(Database(), handout)
    user = launcher_for(open_window, "Sara", "Para practicar")
    for button in clicks:
        user.click(button, -1)
        user.skip_welcome()
    assert user.visible(playing)


def test_a_computer_that_is_alone_never_asks(open_window):
    set_words()
    user = launcher_for(open_window, "Sara")
    start_the_test(user)
    assert question_on(user) == FIRST_QUESTION


def test_a_closed_test_says_so_without_asking(open_window, tmp_path):
    open_handout(Database(), hand_out(tmp_path / "docente", closes_on=date(2020, 3, 1))[0])
    user = launcher_for(open_window, "Sara", "Mis trabajos")
    user.click("Mis trabajos")
    with user.answering("Entendido") as messages:
        user.click("Frutas 1")
    assert "El último día" in messages[0]


def test_a_sign_in_lasts_through_a_pause_and_ends_when_recreo_is_reopened(sara, open_window):
    sara.click("Seguir después")
    start_the_test(sara)
    assert question_on(sara) == FIRST_QUESTION
    close(sara)
    user = launcher_for(open_window, "Sara")
    start_the_test(user)
    assert ASKS_FOR_PICTURES in user.text


def test_picking_another_pupil_ends_the_sign_in(sara):
    sara.click("Seguir después")
    sara.click("Otra persona")
    sara.fill("Tu nombre", "Mateo")
    sara.click("Jaguar")
    start_the_test(sara)
    assert f"¡Hola, Mateo!\n{ASKS_FOR_PICTURES}" in sara.text
    sara.click("Ahora no")
    sara.click("Cambiar a Sara")
    start_the_test(sara)
    assert f"¡Hola, Sara!\n{ASKS_FOR_PICTURES}" in sara.text


def test_half_an_hour_without_use_asks_again_and_keeps_the_typed_answer(
    sara, pictures, pass_minutes
):
    pass_minutes(31)
    TimedInput(sara).type("pera")
    sara.press("Return")
    assert ASKS_FOR_PICTURES in sara.text
    sara.click("Ahora no")
    assert sara.field("Escribe la palabra").text() == "pera"
    sara.click("Siguiente")
    tap(sara, pictures["Sara"])
    assert question_on(sara) == "Pregunta 2 de 4"


def test_using_the_window_keeps_the_sign_in(sara, pass_minutes):
    keyboard = TimedInput(sara)
    for letter in "pera":
        pass_minutes(20)
        keyboard.type(letter)
    sara.press("Return")
    assert question_on(sara) == "Pregunta 2 de 4"


def test_a_double_tap_on_the_last_picture_does_not_skip_the_instructions(open_window, pictures):
    user = launcher_for(open_window, "Sara")
    user.window.resize(800, 600)  # Qt finds no widget past the edge of its made-up screen.
    start_the_test(user)
    tap(user, pictures["Sara"][:2])
    mouse, last = TimedInput(user), user.button(PICTURES[pictures["Sara"][2]].name)
    place = last.mapToGlobal(last.rect().center())
    mouse.click(last)
    onwards = user.button("Empezar")
    # In some sizes of window and text, this is the button that comes to lie under the finger.
    onwards.move(onwards.parentWidget().mapFromGlobal(place) - onwards.rect().center())
    mouse.click(onwards)
    assert user.buttons("Empezar")
    mouse.click(onwards, after=2000)
    assert not user.buttons("Empezar")
