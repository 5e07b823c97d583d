import json
from uuid import uuid4

from sqlalchemy import select

from recreo.ahorcado.standing import standing_of
from recreo.ahorcado.tables import word_results
from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.questions.question import Question
from recreo.questions.vocabulary import built_in_themes, theme_named
from recreo.replication.syncing import sync
from tests.support.pupils_page import PupilsPage, Script
from tests.support.school import ROLL, pupil, set_words
from tests.support.touch import tap_again


def share_one_word(server):
    Players(Database()).enrol(ROLL)
    library = Library(Database())
    word = Question(prompt="Ave que corre", answers=("ñandú",), id="1")
    library.change(theme := library.create("Aves"), [word])
    library.publish([theme])
    server.take_as_teacher()
    return theme


def played():
    sync(Database())
    with Database().reading() as connection:
        query = select(*word_results.c["word", "won", "misses"]).order_by("played_at")
        return list(map(tuple, connection.execute(query)))


def test_two_rounds_and_their_statistics(browser, server):
    share_one_word(server)
    page = PupilsPage.by_card(browser, "Sara")
    page.click("Ahorcado")
    page.shows("Dificultad")
    page.run("document.querySelector('select').selectedIndex = 0")
    page.click("Jugar")
    page.shows("Aves · Palabra 1 de 1")
    page.click("Z")
    page.shows("Intentos restantes: 7")
    page.set_connected(False)
    for key in "ÑA":
        page.click(key)
    page.shows("Sin conexión")
    page.browser.refresh()
    page.set_connected(True)
    page.click("Pista")
    page.shows("Ave que corre")
    assert page.run("return document.querySelector('.letters').textContent") == "ÑA"
    page.browser.switch_to.active_element.send_keys("nd")
    page.shows("La D sí está")
    tap_again(page.browser, page.click("U"))
    page.shows("¡Adivinaste! Es «ñandú».")
    page.click("Seguir")
    page.shows("Palabras adivinadas: 1 (100")
    page.click("Otra ronda")
    page.click("Jugar")
    page.click("¡Ya la sé!")
    page.shows("Si no es esa")
    page.type("perro\n")
    page.shows("No era «perro»")
    page.click("Seguir")
    page.click("Terminar el juego")
    page.shows("Peor ronda: Ronda 2")
    assert played() == [("ñandú", True, 1), ("ñandú", False, 8)]
    assert standing_of(Database(), pupil("Sara")).all_sweets > 0


def test_a_move_counts_once_and_the_word_stays_on_the_server(server):
    theme, sara = share_one_word(server), Script(server.url, "Sara")

    def move(kind, step, **fields):
        return sara.post("hangman/moves", kind=kind, step=step, **fields)

    views = [move("start", 0, theme=theme.id.hex), move("start", 0, theme=theme.id.hex)]
    views += [move("guess", 1, text=letter) for letter in "ñanxx"] + [move("advice", 1)]
    assert {each["step"] for each in views} == {1}
    assert views[-1]["word"]["left"] == 7
    assert "andú" not in json.dumps(views, ensure_ascii=False).lower()
    winning = {"text": "ÑANDU", "id": uuid4().hex}
    assert move("risk", 1, **winning) == move("risk", 1, **winning)
    assert move("next", 1)["step"] == move("next", 1)["step"] == 2
    assert played() == [("ñandú", True, 1)]
    refused = sara.send("hangman/moves", kind="start", step=2, theme=theme.id.hex, words=999)
    assert "words" in refused.json()["detail"]


def test_a_word_waits_while_a_test_on_its_theme_is_half_done(server):
    test, fruit = set_words(), theme_named("Frutas", built_in_themes())
    server.take_as_teacher()
    sara = Script(server.url, "Sara")
    assert "word" in sara.post("hangman/moves", kind="start", step=0, theme=fruit.id.hex)
    sara.post(f"tests/{test.id}/stays")
    for view in (sara.get("hangman"), sara.post("hangman/moves", kind="hint", step=1)):
        assert view.keys() == {"step", "waiting"}
    assert [fruit.id.hex, "Frutas"] not in sara.get("hangman/options")["choices"]["theme"]
