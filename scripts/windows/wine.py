"""A Wine prefix on its own screen. What it mends are Wine 8's gaps, and no part of the product."""

import ctypes
import json
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from PIL import Image, ImageGrab

from windows.runtime import SITE, fetch_conda, run

PATIENCE_SECONDS = 600
_ADOPT_ORPHANS = 36  # This is Linux's PR_SET_CHILD_SUBREAPER.
_QUIET = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
# Rust's standard library imports this function, which Wine 8 has under an older name.
_BCRYPT = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
# Qt asks Windows for its colours through an interface on which Wine 8 crashes.
_SITECUSTOMIZE = """
from PySide6.QtGui import QGuiApplication
QGuiApplication.setDesktopSettingsAware(False)
"""


class Wine:
    def __init__(self, work: Path, display: str) -> None:
        self.work, self.display = work, display
        self.drive = work / "prefix/drive_c"
        kept = {name: value for name, value in os.environ.items() if not name.startswith("RECREO")}
        self.environment = kept | {
            "WINEPREFIX": str(work / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
        }

    def start(self, *command: object, **options: object) -> subprocess.Popen:
        return subprocess.Popen(["wine", *map(str, command)], env=self.environment, **options)

    def run(self, *command: object, status: int = 0) -> str:
        """Returns what the program wrote, which must be UTF-8."""
        done = subprocess.run(
            ["wine", *map(str, command)],
            env=self.environment,
            cwd=self.drive,
            input=b"",
            capture_output=True,
            timeout=PATIENCE_SECONDS,
        )
        assert done.returncode == status, (command, done.returncode, done.stderr[-2000:])
        return (done.stdout if status == 0 else done.stderr).decode()

    def json(self, *command: object) -> dict:
        return json.loads(self.run(*command, "--json"))

    def mend(self, program: Path) -> None:
        """Adds what Wine lacks to a copy of Recreo."""
        python = program / "recreo-python"
        shutil.copy(self.work / "ucrt/ucrtbase.dll", python)
        shutil.copy(self.work / "bcryptprimitives.dll", python)
        (python / SITE / "sitecustomize.py").write_text(_SITECUSTOMIZE)

    def adopt_file_types(self) -> None:
        """Wine 8 reads file types only from the machine's registry, and not from the user's too."""
        self.run("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")

    def double_click(self, *what: object) -> None:
        """Opens a program, a shortcut or a file as Explorer does, with no console to write to."""
        self.start("start", *what, **_QUIET).wait()

    def programs(self, name: str = "") -> list[psutil.Process]:
        """Lists the running processes that the check started, whose name starts so."""
        found = []
        for each in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if each.name().startswith(name) and each.status() != psutil.STATUS_ZOMBIE:
                    found.append(each)
        return found

    def act(self, *words: object) -> None:
        """Gives xdotool an order, and waits for the program to deal with it."""
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)
        self.wait_until_calm()

    def wait_until_calm(self) -> None:
        """Waits for a second of little work. An animation may go on, so it gives up in the end."""
        for _second in range(10):
            before = self._seconds_worked()
            time.sleep(1)
            if 0 <= self._seconds_worked() - before < 0.25:
                return

    def _seconds_worked(self) -> float:
        with suppress(psutil.NoSuchProcess):
            return sum(sum(each.cpu_times()[:2]) for each in self.programs())
        return self._seconds_worked()

    def screen(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.display)


@contextmanager
def new_prefix(work: Path, display: str) -> Iterator[Wine]:
    ctypes.CDLL(None).prctl(_ADOPT_ORPHANS, 1, 0, 0, 0)  # Wine detaches its processes from ours.
    wine = Wine(work, display)
    fetch_conda(work / "ucrt", "--platform", "win-64", "--no-deps", "ucrt")
    (work / "bcrypt.def").write_text(_BCRYPT)
    run(
        "ld",
        "-m",
        "i386pep",
        "--dll",
        "-e",
        0,
        "-o",
        work / "bcryptprimitives.dll",
        work / "bcrypt.def",
    )
    (work / "prefix").mkdir()
    # Started by any other command, Wine's services would keep that command's pipes open.
    subprocess.run(["wineserver", "-p"], env=wine.environment, check=True, **_QUIET)
    try:
        wine.start("wineboot", "--init", **_QUIET).wait()
        wine.start("winecfg", "-v", "win10", **_QUIET).wait()
        # In a desktop of its own, Wine is the window manager, and shows title bars and consoles.
        for key, name, value in (("", "Desktop", "check"), (r"\Desktops", "check", "1024x600")):
            wine.run("reg", "add", rf"HKCU\Software\Wine\Explorer{key}", "/v", name, "/d", value)
        yield wine
    finally:
        subprocess.run(["wineserver", "-k"], env=wine.environment)  # It ends only this prefix.
