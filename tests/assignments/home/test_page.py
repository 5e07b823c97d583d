"""The file for home, opened from disk in Chromium on a small phone's screen."""

import pytest

from recreo.assignments.choosing import questions_of
from recreo.assignments.gradebook import Book, register_of
from recreo.assignments.home.receiving import receive_codes
from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.pupils.pictures import PICTURES
from recreo.pupils.players import Players
from recreo.questions.asking import asking_of
from recreo.questions.question import Question, QuestionKind, is_digest
from recreo.questions.vocabulary import Theme
from tests.support.command import eventually
from tests.support.home import chat_of, sent_home
from tests.support.live import Page
from tests.support.questions import store_every_kind
from tests.support.school import ROLL, board, cards, pupil, set_words
from tests.support.touch import tap

MARKUP = '</script></style>"><img src=x onerror="window.ran=1"><!-- {answer} $&'
BARE_VIEWER = """
    Object.defineProperty(window, "localStorage", { get() { throw new Error("denied"); } });
    for (const name of ["subtle", "randomUUID"]) delete Crypto.prototype[name];
    for (const name of ["clipboard", "share"]) delete Navigator.prototype[name];
    delete window.BigInt;"""
RECORDING = "document.querySelector('#screen audio')"
NOTING_SOUNDS = """
    const { play } = HTMLMediaElement.prototype;
    window.played = [];
    HTMLMediaElement.prototype.play = function () {
        if (this.src.startsWith("data:audio/wav")) played.push(this.src);
        return play.call(this);
    };"""


@pytest.fixture(autouse=True)
def _nothing_is_logged(browser):
    """The file loads nothing, so here a failed request is a fault too."""
    browser.get_log("browser")
    yield
    assert browser.get_log("browser") == []


def set_every_kind(kind):
    Players(Database()).enrol(ROLL)
    content = questions_of(store_every_kind(), kind)
    return Assignments(Database()).create("Ciencias", "5A", content, instructions="Sin libro.")


def present_question(page, work):
    clue = page.run("return document.querySelector('#screen h1').innerText")
    return next(each for each in work.content.questions if asking_of(each).clue == clue)


def present_step(page):
    """Finds the step of a practice that is on show, with its answers."""
    find = """const clue = document.querySelector("#screen h1").textContent;
        return JSON.parse(document.body.dataset.assignment).questions
            .flatMap(({ steps }) => steps).find((step) => (step.clue || step.instruction) === clue
            && step.options.length === document.querySelectorAll(".option").length)"""
    return page.run(find)


def give(page, question):
    give_to(page, asking_of(question).response, question.answers)


def give_to(page, response, answers):
    assert page.is_whole()
    if response in ("text", "number"):
        page.type(f"{answers[0]}\n")
        return
    for answer in answers:
        if is_digest(answer):
            find = """const { src } = document.querySelector(`[data-name="${arguments[0]}"]`);
                return [...document.querySelectorAll(".option img")].find((x) => x.src === src)"""
            tap(page.browser, page.run(find, answer))
        else:
            page.click(answer)
    if response == "several" and "Revisar" in page.text:  # Ticks count without «Responder».
        page.click("Seguir" if "Seguir" in page.text else "Saltar")
    elif response in ("several", "arrange"):
        page.click("Responder")


def get_code(page, number, pictures):
    page.run("document.querySelector('input').value = ''")
    page.type(str(number))
    for place in pictures:
        page.click(PICTURES[place].name)
    assert page.is_whole()
    page.click("Crear mi código")
    page.shows("envía este código")
    return page.run("return document.querySelector('textarea').value")


def test_a_test_of_every_kind_goes_from_the_file_to_the_gradebook(browser, tmp_path):
    work = set_every_kind("test")
    page = Page(browser, sent_home(work, tmp_path).as_uri())
    page.shows("Sin libro.")
    page.click("Empezar")
    page.click("Saltar")
    for number in range(2, 9):
        page.shows(f"Pregunta {number} de 8")
        give(page, present_question(page, work))
        if number == 4:
            page.browser.refresh()
    page.shows("Sin responder: 1")
    tap(browser, page.run("return document.querySelector('.review .is-wrong')"))
    skipped = present_question(page, work)
    give(page, skipped)
    if asking_of(skipped).response == "several":  # «Seguir» led to the second question.
        page.click("Revisar")
    page.click("Entregar")
    page.click("Crear mi código")
    page.shows("Escribe tu número de lista")
    wrong = get_code(page, 1, cards()["Sara"][::-1])
    assert "Los dibujos no son" in receive_codes(Database(), wrong).refused[0]
    page.click("Corregir mi número o mis dibujos")
    code = get_code(page, 1, cards()["Sara"])
    page.click("Copiar")
    page.shows("Copiado")
    page.browser.refresh()
    assert page.run("return document.querySelector('textarea').value") == code
    assert page.run("return performance.getEntriesByType('resource').length") == 0

    assert receive_codes(Database(), chat_of(wrong, code)).refused == []
    register = register_of(Database(), "5A")
    book = Book(Database()).gradebook(register, register.work_in(1))
    assert book.average_of(pupil("Sara")).value == book.scale.mark_for(8, 8)
    assert board("Ciencias").work[pupil("Sara")].is_from_home
    page.click("Empezar de nuevo")
    page.click("Borrar y empezar")
    page.click("Empezar")
    page.click("Revisar")
    page.shows("Sin responder: 8")


def test_a_practice_gives_verdicts_with_no_storage_and_no_secure_context(browser, tmp_path):
    work = set_every_kind("practice")
    page = Page(browser, sent_home(work, tmp_path).as_uri())
    browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": BARE_VIEWER})
    browser.refresh()
    page.shows("no cierres la página")
    page.click("Empezar")
    browser.execute_script(NOTING_SOUNDS)
    assert page.run("return document.querySelector('#screen img').naturalWidth") == 320
    page.click("No la sé")
    page.click("Seguir")
    heard = slipped = False
    while "¿Quién eres?" not in page.text:
        step = present_step(page)
        if step["recording"]:
            page.click("▶ Escuchar")
            heard = eventually(lambda: page.run(f"return {RECORDING}.played.length"))
        if not slipped and step["response"] == "text" and "corazón" in step["key"]["answers"]:
            page.type("corazon\n")
            page.shows("Fíjate en la tilde: corazón")
            slipped = True
        else:
            give_to(page, step["response"], step["key"]["answers"])
            page.shows("¡Muy bien!")
        page.click("Seguir")
    assert (heard, slipped, page.run("return new Set(played).size")) == (1, True, 3)
    code = get_code(page, 2, cards()["Mateo"])
    page.click("Copiar")
    page.shows("Copiado")
    assert len(receive_codes(Database(), code).received) == 1
    cells = board("Ciencias").work[pupil("Mateo")].cells
    assert [cell.text for cell in cells] == ["✗✗✓", *"✓" * 7]


def test_half_a_word_survives_a_reload_and_counts_when_the_pupil_moves_on(browser, tmp_path):
    page = Page(browser, sent_home(set_words(), tmp_path).as_uri(), (320, 300))
    page.click("Empezar")
    page.type("mandar")
    browser.refresh()
    assert page.run("return document.querySelector('input').value") == "mandar"
    page.click("Revisar")
    page.shows("mandar")
    page.shows("Sin responder: 3")


def test_a_teachers_text_stays_text_and_the_policy_runs_no_other_script(browser, tmp_path):
    Players(Database()).enrol(ROLL)
    choice = Question(QuestionKind.CHOICE, MARKUP, (MARKUP,), (MARKUP, "b"), picture=MARKUP[:30])
    questions = (choice._replace(explanation=MARKUP, id="1"), Question(answers=("sol",), id="2"))
    content = questions_of(Theme(pupil("Sara").id, "Tema", questions, MARKUP), "practice")
    work = Assignments(Database()).create(MARKUP[:55], "5A", content, instructions=MARKUP)
    page = Page(browser, sent_home(work, tmp_path).as_uri())
    page.click("Empezar")
    page.click("b")
    page.shows(f"La respuesta es: {MARKUP}")
    page.click("Seguir")
    page.shows("Ordena las letras")
    assert page.run("return document.querySelectorAll('script, img').length") == 1
    page.run("""const added = document.createElement("script");
        added.textContent = "window.ran = 1"; document.body.append(added);""")
    assert page.run("return window.ran") is None
    assert ["Content Security Policy" in x["message"] for x in browser.get_log("browser")] == [True]


def test_with_no_scripts_it_is_a_worksheet(browser, tmp_path):
    page, work = Page(browser, "about:blank"), set_every_kind("practice")
    browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
    browser.get(sent_home(work, tmp_path).as_uri())
    text = page.text
    assert all(question.prompt in text for question in work.content.questions)
    assert [each for each in ("en una hoja", "c) Sucre", "Ecuador") if each not in text] == []
    assert "corazón" not in text
    assert page.run("return [...document.images].map((each) => each.naturalWidth)") == [320] * 3
    assert page.is_whole()


def test_the_tests_browser_shuffles_every_page_alike(browser, tmp_path):
    page = Page(browser, sent_home(set_words(), tmp_path).as_uri())
    first = page.run("return [Math.random(), Math.random()]")
    page.run("localStorage.clear()")
    browser.refresh()
    assert page.run("return [Math.random(), Math.random()]") == first
