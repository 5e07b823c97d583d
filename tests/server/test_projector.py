"""The projector's page, in a real Chromium that can reach nothing but loopback."""

import os
import shutil

import httpx
import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By

from recreo.maquinas.sharing import upload_stage
from tests.support.command import eventually, require
from tests.support.server import own_stage, solution

NAME = "<img src=x onerror=alert(1)>"
TITLE = '</h2><script>document.title="x"</script>{{7*7}}'


@pytest.fixture(scope="module")
def chromium(tmp_path_factory):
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
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        f"--user-data-dir={tmp_path_factory.mktemp('chromium')}",
        *(["--no-sandbox"] if os.geteuid() == 0 else []),  # its sandbox refuses root
    ):
        options.add_argument(flag)
    service = webdriver.ChromeService(require(shutil.which("chromedriver"), "chromedriver"))
    with webdriver.Chrome(options, service) as driver:
        yield driver


@pytest.fixture
def browser(chromium):
    yield chromium
    chromium.delete_all_cookies()
    chromium.get("about:blank")


def shows(browser, text):
    return eventually(
        lambda: text in browser.execute_script("return document.body?.innerText || ''")
    )


def test_the_code_opens_a_live_board_where_names_stay_text(browser, server):
    stage, pupil = own_stage(name=TITLE), server.pupil(NAME)
    info = upload_stage(pupil, stage)
    for path in ("board", f"thumbnails/{info.id}/{info.version}"):
        assert httpx.get(f"{server.url}/{path}", trust_env=False).status_code == 401
    browser.get(server.url)
    assert "script&gt;" not in browser.page_source
    browser.find_element(By.ID, "code").send_keys("nope\n")
    shows(browser, "Ese no es el código")
    browser.get_log("browser")
    browser.find_element(By.ID, "code").send_keys(server.code.lower() + "\n")
    shows(browser, "Nadie lo ha ganado")
    assert browser.find_element(By.TAG_NAME, "h2").text == TITLE
    win = pupil.submit(info.id, info.version, solution(stage))
    shows(browser, f"{NAME}\n{win.score}")
    browser.find_element(By.LINK_TEXT, "Costo").click()
    shows(browser, f"${win.cost}")
    pictures = "return [...document.images].map(image => image.naturalWidth)"
    eventually(lambda: browser.execute_script(pictures) == [400])
    loaded = browser.execute_script("return performance.getEntriesByType('resource')")
    assert {entry["name"].startswith(server.url) for entry in loaded} == {True}
    assert (browser.title, browser.get_log("browser")) == ("Máquinas de la clase · Recreo", [])


def test_the_teachers_link_enters_by_itself_until_the_code_changes(browser, server):
    browser.get(f"{server.url}/#{server.code}")
    shows(browser, "Aún no hay escenarios")
    assert server.code not in browser.current_url
    server.teacher.renew_code()
    shows(browser, "Código de la clase")
