"""Spoken words and dictation, with the computer's real voice."""

import shutil

import pytest

from recreo.ahorcado.dictation import Dictation
from recreo.ahorcado.presentation.activity import AhorcadoActivity
from recreo.ahorcado.puzzle import GuessResult
from recreo.core import voices
from recreo.core.errors import RecreoError
from recreo.questions.letters import Alphabet
from recreo.questions.speech import hint_language
from recreo.questions.vocabulary import Word, built_in_themes
from tests.support.command import require
from tests.support.guessing import puzzle_on
from tests.support.listening import RATE, peak
from tests.support.themes import theme_of


@pytest.fixture
def voice():
    require(shutil.which("espeak-ng"), "espeak-ng")
    return voices.voice_for("es")


@pytest.fixture
def no_voice(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    voices.installed_voices.cache_clear()
    yield
    voices.installed_voices.cache_clear()


def dictation(text):
    return Dictation(Word(text), theme_of("Tema", ()), Alphabet.of([text]))


@pytest.mark.parametrize(
    ("word", "typed", "result"),
    [
        ("limón", " LIMO\u0301N. ", GuessResult.RIGHT),
        ("limón", "limon", GuessResult.WRONG),
        ("año", "ano", GuessResult.WRONG),
        ("¡buen día!", "buen día", GuessResult.RIGHT),
        ("a ver", "aver", GuessResult.WRONG),
        ("abierto/a", "abierta", GuessResult.RIGHT),
        ("limón", " ¿? ", GuessResult.IGNORED),
    ],
)
def test_accents_count_in_a_dictation_and_case_does_not(word, typed, result):
    assert dictation(word).guess(typed) is result


def test_a_wrong_answer_shows_its_right_letters_and_counts_as_help():
    puzzle = dictation("la vaca")
    puzzle.guess("la baca")
    assert puzzle.pattern == ["l", "a", " ", None, "a", "c", "a"]
    assert puzzle.hint_used


def test_an_answer_with_a_letter_too_many_does_not_win():
    puzzle = dictation("ola")
    for answer in ("hola", "Hola", "olas", "olla"):
        assert not puzzle.over
        puzzle.guess(answer)
    assert puzzle.over
    assert not puzzle.won


def test_the_english_lists_hints_are_read_in_spanish():
    english = [theme for theme in built_in_themes() if theme.language == "en"]
    assert {hint_language(theme, theme.words[0]) for theme in english} == {"es"}


@pytest.mark.parametrize(
    ("hint", "language"), [("A small animal that purrs.", "en"), ("gato", "es")]
)
def test_a_foreign_lists_hint_is_read_in_its_own_language(hint, language):
    assert hint_language(theme_of("Pets", (), "en"), Word("cat", hint)) == language


@pytest.mark.parametrize("text", ["--help", "<speak>hola", "[[ola]]", "$(ls); ñandú"])
def test_any_text_is_just_read(voice, text):
    assert len(voice.recording_of(text)) > 10_000


def test_a_voice_that_fails_is_named():
    with pytest.raises(RecreoError, match="Rota"):
        voices.Voice("Rota", lambda _text: ["false"]).recording_of("hola")


def choose_fruit(open_window):
    user = open_window(lambda: AhorcadoActivity(seed=1))
    user.enter_as("Ana")
    user.click("Frutas")
    return user


def test_the_button_speaks_the_finished_word(voice, microphone, open_window):
    user = choose_fruit(open_window)
    user.click("Jugar el paso 1")
    assert not user.buttons("Escuchar (F3)")
    user.type(puzzle_on(user).word.text)
    microphone.forget()
    user.press("F3")
    # The word alone lasts about a second, so sound after two is the definition.
    user.wait_until(lambda: peak(microphone.heard()[2 * RATE :]) > 0.1)
    user.click("Sí, continuar")
    microphone.next_seconds(0.05)
    assert peak(microphone.next_seconds(0.2)) == 0


def test_a_dictation_speaks_and_takes_the_whole_word(voice, microphone, open_window):
    user = choose_fruit(open_window)
    for button in ("Opciones", "Dictado", "Listo"):
        user.click(button)
    user.click("Jugar el paso 1")
    user.wait_until(lambda: peak(microphone.heard()) > 0.2)
    word = puzzle_on(user).word.text
    user.fill("La palabra que oyes", word + "x")
    assert f"Escribiste: {word}x" in user.text
    user.fill("La palabra que oyes", word)
    assert "¡Adivinaste!" in user.text


def test_with_no_voice_there_is_no_button_and_no_dictation(no_voice, open_window):
    user = choose_fruit(open_window)
    user.click("Opciones")
    assert not user.buttons("Dictado")
    user.click("Listo")
    user.click("Jugar el paso 1")
    user.type(puzzle_on(user).word.text)
    assert not user.buttons("Escuchar (F3)")


def test_a_dictation_counts_the_right_letters_of_every_try():
    puzzle = dictation("vaca")
    for typed in ("baca", "vacas", "vaca"):
        puzzle.guess(typed)
    assert puzzle.letter_counts == (3 + 4 + 4, 4 + 5 + 4)
