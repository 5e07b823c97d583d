"""A real Chromium that can reach nothing but loopback."""

import os
import shutil
from contextlib import contextmanager

from selenium import webdriver

from tests.support.command import eventually, require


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


def shows(browser, text):
    return eventually(
        lambda: text in browser.execute_script("return document.body?.innerText || ''")
    )
