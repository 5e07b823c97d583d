"""A pupil's page on a real server: in Chromium with a finger, or over HTTP as its script would."""

import ssl
from uuid import uuid4

import httpx

from recreo.core.database import Database
from recreo.pupils.pictures import PICTURES
from recreo.server.pupil.passes import PASS_HEADER
from recreo.teacher.cards import cards_for
from tests.support.browser import script_errors
from tests.support.limits import HANG_SECONDS
from tests.support.live import PHONE, Page
from tests.support.school import cards, pupil
from tests.support.touch import tap_found

UNDER_A_KEYBOARD = (320, 260)


def card_of(name):
    """Returns that pupil's printed card. It runs on the teacher's computer."""
    (card,) = cards_for(Database(), [pupil(name)])
    return card


def card_in(address):
    return dict(zip(("pupil", "tag"), address.partition("#card=")[2].split("."), strict=True))


def sign_in_with(card):
    """Returns what a page sends once the pupil has scanned that card and tapped its pictures."""
    return {**card_in(card.code), "pictures": card.pictures}


def http_client(url):
    """It keeps no connection open, so it needs no closing, and it loads no certificates."""
    return httpx.Client(
        base_url=url,
        headers={"Connection": "close"},
        trust_env=False,
        verify=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
        timeout=HANG_SECONDS,
    )


class Script:
    """Signs in with a pupil's card, and calls the routes that their page would."""

    def __init__(self, url, name):
        self.http = http_client(f"{url}/pupil/")
        who = self.http.post("card", json=sign_in_with(card_of(name))).raise_for_status().json()
        self.id, self.token = who["id"], who["pass"]
        self.http.headers[PASS_HEADER] = self.token

    def get(self, path):
        return self.http.get(path).raise_for_status().json()

    def send(self, path, **body):
        return self.http.post(path, json={"id": uuid4().hex, "pupil": self.id, **body})

    def post(self, path, **body):
        response = self.send(path, **body)
        assert response.is_success, response.text
        return response.json()


class PupilsPage(Page):
    def __init__(self, browser, url):
        super().__init__(browser, url)
        self.browser.execute_cdp_cmd("Network.enable", {})

    @classmethod
    def by_card(cls, browser, name):
        page = cls(browser, (card := card_of(name)).code)
        page.tap_pictures(card.pictures)
        return page

    def scan(self, card):
        self.run("location.hash = arguments[0]", card.code.partition("#")[2])

    def tap_pictures(self, places):
        for place in places:
            self.click(PICTURES[place].name)

    def shows(self, text):
        """Also checks that nothing needs scrolling sideways."""
        script = """return document.body?.innerText.includes(arguments[0])
            && document.documentElement.scrollWidth"""
        assert self.until(script, text) <= PHONE[0]

    def sign_in(self, full_name):
        self.click(full_name)
        self.tap_pictures(cards()[full_name.split()[0]])

    def resize(self, size):
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def set_connected(self, is_connected):
        """Cuts the page's requests, and lets it be reloaded meanwhile."""
        paths = () if is_connected else ("home", "practice*", "tests/*", "hangman*", "sign-out")
        blocked = [f"{self.run('return location.origin')}/pupil/{path}" for path in paths]
        self.browser.execute_cdp_cmd("Network.setBlockedURLs", {"urls": blocked})
        self.run("dispatchEvent(new Event('online'))")

    def script_errors(self):
        return script_errors(self.browser)

    @property
    def clue(self):
        return self.until("return document.querySelector('.clue h1')?.innerText")

    def give(self, answers):
        """Answers the question on show, by typing or by tapping each option."""
        needs_sending = self.run("return !!document.querySelector('main form, main .answer')")
        if self.run("return document.querySelector('main input')"):
            self.run("document.querySelector('main input').value = ''")
            self.type(answers[0])
        else:
            find = """[...document.querySelectorAll(".option")].find((each) =>
                each.innerText === arguments[0]
                || each.querySelector("img")?.src.includes(arguments[0]))"""
            for answer in answers:
                tap_found(self.browser, find, answer)
        if needs_sending:
            self.click("Enviar")
