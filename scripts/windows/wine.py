"""Runs Windows programs in a new Wine prefix, on an X display of their own.

It also works around what Wine 8 lacks. None of those workarounds is part of the product.
"""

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
_VERSION_KEY = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion"


class Wine:
    """One Wine prefix, which stands for a Windows computer. `work` is the folder that holds it."""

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

    def run(self, *command: object, status: int = 0, typed: str = "") -> str:
        """Runs a Windows program to its end, and checks its exit status.

        Returns its standard output, or its standard error if `status` is not 0. Both must be UTF-8.
        """
        done = subprocess.run(
            ["wine", *map(str, command)],
            env=self.environment,
            cwd=self.drive,
            input=typed.encode(),
            capture_output=True,
            timeout=PATIENCE_SECONDS,
        )
        assert done.returncode == status, (command, done.returncode, done.stderr[-2000:])
        return (done.stdout if status == 0 else done.stderr).decode()

    def json(self, *command: object) -> dict:
        return json.loads(self.run(*command, "--json"))

    def fill_gaps(self, program: Path) -> None:
        """Adds two libraries that Wine lacks, and report_screen.py, to an installed Recreo."""
        python = program / "recreo-python"
        shutil.copy(self.work / "ucrt/ucrtbase.dll", python)
        shutil.copy(self.work / "bcryptprimitives.dll", python)
        interface = python / SITE / "recreo/ui"
        with (interface / "application.py").open("ab") as source:
            source.write(Path(__file__).with_name("report_screen.py").read_bytes())
        for bytecode in interface.glob("__pycache__/application.*"):
            bytecode.unlink()

    @contextmanager
    def windows_build(self, number: int) -> Iterator[None]:
        """Makes Wine report this build number of Windows 10 during the block."""
        for name in ("CurrentBuild", "CurrentBuildNumber"):
            self.run("reg", "add", _VERSION_KEY, "/v", name, "/d", number, "/f", "/reg:32")
            self.run("reg", "add", _VERSION_KEY, "/v", name, "/d", number, "/f", "/reg:64")
        try:
            yield
        finally:
            self.start("winecfg", "-v", "win10", **_QUIET).wait()
            self.start(r"C:\windows\syswow64\winecfg.exe", "-v", "win10", **_QUIET).wait()

    @contextmanager
    def prefix_of_32_bits(self) -> Iterator["Wine"]:
        """Yields a second computer, with a 32-bit Windows 10, on the same display."""
        other = Wine(self.work / "32-bits", self.display)
        other.environment["WINEARCH"] = "win32"
        with other.booted():
            yield other

    @contextmanager
    def booted(self) -> Iterator[None]:
        """Creates the prefix as a Windows 10, and ends all of its programs after the block."""
        (self.work / "prefix").mkdir(parents=True)
        # Started by any other command, Wine's services would keep that command's pipes open.
        subprocess.run(["wineserver", "-p"], env=self.environment, check=True, **_QUIET)
        try:
            self.start("wineboot", "--init", **_QUIET).wait()
            self.start("winecfg", "-v", "win10", **_QUIET).wait()
            yield
        finally:
            subprocess.run(["wineserver", "-k"], env=self.environment)  # It ends only this prefix.

    def adopt_file_types(self) -> None:
        """Copies the user's file types to the machine's registry, the only one that Wine reads."""
        self.run("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")

    def double_click(self, *what: object) -> None:
        """Opens a program, a shortcut or a file as Explorer does, with no console to write to."""
        self.start("start", *what, **_QUIET).wait()

    def programs(self, name: str = "") -> list[psutil.Process]:
        """Lists the running processes that the check started, whose name begins with `name`."""
        found = []
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if process.name().startswith(name) and process.status() != psutil.STATUS_ZOMBIE:
                    found.append(process)
        return found

    def send(self, *words: object) -> None:
        """Sends keys or clicks to the display. The arguments are xdotool's."""
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)

    def act(self, *words: object) -> None:
        """Sends keys or clicks as `send` does, and waits for the program to deal with them."""
        self.send(*words)
        self.wait_until_calm()

    def wait_until_calm(self) -> None:
        """Waits until the programs use little processor time for a whole second.

        An animation may never stop, so it gives up after ten seconds.
        """
        for _second in range(10):
            before = self._seconds_worked()
            time.sleep(1)
            if 0 <= self._seconds_worked() - before < 0.25 and not self._is_any_running():
                return

    def _is_any_running(self) -> bool:
        """Also counts a program that only waits for a busy processor, and so does no work."""
        with suppress(psutil.NoSuchProcess):
            return any(process.status() == psutil.STATUS_RUNNING for process in self.programs())
        return True

    def _seconds_worked(self) -> float:
        with suppress(psutil.NoSuchProcess):
            return sum(sum(process.cpu_times()[:2]) for process in self.programs())
        return self._seconds_worked()

    def screen(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.display)


@contextmanager
def new_prefix(work: Path, display: str) -> Iterator[Wine]:
    """Yields a new 64-bit Windows 10 whose desktop fills the display, in the folder `work`."""
    ctypes.CDLL(None).prctl(_ADOPT_ORPHANS, 1, 0, 0, 0)  # Wine detaches its processes from ours.
    wine = Wine(work, display)
    fetch_conda(work / "ucrt", "--platform", "win-64", "--no-deps", "ucrt")
    (work / "bcrypt.def").write_text(_BCRYPT)
    library = ("-o", work / "bcryptprimitives.dll", work / "bcrypt.def")
    run("ld", "-m", "i386pep", "--dll", "-e", 0, *library)
    with wine.booted():
        # In a desktop of its own, Wine is the window manager, and shows title bars and consoles.
        for key, name, value in (("", "Desktop", "check"), (r"\Desktops", "check", "1024x600")):
            wine.run("reg", "add", rf"HKCU\Software\Wine\Explorer{key}", "/v", name, "/d", value)
        yield wine
