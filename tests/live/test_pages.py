from dataclasses import replace
from random import Random

from selenium.webdriver.common.by import By

from recreo.core.database import Database
from recreo.live.plan import Game, Rules, make_plan
from recreo.pupils.pictures import PICTURES
from recreo.pupils.players import Players
from recreo.questions.question import QuestionKind
from recreo.questions.vocabulary import Word
from recreo.replication.syncing import sync
from tests.support.command import eventually
from tests.support.live import (
    PROJECTOR,
    Host,
    Page,
    Phone,
    fruit_plan,
    guest,
    live_board,
    open_game,
    wrong_option,
)
from tests.support.questions import store_every_kind
from tests.support.school import ROLL, cards, pupil
from tests.support.server import Server
from tests.support.themes import theme_of
from tests.support.touch import press_space, tap

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_whole_quiz_with_a_host_and_three_phones(browser, server):
    Players(Database()).enrol(ROLL)
    plan = fruit_plan(game="mixed", counts_speed=False)
    opened, (chosen, typed, _skipped) = open_game(server, plan, "5A"), plan.questions
    host = Page(browser, opened.host_url, PROJECTOR)
    host.shows("El cortafuegos")
    assert "#" not in host.browser.current_url
    code = host.run("return document.querySelector('.code').innerText")
    sara = guest(browser, f"{server.url}/live", code)
    for button in ("Sara Álvarez", *(PICTURES[place].name for place in cards()["Sara"])):
        sara.click(button)
    tricky = guest(browser, opened.join_url, MARKUP)
    host.shows(MARKUP)
    host.shows("Sara")

    host.click("Empezar")
    sara.click(chosen.word.text)
    host.shows("Respondieron: 1 de 2")
    sara.browser.refresh()
    sara.shows(f"Tu respuesta: {chosen.word.text}")
    late = Page(browser, opened.join_url, is_animated=True)
    late.type("Tarde\n")
    late.click(chosen.word.text)
    assert tricky.is_whole()
    tricky.click(wrong_option(chosen))
    sara.shows("+1000")
    tricky.shows("Esta vez no")
    host.shows("Van delante")
    assert MARKUP not in host.text
    assert host.is_whole()

    host.click("Siguiente")
    sara.shows(typed.word.clue)
    sara.type(typed.word.text[:2])
    host.click("Pausa")
    sara.shows("En pausa")
    Host(opened).order("resume")
    eventually(lambda: "En pausa" not in sara.text)
    sara.type(f"{typed.word.text[2:]}\n")
    host.shows("Respondieron: 1 de 3")
    host.click("Ver la respuesta")
    late.shows("Sin respuesta")
    host.click("Siguiente")
    host.shows("3 de 3")
    host.click("Saltar")
    sara.shows("🥇 Puesto 1")
    host.shows(f"Para repasar\n{chosen.word.text}")
    tricky.shows("¡Bien jugado!")
    assert MARKUP not in host.text
    for page in (host, sara):
        loaded = page.run("return performance.getEntries().filter((each) => each.responseEnd)")
        assert {each["name"].startswith(page.run("return origin")) for each in loaded} == {True}
        assert sum({each["name"]: each["decodedBodySize"] for each in loaded}.values()) < 150_000
        assert page.is_whole()


def test_a_whole_hangman_in_english_goes_on_through_a_kill_of_the_server(browser, tmp_path):
    with Server(tmp_path / "servidor", "--lang", "en") as server:
        lemon = theme_of("Frutas", [Word("limón", "Es ácido.")])
        plan = make_plan(lemon, Rules(game=Game.HANGMAN, teams=2, seconds=300), 1, Random(0))
        opened = open_game(server, plan)
        host = Page(browser, opened.host_url, PROJECTOR)
        ana, ben = (guest(browser, opened.join_url, name) for name in ("Ana", "Ben"))
        ben.shows("Your team: Toucans")
        host.click("Start")
        ana.click("O")
        host.shows("Answered: 1 of 2")
        server.kill()
        ana.shows("No connection")
        ben.click("Z")
        ben.shows("Sending")
        server.start()
        host.shows("Balloons: 9")
        ana.shows("O +100")
        assert ana.is_whole()
        assert host.is_whole()
        ana.click("L")
        ben.click("I")
        for page in (ana, ben):
            page.shows("I +100")
        ana.click("M")
        ben.click("N")
        ben.shows("They found it!")
        host.click("See the podium")
        host.shows("Jaguars\n500")
        assert "Toucans" not in host.text


def test_a_full_room_fits_the_projector_and_an_answer_outlasts_a_pause(browser, server):
    plan = fruit_plan(1, counts_speed=False)
    opened, right = open_game(server, plan), plan.questions[0].word.text
    others = [Phone(opened.join_url, f"María Fernanda {number}") for number in range(35)]
    host, phone = Page(browser, opened.host_url, PROJECTOR), guest(browser, opened.join_url, "Ana")
    host.shows("Jugadores: 36")
    tap(host.browser, host.browser.find_element(By.TAG_NAME, "summary"))
    eventually(host.is_whole)
    host.click("Cerrar la entrada")
    host.shows("Abrir la entrada")
    press_space(host.browser)
    host.shows("1 de 1")
    assert "Abrir la entrada" in host.text
    for other in others:
        other.answer(right, step=1)
    host.click("Pausa")
    phone.shows("En pausa")
    phone.run(
        "[...document.querySelectorAll('.option')][arguments[0]].click()",
        plan.questions[0].asking.options.index(right),
    )
    phone.shows("Enviando")
    host.click("Seguir")
    phone.shows("+1000")
    host.click("Ver el podio")
    host.shows("¡Bien jugado!")
    assert host.text.count("🥇") == 36
    assert host.is_whole()


def test_the_longest_texts_fit(browser, server):
    long_word = Word("electroencefalografista " * 3, "Una definición muy larga. " * 38, "🧠")
    options = [long_word.text, *(f"{long_word.text}{end}" for end in "abc")]
    theme = theme_of("Largo", [long_word])
    question = theme.questions[0]._replace(options=tuple(options))
    plan = make_plan(replace(theme, questions=(question,)), Rules(seconds=300), 1, Random(0))
    opened = open_game(server, plan)
    host, phone = (
        Page(browser, opened.host_url, PROJECTOR),
        guest(browser, opened.join_url, "W" * 40),
    )
    for number in range(6):
        Phone(opened.join_url, f"Jugador {number}")
    host.click("Empezar")
    host.shows("Respondieron: 0 de 7")
    assert host.is_whole()
    phone.click(long_word.text)
    host.shows("Respondieron: 1 de 7")
    host.click("Ver la respuesta")
    phone.shows("¡Muy bien!")
    host.shows("Van delante")
    assert host.is_whole()
    assert phone.is_whole()


def test_a_phone_answers_every_kind_of_question_and_its_photos_come_when_asked(browser, server):
    Players(Database()).enrol(ROLL)
    theme = store_every_kind()
    rules = Rules(game=Game.TYPE, seconds=300, counts_speed=False)
    plan = make_plan(theme, rules, len(theme.questions), Random(1))
    opened = open_game(server, plan, "5A")
    host, phone = Page(browser, opened.host_url, PROJECTOR), guest(browser, opened.join_url, "Noa")
    sara = Phone(opened.join_url, "Sara Álvarez")
    assert sara.http.get(f"photos/{theme.questions[0].picture}").status_code == 404
    host.click("Empezar")
    for step in plan.questions:
        question, asking = step.question, step.asking
        for page in (host, phone):
            page.shows(asking.clue or asking.instruction)
            loaded = "return [...document.querySelectorAll('.photo')].every((x) => x.naturalWidth)"
            page.until(loaded)
            assert page.is_whole()
        assert len(phone.browser.find_elements(By.CLASS_NAME, "photo")) == len(
            set(question.digests) - {question.recording}
        )
        sara.answer("\n".join(question.answers[: 1 if question.kind == "word" else None]))
        if not asking.options:
            phone.type(f"{question.answer}\n")
        for answer in question.answers if asking.options else ():
            options = phone.browser.find_elements(By.CLASS_NAME, "option")
            tap(phone.browser, options[asking.options.index(answer)])
        if question.kind in (QuestionKind.MULTIPLE, QuestionKind.ORDER, QuestionKind.MATCH):
            phone.click("Enviar")
        phone.shows("¡Muy bien!")
        host.shows("✓")
        assert host.is_whole()
        host.click("Ver el podio" if step is plan.questions[-1] else "Siguiente")
    sync(Database())
    assert live_board().work[pupil("Sara")].right == len(theme.questions)
