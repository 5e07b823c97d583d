import pytest

from tests.support.browser import chromium
from tests.support.postgres import new_database, running_postgres
from tests.support.server import Server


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


@pytest.fixture(params=["sqlite", "postgresql"])
def any_server(request, tmp_path):
    if request.param == "sqlite":
        yield request.getfixturevalue("server")
        return
    with running_postgres() as url, Server(tmp_path, "--db", new_database(url)) as running:
        yield running
