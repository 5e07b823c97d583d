from random import Random
from urllib.parse import urlsplit

import pytest
from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices

from recreo.core.database import Database
from recreo.live.messages import Opened
from recreo.pupils.players import Players
from recreo.questions.vocabulary import built_in_themes, theme_named
from recreo.teacher import hosting
from recreo.teacher.presentation.activity import TeacherActivity
from recreo.teacher.presentation.host import Host as WindowHost
from recreo.teacher.presentation.live import setup_screen
from recreo.ui.big_text import BigText
from tests.support.live import Host, Phone
from tests.support.school import ROLL

BY_CLUE = {word.clue: word for word in theme_named("Animales", built_in_themes()).words}


class Browser(QObject):
    def __init__(self):
        super().__init__()
        self.opened = []

    @Slot(QUrl)
    def open(self, url):
        self.opened.append(url.toString())


@pytest.fixture
def browser():
    stand_in = Browser()
    QDesktopServices.setUrlHandler("http", stand_in, "open")
    yield stand_in
    QDesktopServices.unsetUrlHandler("http")


@pytest.fixture
def user(open_window, monkeypatch):
    monkeypatch.setattr(setup_screen, "Random", lambda: Random(1))  # It draws the words.
    Players(Database()).enrol(ROLL)
    user = open_window(TeacherActivity)
    user.click("Clase en vivo")
    return user


def projected(user):
    return {each.accessibleName(): each for each in user.visible(BigText)}


def asked_word(user):
    ((word, text),) = ((BY_CLUE[c], each) for c, each in projected(user).items() if c in BY_CLUE)
    assert text.fitting_font.pixelSize() >= 28
    return word


def test_one_button_starts_the_server_and_the_game_reaches_the_grid(user, browser, monkeypatch):
    monkeypatch.setattr(hosting, "HOST", "127.0.0.1")
    assert not user.buttons("Volver a la última partida")
    with user.answering(None):  # She is asked to choose a PIN.
        user.click("Jugar con teléfonos")
    join_url = browser.opened[0].partition("host#")[0]
    host = Host(Opened(host_url=browser.opened[0], join_url=join_url))
    sara = Phone(join_url, "Sara Álvarez")
    word = BY_CLUE[host.order("go_on")["game"]["question"]["clue"]]
    sara.answer(word.text).raise_for_status()
    server = WindowHost.of(user.window).server
    server.stop()
    with user.answering():
        user.click("Volver a la última partida")
    assert urlsplit(browser.opened[1])[2:] == urlsplit(browser.opened[0])[2:]
    user.press("Esc")
    user.click("Trabajos y notas")
    user.wait_until(lambda: "Pon el primer" not in user.text)
    assert user.rows("Trabajos") == ["1 bien de 1", *["Sin respuestas"] * 3]
    server.stop()


def test_every_team_answers_a_quiz_with_no_network_and_a_misclick_is_undone(user):
    user.fill("Preguntas", "2", confirm=False)
    user.click("Jugar sin teléfonos")
    assert not user.button("Deshacer").isEnabled()
    word = asked_word(user)
    wrong = next(x for x in projected(user) if user.buttons(x) and x != word.text)
    user.click(wrong)
    assert {"Turno: Tucanes", f"0 · {wrong}"} <= projected(user).keys()
    user.click("Deshacer")
    for button in (word.text, wrong, "No la saben"):
        user.click(button)
    assert {"¡Muy bien, Jaguares!", "1000 · ✓", f"0 · ✗ {wrong}"} <= projected(user).keys()
    user.press("Ctrl+Z")
    user.click(word.text)
    assert "¡Muy bien, Jaguares y Llamas!" in projected(user)
    user.press("Return")
    user.click("Saltar")
    user.click("Deshacer")
    user.click("Saltar")
    assert "Tucanes" not in user.field("Podio").accessibleDescription()
    assert word.text in projected(user)
    user.click("Otra partida")
    assert user.buttons("Jugar con teléfonos")


def test_the_teacher_types_a_teams_word(user):
    user.field("Respuestas").setFocus()
    user.press("Down")
    user.click("Jugar sin teléfonos")
    for text in (asked_word(user).text, "no", "tampoco"):
        user.type(text)
        user.press("Return")
    assert "¡Muy bien, Jaguares!" in projected(user)


def test_teams_take_turns_at_the_letters(user):
    user.click("Ahorcado por equipos")
    user.click("Jugar sin teléfonos")
    user.type("ww")
    assert {"Turno: Tucanes", "Animales. La pista sale tras 3 fallos."} <= projected(user).keys()
    for letter in "kxñzq":
        if not projected(user).keys() & BY_CLUE.keys():
            user.type(letter)
    with user.answering(asked_word(user).text):
        user.click("¡Ya la sé!")
    assert "¡La adivinaron!" in projected(user)
    with user.answering("Terminar"):
        user.press("Esc")
    assert "¡Bien jugado!" in user.text


def test_a_live_game_is_not_among_the_kinds_of_work_to_set(user):
    user.press("Esc")
    user.click("Trabajos y notas")
    user.click("Nuevo trabajo")
    assert user.buttons("Prueba")
    assert not user.buttons("En vivo")
