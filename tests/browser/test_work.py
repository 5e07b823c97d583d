"""Whole jobs in Chromium, from a pupil's card to the teacher's gradebook."""

from recreo.assignments.cells import State
from recreo.assignments.choosing import questions_of
from recreo.assignments.gradebook import Book, register_of
from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.replication.syncing import sync
from tests.support.command import eventually
from tests.support.pupils_page import UNDER_A_KEYBOARD, PupilsPage
from tests.support.questions import store_every_kind
from tests.support.school import ROLL, board, marks_code, pupil, set_words
from tests.support.touch import tap_again

MARKUP = "<b>Ciencias</b> {{7*7}}"
PAGE_BYTES = 150_000


def set_every_kind(server, kind):
    """Returns the work, and each clue's answers."""
    Players(Database()).enrol(ROLL)
    theme = store_every_kind()
    work = Assignments(Database()).create(MARKUP, "5A", questions_of(theme, kind))
    server.take_as_teacher()
    answers = {each.prompt: each.answers for each in theme.questions}
    return work, answers | {"Escucha y escribe.": ["corazón"]}


def test_a_test_of_every_kind_outlasts_a_lost_connection_and_a_reload(browser, server):
    test, answers = set_every_kind(server, "test")
    answers["La mitad de 7 km"] = ["14"]
    page = PupilsPage.by_card(browser, "Sara")
    page.shows(MARKUP)
    weigh = """return performance.getEntries().filter((each) => each.initiatorType !== "img")
        .reduce((sum, each) => sum + (each.transferSize || 0), 0)"""
    assert 10_000 < page.run(weigh) < PAGE_BYTES
    page.click(MARKUP)
    page.shows("8 preguntas")
    page.click("Empezar")
    for number in range(1, 9):
        page.shows(f"Pregunta {number} de 8")
        if number == 3:
            page.set_connected(False)
            page.resize(UNDER_A_KEYBOARD)
        if number == 5:
            page.shows("Sin conexión")
            page.browser.refresh()
            page.set_connected(True)
            page.resize((320, 568))
            page.shows("Pregunta 5 de 8")
        page.give(answers[page.clue])
    page.shows("Respondiste todas")
    photos = "return [...document.querySelectorAll('.photo')].map((each) => each.naturalWidth)"
    eventually(lambda: page.run(photos) == [320])
    tap_again(page.browser, page.click("Entregar…"))
    page.set_connected(False)
    page.click("Entregar")
    page.shows("aún no ha llegado")
    page.set_connected(True)
    page.shows("Prueba entregada")

    sync(Database())
    sara, marked = pupil("Sara"), board(MARKUP)
    assert (marked.work[sara].state, marked.work[sara].right) == (State.DONE, 7)
    ((sitting,),) = (paper.sittings for paper in marked.test.papers[sara])
    assert (sitting.is_signed_in, marked.test.flags_of(sara)) == (True, [])
    register = register_of(Database(), "5A")
    book = Book(Database()).gradebook(register, register.work_in(1))
    assert book.marks_of(sara)[0]

    Assignments(Database()).close(test, releases=True)
    sync(Database())
    page.click("Listo")
    page.shows("Mira tu nota")
    page.click(MARKUP)
    page.shows("Escribe el código de notas")
    browser.find_element("id", "code").send_keys("AAA\n")
    page.shows("Ese no es el código")
    (field := browser.find_element("id", "code")).clear()
    field.send_keys(marks_code("Sara").lower())
    page.click("Ver mi nota")
    page.shows("7 bien de 8")
    page.shows("✗ Respondiste: 14")
    page.click("Practicar mis errores")
    page.shows("No la sé")
    assert page.clue == "La mitad de 7 km"


def test_a_page_that_was_offline_at_the_release_says_that_the_teacher_decides(browser, server):
    test = set_words(words=("limón",))
    server.take_as_teacher()
    page = PupilsPage.by_card(browser, "Sara")
    for button in ("Frutas 1", "Empezar"):
        page.click(button)
    page.shows("Pregunta 1 de 1")
    page.set_connected(False)
    page.give(["limón"])
    page.shows("Sin conexión")
    Assignments(Database()).close(test, releases=True)
    sync(Database())
    page.set_connected(True)
    page.shows("Tu docente decidirá")
    sync(Database())
    assert [paper.typed for paper in board().test.rival_papers(pupil("Sara"))] == [{}, {0: "limón"}]


def test_a_practice_of_every_kind_is_judged_by_the_server_and_then_reviewed(browser, server):
    _practice, answers = set_every_kind(server, "practice")
    page = PupilsPage.by_card(browser, "Sara")
    page.run("""HTMLMediaElement.prototype.play = new Proxy(HTMLMediaElement.prototype.play, {
        apply: (play, audio) => (audio.src.includes("/media/") && (window.heard = audio),
            play.call(audio))})""")
    page.click(MARKUP)
    page.click("No la sé")
    page.shows("✗ La respuesta es: corazón")
    page.click("Volver")
    page.shows("Para hoy: 1")
    page.click("Repaso")
    assert page.clue == "Bombea la sangre"
    page.set_connected(False)
    page.give(["corazon"])
    page.shows("Tu respuesta está guardada")
    page.set_connected(True)
    page.shows("Fíjate en la tilde")
    page.click("Volver")
    page.click(MARKUP)
    page.shows("No la sé")
    while "¡Hecho!" not in page.text:
        right = answers.get(page.clue) or ["corazón"]
        if page.clue == "Escucha y escribe.":
            page.click("Escuchar")
            assert eventually(lambda: page.run("return window.heard.duration")) > 0.4
        page.give(right)
        page.shows("¡Muy bien!")
        tap_again(page.browser, page.click("Seguir"))
    page.shows("8 de 8 sin ningún fallo")
    assert page.run("return Boolean(window.heard)")
    sync(Database())
    assert board(MARKUP).work[pupil("Sara")].state is State.DONE
    page.click("Listo")
    page.click("Ejercicios")
    page.shows("Vistas: 8 de 8")
    page.click("Frutas")
    page.shows("¿Qué significa")


def test_an_answer_left_on_a_shared_tablet_waits_for_its_own_pupil(browser, server):
    set_words()
    server.take_as_teacher()
    page = PupilsPage(browser, server.url)
    page.type(f"{server.code}\n")
    page.click("5A")
    page.shows("¿Quién eres?")
    page.sign_in("Sara Álvarez")
    page.click("Frutas 1")
    page.click("Empezar")
    page.shows("Pregunta 1 de 4")
    page.set_connected(False)
    page.type("de Sara")
    page.click("Volver")
    page.click("Salir")
    page.shows("Quedaron respuestas sin enviar")
    page.set_connected(True)

    def typed_by(name):
        page.click("5A")
        page.sign_in(name)
        page.shows("Mis trabajos")
        page.click("Salir")
        sync(Database())
        cells = ((x.name, cell) for x, work in board().work.items() for cell in work.cells)
        return [(name, cell.text) for name, cell in cells if cell.text]

    assert typed_by("Eva Ortiz") == []
    assert typed_by("Sara Álvarez") == [("Sara Álvarez", "de Sara")]
    assert page.run("return localStorage.length") == 0
