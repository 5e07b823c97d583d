import httpx
import pytest
from selenium.webdriver.common.by import By

from tests.support.browser import chromium, shows
from tests.support.callers import pupil_of, teacher_of
from tests.support.command import eventually
from tests.support.server import own_stage

NAME = "<img src=x onerror=alert(1)>"
TITLE = '</h2><script>document.title="x"</script>{{7*7}}'


@pytest.fixture
def browser(tmp_path):
    with chromium(tmp_path / "perfil") as driver:
        yield driver


def test_the_code_opens_a_live_board_where_names_stay_text(browser, server):
    stage, pupil = own_stage(name=TITLE), pupil_of(server, NAME)
    info = pupil.upload(stage)
    for path in ("board", f"thumbnails/{info.thumbnail}"):
        assert httpx.get(f"{server.url}/{path}", trust_env=False).status_code == 401
    browser.get(f"{server.url}/projector")
    assert "script&gt;" not in browser.page_source
    browser.find_element(By.ID, "code").send_keys("nope\n")
    shows(browser, "Ese no es el código")
    browser.get_log("browser")
    browser.find_element(By.ID, "code").send_keys(server.code.lower() + "\n")
    shows(browser, "Nadie lo ha ganado")
    assert browser.find_element(By.TAG_NAME, "h2").text == TITLE
    win = pupil.run(info, stage.solution)
    shows(browser, f"{NAME}\n{win['score']}")
    browser.find_element(By.LINK_TEXT, "Costo").click()
    shows(browser, f"${win['cost']}")
    pictures = "return [...document.images].map(image => image.naturalWidth)"
    eventually(lambda: browser.execute_script(pictures) == [400])
    loaded = browser.execute_script("return performance.getEntriesByType('resource')")
    assert {entry["name"].startswith(server.url) for entry in loaded} == {True}
    assert (browser.title, browser.get_log("browser")) == ("Máquinas de la clase · Recreo", [])


def test_the_teachers_link_enters_by_itself_until_the_code_changes(browser, server):
    browser.get(f"{server.url}/projector#{server.code}")
    shows(browser, "Aún no hay escenarios")
    assert server.code not in browser.current_url
    teacher_of(server).renew_code()
    shows(browser, "Código de la clase")


def test_a_win_with_no_score_is_listed_whole_on_a_phone_and_an_old_browser_is_told(browser, server):
    name = "María Fernanda de los Ángeles Rodríguez"
    stage, pupil = own_stage(), pupil_of(server, name)
    assert pupil.run(pupil.upload(stage), stage.solution, build_seconds=None)["score"] is None
    metrics = {"width": 320, "height": 568, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    fits = "const page = document.documentElement; return page.scrollWidth <= page.clientWidth"
    browser.get(f"{server.url}/projector")
    assert browser.execute_script(fits)
    browser.find_element(By.ID, "code").send_keys(f"{server.code}\n")
    shows(browser, "Ganado sin puntaje")
    assert browser.execute_script(fits)
    shown = browser.find_element(By.TAG_NAME, "bdi")
    assert shown.text == name
    assert shown.get_property("scrollWidth") <= shown.get_property("clientWidth")
    older = {"source": "delete Array.prototype.flat"}
    browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", older)
    browser.refresh()
    shows(browser, "Este navegador es demasiado antiguo")


def test_the_thumbnails_address_gives_no_other_blob(server):
    info = teacher_of(server).upload(own_stage())
    with httpx.Client(base_url=server.url, trust_env=False, timeout=None) as http:
        http.post("/", data={"code": server.code})
        assert http.get(f"thumbnails/{info.thumbnail}").status_code == 200
        assert http.get(f"thumbnails/{info.digest}").status_code == 404
