"""Secret words that are refused or challenged."""

import pytest

from recreo.ahorcado.presentation.activity import AhorcadoActivity
from recreo.questions.rude_words import is_rude
from recreo.questions.vocabulary import built_in_themes
from tests.support.guessing import wrong_keys


@pytest.mark.parametrize(
    "text",
    [
        "PUTA",
        "p u t o",
        "m13rda",
        "pendejos",
        "eres un imbécil",
        "culito",
        "fucking",
        "puuta",
        "pvta",
        "kulo",
    ],
)
def test_a_rude_word_is_known_however_it_is_written(text):
    assert is_rude(text)


@pytest.mark.parametrize(
    "text",
    ["computadora", "año", "piano", "cacao", "pedal", "anotar", "clase", "artículo", "pollo"],
)
def test_an_ordinary_word_that_holds_a_rude_one_passes(text):
    assert not is_rude(text)


def test_no_built_in_word_is_rude():
    assert [x.text for theme in built_in_themes() for x in theme.words if is_rude(x.text)] == []


@pytest.fixture
def user(open_window):
    user = open_window(AhorcadoActivity)
    user.click("Dos jugadores")
    return user


@pytest.mark.parametrize(("secret", "hint"), [("mierda", ""), ("casa", "eres idiota")])
def test_a_rude_secret_or_hint_is_refused(user, secret, hint):
    user.fill("Pista (opcional)", hint, confirm=False)
    user.fill("Palabra secreta", secret)
    assert "no es para jugar en clase" in user.text


@pytest.mark.parametrize(
    ("secret", "answers", "score"),
    [
        ("xkzqw", [], "Jugador 1: 0  ·  Jugador 2: 1"),
        ("okapi", [], "Jugador 1: 1  ·  Jugador 2: 0"),
        ("DVD", ["Sí existe"], "Jugador 1: 1  ·  Jugador 2: 0"),
        ("flimbo", ["No existe"], "Jugador 1: 0  ·  Jugador 2: 1"),
        ("zurriago", ["Sí existe"], "Jugador 1: 1  ·  Jugador 2: 0"),
    ],
)
def test_a_lost_word_can_be_challenged_once(user, secret, answers, score):
    user.fill("Palabra secreta", secret)
    user.type(wrong_keys(user))
    user.press("Return")
    with user.answering(*answers):
        user.click(claim := f"Reclamar: «{secret}» no existe")
    assert score in user.text
    assert not user.buttons(claim)
