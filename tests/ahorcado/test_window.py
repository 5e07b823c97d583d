import pytest
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from recreo.ahorcado.history import word_results
from recreo.ahorcado.presentation.activity import AhorcadoActivity
from recreo.ahorcado.presentation.scenes import Scene
from recreo.ahorcado.presentation.tiles import arrange
from recreo.core.database import Database


@pytest.fixture
def user(open_window):
    return open_window(lambda: AhorcadoActivity(seed=1))


def sign_in(user):
    user.press("Return")
    user.type("Ñusta")
    user.press("Return")


def start_round(user, theme="Frutas", words=2, *options):
    user.click(theme)
    user.fill("Palabras por ronda", str(words), confirm=False)
    for option in options:
        user.click(option)
    assert not user.needs_scrolling()
    user.click("Empezar la ronda")


def puzzle(user):
    return user.activity.current.puzzle


def wrong_keys(user):
    used = {puzzle(user).alphabet.key_for(sign) for sign in puzzle(user).word.text}
    return "".join(key for key in puzzle(user).alphabet.keys if key not in used)


@pytest.mark.parametrize(
    ("title", "words"), [("Cómo jugar", "gasta un intento"), ("Para qué sirve", "vocabulario")]
)
def test_an_explanation_opens_and_closes(user, title, words):
    user.click(title)
    assert words in user.text
    user.press("Esc")
    assert user.buttons("Dos jugadores")


def test_a_whole_game_of_two_rounds(user):
    sign_in(user)
    start_round(user)
    first = puzzle(user).word
    user.type(first.text)
    assert first.hint in user.text
    assert "Tu mejor deducción" in user.text
    assert "¿Quieres continuar?" in user.text
    assert not user.needs_scrolling()
    user.press("Return")
    second = puzzle(user).word
    for key in wrong_keys(user)[:8]:
        user.click(key.upper())
    assert f"Era «{second.text}»" in user.text
    user.press("Return")
    assert user.text.count("1 (50 %)") == 2
    user.click("Sí, otra ronda")

    start_round(user, "Colores", 5)
    user.type(wrong_keys(user)[0] + puzzle(user).word.text)
    user.click("No, terminar")
    assert "1 (100 %)" in user.text
    user.click("No, terminar")
    for figure in (
        "Rondas jugadas\n2",
        "Ronda 2 (100 %)",
        "Ronda 1 (50 %)",
        f"{first.text} (1 vez",
    ):
        assert figure in user.text
    assert not user.needs_scrolling()
    with Database().transaction() as connection:
        rows = connection.execute(word_results.select().order_by("played_at")).all()
    assert [(row.won, row.misses) for row in rows] == [(True, 0), (False, 8), (True, 1)]
    user.click("Salir")
    assert not user.window.isVisible()


@pytest.mark.parametrize("drawing", ["Muñeco", "Globos"])
def test_each_miss_changes_the_drawing_and_the_counters(user, drawing):
    sign_in(user)
    start_round(user, "Frutas", 1, "Fácil", drawing)
    (scene,) = user.visible(Scene)
    pictures = set()
    for used, key in enumerate(wrong_keys(user)[:10], 1):
        user.type(key + key + "7")
        counters = f"{used}\nIntentos usados\n{10 - used}\nIntentos restantes\n10\nIntentos totales"
        assert counters in user.text
        pictures.add(bytes(scene.grab().toImage().constBits()))
    assert len(pictures) == 10


def test_a_dead_key_and_its_vowel_are_one_guess(user):
    sign_in(user)
    start_round(user, "Frutas", 1, "Modo ortografía")
    user.type("´")
    QApplication.sendEvent(QApplication.focusWidget(), QInputMethodEvent("´", []))
    commit = QInputMethodEvent()
    commit.setCommitString("a\u0301")
    QApplication.sendEvent(QApplication.focusWidget(), commit)
    user.press("Ctrl+E")
    assert puzzle(user).tried == ["á"]


def test_the_hint_and_the_advice_are_on_request(user):
    sign_in(user)
    start_round(user)
    assert puzzle(user).word.hint not in user.text
    user.press("F1")
    assert puzzle(user).word.hint in user.text
    user.press("F2")
    assert "De las palabras que conozco" in user.text


def test_a_blank_name_is_refused(user):
    user.press("Return", "Return")
    assert "Escribe un nombre" in user.text


def test_asking_for_too_many_words_is_explained(user):
    sign_in(user)
    user.fill("Palabras por ronda", "500", confirm=False)
    assert "solo tiene" in user.text


def test_a_failed_save_is_told_once_and_the_game_goes_on(user):
    sign_in(user)
    start_round(user)
    with Database().transaction() as connection:
        connection.exec_driver_sql("DROP TABLE saved_games")
    with user.answering("Entendido") as messages:
        user.type(wrong_keys(user)[0])
    assert "No se pudo usar la base de datos" in messages[0]
    assert "1\nIntentos usados" in user.text
    with user.answering():
        user.type(puzzle(user).word.text)
        user.click("No, terminar")
    assert "1 (100 %)" in user.text


def test_closing_mid_game_shows_the_statistics_without_the_unfinished_word(user):
    sign_in(user)
    start_round(user)
    user.type(puzzle(user).word.text)
    user.press("Return")
    user.type("a")
    assert not user.window.close()
    user.settle()
    assert "Ronda 1 (100 %)" in user.text
    assert user.window.close()


def test_long_phrases_wrap_between_words_and_fit():
    lines, size = arrange("el que madruga encuentra todo cerrado", 500, 150, 70)
    assert lines == ["el que madruga", "encuentra todo", "cerrado"]
    assert size == 500 / 14


def test_a_missed_word_shows_in_mis_palabras_and_returns_in_repaso(user):
    sign_in(user)
    start_round(user, "Frutas", 1)
    missed = puzzle(user).word
    user.type(wrong_keys(user))
    user.press("Return", "Return")
    user.click("Mis palabras")
    assert user.rows("Mis palabras") == [missed.text]
    assert "1\nPor repasar" in user.text
    user.press("Esc")
    start_round(user, "Repaso", 1)
    assert puzzle(user).word == missed
    user.type(missed.text)
    user.press("Return", "Return")
    assert not user.buttons("Repaso")


def test_a_game_cut_short_resumes_at_the_same_letter(user, open_window):
    sign_in(user)
    start_round(user)
    user.type(puzzle(user).word.text)
    user.press("Return")
    user.type("xa")
    second = open_window(AhorcadoActivity)
    with second.answering("Seguir jugando"):
        sign_in(second)
    assert puzzle(second).word == puzzle(user).word
    assert puzzle(second).tried == ["x", "a"]
    second.type(puzzle(second).word.text)
    second.press("Return")
    assert "2 (100 %)" in second.text


def test_a_secret_with_no_letters_is_refused(user):
    user.click("Dos jugadores")
    user.fill("Palabra secreta", "123")
    assert "no tiene letras" in user.text


def test_two_players_take_turns_with_a_secret_word(user):
    user.click("Dos jugadores")
    user.fill("Palabra secreta", "Mi cumpleaños")
    user.type("micupleaños")
    user.press("Return")
    assert "Jugador 1: 0  ·  Jugador 2: 1" in user.text
    assert "Jugador 2: escribe" in user.text
