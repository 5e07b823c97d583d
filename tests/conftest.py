import atexit
import gc
import io
import os
import signal
import threading
import warnings
import wave

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from recreo.core.i18n import set_language
from recreo.core.settings import Settings
from recreo.ui.background import THREAD_NAME
from tests.support import empty_databases, forks
from tests.support.limits import HANG_SECONDS
from tests.support.server import Server

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# Under nohup or in the background these are ignored, which the programs under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")
# Hypothesis also draws from the constants in whichever of our modules have been imported, so its
# examples would depend on the tests that ran earlier. It has no setting for that.
assert hasattr(providers, "_get_local_constants")
providers._get_local_constants = providers.Constants


empty_databases.install()

# `scripts/test.py --quick` leaves out the tests that open a window, a server or a browser, and
# those that take seconds each to simulate, print, migrate or merge.
SLOW_FIXTURES = {"qapp", "qtbot", "shared_server", "shared_browser"}
SLOW_PATHS = (
    *("tests/e2e/", "tests/browser/", "tests/server/", "tests/live/test_pages", "tests/teacher/"),
    *("tests/formats/", "tests/replication/", "tests/paper/", "tests/assignments/home/"),
    *("tests/maquinas/physics/", "tests/maquinas/solver/", "tests/maquinas/play/test_projects"),
    *("tests/maquinas/play/test_campaign", "tests/assignments/test_control"),
    "tests/ahorcado/test_meanings.py::test_fixed_letters",
)
# With several workers these start first, so that no long file is left to run alone at the end.
LONGEST_FIRST = (
    *("tests/ui/test_large_text", "tests/live/", "tests/browser/", "tests/e2e/"),
    *("tests/replication/", "tests/formats/", "tests/server/", "tests/maquinas/"),
    *("tests/assignments/", "tests/launcher/", "tests/teacher/", "tests/paper/"),
    *("tests/ahorcado/", "tests/combate/", "tests/exercises/"),
)


def pytest_itemcollected(item):
    if item.nodeid.startswith(SLOW_PATHS) or SLOW_FIXTURES.intersection(item.fixturenames):
        item.add_marker(pytest.mark.slow)


def pytest_collection_modifyitems(config, items):
    if hasattr(config, "workerinput"):
        items.sort(key=lambda item: [not item.nodeid.startswith(path) for path in LONGEST_FIRST])


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    forks.are_allowed = item.path.parent.name != "e2e"


def pytest_collection_finish():
    """Spares every garbage collection a walk through all the libraries and the collected tests."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_sessionfinish():
    gc.unfreeze()  # The physics engine reports at exit whatever was never collected.
    # pytest undoes the filter that ui/charts.py sets for this remark, which comes at exit.
    atexit.register(warnings.filterwarnings, "ignore", "Failed to disconnect", module="pyqtgraph")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own data folder, whose name has a space and an accent."""
    folder = tmp_path / "datos del salón"
    monkeypatch.setenv("RECREO_HOME", str(folder))
    for name in ("RECREO_LANG", "RECREO_COMBATE_DB", "NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    yield folder
    # A window's task outlives the window, and would go on in the next test's folder, or the user's.
    for thread in threading.enumerate():
        if thread.name == THREAD_NAME:
            thread.join(HANG_SECONDS)
            assert not thread.is_alive()
    set_language("es")


@pytest.fixture
def open_window(qtbot):
    """Shows an activity at the smallest supported size, and returns a user to work it."""
    from recreo.launcher.services import ClassSync, start_services
    from recreo.pupils import sign_in
    from recreo.ui import file_dialogs, sound, theme
    from recreo.ui.localisation import localise_qt
    from recreo.ui.window import Window
    from tests.support.user import User

    windows = []
    # A file dialog that opened in an earlier test's folder would also pick its files of that name.
    theme.application().setProperty(file_dialogs._LAST_FOLDER, None)

    def show(create, size=(1024, 600), **preferences):
        localise_qt()
        theme.apply(Settings(**{"animations": False, **preferences}))
        sign_in._in_memory.clear()  # Each window stands for a new start of the program.
        window = Window(create())
        windows.append(window)
        window.resize(*size)
        with qtbot.waitActive(window, timeout=HANG_SECONDS * 1000):
            window.show()
        start_services(window)
        return User(qtbot, window)

    yield show
    for window in windows:
        ClassSync.of(window).stop()
        window.hide()
        window.deleteLater()
    qtbot.wait(1)
    sound.speaker().close()


@pytest.fixture
def microphone(qtbot, tmp_path, monkeypatch):
    from recreo.ui import sound, theme
    from tests.support.listening import Microphone

    theme.keep(Settings())
    sound.speaker().close()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "sound.raw"))
    yield Microphone(qtbot, tmp_path / "sound.raw")
    sound.speaker().close()
    sound.speaker().has_device = True


@pytest.fixture
def voice(tmp_path, monkeypatch):
    """SDL's microphone hears a tone from a file."""
    from tests.support.questions import tone

    with wave.open(io.BytesIO(tone(20, 22_050))) as file:
        (tmp_path / "voz.raw").write_bytes(file.readframes(file.getnframes()))
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "parlante.raw"))
    monkeypatch.setenv("SDL_DISKAUDIOFILEIN", str(tmp_path / "voz.raw"))
    return tmp_path / "voz.raw"


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("servidor")) as running:
        yield running


@pytest.fixture
def server(shared_server):
    """A real server process with an empty class."""
    yield shared_server
    shared_server.empty()


@pytest.fixture(scope="session")
def shared_browser(tmp_path_factory):
    from tests.support.browser import chromium

    with chromium(tmp_path_factory.mktemp("perfil")) as driver:
        yield driver


@pytest.fixture
def browser(shared_browser):
    """Chromium with no page open. No script may have failed by the end of the test."""
    from tests.support.browser import script_errors

    (first,) = shared_browser.window_handles
    yield shared_browser
    for handle in set(shared_browser.window_handles) - {first}:
        shared_browser.switch_to.window(handle)
        shared_browser.close()
    shared_browser.switch_to.window(first)
    assert script_errors(shared_browser) == []


@pytest.fixture(scope="session")
def qapp_args():
    from recreo.ui.application import ARGUMENTS

    return ARGUMENTS
