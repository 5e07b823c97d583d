import pytest

from tests.support.browser import chromium


@pytest.fixture(scope="package")
def shared_browser(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("perfil")) as driver:
        yield driver


@pytest.fixture
def browser(shared_browser):
    """Each page has a host name of its own, so only its window has to be cleared away."""
    first = shared_browser.current_window_handle
    yield shared_browser
    for handle in set(shared_browser.window_handles) - {first}:
        shared_browser.switch_to.window(handle)
        shared_browser.close()
    shared_browser.switch_to.window(first)
