"""Compares Recreo's start-up time, memory and idle processor use with an empty Qt window's.

It needs a display.
"""

import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

import psutil

import recreo
from recreo.core.avatar import ANIMALS, PREFERENCE_OF
from recreo.core.database import Database
from recreo.maquinas.play.campaign import campaign_stages
from recreo.pupils.players import Players
from recreo.pupils.preferences import store_preferences

RUNS = 21
LAUNCHER_TIME, LAUNCHER_MEMORY, GAME_TIME = 1.6, 1.7, 4
SETTLING_SECONDS, IDLE_SECONDS = 4, 10

# Every program runs this hook, which prints a dot once its first paint has reached the screen.
HOOK = """
import os
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

class FirstPaint(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, lambda: os.write(1, b"."))
        return False

def run(*_application, loop=QApplication.exec):
    (window,) = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
    window.installEventFilter(FirstPaint(window))
    loop()

QApplication.exec = run
"""
EMPTY = HOOK + "a = QApplication([]); w = QWidget(); w.resize(1280, 760); w.show(); a.exec()"
# The hook waits until Recreo itself loads Qt, since PySide slows down every import after its own.
RECREO = f"""
import sys

class WhenQtLoads:
    def find_spec(name, *_rest):
        if name == "recreo.ui.application":
            exec({HOOK!r}, {{}})

sys.meta_path.insert(0, WhenQtLoads)
from recreo.__main__ import main
main()
"""
GAMES = ("ahorcado", "maquinas", "combate", "editor")
GAMES += ("ahorcado --seed 4", "maquinas STAGE", "combate --seed 4", "editor STAGE")
GAMES += ("combate arena --seed 4", "combate duel --rival 3", "maquinas FOLDER", "editor FOLDER")
STAGE = campaign_stages()[0]
PATHS = {"STAGE": str(STAGE), "FOLDER": "nivel"}
PROGRAMS = {
    "empty window": [EMPTY],
    "launcher": [RECREO],
    "with pupils": ["import os; os.environ['RECREO_HOME'] += '/pupils';" + RECREO],
    **{each: [RECREO, *(PATHS.get(word, word) for word in each.split())] for each in GAMES},
}


@contextmanager
def painted(name: str) -> Iterator[psutil.Process]:
    code, *args = PROGRAMS[name]
    with psutil.Popen([sys.executable, "-c", code, *args], stdout=subprocess.PIPE) as program:
        try:
            if program.stdout.read(1) != b".":
                sys.exit(
                    f"The {name} ended before it painted. This benchmark needs a display; "
                    "without one, run it under xvfb-run."
                )
            yield program
        finally:
            program.kill()


def milliseconds(name: str) -> float:
    start = time.perf_counter()
    with painted(name):
        return (time.perf_counter() - start) * 1000


def at_rest(name: str) -> tuple[float, float]:
    """Starts a program and leaves it idle, and returns its megabytes and processor seconds used."""
    with painted(name) as program:
        time.sleep(SETTLING_SECONDS)
        before = sum(program.cpu_times()[:2])
        time.sleep(IDLE_SECONDS)
        return program.memory_info().rss / 2**20, sum(program.cpu_times()[:2]) - before


def time_and_ratio(name: str) -> tuple[float, float]:
    """Times a program's start, and divides it by that of an empty window just before.

    A shared processor changes its speed every few seconds, so only neighbouring runs compare well.
    """
    empty, own = milliseconds("empty window"), milliseconds(name)
    return own, own / empty


def is_within_limits() -> bool:
    runs = [{name: time_and_ratio(name) for name in PROGRAMS} for _run in range(RUNS)]
    times = {name: statistics.median(run[name][0] for run in runs) for name in PROGRAMS}
    slower = {name: statistics.median(run[name][1] for run in runs) for name in PROGRAMS}
    rest = {name: at_rest(name) for name in PROGRAMS}
    larger = {name: figures[0] / rest["empty window"][0] for name, figures in rest.items()}
    for name, (megabytes, idle) in rest.items():
        print(
            f"{name:<22} {times[name]:4.0f} ms ({slower[name]:.2f}×)  {megabytes:4.0f} MB "
            f"({larger[name]:.2f}×)  {idle:.2f} s of processor in {IDLE_SECONDS} s"
        )
    return (
        max(slower["launcher"], slower["with pupils"]) <= LAUNCHER_TIME
        and larger["launcher"] <= LAUNCHER_MEMORY
        and max(slower[game] for game in GAMES) <= GAME_TIME
        and max(idle for _megabytes, idle in rest.values()) < IDLE_SECONDS / 400
    )


def choose_five_pupils() -> None:
    players = Players(database := Database())
    for name, animal in zip(("Ana", "Beto", "Caro", "Dani", "Eva"), ANIMALS, strict=False):
        store_preferences(
            database, pupil := players.find_or_add(name), {PREFERENCE_OF["face"]: animal}
        )
        players.make_current(pupil)


if __name__ == "__main__":
    compileall.compile_dir(recreo.__path__[0], quiet=1)  # as any installation has it
    with tempfile.TemporaryDirectory() as home, chdir(home):
        Path(PATHS["FOLDER"]).mkdir()
        shutil.copy(STAGE, Path(PATHS["FOLDER"], "level.xml"))
        os.environ["RECREO_HOME"] = f"{home}/pupils"
        choose_five_pupils()
        os.environ["RECREO_HOME"] = home
        Database()  # only the very first start creates it
        sys.exit(not is_within_limits())
