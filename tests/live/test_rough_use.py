"""The live pages under double taps, forgotten tabs, lost Wi-Fi and texts that barely fit."""

import time
from random import Random

from selenium.webdriver.common.by import By

from recreo.core.database import Database
from recreo.live.plan import Game, Rules, make_plan
from recreo.pupils.passwords import set_asked
from recreo.pupils.players import Players
from recreo.questions.vocabulary import Word
from tests.support.command import eventually
from tests.support.live import PROJECTOR, Host, Page, Phone, fruit_plan, guest, open_game
from tests.support.school import ROLL
from tests.support.themes import theme_of
from tests.support.touch import centre_of, tap, tap_again, tap_at, tap_begun_at

PROVERB = "más vale pájaro en mano que ciento volando por el cielo azul"
COUNT_STREAMS = """window.streams = [];
    window.EventSource = class extends EventSource {
        constructor(path) { super(path); streams.push(this); }
    };"""


def hangman_of(word):
    rules = Rules(game=Game.HANGMAN, teams=2, seconds=300)
    return make_plan(theme_of("Refranes", [word]), rules, 1, Random(0))


def reload_with(page, script):
    page.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": script})
    page.browser.refresh()


def is_dropped(page, tapping):
    """Says whether a tap, which must reach the page, gets to no control."""
    page.run("""window.heard = [];
        addEventListener("touchend", () => heard.push("touch"), {once: true});
        document.addEventListener("click", () => heard.push("click"), true)""")
    tapping()
    return page.run("return heard") == ["touch"]


def second_tap_is_dropped(page, first, name):
    """Puts the named button under the finger, wherever this layout has it."""
    page.run(
        """const [button, x, y] = arguments;
        button.style.cssText = `position: fixed; z-index: 9; margin: 0;
            left: ${x - 20}px; top: ${y - 20}px`""",
        button := page.button(name),
        first.x,
        first.y,
    )
    dropped = is_dropped(page, lambda: tap_again(page.browser, first))
    page.run("arguments[0].style.cssText = ''", button)
    return dropped


def test_a_seventh_game_starts_beside_the_tabs_of_six_that_ended(browser, server):
    for _game in range(7):
        opened = open_game(server, fruit_plan(1))
        host = Page(browser, opened.host_url, PROJECTOR, host="docente")
        host.shows("Jugadores: 0")
        Host(opened).order("end", step=0)
        host.shows("¡Bien jugado!")
        assert "Sin conexión" not in host.text


def test_a_tab_out_of_view_holds_no_connection_and_catches_up(browser, server):
    opened = open_game(server, fruit_plan(1))
    phone = guest(browser, opened.join_url, "Ana")
    phone.shows("¡Ya estás dentro!")
    reload_with(phone, COUNT_STREAMS)
    phone.shows("¡Ya estás dentro!")
    hide = """Object.defineProperty(document, "hidden", {value: arguments[0], configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
        return streams.filter((each) => each.readyState !== EventSource.CLOSED).length"""
    assert phone.run(hide, True) == 0
    Host(opened).order("end")
    assert phone.run(hide, False) == 1
    phone.shows("¡Bien jugado!")
    assert phone.run(hide, False) == 0


def test_the_second_half_of_a_double_tap_never_reaches_the_next_screen(browser, server):
    (players := Players(Database())).enrol(ROLL)
    everybody = players.all()
    with Database().transaction() as connection:
        set_asked(connection, everybody, False)
    plan = fruit_plan(1)
    opened, right = open_game(server, plan, "5A"), plan.questions[0].word.text
    host, phone = Page(browser, opened.host_url, PROJECTOR), Page(browser, opened.join_url)
    assert second_tap_is_dropped(phone, phone.click("Sara Álvarez"), "No soy yo")
    assert second_tap_is_dropped(phone, phone.click("No soy yo"), "Eva Ortiz")
    Phone(opened.join_url, "Tía")
    host.click("Empezar")
    assert second_tap_is_dropped(phone, phone.click("Eva Ortiz"), right)
    host.click("Pausa")
    assert second_tap_is_dropped(host, host.click("Seguir"), "Ver la respuesta")
    assert "Respondieron: 0 de 2" in host.text
    assert not is_dropped(phone, lambda: phone.click(right))
    host.shows("Respondieron: 1 de 2")


def test_a_turn_moves_no_key_takes_no_late_tap_and_a_proverb_stays_legible(browser, server):
    opened = open_game(server, hangman_of(Word(PROVERB, "Una pista muy larga. " * 30, "🐦")))
    host, phone = Page(browser, opened.host_url, PROJECTOR), guest(browser, opened.join_url, "Ana")
    orders, other = Host(opened), Phone(opened.join_url, "Ben")
    host.shows("El cortafuegos")
    tap(host.browser, host.browser.find_element(By.TAG_NAME, "summary"))
    for page in (host, phone):
        page.shows("Si hay empate")
    host.click("Empezar")
    place = centre_of(phone.browser, phone.button("E"))
    for letter in "xwk":
        other.answer(letter)
        before = time.time()
        orders.order("go_on")
    phone.shows("Una pista muy larga.")
    assert centre_of(phone.browser, phone.button("E")) == place
    assert is_dropped(phone, lambda: tap_begun_at(phone.browser, phone.button("E"), before))
    size = "return parseFloat(getComputedStyle(document.querySelector('.tile')).fontSize)"
    host.shows("Una pista muy larga.")
    assert (phone.run(size) >= 15, host.run(size) >= 24) == (True, True)
    assert (phone.is_whole(), host.is_whole()) == (True, True)

    phone.run("scrollTo(0, 120)")
    tap_at(phone.browser, place)
    phone.shows("Votaste la E")
    other.answer("a")
    phone.shows("E +")
    assert phone.run("return scrollY") == 120

    phone.click("¡Ya la sé!")
    phone.type(PROVERB[:9])
    other.answer("o")
    orders.order("go_on")
    phone.shows("O +")
    phone.type(f"{PROVERB[9:]}\n")
    phone.shows("Votaste «MASVALE")
    other.answer("i")
    host.shows("¡La adivinaron!")
    eventually(lambda: phone.run("return document.querySelector('img.picture')?.naturalWidth"))


def test_an_order_given_with_no_connection_is_kept_and_the_notice_goes(browser, server):
    opened = open_game(server, fruit_plan(1))
    host = Page(browser, opened.host_url, (390, 700))
    Phone(opened.join_url, "Ana")
    host.button("Empezar")
    host.browser.execute_cdp_cmd("Network.enable", {})
    host.browser.execute_cdp_cmd("Network.setBlockedURLs", {"urls": ["*/order"]})
    host.click("Empezar")
    host.shows("Sin conexión")
    host.browser.execute_cdp_cmd("Network.setBlockedURLs", {"urls": []})
    host.shows("1 de 1")
    eventually(lambda: "Sin conexión" not in host.text)
    lines = """return [...document.querySelectorAll(".option")].map((each) => {
        const range = new Range();
        range.selectNodeContents(each);
        return range.getClientRects().length <= each.innerText.split(" ").length })"""
    assert host.run(lines) == [True] * 4
    assert host.is_whole()


def test_a_name_given_with_no_connection_joins_when_it_returns(browser, server):
    phone = Page(browser, open_game(server, fruit_plan(1)).join_url)
    phone.browser.execute_cdp_cmd("Network.enable", {})
    phone.browser.execute_cdp_cmd("Network.setBlockedURLs", {"urls": ["*/join"]})
    phone.type("Ana\n")
    phone.shows("Sin conexión")
    phone.browser.execute_cdp_cmd("Network.setBlockedURLs", {"urls": []})
    phone.shows("¡Ya estás dentro!")
    assert "Sin conexión" not in phone.text


def test_a_guest_is_warned_of_the_roll_and_the_teacher_removes_readmits_and_evens(browser, server):
    Players(Database()).enrol(ROLL)
    opened = open_game(server, fruit_plan(1, game="hangman", teams=2), "5A")
    host, phone = Page(browser, opened.host_url, PROJECTOR), Page(browser, opened.join_url)
    phone.type("Álvarez Sara 5A")
    phone.click("Entrar como «Álvarez Sara 5A»")
    phone.shows("tus respuestas no se guardan")
    assert "Sara Álvarez" in phone.text
    phone.click("No estoy en la lista: entrar como visita")
    phone.shows("Tu equipo: Jaguares")
    Phone(opened.join_url, "Tía")
    host.click("Jugadores: 2")
    host.run("window.confirm = () => true")
    host.click("Quitar: Álvarez Sara 5A")
    phone.shows("te quitó")
    assert not phone.browser.find_elements(By.TAG_NAME, "input")
    host.click("Readmitir: Álvarez Sara 5A")
    host.click("Cambiar de equipo: Álvarez Sara 5A")
    phone.shows("Tu equipo: Tucanes")
    host.click("Cerrar")
    host.click("Igualar los equipos")
    eventually(lambda: [x["team"] for x in Host(opened).view["own"]["players"]] == [1, 0])


def test_an_older_browser_gets_a_sentence(browser, server):
    phone = Page(browser, f"{server.url}/live")
    assert "demasiado antiguo" not in phone.text
    reload_with(phone, "delete Array.prototype.flat")
    phone.shows("Este navegador es demasiado antiguo")
