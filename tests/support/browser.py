"""A real Chromium that can reach nothing but loopback."""

import os
import shutil
import time
from contextlib import contextmanager

from selenium import webdriver

from tests.support.command import require
from tests.support.limits import HANG_SECONDS

# These are parts of the browser that no test sees. Some are web pages, loaded for every window.
_UNUSED_FEATURES = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"),
    *("WebUIReloadButton", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    *("OptimizationHints", "Translate", "MediaRouter", "AutofillServerCommunication"),
)


@contextmanager
def chromium(profile):
    options = webdriver.ChromeOptions()
    options.binary_location = require(shutil.which("chromium"), "Chromium")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    for flag in (
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-extensions",
        "--disable-software-rasterizer",
        f"--disable-features={','.join(_UNUSED_FEATURES)}",
        "--js-flags=--random-seed=1",  # Math.random gives every page the same numbers.
        "--kiosk",
        "--no-first-run",
        "--no-proxy-server",
        "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        f"--user-data-dir={profile}",
        *(["--no-sandbox"] if os.geteuid() == 0 else []),  # its sandbox refuses root
    ):
        options.add_argument(flag)
    service = webdriver.ChromeService(require(shutil.which("chromedriver"), "chromedriver"))
    with webdriver.Chrome(options, service) as driver:
        yield driver


def script_errors(browser):
    """Returns the errors that the pages have logged since the last call, except failed requests."""
    return [entry for entry in browser.get_log("browser") if entry["source"] != "network"]


def until(browser, script, *args):
    """Waits until the script returns a true value in the page, and returns that value.

    It asks less and less often, since each time takes the processor from what it waits for.
    """
    deadline, pause = time.monotonic() + HANG_SECONDS, 0.04
    while not (result := browser.execute_script(script, *args)):
        if time.monotonic() > deadline:
            text = browser.execute_script("return document.body?.innerText")
            raise AssertionError(f"Waited in vain for {args or script!r} in {text!r}")
        time.sleep(pause)
        pause = min(1.5 * pause, 0.4)
    return result


def shows(browser, text):
    return until(browser, "return document.body?.innerText.includes(arguments[0])", text)
