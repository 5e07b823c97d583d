"""A school's Windows computer under Wine, as the check's steps use it: by commands and by keys."""

import json
import sqlite3
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from environment import ROOT

from tests.support.limits import HANG_SECONDS
from tests.support.school import at

SETUP = ROOT / "dist/Recreo-Setup.exe"
SCREENS = ROOT / "build/windows-screens"
_MOST_TABS = 60


class Computer:
    """The folders of one Wine prefix, and ways to run Recreo in it and to work its windows."""

    def __init__(self, wine):
        self.wine = wine
        (self.user,) = (folder for folder in wine.drive.glob("users/*") if folder.name != "Public")
        self.program = self.user / "AppData/Local/Programs/Recreo"
        self.terminal = self.program / "recreo-terminal.exe"
        self.python = self.program / "recreo-python/python.exe"
        self.shortcut = (
            self.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Recreo.lnk"
        )
        self.data = self.usual_data = self.user / "AppData/Local/recreo"
        self.stick = wine.drive / "salón 5.º"
        self.stick.mkdir(exist_ok=True)
        self._report = wine.drive / "screen.json"

    def use_data_folder(self, folder):
        """Points the programs that start from now on at this data folder."""
        self.data = folder
        self.wine.environment["RECREO_HOME"] = self.name_of(folder)
        if folder == self.usual_data:
            del self.wine.environment["RECREO_HOME"]

    def its_data(self):
        """Returns a context in which Linux's Recreo reads and writes this computer's data."""
        return at(self.data)

    def install(self, *switches, installer=SETUP):
        self.wine.run(installer, "/S", *switches)
        self.wine.fill_gaps(self.program)

    def name_of(self, path):
        """Returns the path as Windows writes it."""
        if not path.is_relative_to(self.wine.drive):
            return f"Z:{path}"
        return "C:\\" + str(path.relative_to(self.wine.drive)).replace("/", "\\")

    def _with_windows_paths(self, args):
        return [self.name_of(arg) if isinstance(arg, Path) else arg for arg in args]

    def recreo(self, *args, **options):
        """Runs recreo-terminal.exe, and returns what it printed."""
        return self.wine.run(self.terminal, *self._with_windows_paths(args), **options)

    def json(self, *args):
        return json.loads(self.recreo(*args, "--json"))

    def count(self, table):
        """Counts the rows of a table in recreo.db. A WHERE clause may follow the table's name."""
        with closing(sqlite3.connect(self.data / "recreo.db")) as connection:
            return connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]

    def stored_files(self):
        return {path: path.read_bytes() for path in self.data.rglob("*") if path.is_file()}

    def photograph(self, name):
        self.wine.screen().save(SCREENS / f"{name}.png")

    def _screen(self):
        """Returns what report_screen.py last wrote about the active window."""
        for _attempt in range(10):
            with suppress(OSError, ValueError):  # The file may be half written.
                return json.loads(self._report.read_text())
            time.sleep(0.02)
        return {"texts": [], "focus": "", "id": 0}

    def has_text(self, text):
        return any(text in shown for shown in self._screen()["texts"])

    def wait_until(self, condition, expected="the condition"):
        """Waits for a true value and returns it. A failure tells what the window was showing."""
        deadline = time.monotonic() + HANG_SECONDS
        while not (result := condition()):
            assert time.monotonic() < deadline, f"{expected} never came: {self._screen()}"
            time.sleep(0.1)
        return result

    def shows(self, text):
        self.wait_until(lambda: self.has_text(text), repr(text))

    def keys(self, *keys):
        for key in keys:
            self.wine.act("key", key)

    def press(self, name):
        """Moves with Shift+Tab to the button whose name starts with `name`, and presses Enter."""
        self.shows(name)
        for _tab in range(_MOST_TABS):
            if (before := self._screen())["focus"].lstrip("‹ ").startswith(name):
                return self.keys("Return")
            self.wine.send("key", "shift+Tab")
            deadline = time.monotonic() + 5
            while self._screen()["id"] == before["id"] and time.monotonic() < deadline:
                time.sleep(0.05)
        raise AssertionError(f"Tab never reached {name!r}: {self._screen()}")

    def enter_as(self, name):
        """Types a pupil's name, and turns down the avatar and the search for a level."""
        self.wine.act("type", name)
        self.keys("Return")
        for offer in ("Ahora no", "Saltar"):
            if self.has_text(offer):
                self.keys("Escape")

    @contextmanager
    def window(self, name, *opened):
        """Opens a program or a file as a double click does, and works in its window.

        After the block, it saves a screenshot under `name`, ends the program and checks the log.
        """
        self._report.unlink(missing_ok=True)
        self.wine.double_click(*self._with_windows_paths(opened))
        try:
            self.wait_until(lambda: self._screen()["texts"], "a window")
            self.wine.act("mousemove", 500, 10, "click", 1)  # X needs a click on the title bar.
            assert not self.wine.programs("conhost"), "a console is open"
            yield
        finally:
            self.photograph(name)
            self.keys("alt+F4")
            for process in self.wine.programs("python"):  # It may have asked whether to give up.
                process.kill()
        assert not (self.data / "log.txt").exists(), (self.data / "log.txt").read_text()

    def recreo_window(self, name, *args):
        """Works like `window`, for Recreo.exe with these arguments."""
        return self.window(name, self.program / "Recreo.exe", *args)
