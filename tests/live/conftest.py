import pytest

from tests.support.browser import chromium


@pytest.fixture(scope="module")
def one_browser(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("perfil")) as driver:
        yield driver


@pytest.fixture
def chrome(one_browser):
    """A browser with no page open. No script may have failed by the end of the test."""
    (first,) = one_browser.window_handles
    yield one_browser
    for handle in set(one_browser.window_handles) - {first}:
        one_browser.switch_to.window(handle)
        one_browser.close()
    one_browser.switch_to.window(first)
    assert [each for each in one_browser.get_log("browser") if each["source"] != "network"] == []
