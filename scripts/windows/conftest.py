"""The fixtures of the Wine check. All of its steps share one Wine prefix."""

import shutil

import pytest

from tests.support.browser import chromium
from tests.support.desktop import x_server
from windows.computer import SCREENS, Computer
from windows.wine import new_prefix


@pytest.fixture(scope="session")
def computer(tmp_path_factory):
    """A Windows computer, on which Recreo may or may not be installed."""
    shutil.rmtree(SCREENS, ignore_errors=True)
    SCREENS.mkdir(parents=True)
    with (
        x_server() as (display, _pid),
        new_prefix(tmp_path_factory.mktemp("wine"), display) as wine,
    ):
        yield Computer(wine)


@pytest.fixture
def pc(computer, tmp_path):
    """The computer with Recreo installed, and with an empty data folder."""
    if not computer.terminal.exists():
        computer.install()
    computer.use_data_folder(computer.wine.drive / "datos" / tmp_path.name)
    return computer


@pytest.fixture(autouse=True)
def linux_home(tmp_path, monkeypatch):
    """Gives Linux's Recreo, which plays the other computers, an empty data folder."""
    monkeypatch.setenv("RECREO_HOME", str(tmp_path / "linux"))


@pytest.fixture
def browser(tmp_path):
    with chromium(tmp_path / "profile") as driver:
        yield driver
