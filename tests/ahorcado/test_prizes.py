"""Risking the whole word, sweets, the piñata, stickers and the word of the day."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest
import time_machine
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QGuiApplication
from PySide6.QtSvg import QSvgRenderer

from recreo.ahorcado.daily_word import daily_theme
from recreo.ahorcado.game import Game
from recreo.ahorcado.presentation.activity import AhorcadoActivity
from recreo.ahorcado.presentation.word_art import DRAWINGS, drawing_of
from recreo.ahorcado.puzzle import Difficulty, GuessResult, Puzzle
from recreo.ahorcado.review import Play
from recreo.ahorcado.rounds import RoundOptions
from recreo.ahorcado.standing import standing_of, sweets_in
from recreo.ahorcado.sweets import sweets_for
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.questions.letters import Alphabet
from recreo.questions.vocabulary import Word, built_in_themes, theme_named
from recreo.ui.confetti import Confetti
from tests.support.classroom import first_step, play_words
from tests.support.guessing import add_returning_pupil, puzzle_on, wrong_keys
from tests.support.themes import theme_of

pytestmark = pytest.mark.usefixtures("at_noon")


def puzzle_of(text, guesses="", spelling=False):
    word = Word(text, "Una pista.")
    alphabet = Alphabet.of([text], spelling=spelling)
    puzzle = Puzzle(word, theme_of("Tema", (word,)), alphabet, Difficulty.NORMAL)
    for letter in guesses:
        puzzle.guess(letter)
    return puzzle


@pytest.mark.parametrize(
    ("text", "guesses", "typed", "result", "sweets"),
    [
        ("león", "ex", "LEON", GuessResult.RIGHT, 7 + 3),
        ("oso polar", "o", "osopolar", GuessResult.RIGHT, 8 + 5),
        ("pato", "ato", "gato", GuessResult.WRONG, 0),
        ("pato", "ato", "patos", GuessResult.IGNORED, 0),
        ("pato", "ato", "pata", GuessResult.IGNORED, 0),
        ("pato", "atog", "gato", GuessResult.IGNORED, 0),
        ("pato", "", "", GuessResult.IGNORED, 0),
    ],
)
def test_a_risk_wins_a_bonus_or_loses_the_word_unless_it_cannot_fit(
    text, guesses, typed, result, sweets
):
    puzzle = puzzle_of(text, guesses)
    assert puzzle.risk(typed) is result
    assert (puzzle.over, sweets_for(puzzle)) == (result is not GuessResult.IGNORED, sweets)
    assert puzzle.used_attempts + puzzle.remaining_attempts == puzzle.total_attempts
    assert (puzzle.remaining_attempts == 0) is (result is GuessResult.WRONG)


@given(st.text("aáeinñpstxz", max_size=9), st.booleans(), st.booleans())
def test_the_sweets_that_are_shown_are_those_that_the_stored_result_gives(
    guesses, spelling, was_helped
):
    puzzle = puzzle_of("piñatá", guesses, spelling)
    puzzle.hint_used = was_helped
    puzzle.risk("piñatá")
    result = (puzzle.won, puzzle.used_attempts, 8, was_helped, datetime.now(UTC))
    play = Play(puzzle.theme.id, "piñatá", *result, guesses=puzzle.guesses)
    assert sweets_in([play]) == sweets_for(puzzle)


def sweets():
    return standing_of(Database(), Players(Database()).find_or_add("Ana")).sweets


def test_a_word_pays_only_for_its_first_game_of_a_day():
    play_words(Database(), "Ana", won=["pera"], lost=["coco"])
    play_words(Database(), "Ana", won=["pera", "coco"])
    assert sweets() == 8
    with time_machine.travel(datetime.now(UTC) + timedelta(40)):
        play_words(Database(), "Ana", won=["pera"])
    assert sweets() == 16


def test_a_risk_is_stored_and_outlasts_a_game_cut_short():
    game = Game(Database(), Players(Database()).find_or_add("Ana"), Random(1))
    game.session.subscribe(game.save)
    options = RoundOptions(theme_named("Frutas", game.themes))
    game.session.start_round(options, map(Word, ("pera", "coco", "uva")))
    for typed in ("pera", "kiwi"):
        game.session.risk(typed)
        game.session.next_word()
    (round_,) = game.unfinished()
    assert [puzzle.won for puzzle in round_.played] == [True, False]
    assert sweets() == 8 + 4


def test_every_drawing_is_of_a_word_and_can_be_drawn(qapp):
    used = {drawing_of(theme, word) for theme in built_in_themes() for word in theme.words}
    files = set(DRAWINGS.iterdir())
    assert files - used == set()
    assert [path for path in files if not QSvgRenderer(str(path)).isValid()] == []


def test_a_teachers_word_gets_no_drawing_of_another_sense():
    word = Word("muñeca", "Juguete.")
    assert drawing_of(theme_of("Juguetes", (word,)), word) is None


@pytest.fixture
def user(open_window):
    add_returning_pupil("Ana")
    user = open_window(lambda: AhorcadoActivity(seed=1), animations=True)
    user.enter_as("Ana")
    return user


def test_the_cost_of_help_and_of_a_risk_is_told_first(user):
    user.press("Return")
    assert "cuestan la mitad de los dulces" in user.text
    user.press("F1", "F4")
    assert "Si fallas, la pierdes" in user.text
    user.type("x")
    user.press("Esc")
    assert puzzle_on(user).tried == []
    user.click("¡Ya la sé! (F4)")
    user.fill("La palabra entera", word := puzzle_on(user).word.text)
    assert f"+{(8 + len(word) + 1) // 2} dulces" in user.text


@pytest.mark.parametrize("wins", [True, False])
def test_only_a_round_that_went_well_gets_confetti(user, wins):
    user.fill("Palabras por ronda", "3")
    for number in range(3):
        user.type(puzzle_on(user).word.text if number < 1 + wins else wrong_keys(user))
        user.press("Return")
    user.click("Saltar")
    assert bool(user.visible(Confetti)) is wins


def test_a_word_that_was_played_today_promises_no_sweets(user):
    play_words(Database(), "Ana", "Animales", won=first_step("Animales"))
    user.press("Return")
    assert "Ya la jugaste hoy" in user.text
    user.type(puzzle_on(user).word.text)
    assert "dulces" not in user.text


def test_an_english_word_starts_with_a_clue_and_ends_with_its_translation(user):
    user.click("Inglés: animales")
    user.press("Return")
    word = puzzle_on(user).word
    assert word.hint in user.text
    user.type(word.text)
    assert "+8 dulces" in user.text
    assert f"Significa «{word.translation}»" in user.text


def test_the_explanations_open_from_the_theme_screen(user):
    for title in ("Cómo jugar", "Para qué sirve"):
        user.click(title)
        assert not user.buttons("Más temas…")
        user.press("Return")
        assert user.buttons("Más temas…")


def test_the_word_of_the_day_is_played_once_and_shared_without_its_letters(user):
    word = daily_theme(today()).words[0].text
    user.click("Palabra del día")
    user.press("Return")
    misses = wrong_keys(user)
    user.type(word[0])
    user.press("F1")
    with user.answering("Terminar ronda"):
        user.press("Esc")
    user.press("Esc")
    user.click("Palabra del día")
    user.click("Seguir")
    user.type(misses[:2])
    user.press("F4")
    user.fill("La palabra entera", word)
    user.press("Return")
    assert word not in user.text
    assert user.field("Cuadros").accessibleDescription() == "acierto, fallo, fallo, acierto"
    user.click("Copiar mi resultado")
    assert QGuiApplication.clipboard().text().splitlines()[1:] == [
        "🟩⬛⬛⭐",
        "Fallos: 2 de 8 · con ayuda",
    ]
    user.click("Listo")
    user.click("✓ Palabra del día")
    assert not user.buttons("Jugar")
