import pytest

from tests.support.desktop import Desktop, x_server


@pytest.fixture(scope="module")
def desktop_display():
    with x_server() as display:
        yield display


@pytest.fixture
def desktop(desktop_display):
    return Desktop(*desktop_display)
