from itertools import product

import pytest
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from recreo.ahorcado.history import word_results
from recreo.ahorcado.presentation.activity import AhorcadoActivity
from recreo.ahorcado.presentation.scenes import Balloons, Gallows, Pinata
from recreo.ahorcado.presentation.tiles import WordTiles, arrange
from recreo.ahorcado.rounds import Round, RoundOptions
from recreo.core.database import Database
from recreo.questions.vocabulary import Word, built_in_themes
from tests.support.classroom import first_step
from tests.support.guessing import add_returning_pupil, puzzle_on, recall_all, wrong_keys

pytestmark = pytest.mark.usefixtures("at_noon")


@pytest.fixture
def user(open_window):
    add_returning_pupil("Ñusta")
    return open_window(lambda: AhorcadoActivity(seed=1))


def sign_in(user):
    user.type("Ñusta")
    user.press("Return")
    user.skip_welcome()


def start_round(user, theme="Frutas", words=2, *options):
    user.click(theme)
    user.fill("Palabras por ronda", str(words), confirm=False)
    user.click("Opciones")
    if not user.button("Ronda libre").isChecked():
        user.click("Ronda libre")
    for button in (*options, "Listo"):
        user.click(button)
    assert not user.needs_scrolling()
    user.click("Jugar una ronda libre")


def test_the_first_screen_explains_refuses_a_blank_name_and_leads_on_with_a_typed_one(user):
    user.press("Return")
    assert "Escribe un nombre" in user.text
    for title, words in (("Cómo jugar", "gasta un intento"), ("Para qué sirve", "vocabulario")):
        user.click(title)
        assert words in user.text
        user.press("Esc")
        assert user.buttons("Dos jugadores")
    user.fill("Tu nombre", "Ana", confirm=False)
    user.click("Cómo jugar")
    user.click("Jugar")
    user.skip_welcome()
    assert "Elige un tema, Ana" in user.text


def test_a_whole_game_of_two_rounds(user):
    sign_in(user)
    start_round(user)
    first = puzzle_on(user).word
    user.type(first.text)
    assert first.hint in user.text
    assert first.example in user.text
    assert "dedujiste" not in user.text
    assert "¿Quieres continuar?" in user.text
    assert not user.needs_scrolling()
    user.press("Return")
    second = puzzle_on(user).word
    for key in wrong_keys(user)[:8]:
        user.click(key.upper())
    assert f"Era «{second.text}»" in user.text
    assert "¿Quieres continuar?" not in user.text
    user.press("Return")
    assert user.text.count("1 (50 %)") == 2
    assert user.rows("Palabras de la ronda") == [first.text, f"✗ {second.text}"]
    user.click("Sí, otra ronda")

    assert user.button("Frutas").isChecked()
    start_round(user, "Colores", 5)
    user.type(wrong_keys(user)[0] + puzzle_on(user).word.text)
    assert puzzle_on(user).word.picture
    assert any(not label.pixmap().isNull() for label in user.visible(QLabel))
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
    bars = user.field("Acierto en cada ronda").accessibleDescription()
    assert bars == "1: 50\u00a0%, 2: 100\u00a0%"
    with Database().transaction() as connection:
        rows = connection.execute(word_results.select().order_by("played_at")).all()
    assert [(row.won, row.misses) for row in rows] == [(True, 0), (False, 8), (True, 1)]
    user.click("Salir")
    assert not user.window.isVisible()


@pytest.mark.parametrize(
    ("drawing", "kind"), [("Piñata", Pinata), ("Muñeco", Gallows), ("Globos", Balloons)]
)
def test_each_miss_changes_the_drawing_and_the_counters(user, drawing, kind):
    sign_in(user)
    start_round(user, "Frutas", 1, "Fácil", drawing)
    (scene,) = user.visible(kind)
    pictures = set()
    for used, key in enumerate(wrong_keys(user)[:10], 1):
        user.type(key + key + "7")
        counters = f"{used}\nIntentos usados\n{10 - used}\nIntentos restantes\n10\nIntentos totales"
        assert counters in user.text
        pictures.add(bytes(scene.grab().toImage().constBits()))
    assert len(pictures) == 10


def test_spelling_mode_can_be_on_from_the_start(open_window):
    user = open_window(lambda: AhorcadoActivity(seed=1, spelling=True))
    sign_in(user)
    assert "Modo ortografía" in user.text


def test_a_dead_key_and_its_vowel_are_one_guess(user):
    sign_in(user)
    start_round(user, "Frutas", 1, "Modo ortografía")
    user.type("´")
    QApplication.sendEvent(QApplication.focusWidget(), QInputMethodEvent("´", []))
    commit = QInputMethodEvent()
    commit.setCommitString("a\u0301")
    QApplication.sendEvent(QApplication.focusWidget(), commit)
    user.press("Ctrl+E")
    assert puzzle_on(user).tried == ["á"]


def test_enter_on_a_theme_plays_its_next_step_with_the_hint_and_the_advice_on_request(user):
    sign_in(user)
    user.click("Frutas")
    user.press("Return")
    assert puzzle_on(user).word.text in first_step("Frutas")
    assert puzzle_on(user).word.hint not in user.text
    user.press("F1")
    assert puzzle_on(user).word.hint in user.text
    user.press("F2")
    assert "De las palabras que conozco" in user.text


def test_the_number_of_words_decides_the_round_however_it_is_started(user):
    sign_in(user)
    user.fill("Palabras por ronda", "500", confirm=False)
    assert "solo tiene" in user.text
    for button, words in product(("Jugar el paso 1", "Paso 2"), (2, 8)):
        user.fill("Palabras por ronda", str(words), confirm=False)
        user.click(button)
        assert f"Palabra 1 de {words}" in user.text
        user.press("Esc")
    user.fill("Palabras por ronda", "12")
    assert "Palabra 1 de 12" in user.text


def test_short_rounds_finish_a_step_without_repeating_a_word(user):
    sign_in(user)
    user.click("Frutas")
    played = []
    for words in (2, 3):
        user.fill("Palabras por ronda", str(words), confirm=False)
        user.click("Jugar el paso 1")
        for _word in range(words):
            played.append(puzzle_on(user).word.text)
            user.type(played[-1])
            user.press("Return")
        recall_all(user)
        user.press("Return")
    assert sorted(played) == sorted(first_step("Frutas"))
    assert user.buttons("Jugar el paso 2")


def break_saving():
    with Database().transaction() as connection:
        connection.exec_driver_sql("DROP TABLE saved_games")


def test_an_empty_round_leads_back_to_the_themes_even_if_its_save_fails(user):
    sign_in(user)
    start_round(user)
    break_saving()
    with user.answering("Entendido"):
        user.click("Terminar ronda")
    assert "Elige un tema" in user.text


def test_a_failed_save_is_told_once_and_the_game_goes_on(user):
    sign_in(user)
    start_round(user)
    break_saving()
    with user.answering("Entendido") as messages:
        user.type(wrong_keys(user)[0])
    assert "No se pudo usar la base de datos" in messages[0]
    assert "1\nIntentos usados" in user.text
    with user.answering():
        user.type(wrong_keys(user)[1])
    user.type(puzzle_on(user).word.text)
    user.click("No, terminar")
    assert "1 (100 %)" in user.text


def test_closing_mid_game_shows_the_statistics_without_the_unfinished_word(user):
    sign_in(user)
    start_round(user)
    user.type(puzzle_on(user).word.text)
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
    missed = puzzle_on(user).word
    user.type(wrong_keys(user))
    user.press("Return", "Return")
    user.click("Álbum")
    user.click("Mis palabras")
    assert user.rows("Mis palabras") == [missed.text]
    assert user.rows("Mis palabras", 3) == ["Hoy"]
    assert "1\nPor repasar" in user.text
    user.press("Esc", "Esc")
    user.click("Repaso")
    user.click("Repasar")
    assert missed.clue in user.text
    assert not user.visible(WordTiles)
    user.fill("Escribe la palabra", missed.text)
    user.wait_until(lambda: "Resultados del repaso" in user.text)
    assert "Recordadas: 1 de 1" in user.text
    user.press("Return")
    assert not user.buttons("Repaso")


def test_a_game_cut_short_resumes_at_the_same_letter(user, open_window):
    sign_in(user)
    start_round(user)
    user.type(puzzle_on(user).word.text)
    user.press("Return")
    user.type("xa")
    second = open_window(lambda: AhorcadoActivity(seed=2))
    with second.answering("Seguir jugando"):
        sign_in(second)
    assert puzzle_on(second).word == puzzle_on(user).word
    assert puzzle_on(second).tried == ["x", "a"]
    second.type(puzzle_on(second).word.text)
    second.press("Return")
    assert "2 (100 %)" in second.text


def test_two_players_take_turns_with_a_hidden_secret_that_must_have_letters(user):
    user.click("Dos jugadores")
    assert user.field("Palabra secreta").echoMode() is QLineEdit.EchoMode.Password
    user.fill("Palabra secreta", "123")
    assert "no tiene letras" in user.text
    user.fill("Palabra secreta", "Mi cumpleaños")
    user.type("micupleaños")
    user.press("Return")
    assert "Jugador 1: 0  ·  Jugador 2: 1" in user.text
    assert "Jugador 2: escribe" in user.text


def start_secret(user, secret, hint=""):
    user.click("Dos jugadores")
    user.fill("Pista (opcional)", hint, confirm=False)
    user.fill("Palabra secreta", secret)


def test_guesses_show_in_the_tiles_the_keys_and_the_lists(user):
    start_secret(user, "sol")
    user.type("sx7")
    assert user.visible(WordTiles)[0].accessibleName() == "Palabra: S _ _"
    assert user.buttons("S, acertada")
    assert user.buttons("X, fallada")
    assert "Letras acertadas: S\n✗ Letras falladas: X" in user.text
    assert "La X no está." in user.text


def test_the_tiles_give_no_hidden_letter_away(qtbot):
    def picture(text):
        theme = built_in_themes()[0]
        tiles = WordTiles(Round.of(RoundOptions(theme), [Word(text)]).puzzles[0])
        qtbot.addWidget(tiles)
        return tiles.grab().toImage()

    assert picture("sol") == picture("mar")


def test_a_question_mark_shows_the_hint(user):
    start_secret(user, "sol", hint="Da luz.")
    user.type("?")
    assert "Da luz." in user.text


def test_a_word_with_no_hint_offers_none_and_leaving_it_half_done_is_confirmed_first(user):
    start_secret(user, "sol")
    assert not user.button("Pista (F1)").isEnabled()
    user.type("s")
    with user.answering("Cancelar"):
        user.press("Esc")
    assert user.visible(WordTiles)
    with user.answering("Terminar ronda"):
        user.click("Terminar ronda")
    assert "Jugador 1: escribe" in user.text


def test_a_step_is_celebrated_and_fills_the_album(user):
    sign_in(user)
    user.click("Frutas")
    user.click("Paso 1")
    for _word in range(5):
        last = puzzle_on(user).word
        user.type(last.text)
        user.press("Return")
    recall_all(user)
    for news in ("¡Ronda perfecta!", "¡Ganaste 3 estrellas!", "5 seguidas", "Paso perfecto"):
        assert news in user.text
    assert not user.needs_scrolling()
    user.press("Return")
    assert user.buttons("Jugar el paso 2")
    user.click("Álbum")
    stickers = user.rows("Figuritas")
    assert stickers[:6] == [*first_step("Frutas"), "Por descubrir"]
    user.click_row("Figuritas", stickers.index(last.text))
    assert last.hint in user.text


def test_each_pupil_finds_their_own_options(user, open_window):
    sign_in(user)
    start_round(user, "Colores", 3, "Difícil", "Globos", "Modo ortografía")
    user.press("Esc")
    later = open_window(lambda: AhorcadoActivity(seed=2))
    assert later.field("Tu nombre").text() == "Ñusta"
    later.press("Return")
    later.skip_welcome()
    assert later.button("Colores").isChecked()
    assert later.field("Palabras por ronda").value() == 3
    later.click("Opciones")
    for option in ("Difícil", "Globos", "Modo ortografía"):
        assert later.button(option).isChecked(), option
    later.press("Esc", "Esc")
    later.enter_as("Beto")
    later.click("Opciones")
    assert later.button("Piñata").isChecked()


@pytest.mark.parametrize(
    ("word", "note"), [("limón", "lleva tilde en la O"), ("pingüino", "Lleva diéresis")]
)
def test_a_finished_words_accent_is_pointed_out(user, word, note):
    start_secret(user, word)
    user.type(word)
    assert note in user.text


def test_an_accented_vowel_after_its_plain_one_is_no_mistake(user):
    start_secret(user, "limón")
    user.type("oó")
    assert "la O vale también por la Ó" in user.text
