"""A live game on a real server, played over HTTP or in Chromium."""

import json
import os
import ssl
from contextlib import contextmanager
from random import Random

import httpx

from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.live.plan import Rules, make_plan
from recreo.pupils.passwords import passwords_of
from recreo.pupils.players import Players
from recreo.questions.vocabulary import built_in_themes, theme_named
from recreo.replication.membership import join_as_teacher
from recreo.teacher.live_games import open_live_game
from tests.support.browser import shows, until
from tests.support.limits import HANG_SECONDS
from tests.support.school import board
from tests.support.touch import tap_found

PHONE, PROJECTOR = (320, 568), (1024, 600)
_BUTTON = """[...document.querySelectorAll("button")].find((each) =>
    each.offsetParent && !each.disabled
    && [each.innerText.trim(), each.ariaLabel, each.dataset.name].includes(arguments[0]))"""


def fruit_plan(count=3, seed=1, **rules):
    rules = Rules(**{"seconds": 300, **rules})
    return make_plan(theme_named("Frutas", built_in_themes()), rules, count, Random(seed))


def open_game(server, plan, group=""):
    join_as_teacher(Database(), server.url, server.token)
    return open_live_game(Database(), plan, group)


def cards_by_id():
    """Returns each pupil's pictures. It runs on the teacher's computer."""
    with Database().reading() as connection:
        known = passwords_of(connection, Players(Database()).all())
    return {str(pupil.id): password.pictures for pupil, password in known.items()}


def wrong_option(question):
    return next(each for each in question.asking.options if each != question.word.text)


class _Caller:
    """Does by hand what a page's script does."""

    def __init__(self, url):
        # It keeps no connection open, so it needs no closing, and it loads no certificates.
        self.http = httpx.Client(
            base_url=url,
            headers={"Connection": "close"},
            trust_env=False,
            verify=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
            timeout=HANG_SECONDS,
        )

    def post(self, path, **body):
        return self.http.post(path, json=body)

    @contextmanager
    def watching(self):
        with self.http.stream("GET", self.events) as response:
            response.raise_for_status()
            texts = (line[6:] for line in response.iter_lines() if line.startswith("data: {"))
            yield map(json.loads, texts)

    @property
    def view(self):
        with self.watching() as views:
            return next(views)


class Host(_Caller):
    events = "host/events"

    def __init__(self, opened):
        url, _mark, self.key = opened.host_url.partition("host#")
        super().__init__(url)
        self.post("host", key=self.key).raise_for_status()

    def order(self, action, **more):
        more.setdefault("step", self.view["game"]["step"])
        return self.post("host/order", action=action, **more).raise_for_status().json()


class Phone(_Caller):
    events = "events"

    def __init__(self, url, name=None):
        super().__init__(url)
        self.http.get("").raise_for_status()
        if name:
            self.join(name).raise_for_status()

    def join(self, name, **more):
        """A pupil on the roll gives the pictures on their card, unless others are given."""
        roll = {listed: id for id, listed in self.view["own"].get("roll", ())}
        who = {"pupil": roll[name]} if name in roll else {"name": name}
        if name in roll:
            who["pictures"] = cards_by_id().get(roll[name])
        return self.post("join", **who | more)

    def answer(self, text, step=None):
        return self.post("answer", step=step or self.view["game"]["step"], text=text)

    @property
    def me(self):
        return self.view["own"].get("me")


class Page:
    """A window of its own. Under a host name of its own, it also has its own cookies.

    Drawing animations is slow with no graphics card, so the page gets none unless `is_animated`.
    """

    def __init__(self, browser, url, size=PHONE, host=None, *, is_animated=False):
        self._browser = browser
        browser.switch_to.new_window("window")
        self._handle = browser.page_handle = browser.current_window_handle
        if not is_animated:
            still = {"name": "prefers-reduced-motion", "value": "reduce"}
            browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [still]})
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        browser.get(url.replace("127.0.0.1", f"{host or os.urandom(4).hex()}.test"))

    @property
    def browser(self):
        if self._browser.page_handle != self._handle:
            self._browser.switch_to.window(self._handle)
            self._browser.page_handle = self._handle
        return self._browser

    def shows(self, text):
        shows(self.browser, text)

    def run(self, script, *args):
        return self.browser.execute_script(script, *args)

    @property
    def text(self):
        return self.run("return document.body.innerText")

    def until(self, script, *args):
        return until(self.browser, script, *args)

    def button(self, name):
        """Waits for the button with that text, or the tile with that name, and returns it."""
        return self.until(f"return {_BUTTON}", name)

    def click(self, name):
        """Taps the button with a finger, and returns the tap."""
        return tap_found(self.browser, _BUTTON, name)

    def type(self, text):
        self.until("return document.querySelector('input')").send_keys(text)

    def is_whole(self):
        """Says whether nothing needs scrolling sideways, or on the projector at all."""
        return self.run("""const page = document.documentElement;
            const parts = [...document.querySelectorAll("main, .arrivals, .side, .revise")];
            return page.scrollWidth <= page.clientWidth
                && parts.every((part) => part.scrollHeight <= part.clientHeight + 2)""")


def guest(browser, url, name):
    page = Page(browser, url)
    page.type(f"{name}\n")
    return page


def live_board():
    """Returns the grid of the newest game."""
    return board(Assignments(Database()).all()[0].name)
