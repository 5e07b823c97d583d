"""A pupil who taps twice, presses the browser's Back, and hands the tablet on."""

from recreo.assignments.choosing import questions_of
from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.pupils.pictures import PICTURES
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.questions.library import Library
from recreo.questions.question import Question, QuestionKind
from tests.support.command import eventually
from tests.support.pupils_page import PupilsPage, card_of
from tests.support.school import ROLL, cards, set_words
from tests.support.touch import tap, tap_again

PLANETS = Question(QuestionKind.MULTIPLE, "Planetas", ("Marte", "Venus"), ("Marte", "Sol", "Venus"))
SIZES = Question(QuestionKind.ORDER, "De menor a mayor", ("célula", "tejido", "órgano"))


def opened(browser, server, kind, question):
    Players(Database()).enrol(ROLL)
    library = Library(Database())
    library.change(theme := library.create("Ciencias"), [question._replace(id="1")])
    Assignments(Database()).create("Hoy", "5A", questions_of(library.with_id(theme.id), kind))
    server.take_as_teacher()
    page = PupilsPage.by_card(browser, "Sara")
    page.click("Hoy")
    return page


def ticked(page):
    find = "return [...document.querySelectorAll('.option[aria-pressed=true]')]"
    return sorted(page.run(f"{find}.map((option) => option.innerText)"))


def test_ticks_outlast_a_double_tap_and_the_back_button_and_can_be_added_to(browser, server):
    page = opened(browser, server, "test", PLANETS)
    page.click("Empezar")
    tap_again(page.browser, page.click("Marte"))
    assert ticked(page) == ["Marte"]
    page.browser.back()
    page.click("Hoy")
    page.click("Continuar")
    tap(page.browser, eventually(lambda: page.run("return document.querySelector('.row')")))
    page.click("Venus")
    assert ticked(page) == ["Marte", "Venus"]
    page.click("Siguiente")
    page.shows("Marte\nVenus")


def test_a_filled_slot_gives_its_option_back_and_a_verdict_outlasts_a_reload(browser, server):
    page = opened(browser, server, "practice", SIZES)
    for option in ("tejido", "célula"):
        page.click(option)
    tap_again(page.browser, tap(page.browser, page.run("return document.querySelector('li')")))
    assert ticked(page) == ["célula"]
    page.set_connected(False)
    page.click("No la sé")
    page.browser.refresh()
    page.set_connected(True)
    page.shows("Mira cómo era")
    page.browser.refresh()
    page.shows("Mira cómo era")
    page.click("Seguir")
    page.browser.refresh()
    page.shows("No la sé")


def test_the_back_button_does_not_begin_a_test_for_the_next_pupil(browser, server):
    set_words()
    server.take_as_teacher()
    page = PupilsPage.by_card(browser, "Sara")
    page.click("Frutas 1")
    page.click("Empezar")
    page.shows("Pregunta 1 de 4")
    page.scan(card := card_of("Eva"))
    page.tap_pictures(card.pictures)
    page.shows("¡Hola, Eva!")
    page.browser.back()
    eventually(lambda: page.run("return !location.hash"))
    page.click("Frutas 1")
    page.shows("Empezar")


def test_back_steps_through_signing_in_and_a_double_tap_enters_one_picture(browser, server):
    Players(Database()).enrol([*ROLL, Details("Noa", "Paz", "6.º/B & #1")])
    server.take_as_teacher()
    page = PupilsPage(browser, server.url)
    page.type(f"{server.code}\n")
    page.click("6.º/B & #1")
    page.click("Noa Paz")
    page.shows("Toca tus tres dibujos")
    page.browser.refresh()
    page.shows("Noa Paz")
    for step in ("¿Quién eres?", "¿Cuál es tu grupo?"):
        page.browser.back()
        page.shows(step)
    page.click("5A")
    page.click("Eva Ortiz")
    page.click("No soy yo")
    page.click("Sara Álvarez")
    for place in cards()["Sara"]:
        tap_again(page.browser, page.click(PICTURES[place].name))
    page.shows("¡Hola, Sara!")
    page.click("Salir")
    page.shows("¿Cuál es tu grupo?")
    page.browser.back()
    page.shows("¿Quién eres?")
