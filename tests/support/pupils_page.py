"""A pupil's page on a real server: in Chromium with a finger, or over HTTP as its script would."""

import ssl
from uuid import uuid4

import httpx

from recreo.core.database import Database
from recreo.pupils.pictures import PICTURES
from recreo.server.pupil.passes import PASS_HEADER
from recreo.teacher.cards import cards_for
from tests.support.command import eventually
from tests.support.limits import HANG_SECONDS
from tests.support.live import PHONE, Page
from tests.support.school import cards, pupil
from tests.support.touch import tap

UNDER_A_KEYBOARD = (320, 260)


def card_address(name):
    """Returns what the QR code on that pupil's card says. It runs on the teacher's computer."""
    (card,) = cards_for(Database(), [pupil(name)])
    return card.code


def card_in(address):
    return dict(zip(("pupil", "proof"), address.partition("#card=")[2].split("."), strict=True))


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
        card = card_in(card_address(name))
        who = self.http.post("card", json=card).raise_for_status().json()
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

    def button(self, name):
        """Also finds a tile by its name alone."""
        find = """return [...document.querySelectorAll("button")].find((each) =>
            each.offsetParent && !each.disabled
            && [each.innerText.trim(), each.ariaLabel, each.dataset.name].includes(arguments[0]))"""
        try:
            return eventually(lambda: self.run(find, name))
        except AssertionError:
            raise AssertionError(f"There is no {name!r} in {self.text!r}") from None

    def shows(self, text):
        """Also checks that nothing needs scrolling sideways."""
        try:
            super().shows(text)
        except AssertionError:
            raise AssertionError(f"There is no {text!r} in {self.text!r}") from None
        assert self.run("return document.documentElement.scrollWidth") <= PHONE[0]

    def sign_in(self, full_name):
        self.click(full_name)
        for place in cards()[full_name.split()[0]]:
            self.click(PICTURES[place].name)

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
        return [each for each in self.browser.get_log("browser") if each["source"] != "network"]

    @property
    def clue(self):
        return eventually(lambda: self.run("return document.querySelector('.clue h1')?.innerText"))

    def give(self, answers):
        """Answers the question on show, by typing or by tapping each option."""
        needs_sending = self.run("return !!document.querySelector('main form, main .answer')")
        if self.run("return document.querySelector('main input')"):
            self.run("document.querySelector('main input').value = ''")
            self.type(answers[0])
        else:
            find = """return [...document.querySelectorAll(".option")].find((each) =>
                each.innerText === arguments[0]
                || each.querySelector("img")?.src.includes(arguments[0]))"""
            for answer in answers:
                tap(self.browser, self.run(find, answer))
        if needs_sending:
            self.click("Enviar")
