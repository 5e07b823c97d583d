import time
from uuid import UUID

import pytest
import time_machine

from recreo.core.database import Database
from recreo.pupils.guesses import GUESSES_BEFORE_WAITING
from recreo.pupils.passwords import Password, issue_new_passwords, set_asked
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.pupils.sign_in import IDLE_SECONDS
from recreo.replication.errors import Refusal
from recreo.replication.syncing import sync
from recreo.replication.wire import API
from recreo.server.access import SESSION_COOKIE
from recreo.server.pupil.passes import LONGEST_SECONDS, PASS_HEADER, Holder, holder_of
from recreo.server.store import Store
from tests.support.browser import shows
from tests.support.callers import teacher_of
from tests.support.class_store import StoredClass, record
from tests.support.command import eventually
from tests.support.live import Host, fruit_plan, open_game
from tests.support.pupils_page import (
    UNDER_A_KEYBOARD,
    PupilsPage,
    Script,
    card_in,
    card_of,
    http_client,
    sign_in_with,
)
from tests.support.school import ROLL, cards, pupil

MARKUP = "<img src=x onerror=alert(1)>"
AS_A_BROWSER = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}


@pytest.fixture
def school(server):
    Players(Database()).enrol([*ROLL, Details(MARKUP, "Díaz", "5A")])
    server.take_as_teacher()
    return server


def with_the_code(server):
    http = http_client(server.url)
    assert http.post("/", data={"code": server.code}).status_code == 303
    return http


def change_password(change, name, *more):
    pupils = [pupil(name)]
    with Database().transaction() as connection:
        change(connection, pupils, *more)
    sync(Database())


def test_a_shared_tablet_takes_the_code_a_name_and_pictures_and_signs_out(browser, school):
    page = PupilsPage(browser, f"{school.url}/{school.code}/x")
    page.shows("Aquí no hay nada")
    page.run("document.querySelector('a').click()")
    page.resize(UNDER_A_KEYBOARD)
    page.type("nada\n")
    page.shows("Ese no es el código")
    page.type(f" {school.code[:3].lower()} - {school.code[3:]}")
    page.click("Entrar")
    page.click("5A")
    page.shows(MARKUP)
    page.click("Sara Álvarez")
    page.tap_pictures(reversed(cards()["Sara"]))
    page.shows("Esos no son tus dibujos")
    page.click("No soy yo")
    page.sign_in("Sara Álvarez")
    page.shows("¡Hola, Sara!")
    page.shows("Máquinas y el duelo")
    page.browser.refresh()
    copied = {PASS_HEADER: page.run("return JSON.parse(localStorage['recreo.pupil']).pass")}
    page.shows("¡Hola, Sara!")
    page.set_connected(False)
    page.click("Salir")
    page.shows("¿Cuál es tu grupo?")
    assert copied[PASS_HEADER] not in page.run("return JSON.stringify(localStorage)")
    page.browser.refresh()
    assert http_client(school.url).get("/pupil/home", headers=copied).status_code == 200
    page.set_connected(True)
    eventually(lambda: page.run("return localStorage.length") == 0)
    assert http_client(school.url).get("/pupil/home", headers=copied).status_code == 401
    page.run("document.querySelector('.others a').click()")
    shows(page.browser, "Aún no hay escenarios")


def test_a_card_leads_to_the_pictures_until_its_password_is_reset(browser, school):
    card = card_of("Sara")
    page = PupilsPage(browser, card.code)
    page.tap_pictures(reversed(card.pictures))
    page.shows("Esos no son tus dibujos")
    page.tap_pictures(card.pictures)
    page.shows("¡Hola, Sara!")
    assert "card" not in page.browser.current_url
    change_password(issue_new_passwords, "Sara")
    page.browser.refresh()
    page.shows("Tu sesión terminó")
    page.shows("Código de la clase")  # The card did not open the roll.
    page.scan(card)
    page.shows("Esta tarjeta ya no sirve")
    page.run("location.hash = 'card=12'")
    page.shows("No se pudo leer la tarjeta")


def test_a_cards_link_never_signs_in_alone_and_a_name_does_not_replace_it(school):
    def status(body):
        return http_client(school.url).post("/pupil/card", json=body).status_code

    card = card_of("Sara")
    link, right = card_in(card.code), sign_in_with(card)
    assert [status(body) for body in (link, right, link)] == [428, 200, 428]
    assert status({**right, "pupil": UUID(int=1).hex}) == 403
    with_evas_tag = {**right, "tag": card_in(card_of("Eva").code)["tag"]}
    assert {status(with_evas_tag) for _try in range(GUESSES_BEFORE_WAITING)} == {403}
    assert status(right) == 200  # Those did not count as guesses.
    wrong = {**link, "pictures": card.pictures[::-1]}
    assert {status(wrong) for _try in range(GUESSES_BEFORE_WAITING)} == {403}
    assert status(right) == 429


def test_a_cards_link_is_the_same_whatever_the_pictures_are():
    password = Password(UUID(int=1), "fingerprint", "salt", [0, 1, 2], "KTRM7PA4X", True, 0)
    assert password._replace(fingerprint="other", pictures=None).card_tag == password.card_tag
    assert password._replace(salt="other").card_tag != password.card_tag


def test_the_door_takes_a_live_games_code_from_a_whole_class_at_one_address(school):
    opened = open_game(school, fruit_plan())
    code = Host(opened).http.get("host/addresses").json()[0]["code"]
    for _pupil in range(12):
        response = http_client(school.url).post("/", data={"code": " ".join(code.lower())})
        assert opened.join_url.endswith(response.headers["Location"])
    with_the_code(school)


@pytest.mark.parametrize(
    "path",
    ["/x", "/LIVE", "/live/abc/", "/board", "/pupil/home", "/pupil/card", "/api/x", "/static/x"],
)
def test_a_mistyped_address_gets_a_page_with_a_way_out(server, path):
    response = http_client(server.url).get(path, headers=AS_A_BROWSER)
    assert response.is_client_error
    assert response.headers["Content-Type"].startswith("text/html")
    assert "Ir al inicio" in response.text
    assert "detail" in http_client(server.url).get(path).json()


def test_what_a_browser_holds_opens_nothing_of_the_api(school):
    sara, http = Script(school.url, "Sara"), with_the_code(school)
    assert sara.get("home")["name"] == "Sara"
    assert sara.http.get("roll").status_code == 401
    for token in (sara.token, http.cookies[SESSION_COOKIE]):
        headers = {"Authorization": f"Bearer {token}"}
        assert http.post(f"{API}/sync", headers=headers, json={}).status_code == 401
    anothers = sara.token.replace(sara.id, pupil("Eva").id.hex)
    for token in ("", "a.b.c.d", anothers, school.token):
        assert http.get("/pupil/home", headers={PASS_HEADER: token}).status_code == 401


def test_guesses_have_the_same_limit_as_on_a_computer(school):
    http, id, right = with_the_code(school), pupil("Sara").id.hex, cards()["Sara"]

    def guess(pictures):
        return http.post("/pupil/sign-in", json={"pupil": id, "pictures": pictures}).status_code

    assert (guess(None), guess([1, 2]), guess([1, 2, 99])) == (428, 422, 422)
    assert {guess(right[::-1]) for _try in range(GUESSES_BEFORE_WAITING)} == {403}
    assert guess(right) == 429


def test_a_pupil_who_is_asked_for_no_pictures_still_needs_the_code_or_their_card(school):
    change_password(set_asked, "Sara", False)
    card, stranger = card_in(card_of("Sara").code), http_client(school.url)
    assert stranger.post("/pupil/sign-in", json=card).status_code == 401
    assert stranger.post("/pupil/card", json={**card, "tag": "0" * 16}).status_code == 403
    assert stranger.post("/pupil/card", json=card).json()["id"] == card["pupil"]
    assert with_the_code(school).post("/pupil/sign-in", json=card).json()["id"] == card["pupil"]


def test_removing_a_pupil_or_disconnecting_the_computers_ends_a_session(school):
    sara, eva = Script(school.url, "Sara"), Script(school.url, "Eva")
    Players(Database()).remove([pupil("Sara")])
    sync(Database())
    assert (sara.http.get("home").status_code, eva.http.get("home").status_code) == (401, 200)
    teacher_of(school).renew_code(disconnects=True)
    assert eva.http.get("home").status_code == 401


def test_signing_out_ends_every_pass_of_that_session_and_no_other(school):
    http, card = http_client(f"{school.url}/pupil/"), sign_in_with(card_of("Sara"))
    tablet, phone = (http.post("card", json=card).json() for _browser in range(2))
    renewed = http.get("home", headers={PASS_HEADER: tablet["pass"]}).headers[PASS_HEADER]
    forged = f"{phone['signOutToken'].split('.')[0]}.{tablet['signOutToken'].split('.')[1]}"
    tokens = (tablet["signOutToken"], tablet["signOutToken"], forged, phone["pass"])
    statuses = [http.post("sign-out", json={"token": token}).status_code for token in tokens]
    assert statuses == [200, 200, 403, 422]
    passes = (tablet["pass"], renewed, phone["signOutToken"], phone["pass"])
    statuses = [http.get("home", headers={PASS_HEADER: given}).status_code for given in passes]
    assert statuses == [401, 401, 401, 200]


def test_a_pass_ends_without_use_and_cannot_be_renewed_for_ever(tmp_path, request):
    request.addfinalizer((store := Store(f"sqlite:///{tmp_path}/class.db")).close)
    school = StoredClass(store)
    school.publish_roll(record("Ana", id=UUID(int=1)))
    start, roll = time.time(), school.services.roll
    with store.reading() as connection, time_machine.travel(start, tick=False) as clock:
        first = latest = Holder.of(connection, roll, UUID(int=1)).new_pass()
        while time.time() + IDLE_SECONDS < start + LONGEST_SECONDS:
            clock.shift(IDLE_SECONDS - 60)
            latest = holder_of(connection, roll, latest).new_pass()
        with pytest.raises(Refusal, match="terminó"):
            holder_of(connection, roll, first)
        clock.move_to(start + LONGEST_SECONDS)
        with pytest.raises(Refusal, match="terminó"):
            holder_of(connection, roll, latest)


def test_a_signed_in_pupil_joins_a_live_game_as_only_themselves_and_comes_back(browser, school):
    orders = Host(open_game(school, fruit_plan(1), "5A"))
    page = PupilsPage.by_card(browser, "Sara")
    page.click("Clase en vivo")
    page.type(f"{orders.http.get('host/addresses').json()[0]['code']}\n")
    page.click("Eva Ortiz")
    page.shows("Toca tus tres dibujos")
    page.click("Volver")
    page.click("Sara Álvarez")
    page.shows("¡Ya estás dentro!")
    orders.order("end")
    page.shows("Volver a mis trabajos")
    page.run("document.querySelector('main a').click()")
    page.shows("¡Hola, Sara!")
