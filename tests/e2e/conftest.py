import pytest

from recreo.core.database import Database
from tests.support.desktop import Desktop, x_server


@pytest.fixture(scope="module")
def desktop_display():
    with x_server() as display:
        yield display


@pytest.fixture
def desktop(desktop_display):
    return Desktop(*desktop_display)


@pytest.fixture
def used_before():
    """Makes the data folder's database, which a command's first start takes half a second over."""
    Database()
